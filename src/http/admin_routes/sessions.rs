//! Sessions for the team's own accounts, and their devices.

use super::prelude::*;
use crate::accounts::{ExternalId, Newcomer, PushService};
use crate::http::input::{bounded_text, exact_text};
use crate::notices::push::Refusal;
use crate::wire::{AdminSession, Session};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(create_session)
        .service(list_player_sessions)
        .service(forget_devices)
        .service(test_push);
}

/// Who is to be signed in. All but `external_id` counts for the first session alone.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"external_id": "user-1042", "display_name": "Ana"}))]
struct SessionRequest {
    /// Your own id for the player. It is compared exactly, and never shown to other players.
    #[schema(min_length = 1, max_length = 255)]
    external_id: String,
    /// A made-up one by default.
    username: Option<String>,
    display_name: Option<String>,
    /// The access token of a guest, who becomes the player and keeps its id and games.
    guest_token: Option<String>,
}

/// Sign a player in
///
/// Hand the session to the app, which refreshes it by itself. The first one for an `external_id` makes
/// the player, who can then add no other way in. A 401 with `field` is about `guest_token`.
#[utoipa::path(tag = "sessions", request_body = SessionRequest,
    responses((status = 201, description = "A new session.", body = Session)),
    extensions(("x-errors" = json!([Code::Suspended, Code::UsernameTaken, Code::TokenExpired]))))]
#[post("/admin/v1/sessions")]
async fn create_session(
    team: Team,
    app: Data<App>,
    Input { body, .. }: Input<SessionRequest>,
) -> Answer {
    let newcomer = Newcomer {
        username: body.username.as_deref(),
        display_name: body.display_name.as_deref(),
        guest_token: body.guest_token.as_deref().map(str::trim),
    };
    let session =
        app.backend(&team.actor).sign_in(&external_id(&body.external_id)?, newcomer).await?;
    Ok(HttpResponse::Created().json(Session::from(session)))
}

list_of! {
    /// A page of sessions.
    AdminSessionList, AdminSession
}

/// List a player's devices
///
/// Their live sessions, newest first, with no token of any kind.
#[utoipa::path(tag = "sessions", params(PlayerPath, PageQuery),
    responses((status = 200, description = "A page.", body = AdminSessionList)),
    extensions(("x-errors" = json!([Code::UnknownPlayer]))))]
#[get("/admin/v1/players/{id}/sessions")]
async fn list_player_sessions(
    team: Team,
    app: Data<App>,
    path: Path<PlayerPath>,
    Input { query, .. }: Input<Nothing, PageQuery>,
) -> Answer<Json<AdminSessionList>> {
    let player = app.backend(&team.actor).player(path.id).await?;
    let page = app.accounts.sessions(player.id, query.after()?, query.limit()?).await?;
    Ok(Json(AdminSessionList::new(page, Into::into)))
}

pub fn external_id(text: &str) -> Answer<ExternalId> {
    exact_text(text, 1..=255, "external_id").map(ExternalId)
}

/// Push tokens that a push service has called dead.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct DeadDevices {
    /// As many as fit a body of 16 KiB, which is about 90 of FCM's.
    #[schema(max_items = 100, example = json!(["dGhlIGRldmljZQ"]))]
    push_tokens: Vec<String>,
}

/// Forget dead push tokens
///
/// For a team that pushes from its own backend. Webhooks no longer list them. Their sessions go on, and an unknown token is no error.
#[utoipa::path(tag = "sessions", request_body = DeadDevices,
    responses((status = 204, description = "No session has these tokens.")))]
#[post("/admin/v1/devices/forget")]
async fn forget_devices(
    team: Team,
    app: Data<App>,
    Input { body, .. }: Input<DeadDevices>,
) -> Answer {
    if body.push_tokens.len() > 100 {
        let detail = Text::new(
            "Send at most 100 tokens at a time.",
            "Envía 100 tokens como máximo cada vez.",
        );
        return Err(Problem::invalid("push_tokens", detail));
    }
    let token = |(place, token): (usize, &String)| {
        bounded_text(token, 1..=4096, &format!("push_tokens[{place}]"))
    };
    let tokens: Vec<String> =
        body.push_tokens.iter().enumerate().map(token).collect::<Answer<_>>()?;
    app.backend(&team.actor).forget_devices(&tokens).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// What a push service answered for one device.
#[serde_with::skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct PushResult {
    /// `fcm`, `apns`, `apns_sandbox` or `web`.
    #[schema(example = "apns")]
    service: &'static str,
    /// Whether the service took the push. It does not say that the device has shown it.
    accepted: bool,
    /// The service's status and reason, or why it was not reached.
    #[schema(example = "400 BadDeviceToken")]
    cause: Option<String>,
}

/// One result for each device, in one page. The most recently used device is first.
#[derive(Serialize, ToSchema)]
struct PushResultList {
    items: Vec<PushResult>,
}

/// Send a test push
///
/// Each of the player's devices is sent one at once, whatever the player has muted. It is not tried
/// again. The answer can take 10 seconds.
#[utoipa::path(tag = "sessions", params(PlayerPath),
    responses((status = 200, description = "What each service answered.", body = PushResultList)),
    extensions(("x-errors" = json!([Code::UnknownPlayer]))))]
#[post("/admin/v1/players/{id}/test-push")]
async fn test_push(
    team: Team,
    app: Data<App>,
    path: Path<PlayerPath>,
    _: Input,
) -> Answer<Json<PushResultList>> {
    let result = |(service, outcome): (PushService, Result<(), Refusal>)| PushResult {
        service: service.public_name(),
        accepted: outcome.is_ok(),
        cause: outcome.err().map(|refusal| refusal.cause),
    };
    let outcomes = app.backend(&team.actor).test_push(path.id, &app.pusher).await?;
    Ok(Json(PushResultList { items: outcomes.into_iter().map(result).collect() }))
}
