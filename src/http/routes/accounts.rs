//! Becoming a player.

use secrecy::SecretString;

use super::prelude::*;
use crate::accounts::{Password, Username};
use crate::http::wire::{Player, Session};

pub fn configure(config: &mut ServiceConfig) {
    config.service(create_account).service(create_guest).service(get_me);
}

/// A username and a password.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Credentials {
    /// 3 to 24 English or Spanish letters, digits, `_` or `-`. Case and accents make no new name.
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
    limits.sign_up(&request)?;
    let session = app
        .accounts
        .register(&Username::new(&body.username)?, Password::new(&body.password)?)
        .await?;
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
    limits.sign_up(&request)?;
    Ok(HttpResponse::Created().json(Session::from(app.accounts.admit_guest().await?)))
}

/// Get the caller
///
/// The player that the token belongs to.
#[utoipa::path(tag = "accounts", responses((status = 200, description = "The caller.", body = Player)))]
#[get("/v1/me")]
async fn get_me(app: Data<App>, caller: Caller, _: Input) -> Answer<Json<Player>> {
    Ok(Json(app.accounts.player(caller).await?.into()))
}
