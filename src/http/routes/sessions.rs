//! Logging in, staying in and logging out.

use super::accounts::Credentials;
use super::prelude::*;
use crate::accounts::Password;
use crate::http::input::{plain_text, sought_name};
use crate::http::wire::Session;

pub fn configure(config: &mut ServiceConfig) {
    config.service(log_in).service(refresh_session).service(log_out);
}

/// The token to exchange.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct RefreshRequest {
    #[schema(example = "AZtXk2QqcAGJm0c1aV9kZQAAAAAAAAAAbWFj")]
    refresh_token: String,
}

/// Log in
///
/// An unknown username gets the same answer as a wrong password.
#[utoipa::path(tag = "sessions", security(), request_body = Credentials,
    responses((status = 201, description = "A new session.", body = Session)),
    extensions(("x-errors" = json!([Code::InvalidCredentials]))))]
#[post("/v1/sessions")]
async fn log_in(
    app: Data<App>,
    limits: Data<Limits>,
    request: HttpRequest,
    Input { body, .. }: Input<Credentials>,
) -> Answer {
    limits.login(&request)?;
    let username = sought_name(&body.username, "username")?;
    let session = app.accounts.log_in(username.as_ref(), Password::attempt(&body.password)).await?;
    Ok(HttpResponse::Created().json(Session::from(session)))
}

/// Refresh a session
///
/// Gives a new access token and a new refresh token. The old refresh token keeps giving that same
/// successor until the successor is used, so this is safe to retry. Used after that, it is refused
/// and ends the session, unless the session is a guest's.
#[utoipa::path(tag = "sessions", security(), request_body = RefreshRequest,
    responses((status = 200, description = "The session, with new tokens.", body = Session)),
    extensions(("x-errors" = json!([Code::Unauthorized]))))]
#[post("/v1/sessions/refresh")]
async fn refresh_session(
    app: Data<App>,
    Input { body, .. }: Input<RefreshRequest>,
) -> Answer<Json<Session>> {
    Ok(Json(app.accounts.refresh(plain_text(&body.refresh_token, "refresh_token")?).await?.into()))
}

/// Log out
///
/// Ends the caller's session.
#[utoipa::path(tag = "sessions", responses((status = 204, description = "The session has ended.")))]
#[delete("/v1/sessions/current")]
async fn log_out(app: Data<App>, caller: Caller, _: Input) -> Answer {
    app.accounts.log_out(caller).await?;
    Ok(HttpResponse::NoContent().finish())
}
