//! Acting on a player.

use super::prelude::*;
use crate::accounts::moderation::NewNames;
use crate::accounts::{DisplayName, Username};
use crate::http::routes::NewRecoveryCode;
use crate::wire::AdminPlayer;
use crate::wire::lenient::even_if_zero;

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(suspend_player)
        .service(unsuspend_player)
        .service(rename_player)
        .service(reset_credentials)
        .service(delete_player);
}

/// Suspend a player
///
/// Ends their sessions, resigns their games, hides them from other players and refuses every sign-in.
#[utoipa::path(tag = "players", params(PlayerPath),
    responses((status = 200, description = "The player.", body = AdminPlayer)),
    extensions(("x-errors" = json!([Code::UnknownPlayer]))))]
#[post("/admin/v1/players/{id}/suspend")]
async fn suspend_player(
    _: Team,
    app: Data<App>,
    path: Path<PlayerPath>,
    _: Input,
) -> Answer<Json<AdminPlayer>> {
    Ok(Json(app.backend().moderator().set_suspended(path.id, true).await?.into()))
}

/// Lift a suspension
///
/// The player can sign in again. A guest's refresh token works again.
#[utoipa::path(tag = "players", params(PlayerPath),
    responses((status = 200, description = "The player.", body = AdminPlayer)),
    extensions(("x-errors" = json!([Code::UnknownPlayer]))))]
#[post("/admin/v1/players/{id}/unsuspend")]
async fn unsuspend_player(
    _: Team,
    app: Data<App>,
    path: Path<PlayerPath>,
    _: Input,
) -> Answer<Json<AdminPlayer>> {
    Ok(Json(app.backend().moderator().set_suspended(path.id, false).await?.into()))
}

/// The names to give. One that is absent stays, unless both are.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"display_name": "Ana"}))]
struct RenameRequest {
    #[serde(default, deserialize_with = "even_if_zero")]
    username: Option<String>,
    /// Sent empty and alone, it clears the display name.
    #[serde(default, deserialize_with = "even_if_zero")]
    display_name: Option<String>,
}

impl RenameRequest {
    fn checked(self) -> Answer<NewNames> {
        let given = |name: Option<String>| name.filter(|name| !name.is_empty());
        if self.username.is_none() && self.display_name.as_deref() == Some("") {
            return Ok(NewNames::NoDisplayName);
        }
        Ok(match (given(self.username), given(self.display_name)) {
            (None, None) => NewNames::MadeUp,
            (username, display_name) => NewNames::Given {
                username: username.as_deref().map(Username::new).transpose()?,
                display_name: display_name.as_deref().map(DisplayName::new).transpose()?,
            },
        })
    }
}

/// Rename a player
///
/// With neither name, the username is made up and the display name cleared. The rules for names hold
/// here too. The old username is held for 30 days, against the player as well.
#[utoipa::path(tag = "players", params(PlayerPath), request_body = Option<RenameRequest>,
    responses((status = 200, description = "The player.", body = AdminPlayer)),
    extensions(("x-errors" = json!([Code::UnknownPlayer, Code::UsernameTaken]))))]
#[post("/admin/v1/players/{id}/rename")]
async fn rename_player(
    _: Team,
    app: Data<App>,
    path: Path<PlayerPath>,
    Input { body, .. }: Input<RenameRequest>,
) -> Answer<Json<AdminPlayer>> {
    Ok(Json(app.backend().rename(path.id, body.checked()?).await?.into()))
}

/// Reset a player's credentials
///
/// Ends their sessions, and voids their password and their identities. The code, for
/// `POST /v1/recoveries`, is then the only way in. A player with an `external_id` can have none.
#[utoipa::path(tag = "players", params(PlayerPath),
    responses((status = 201, description = "The code to hand to the player.", body = NewRecoveryCode)),
    extensions(("x-errors" = json!([Code::UnknownPlayer, Code::ManagedAccount]))))]
#[post("/admin/v1/players/{id}/recovery-code")]
async fn reset_credentials(_: Team, app: Data<App>, path: Path<PlayerPath>, _: Input) -> Answer {
    let code = app.backend().moderator().reset_credentials(path.id).await?;
    Ok(HttpResponse::Created().json(NewRecoveryCode::from(code)))
}

/// Delete a player
///
/// As `DELETE /v1/me`. The `external_id` is free again, and its next session makes a new player.
#[utoipa::path(tag = "players", params(PlayerPath),
    responses((status = 204, description = "The player is gone.")),
    extensions(("x-errors" = json!([Code::UnknownPlayer]))))]
#[delete("/admin/v1/players/{id}")]
async fn delete_player(_: Team, app: Data<App>, path: Path<PlayerPath>, _: Input) -> Answer {
    app.backend().delete_player(path.id).await?;
    Ok(HttpResponse::NoContent().finish())
}
