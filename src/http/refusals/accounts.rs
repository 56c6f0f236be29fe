//! The problems of names, passwords, tokens and identities.

use super::refused_token;
use crate::accounts::{
    AccountError, BadDisplayName, BadPassword, BadUsername, NameField, UnfitName,
};
use crate::http::codes::{Code, Reason};
use crate::http::language::Text;
use crate::http::problem::Problem;
use crate::identity::{IdentityError, TokenFault};

impl From<BadUsername> for Problem {
    fn from(_: BadUsername) -> Self {
        let detail = Text::new(
            "A username is 3 to 24 Latin letters, digits, `_` or `-`.",
            "Un nombre de usuario tiene de 3 a 24 letras latinas, cifras, `_` o `-`.",
        );
        Self::invalid("username", detail)
    }
}

impl From<BadDisplayName> for Problem {
    fn from(fault: BadDisplayName) -> Self {
        let detail = match fault {
            BadDisplayName::Control => Text::new(
                "A display name holds no control or direction-changing character.",
                "Un nombre visible no admite caracteres de control ni de cambio de dirección.",
            ),
            BadDisplayName::PiledMarks => Text::new(
                "A display name has at most four accents or marks on one letter.",
                "Un nombre visible lleva como máximo cuatro tildes o marcas en una letra.",
            ),
            BadDisplayName::Length => Text::new(
                "A display name is 1 to 32 visible characters, of at most 128 code points.",
                "Un nombre visible tiene de 1 a 32 caracteres que se vean, con 128 puntos de código como máximo.",
            ),
        };
        let problem = Self::invalid("display_name", detail);
        match fault {
            BadDisplayName::Length => problem,
            _ => problem.for_reason(Reason::UnfitCharacters),
        }
    }
}

impl From<UnfitName> for Problem {
    fn from(unfit: UnfitName) -> Self {
        let reserved = Text::new(
            "This name is reserved: it could pass for staff, a bot or a guest.",
            "Este nombre está reservado: podría pasar por el del personal, un bot o un invitado.",
        );
        let forbidden = Text::new(
            "This name holds a word that is not allowed.",
            "Este nombre contiene una palabra no permitida.",
        );
        match unfit {
            UnfitName::Reserved(NameField::Username) => {
                Self::new(Code::UsernameTaken, reserved).for_reason(Reason::ReservedName)
            }
            UnfitName::Reserved(field) => {
                Self::invalid(<&str>::from(field), reserved).for_reason(Reason::ReservedName)
            }
            UnfitName::Forbidden(field) => {
                Self::invalid(<&str>::from(field), forbidden).for_reason(Reason::ForbiddenName)
            }
        }
    }
}

impl From<BadPassword> for Problem {
    fn from(_: BadPassword) -> Self {
        Self::invalid(
            "password",
            Text::new(
                "A password is 8 to 128 characters.",
                "Una contraseña tiene de 8 a 128 caracteres.",
            ),
        )
    }
}

