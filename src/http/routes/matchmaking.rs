//! Finding a stranger to play.

use super::lobby::KeyHeader;
use super::prelude::*;
use crate::bots::Bot;
use crate::games::Queue;
use crate::http::input::within;
use crate::lobby::{BOT_AFTER_SECONDS, BotWish, DEFAULT_TURN_SECONDS, MATCH_CLOCKS, Wishes};
use crate::wire::Game;

pub fn configure(config: &mut ServiceConfig) {
    config.service(find_match).service(list_queues);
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
    /// If no person has joined a new wait after so long, the same game goes on against a bot, unrated.
    #[schema(minimum = 1, maximum = 604800, example = 5)]
    bot_after_seconds: Option<i32>,
    /// That bot's level. By default it follows the caller's last ten games.
    bot: Option<Bot>,
}

impl MatchRequest {
    fn bot_wish(&self) -> Answer<Option<BotWish>> {
        match (self.bot_after_seconds, self.bot) {
            (None, None) => Ok(None),
            (Some(seconds), level) => {
                let after_seconds = within(seconds, BOT_AFTER_SECONDS, "bot_after_seconds")?;
                Ok(Some(BotWish { after_seconds, level }))
            }
            (None, Some(_)) => {
                let detail = Text::new(
                    "`bot` needs `bot_after_seconds`, which says when that bot steps in.",
                    "`bot` necesita `bot_after_seconds`, que dice cuándo entra ese bot.",
                );
                Err(Problem::invalid("bot_after_seconds", detail))
            }
        }
    }
}

/// Find an opponent
///
/// Joins the game that has waited longest on equal terms, or makes one that waits. Asking again while
/// it waits gives the same game. A wait lasts 7 days, but for the 30-second clock a minute from the
/// last asking: ask again with the same `Idempotency-Key`. Cancelling the game ends the
/// wait, and so does the end of the player's last session.
///
/// A wait that is made with `bot_after_seconds` lasts until its `bot_at`, and needs no renewing. Asking
/// again neither adds, moves nor removes that bot.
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
    let bot = body.bot_wish()?;
    let mut description = format!(
        "match {rules} {turn_seconds} {} {} {}",
        queue.rated,
        wishes.rating_range.unwrap_or(0),
        wishes.new_opponent
    );
    if let Some(BotWish { after_seconds, level }) = bot {
        description += &format!(" {after_seconds} {level:?}");
    }
    let key = KeyHeader::of(&request, &description)?.key;
    Ok(Json(Game::new(&app.lobby.find_match(caller, queue, wishes, bot, key.as_ref()).await?)))
}

/// The terms on which somebody waits.
#[derive(Serialize, ToSchema)]
struct QueueInfo {
    #[schema(example = "classic")]
    rules: &'static str,
    #[schema(example = 86400)]
    turn_seconds: i32,
    rated: bool,
    /// How many players wait, besides the caller.
    #[schema(example = 1)]
    waiting: i32,
}

/// Every queue in which somebody waits, in one page.
#[derive(Serialize, ToSchema)]
struct QueueList {
    items: Vec<QueueInfo>,
}

/// List where somebody waits
///
/// Asking for a match on these terms gives an opponent at once, unless a wish or a block keeps the two apart.
#[utoipa::path(tag = "lobby", responses((status = 200, description = "The queues.", body = QueueList)))]
#[get("/v1/queues")]
async fn list_queues(app: Data<App>, caller: Caller, _: Input) -> Answer<Json<QueueList>> {
    let info = |(Queue { rules, turn_seconds, rated }, waiting)| QueueInfo {
        rules: rules.name(),
        turn_seconds,
        rated,
        waiting,
    };
    let queues = app.lobby.queues(caller.id()).await?;
    Ok(Json(QueueList { items: queues.into_iter().map(info).collect() }))
}
