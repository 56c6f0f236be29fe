//! Joining a game by its code.

use super::lobby::Acceptance;
use super::prelude::*;
use crate::http::input::AnyQuery;
use crate::http::shared::shared;
use crate::play::InviteCode;
use crate::wire::{Game, PlayerName};

pub fn configure(config: &mut ServiceConfig) {
    config.service(get_invite).service(accept_invite);
}

#[derive(Deserialize, IntoParams)]
struct InvitePath {
    /// In any letter case.
    #[param(example = "7GQ4M2XK9D")]
    invite_code: String,
}

impl InvitePath {
    fn code(&self, request: &HttpRequest) -> Answer<InviteCode> {
        shared::<Limits>(request)?.count_address(Rate::InviteCodes, request)?;
        Ok(InviteCode::new(&self.invite_code).ok_or(Code::NotFound)?)
    }
}

/// An invite that is open.
#[derive(Serialize, ToSchema)]
struct Invite {
    from: PlayerName,
    #[schema(example = "classic")]
    rules: &'static str,
    #[schema(example = 259200)]
    turn_seconds: i32,
}

/// Preview an invite
///
/// For the page that a shared link opens.
#[utoipa::path(tag = "lobby", security(), params(InvitePath),
    responses((status = 200, description = "The invite is open.", body = Invite)),
    extensions(("x-errors" = json!([Code::InviteTaken]))))]
#[get("/v1/invites/{invite_code}")]
async fn get_invite(
    app: Data<App>,
    path: Path<InvitePath>,
    request: HttpRequest,
    _: Input<Nothing, AnyQuery>,
) -> Answer<Json<Invite>> {
    let overview = app.lobby.preview_invite(&path.code(&request)?).await?;
    Ok(Json(Invite {
        from: (&overview.host).into(),
        rules: overview.rules.name(),
        turn_seconds: overview.turn_seconds,
    }))
}

/// Accept an invite
///
/// The first to accept gets the seat. Accepting again changes nothing.
#[utoipa::path(tag = "lobby", params(InvitePath), request_body = Option<Acceptance>,
    responses((status = 200, description = "The game that the caller is now in.", body = Game)),
    extensions(("x-errors" = json!([Code::InviteTaken, Code::OwnInvite, Code::OtherRules, Code::TooManyGames]))))]
#[post("/v1/invites/{invite_code}/accept")]
async fn accept_invite(
    app: Data<App>,
    caller: Caller,
    path: Path<InvitePath>,
    request: HttpRequest,
    Input { body, .. }: Input<Acceptance>,
) -> Answer<Json<Game>> {
    let (code, rules) = (path.code(&request)?, rule_set(body.rules.as_deref())?);
    Ok(Json(Game::new(&app.lobby.accept_invite(&code, rules, caller).await?)))
}