impl From<AccountError> for Problem {
    fn from(error: AccountError) -> Self {
        match error {
            AccountError::UsernameTaken => Code::UsernameTaken.into(),
            AccountError::UsernameHeld => Self::new(
                Code::UsernameTaken,
                Text::new(
                    "This name was given up less than 30 days ago.",
                    "Este nombre se dejó de usar hace menos de 30 días.",
                ),
            ),
            AccountError::UnfitName(unfit) => unfit.into(),
            AccountError::InvalidCredentials => Code::InvalidCredentials.into(),
            AccountError::PasswordNeeded => Self::invalid(
                "current_password",
                Text::new(
                    "An account must give its `current_password`.",
                    "Una cuenta debe indicar su `current_password`.",
                ),
            ),
            AccountError::WrongCurrentPassword => Self::new(
                Code::InvalidCredentials,
                Text::new("The current password is wrong.", "La contraseña actual no es correcta."),
            )
            .for_reason(Reason::WrongCurrentPassword),
            AccountError::GuestsName => Self::invalid(
                "username",
                Text::new(
                    "A guest chooses a username by signing up, or after linking an identity.",
                    "Un invitado elige su nombre de usuario al registrarse o tras vincular una identidad.",
                ),
            )
            .for_reason(Reason::AccountRequired),
            AccountError::SignInAgain => Self::new(
                Code::InvalidCredentials,
                Text::new(
                    "To change how you sign in, you must have signed in within the last ten minutes. Sign in again.",
                    "Para cambiar cómo entras, debes haber entrado en los últimos diez minutos. Vuelve a entrar.",
                ),
            )
            .for_reason(Reason::SignInAgain),
            AccountError::VoidIdentity => Self::new(
                Code::InvalidIdentity,
                Text::new(
                    "The account's password has changed since this identity was linked. Log in with the password, and link it again.",
                    "La contraseña de la cuenta ha cambiado desde que se vinculó esta identidad. Entra con la contraseña y vuelve a vincularla.",
                ),
            )
            .for_reason(Reason::LinkAgain),
            AccountError::IdentityTaken => Code::IdentityTaken.into(),
            AccountError::ProviderLinked => Self::new(
                Code::IdentityTaken,
                Text::new(
                    "You have another identity of this provider. Unlink it first.",
                    "Ya tienes otra identidad de este proveedor. Desvincúlala primero.",
                ),
            ),
            AccountError::LastWayIn => Code::LastWayIn.into(),
            AccountError::Managed => Code::ManagedAccount.into(),
            AccountError::BadUsername(fault) => fault.into(),
            AccountError::BadDisplayName(fault) => fault.into(),
            AccountError::InvalidGuestToken { has_expired } => {
                let code = if has_expired { Code::TokenExpired } else { Code::Unauthorized };
                Self::from(code).in_field("guest_token")
            }
            AccountError::NotAGuest => Self::invalid(
                "guest_token",
                Text::new(
                    "`guest_token` belongs to an account, and not to a guest.",
                    "`guest_token` es de una cuenta, no de un invitado.",
                ),
            ),
            AccountError::Suspended { until } => until.map_or(Code::Suspended.into(), Self::suspended_until),
            AccountError::InvalidToken => refused_token(Code::Unauthorized),
            AccountError::ExpiredToken => refused_token(Code::TokenExpired),
            AccountError::Cryptography => Self::from(Code::Internal).because(error),
            AccountError::Overloaded(error) => error.into(),
            AccountError::Db(error) => error.into(),
        }
    }
}

impl From<IdentityError> for Problem {
    fn from(error: IdentityError) -> Self {
        let IdentityError::Invalid(fault) = error else {
            return Self::from(Code::Unavailable).because(error);
        };
        let detail = match fault {
            TokenFault::Form => Text::new(
                "This is not an ID token with `iss`, `sub`, `aud` and `exp`.",
                "Esto no es un token de identidad con `iss`, `sub`, `aud` y `exp`.",
            ),
            TokenFault::OtherKind => Text::new(
                "This is an access token or a logout token. Send the provider's ID token.",
                "Esto es un token de acceso o de cierre de sesión. Envía el token de identidad del proveedor.",
            ),
            TokenFault::Party => Text::new(
                "The token has several audiences, and its `azp` is not among this provider's `audiences`.",
                "El token tiene varias audiencias, y su `azp` no está entre las `audiences` de este proveedor.",
            ),
            TokenFault::Signature => Text::new(
                "The token's signature is not by a key of this provider, in that key's algorithm.",
                "La firma del token no es de una clave de este proveedor, con el algoritmo de esa clave.",
            ),
            TokenFault::Issuer => Text::new(
                "The token's issuer is not this provider's.",
                "El emisor del token no es el de este proveedor.",
            ),
            TokenFault::Audience => Text::new(
                "The token's audience is not among this provider's `audiences`.",
                "La audiencia del token no está entre las `audiences` de este proveedor.",
            ),
            TokenFault::Expired => Text::new("The token has expired.", "El token ha caducado."),
            TokenFault::Early => Text::new(
                "The token is not valid yet, by the server's clock.",
                "El token aún no es válido, según el reloj del servidor.",
            ),
            TokenFault::Nonce => Text::new(
                "The token's nonce does not go with the request's. Send the nonce itself, not its hash.",
                "El nonce del token no corresponde al de la petición. Envía el nonce, no su hash.",
            ),
        };
        Self::new(Code::InvalidIdentity, detail)
    }
}
