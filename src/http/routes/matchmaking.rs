//! Finding a stranger to play.

use super::lobby::KeyHeader;
use super::prelude::*;
use crate::games::Queue;
use crate::http::input::within;
use crate::lobby::{DEFAULT_TURN_SECONDS, MATCH_CLOCKS, Wishes};
use crate::wire::Game;

pub fn configure(config: &mut ServiceConfig) {
    config.service(find_match);
}

/// The terms to be paired on.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"turn_seconds": 30}))]
struct MatchRequest {
    /// The `name` of one of `GET /v1/rule-sets`; `classic` by default. Each has its own queue and ratings.
    rules: Option<String>,
    /// 30, 86400 or 259200, which is the default.
    turn_seconds: Option<i32>,
    /// False by default, and refused to guests.
    rated: Option<bool>,
    /// How far the opponent's rating may be from the caller's; an unrated player counts as 1500. It
    /// doubles every 10 seconds on the 30-second clock, and every hour on the others.
    #[schema(minimum = 1, maximum = 10000, example = 100)]
    rating_range: Option<i32>,
    /// Nobody with whom the caller has an open game, or had one in the last ten minutes.
    new_opponent: Option<bool>,
}

/// Find an opponent
///
/// Joins the game that has waited longest on equal terms, or makes one that waits. Asking again while
/// it waits gives the same game. A wait lasts 7 days, but for the 30-second clock a minute from the
/// last asking: ask again with the same `Idempotency-Key`. Cancelling the game ends the
/// wait, and so does the end of the player's last session.
///
/// With five matches that wait for the caller's fleet, this is `too_many_games`, with the reason
/// `place_first`. On the 30-second clock a match counts until its battle begins.
///
/// Both players' wishes must hold. Once two waits come to suit each other, one that has wishes is
/// cancelled as `matched`, and its player joins the other: `matched_game_id` and its key give that game.
#[utoipa::path(tag = "lobby", params(KeyHeader), request_body = Option<MatchRequest>,
    responses((status = 200, description = "A game that waits, or one that the caller has just joined.", body = Game)),
    extensions(("x-errors" = json!([Code::TooManyGames, Code::IdempotencyKeyReused]))))]
#[post("/v1/matchmaking")]
async fn find_match(
    app: Data<App>,
    caller: Caller,
    request: HttpRequest,
    Input { body, .. }: Input<MatchRequest>,
) -> Answer<Json<Game>> {
    let turn_seconds = body.turn_seconds.unwrap_or(DEFAULT_TURN_SECONDS);
    if !MATCH_CLOCKS.contains(&turn_seconds) {
        let detail = Text::new(
            format!("The clocks for matchmaking are {MATCH_CLOCKS:?}."),
            format!("Los relojes para emparejar son {MATCH_CLOCKS:?}."),
        );
        return Err(Problem::invalid("turn_seconds", detail));
    }
    let rules = rule_set(body.rules.as_deref())?;
    let queue = Queue { rules, turn_seconds, rated: body.rated.unwrap_or(false) };
    let wishes = Wishes {
        rating_range: body
            .rating_range
            .map(|range| within(range, 1..=10_000, "rating_range"))
            .transpose()?,
        new_opponent: body.new_opponent.unwrap_or(false),
    };
    let description = format!(
        "match {rules} {turn_seconds} {} {} {}",
        queue.rated,
        wishes.rating_range.unwrap_or(0),
        wishes.new_opponent
    );
    let key = KeyHeader::of(&request, &description)?.key;
    Ok(Json(Game::new(&app.lobby.find_match(caller, queue, wishes, key.as_ref()).await?)))
}
