//! Acting on a player.

use super::prelude::*;
use crate::accounts::moderation::NewNames;
use crate::accounts::{DisplayName, Username};
use crate::admin::{MOST_REASON_CHARACTERS, Suspension};
use crate::http::input::{moment, written_text};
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

/// Why a player is suspended, and for how long.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"reason": "An insulting name, for the third time"}))]
struct SuspendRequest {
    /// For the audit. The player is not told.
    #[schema(max_length = 1000)]
    reason: Option<String>,
    /// When it ends by itself, at most 3,660 days ahead. The player is told. By default it lasts until it is lifted.
    #[schema(format = DateTime)]
    // An empty one is refused, so that a backend's empty variable bans nobody for good.
    #[serde(default, deserialize_with = "even_if_zero")]
    until: Option<String>,
}

impl SuspendRequest {
    fn checked(self) -> Answer<Suspension> {
        Ok(Suspension {
            reason: written_text(
                &self.reason.unwrap_or_default(),
                MOST_REASON_CHARACTERS,
                "reason",
            )?,
            until: self.until.map(|typed| moment(&typed, "until")).transpose()?,
        })
    }
}

/// Suspend a player
///
/// Ends their sessions, resigns their games, hides them from other players and refuses every sign-in.
/// Suspending again replaces the end.
#[utoipa::path(tag = "players", params(PlayerPath), request_body = Option<SuspendRequest>,
    responses((status = 200, description = "The player.", body = AdminPlayer)),
    extensions(("x-errors" = json!([Code::UnknownPlayer]))))]
#[post("/admin/v1/players/{id}/suspend")]
async fn suspend_player(
    team: Team,
    app: Data<App>,
    path: Path<PlayerPath>,
    Input { body, .. }: Input<SuspendRequest>,
) -> Answer<Json<AdminPlayer>> {
    Ok(Json(app.backend(&team.actor).moderator().suspend(path.id, &body.checked()?).await?.into()))
}

/// Lift a suspension
///
/// The player can sign in again. A guest's refresh token works again.
#[utoipa::path(tag = "players", params(PlayerPath),
    responses((status = 200, description = "The player.", body = AdminPlayer)),
    extensions(("x-errors" = json!([Code::UnknownPlayer]))))]
#[post("/admin/v1/players/{id}/unsuspend")]
async fn unsuspend_player(
    team: Team,
    app: Data<App>,
    path: Path<PlayerPath>,
    _: Input,
) -> Answer<Json<AdminPlayer>> {
    Ok(Json(app.backend(&team.actor).moderator().unsuspend(path.id).await?.into()))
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
    team: Team,
    app: Data<App>,
    path: Path<PlayerPath>,
    Input { body, .. }: Input<RenameRequest>,
) -> Answer<Json<AdminPlayer>> {
    Ok(Json(app.backend(&team.actor).rename(path.id, body.checked()?).await?.into()))
}

/// Reset a player's credentials
///
/// Ends their sessions, and voids their password and their identities. The code, for
/// `POST /v1/recoveries`, is then the only way in. A player with an `external_id` can have none.
#[utoipa::path(tag = "players", params(PlayerPath),
    responses((status = 201, description = "The code to hand to the player.", body = NewRecoveryCode)),
    extensions(("x-errors" = json!([Code::UnknownPlayer, Code::ManagedAccount]))))]
#[post("/admin/v1/players/{id}/recovery-code")]
async fn reset_credentials(team: Team, app: Data<App>, path: Path<PlayerPath>, _: Input) -> Answer {
    let code = app.backend(&team.actor).moderator().reset_credentials(path.id).await?;
    Ok(HttpResponse::Created().json(NewRecoveryCode::from(code)))
}

/// Delete a player
///
/// As `DELETE /v1/me`. The `external_id` is free again, and its next session makes a new player.
#[utoipa::path(tag = "players", params(PlayerPath),
    responses((status = 204, description = "The player is gone.")),
    extensions(("x-errors" = json!([Code::UnknownPlayer]))))]
#[delete("/admin/v1/players/{id}")]
async fn delete_player(team: Team, app: Data<App>, path: Path<PlayerPath>, _: Input) -> Answer {
    app.backend(&team.actor).delete_player(path.id).await?;
    Ok(HttpResponse::NoContent().finish())
}
