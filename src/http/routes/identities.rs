//! Signing in with an identity provider.

use secrecy::{ExposeSecret, SecretString};

use super::prelude::*;
use crate::accounts::{Link, Password, PlayerRef};
use crate::http::guessing::{count_guess, remember_address};
use crate::wire::{Identity, Session};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(sign_in_with_identity)
        .service(list_identities)
        .service(link_identity)
        .service(unlink_identity);
}

#[derive(Deserialize, IntoParams)]
struct ProviderPath {
    /// The provider's name in the server's settings.
    #[param(example = "google")]
    provider: String,
}

/// An ID token that the app has got from a provider.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"provider": "google", "id_token": "eyJhbGciOiJSUzI1NiJ9.e30.c2lnbmF0dXJl"}))]
struct IdentitySignIn {
    /// The provider's name in the server's settings.
    #[schema(example = "google")]
    provider: String,
    #[schema(value_type = String, example = "eyJhbGciOiJSUzI1NiJ9.e30.c2lnbmF0dXJl")]
    id_token: SecretString,
    /// The token's nonce must be this, or its SHA-256 in hex or base64url. For `apple` it must be the
    /// hash, and this is needed whenever the token has a nonce.
    nonce: Option<String>,
    /// The access token of a guest. If the identity is new, the guest becomes its player and keeps its
    /// id and games. If it is known, this is ignored.
    #[schema(value_type = Option<String>)]
    guest_token: Option<SecretString>,
}

/// Sign in with an identity provider
///
/// The first time makes an account with a made-up username and no password. A 401 with `field` is
/// about `guest_token`, and a 503 can mean that the provider's keys cannot be had.
///
/// An identity that a new password has voided is `invalid_identity`, with the reason `link_again`: the
/// player logs in with the password, and links it again.
#[utoipa::path(tag = "sessions", security(), request_body = IdentitySignIn,
    responses((status = 201, description = "A new session.", body = Session)),
    extensions(("x-errors" = json!([Code::InvalidIdentity, Code::Unauthorized, Code::TokenExpired, Code::Suspended]))))]
#[post("/v1/sessions/identity")]
async fn sign_in_with_identity(
    app: Data<App>,
    limits: Data<Limits>,
    request: HttpRequest,
    Input { body, .. }: Input<IdentitySignIn>,
) -> Answer {
    limits.count_address(Rate::Logins, &request)?;
    let provider = app
        .providers
        .named(&body.provider)
        .ok_or_else(|| Problem::invalid("provider", no_such_provider()))?;
    let identity =
        provider.verify(body.id_token.expose_secret().trim(), body.nonce.as_deref()).await?;
    let guest_token = body.guest_token.as_ref().map(|token| token.expose_secret().trim());
    let session = app.accounts.sign_in_as(&identity, guest_token).await?;
    remember_address(&request, session.player.id).await?;
    Ok(HttpResponse::Created().json(Session::from(session)))
}

fn no_such_provider() -> Text {
    Text::new(
        "The server has no identity provider of this name.",
        "El servidor no tiene ningún proveedor de identidad con este nombre.",
    )
}

/// All of the caller's identities.
#[derive(Serialize, ToSchema)]
struct IdentityList {
    items: Vec<Identity>,
}

/// List the caller's identities
///
/// The providers through which the caller can sign in.
#[utoipa::path(tag = "accounts", responses((status = 200, description = "The list.", body = IdentityList)))]
#[get("/v1/me/identities")]
async fn list_identities(app: Data<App>, caller: Caller, _: Input) -> Answer<Json<IdentityList>> {
    let links = app.accounts.links(caller.id()).await?;
    Ok(Json(IdentityList {
        items: links.into_iter().filter(Link::is_valid).map(Into::into).collect(),
    }))
}

/// An ID token to sign in with from now on.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"id_token": "eyJhbGciOiJSUzI1NiJ9.e30.c2lnbmF0dXJl"}))]
struct IdentityLink {
    #[schema(value_type = String, example = "eyJhbGciOiJSUzI1NiJ9.e30.c2lnbmF0dXJl")]
    id_token: SecretString,
    /// As for signing in.
    nonce: Option<String>,
    /// A player who has a password must give it.
    #[schema(value_type = Option<String>, format = Password)]
    current_password: Option<SecretString>,
}

/// Link an identity
///
/// A player has one of each provider at most. A guest becomes an account, and keeps its session.
///
/// An account with no password must have signed in within the last ten minutes. Otherwise this is
/// `invalid_credentials`, with the reason `sign_in_again`.
#[utoipa::path(tag = "accounts", params(ProviderPath), request_body = IdentityLink,
    responses((status = 204, description = "The identity signs the caller in.")),
    extensions(("x-errors" = json!([Code::InvalidIdentity, Code::InvalidCredentials, Code::IdentityTaken, Code::ManagedAccount]))))]
#[put("/v1/me/identities/{provider}")]
async fn link_identity(
    app: Data<App>,
    limits: Data<Limits>,
    caller: Caller,
    path: Path<ProviderPath>,
    request: HttpRequest,
    Input { body, .. }: Input<IdentityLink>,
) -> Answer {
    limits.count_address(Rate::Logins, &request)?;
    let provider = app
        .providers
        .named(&path.provider)
        .ok_or_else(|| Problem::new(Code::NotFound, no_such_provider()))?;
    let identity =
        provider.verify(body.id_token.expose_secret().trim(), body.nonce.as_deref()).await?;
    if body.current_password.is_some() {
        count_guess(&request, &PlayerRef::Id(caller.id())).await?;
    }
    app.accounts
        .link(caller, &identity, body.current_password.as_ref().map(Password::attempt))
        .await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Unlink an identity
///
/// The other sessions that it signed in end. It changes nothing if the provider was not linked. The
/// caller must have signed in within the last ten minutes. Otherwise this is `invalid_credentials`, with the reason `sign_in_again`.
#[utoipa::path(tag = "accounts", params(ProviderPath),
    responses((status = 204, description = "The caller has no identity of this provider.")),
    extensions(("x-errors" = json!([Code::LastWayIn, Code::InvalidCredentials]))))]
#[delete("/v1/me/identities/{provider}")]
async fn unlink_identity(
    app: Data<App>,
    caller: Caller,
    path: Path<ProviderPath>,
    _: Input,
) -> Answer {
    let was_linked = app.accounts.unlink(caller, path.provider.trim(), &app.providers).await?;
    if !was_linked && app.providers.named(&path.provider).is_none() {
        return Err(Problem::new(Code::NotFound, no_such_provider()));
    }
    Ok(HttpResponse::NoContent().finish())
}
