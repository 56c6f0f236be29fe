//! Becoming a player, and staying one.

use secrecy::SecretString;

use super::prelude::*;
use crate::accounts::{Password, PlayerRef, RecoveryCode, Username};
use crate::http::guessing::{count_guess, remember_address};
use crate::http::input::{plain_text, sought_name};
use crate::wire::{Player, Session};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(create_account)
        .service(create_guest)
        .service(get_me)
        .service(set_credentials)
        .service(set_username)
        .service(create_recovery_code)
        .service(recover_account);
}

/// A username and a password.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Credentials {
    /// 3 to 24 Latin letters, digits, `_` or `-`. Case and accents make no new name. Those that pass for
    /// staff, a bot or a guest are reserved, and one that a player gave up, or was deleted with, is held for 30 days.
    #[schema(example = "Ana")]
    pub username: String,
    /// 8 to 128 characters of any kind.
    #[schema(value_type = String, format = Password, example = "una flota invencible")]
    pub password: SecretString,
}

/// Register
///
/// Creates an account and logs it in.
#[utoipa::path(tag = "accounts", security(), request_body = Credentials,
    responses((status = 201, description = "The account's first session.", body = Session)),
    extensions(("x-errors" = json!([Code::UsernameTaken]))))]
#[post("/v1/accounts")]
async fn create_account(
    app: Data<App>,
    limits: Data<Limits>,
    request: HttpRequest,
    Input { body, .. }: Input<Credentials>,
) -> Answer {
    limits.count_address(Rate::SignUps, &request)?;
    let session = app
        .accounts
        .register(&Username::new(&body.username)?, Password::new(&body.password)?)
        .await?;
    remember_address(&request, session.player.id).await?;
    Ok(HttpResponse::Created().json(Session::from(session)))
}

/// Play as a guest
///
/// Creates a player with a made-up username and no password.
#[utoipa::path(tag = "accounts", security(), responses((status = 201, description = "The guest's session.", body = Session)))]
#[post("/v1/guests")]
async fn create_guest(
    app: Data<App>,
    limits: Data<Limits>,
    request: HttpRequest,
    _: Input,
) -> Answer {
    limits.count_address(Rate::SignUps, &request)?;
    Ok(HttpResponse::Created().json(Session::from(app.accounts.admit_guest().await?)))
}

/// Get the caller
///
/// The player that the token belongs to.
#[utoipa::path(tag = "accounts", responses((status = 200, description = "The caller.", body = Player)))]
#[get("/v1/me")]
async fn get_me(app: Data<App>, caller: Caller, _: Input) -> Answer<Json<Player>> {
    Ok(Json(app.accounts.player(caller.id()).await?.into()))
}

/// The username and password to have from now on.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"username": "Ana", "password": "una flota invencible"}))]
struct CredentialsChange {
    #[schema(example = "Ana")]
    username: String,
    #[schema(value_type = String, format = Password, example = "una flota invencible")]
    password: SecretString,
    /// A player who has a password must give it.
    #[schema(value_type = Option<String>, format = Password)]
    current_password: Option<SecretString>,
}

/// Set the username and password
///
/// A guest becomes an account and keeps its id and games. For a player who had a password, every
/// session ends and the answer is a new one. If the password is a different one, the player's identities
/// and recovery code are void too: see `link_again` and `recovery_code` in the answer.
///
/// An account with no password must have signed in within the last ten minutes. Otherwise this is
/// `invalid_credentials`, with the reason `sign_in_again`.
#[utoipa::path(tag = "accounts", request_body = CredentialsChange,
    responses((status = 200, description = "The session to use from now on.", body = Session)),
    extensions(("x-errors" = json!([Code::UsernameTaken, Code::InvalidCredentials, Code::ManagedAccount]))))]
#[put("/v1/me/credentials")]
async fn set_credentials(
    app: Data<App>,
    limits: Data<Limits>,
    caller: Caller,
    request: HttpRequest,
    Input { body, .. }: Input<CredentialsChange>,
) -> Answer<Json<Session>> {
    limits.count_address(Rate::Logins, &request)?;
    let (username, password) = (Username::new(&body.username)?, Password::new(&body.password)?);
    let current = body.current_password.as_ref().map(Password::attempt);
    count_guess(&request, &PlayerRef::Id(caller.id())).await?;
    let secured = app.accounts.set_credentials(caller, &username, password, current).await?;
    remember_address(&request, caller.id()).await?;
    Ok(Json(secured.into()))
}

