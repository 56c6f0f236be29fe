//! Starting a game.

use super::prelude::*;
use crate::http::input::within;
use crate::http::wire::Game;
use crate::lobby::{DEFAULT_TURN_SECONDS, FirstShot, IdempotencyKey, Settings, TURN_SECONDS};

pub fn configure(config: &mut ServiceConfig) {
    config.service(create_game);
}

/// The terms of a new game.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"turn_seconds": 86400}))]
struct GameRequest {
    /// The time for each shot; 3 days by default.
    #[schema(minimum = 5, maximum = 1209600)]
    turn_seconds: Option<i32>,
    first_shot: Option<FirstShot>,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Header)]
pub struct KeyHeader {
    /// Any text of the client's choice, such as a UUID. The same key gives the same game.
    #[param(rename = "Idempotency-Key", value_type = Option<String>, min_length = 1, max_length = 255)]
    pub key: Option<IdempotencyKey>,
}

impl KeyHeader {
    pub fn of(request: &HttpRequest) -> Answer<Self> {
        let Some(value) = request.headers().get("idempotency-key") else {
            return Ok(Self { key: None });
        };
        let detail = Text::new(
            "`Idempotency-Key` is 1 to 255 ASCII characters.",
            "`Idempotency-Key` tiene de 1 a 255 caracteres ASCII.",
        );
        let key = value.to_str().ok().and_then(IdempotencyKey::new);
        Ok(Self { key: Some(key.ok_or_else(|| Problem::invalid("Idempotency-Key", detail))?) })
    }
}

/// Create a game
///
/// The game has an `invite_code` for another player to accept.
#[utoipa::path(tag = "lobby", params(KeyHeader), request_body = Option<GameRequest>,
    responses((status = 201, description = "The new game.", body = Game)),
    extensions(("x-errors" = json!([Code::TooManyGames]))))]
#[post("/v1/games")]
async fn create_game(
    app: Data<App>,
    caller: Caller,
    request: HttpRequest,
    Input { body, .. }: Input<GameRequest>,
) -> Answer {
    let settings = Settings {
        turn_seconds: within(
            body.turn_seconds.unwrap_or(DEFAULT_TURN_SECONDS),
            TURN_SECONDS,
            "turn_seconds",
        )?,
        first_shot: body.first_shot.unwrap_or_default(),
    };
    let game = app.lobby.invite(caller.id, settings, KeyHeader::of(&request)?.key.as_ref()).await?;
    Ok(HttpResponse::Created().json(Game::new(&game)))
}
