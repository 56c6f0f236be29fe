//! The document of the team's API.

use std::sync::LazyLock;

use serde_json::{Value, json};
use strum::IntoEnumIterator;
use utoipa::{OpenApi, ToSchema};

use super::{gather, schemas};
use crate::http::admin_routes;
use crate::http::problem::ProblemBody;
use crate::wire::{
    DeletionWebhook, FriendWebhook, PlayerWebhook, ReportWebhook, ResultWebhook, TournamentWebhook,
    WebhookType,
};

#[derive(OpenApi)]
#[openapi(
    info(title = "HiddenFleet admin", description = include_str!("admin.md"), license(name = "MIT OR Apache-2.0", identifier = "MIT OR Apache-2.0")),
    servers((url = "/", description = "The server that serves this document.")),
    security(("key" = [])),
    components(schemas(ProblemBody, PlayerWebhook, FriendWebhook, ResultWebhook, ReportWebhook, DeletionWebhook, TournamentWebhook)),
    tags(
        (name = "sessions", description = "Sessions for your own accounts, and their devices."),
        (name = "players", description = "Finding players, and acting on them."),
        (name = "games", description = "Arranging and following games."),
        (name = "tournaments", description = "Scheduling and following tournaments."),
        (name = "oversight", description = "What has been going on."),
        (name = "webhooks", description = "What the server posts to `--webhook-url`."),
    )
)]
struct Frame;

/// The document of the team's API, in OpenAPI 3.1.
pub fn admin_document() -> &'static Value {
    static DOCUMENT: LazyLock<Value> = LazyLock::new(|| {
        let mut document = gather(Frame::openapi(), admin_routes::api);
        document["components"]["securitySchemes"]["key"] = json!({"type": "http", "scheme": "bearer", "description": "The server's `--admin-key`, or a key from `hiddenfleet staff add`."});
        document["webhooks"] =
            WebhookType::iter().map(|kind| (<&str>::from(kind), webhook(kind))).collect();
        schemas::simplify(&mut document);
        document
    });
    &DOCUMENT
}

fn webhook(kind: WebhookType) -> Value {
    let (summary, schema) = match kind {
        WebhookType::Challenged => {
            ("A player is offered a challenge or a rematch", PlayerWebhook::name())
        }
        WebhookType::Joined => {
            ("A player has an opponent, and must place a fleet", PlayerWebhook::name())
        }
        WebhookType::YourTurn => ("A player has just got the turn", PlayerWebhook::name()),
        WebhookType::DeadlineNear => {
            ("A player has a fifth of the time left", PlayerWebhook::name())
        }
        WebhookType::Finished => ("A player has won or lost", PlayerWebhook::name()),
        WebhookType::Cancelled => {
            ("A player's game has ended before the battle", PlayerWebhook::name())
        }
        WebhookType::FriendRequested => ("A player is asked to be a friend", FriendWebhook::name()),
        WebhookType::RoundStarted => {
            ("A player has a game in a tournament's new round", PlayerWebhook::name())
        }
        WebhookType::TournamentFinished => ("A tournament has ended", TournamentWebhook::name()),
        WebhookType::Result => ("A game has been won", ResultWebhook::name()),
        WebhookType::PlayerReported => ("A player has been reported", ReportWebhook::name()),
        WebhookType::PlayerDeleted => ("A player has been deleted", DeletionWebhook::name()),
    };
    let when = if kind.is_sent_by_default() {
        "Sent by default"
    } else {
        "Sent only if `--webhook-events` lists it"
    };
    json!({"post": {
        "tags": ["webhooks"],
        "operationId": <&str>::from(kind).replace('.', "_"),
        "summary": summary,
        "description": format!("{when}, and signed as Standard Webhooks asks."),
        "security": [],
        "requestBody": {
            "required": true,
            "content": {"application/json": {"schema": {"$ref": format!("#/components/schemas/{schema}")}}},
        },
        "responses": {
            "2XX": {"description": "The event has been taken."},
            "4XX": {"description": "After this, or any other answer, it is sent again for a day."},
        },
    }})
}