/// A new username for an account.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct UsernameChange {
    /// As for signing up.
    #[schema(example = "Ana")]
    username: String,
    /// Needed if the player `has_password`.
    #[schema(value_type = Option<String>, format = Password)]
    current_password: Option<SecretString>,
}

/// Change the username
///
/// For any account, also one with no password. Sessions go on, and the old name is held for 30 days.
/// For a guest it is `invalid_request`, with the reason `account_required`.
#[utoipa::path(tag = "accounts", request_body = UsernameChange,
    responses((status = 200, description = "The caller.", body = Player)),
    extensions(("x-errors" = json!([Code::UsernameTaken, Code::InvalidCredentials, Code::ManagedAccount]))))]
#[put("/v1/me/username")]
async fn set_username(
    app: Data<App>,
    limits: Data<Limits>,
    request: HttpRequest,
    caller: Caller,
    Input { body, .. }: Input<UsernameChange>,
) -> Answer<Json<Player>> {
    limits.count_address(Rate::Logins, &request)?;
    let username = Username::new(&body.username)?;
    let current = body.current_password.as_ref().map(Password::attempt);
    if current.is_some() {
        count_guess(&request, &PlayerRef::Id(caller.id())).await?;
    }
    Ok(Json(app.accounts.set_username(caller.id(), &username, current).await?.into()))
}

/// Proof that the caller owns the account.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct RecoveryCodeRequest {
    #[schema(value_type = String, format = Password, example = "una flota invencible")]
    password: SecretString,
}

/// A code for the player to write down. It is shown once.
#[derive(Serialize, ToSchema)]
pub struct NewRecoveryCode {
    #[schema(example = "7GQ4M-2XK9D-B3TZ8-W5RHC")]
    recovery_code: String,
}

impl From<RecoveryCode> for NewRecoveryCode {
    fn from(code: RecoveryCode) -> Self {
        Self { recovery_code: code.grouped() }
    }
}

/// Make a recovery code
///
/// It sets a new password once, and replaces any earlier code. The server holds no mail address, so
/// this is the way back into an account.
#[utoipa::path(tag = "accounts", request_body = RecoveryCodeRequest,
    responses((status = 201, description = "The code.", body = NewRecoveryCode)),
    extensions(("x-errors" = json!([Code::InvalidCredentials, Code::ManagedAccount]))))]
#[post("/v1/me/recovery-code")]
async fn create_recovery_code(
    app: Data<App>,
    limits: Data<Limits>,
    caller: Caller,
    request: HttpRequest,
    Input { body, .. }: Input<RecoveryCodeRequest>,
) -> Answer {
    limits.count_address(Rate::Logins, &request)?;
    count_guess(&request, &PlayerRef::Id(caller.id())).await?;
    let code =
        app.accounts.make_recovery_code(caller.id(), Password::attempt(&body.password)).await?;
    Ok(HttpResponse::Created().json(NewRecoveryCode::from(code)))
}

/// A recovery code, and the password to have from now on.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct RecoveryRequest {
    #[schema(example = "Ana")]
    username: String,
    /// In any letter case, with or without dashes.
    #[schema(example = "7GQ4M-2XK9D-B3TZ8-W5RHC")]
    recovery_code: String,
    #[schema(value_type = String, format = Password, example = "otra flota invencible")]
    password: SecretString,
}

/// Recover an account
///
/// Spends the recovery code on a new password, ends all earlier sessions and voids the player's
/// identities. The answer has a new `recovery_code`, and the providers to `link_again`.
#[utoipa::path(tag = "accounts", security(), request_body = RecoveryRequest,
    responses((status = 201, description = "A new session.", body = Session)),
    extensions(("x-errors" = json!([Code::InvalidCredentials, Code::Suspended]))))]
#[post("/v1/recoveries")]
async fn recover_account(
    app: Data<App>,
    limits: Data<Limits>,
    request: HttpRequest,
    Input { body, .. }: Input<RecoveryRequest>,
) -> Answer {
    limits.count_address(Rate::Recoveries, &request)?;
    let username = sought_name(&body.username, "username")?;
    let code = RecoveryCode::new(plain_text(&body.recovery_code, "recovery_code")?);
    let secured = app
        .accounts
        .recover(username.as_ref(), code.as_ref(), Password::new(&body.password)?)
        .await?;
    remember_address(&request, secured.session.player.id).await?;
    Ok(HttpResponse::Created().json(Session::from(secured)))
}
