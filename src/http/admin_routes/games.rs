//! Arranging games, following them, and moving their deadlines.

use super::prelude::*;
use crate::games::Filter;
use crate::http::input::{bounded_text, moment};
use crate::http::routes::{KeyHeader, turn_seconds};
use crate::lobby::{Arrangement, FirstShot, Settings};
use crate::rules::Status;
use crate::wire::AdminGame;

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(arrange_game)
        .service(get_game)
        .service(list_games)
        .service(list_player_games)
        .service(move_deadline);
}

list_of! {
    /// A page of games.
    AdminGameList, AdminGame
}

/// Who is to play, and on what terms.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ArrangeRequest {
    /// The ids of two players.
    #[schema(value_type = Vec<Uuid>, min_items = 2, max_items = 2)]
    players: Vec<PlayerId>,
    /// The time for each shot, and for placing; 3 days by default.
    #[schema(minimum = 5, maximum = 1209600, example = 86400)]
    turn_seconds: Option<i32>,
    /// The `name` of one of `GET /v1/rule-sets`; `classic` by default. The players' apps must know it.
    #[schema(example = "classic")]
    rules: Option<String>,
    /// False by default, and refused if a player is a guest.
    rated: Option<bool>,
    /// The id of the player who shoots first; drawn at random by default.
    #[schema(value_type = Option<Uuid>)]
    first_player: Option<PlayerId>,
    /// Your label, to list games by. The players see it too.
    #[schema(max_length = 255, example = "winter-cup/round-1")]
    tag: Option<String>,
    /// In place of `turn_seconds`: one deadline, 5 seconds to 14 days ahead, as in a tournament's round. The
    /// battle then begins at once, with random fleets, and the players' apps must fire ahead.
    #[schema(format = DateTime)]
    finish_by: Option<String>,
}

impl ArrangeRequest {
    fn checked(self) -> Answer<Arrangement> {
        let refuse = |field, english, spanish| Problem::invalid(field, Text::new(english, spanish));
        let players = self.players.try_into().ok().filter(|[one, other]: &[_; 2]| one != other);
        let players = players.ok_or_else(|| {
            refuse(
                "players",
                "`players` holds the ids of two different players.",
                "`players` lleva los id de dos jugadores distintos.",
            )
        })?;
        let rules = rule_set(self.rules.as_deref())?;
        let first_shot = match self.first_player {
            None => FirstShot::Random,
            Some(first) if first == players[0] => FirstShot::You,
            Some(first) if first == players[1] => FirstShot::Opponent,
            Some(_) => {
                return Err(refuse(
                    "first_player",
                    "`first_player` is one of `players`.",
                    "`first_player` es uno de `players`.",
                ));
            }
        };
        if self.finish_by.is_some() && self.turn_seconds.is_some() {
            return Err(refuse(
                "finish_by",
                "Send `finish_by` or `turn_seconds`, but not both.",
                "Envía `finish_by` o `turn_seconds`, pero no ambos.",
            ));
        }
        Ok(Arrangement {
            finish_by: self.finish_by.map(|typed| moment(&typed, "finish_by")).transpose()?,
            players,
            settings: Settings {
                rules,
                turn_seconds: turn_seconds(self.turn_seconds)?,
                first_shot,
            },
            rated: self.rated.unwrap_or(false),
            tag: self.tag.as_deref().map(tag).transpose()?,
        })
    }
}

fn tag(typed: &str) -> Answer<String> {
    bounded_text(typed, 1..=255, "tag")
}

/// Arrange a game
///
/// It is ready for both fleets at once, and each player gets `game.joined`. To them its origin is
/// `matchmaking`. Blocks do not keep the two apart. A suspended player is unknown here.
#[utoipa::path(tag = "games", params(KeyHeader), request_body = ArrangeRequest,
    responses((status = 201, description = "The game.", body = AdminGame)),
    extensions(("x-errors" = json!([Code::UnknownPlayer, Code::TooManyGames, Code::IdempotencyKeyReused]))))]
#[post("/admin/v1/games")]
async fn arrange_game(
    team: Team,
    app: Data<App>,
    request: HttpRequest,
    Input { body, .. }: Input<ArrangeRequest>,
) -> Answer {
    let arrangement = body.checked()?;
    let key = KeyHeader::of(&request, &arrangement.description())?.key;
    let game = app.backend(&team.actor).arrange(&arrangement, key.as_ref()).await?;
    Ok(HttpResponse::Created().json(AdminGame::from(game)))
}

/// Get a game
///
/// Any game, with the shots that have been played.
#[utoipa::path(tag = "games", params(GamePath), responses((status = 200, description = "The game.", body = AdminGame)))]
#[get("/admin/v1/games/{id}")]
async fn get_game(
    _: Team,
    app: Data<App>,
    path: Path<GamePath>,
    _: Input,
) -> Answer<Json<AdminGame>> {
    Ok(Json(app.games.outside_view(path.id).await?.into()))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct TagQuery {
    /// Only the games that were arranged with this tag, or those of the tournament with this id.
    #[param(max_length = 255)]
    tag: Option<String>,
    #[param(ignore)]
    cursor: Option<String>,
    #[param(ignore)]
    limit: Option<i64>,
}

/// List games
///
/// Those with a tag, or all of them, newest first.
#[utoipa::path(tag = "games", params(TagQuery, PageQuery), responses((status = 200, description = "A page.", body = AdminGameList)))]
#[get("/admin/v1/games")]
async fn list_games(
    _: Team,
    app: Data<App>,
    Input { query, .. }: Input<Nothing, TagQuery>,
) -> Answer<Json<AdminGameList>> {
    let paging = PageQuery { cursor: query.cursor, limit: query.limit };
    let (after, limit) = (paging.after()?, paging.limit()?);
    let tag = query.tag.as_deref().map(tag).transpose()?;
    let page = app.games.newest(tag.as_deref(), after, limit).await?;
    Ok(Json(AdminGameList::new(page, Into::into)))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct StatusQuery {
    /// Only the games with this status.
    status: Option<Status>,
    #[param(ignore)]
    cursor: Option<String>,
    #[param(ignore)]
    limit: Option<i64>,
}

/// List a player's games
///
/// The open ones come first, newest first, and then those that ended, latest first.
#[utoipa::path(tag = "games", params(PlayerPath, StatusQuery, PageQuery),
    responses((status = 200, description = "A page.", body = AdminGameList)),
    extensions(("x-errors" = json!([Code::UnknownPlayer]))))]
#[get("/admin/v1/players/{id}/games")]
async fn list_player_games(
    team: Team,
    app: Data<App>,
    path: Path<PlayerPath>,
    Input { query, .. }: Input<Nothing, StatusQuery>,
) -> Answer<Json<AdminGameList>> {
    let filter = Filter { status: query.status, ..Filter::NONE };
    let paging = PageQuery { cursor: query.cursor, limit: query.limit };
    let player = app.backend(&team.actor).player(path.id).await?;
    let page = app.games.outside_list(player.id, filter, paging.after()?, paging.limit()?).await?;
    Ok(Json(AdminGameList::new(page, Into::into)))
}

/// When the wait, the placing or the turn is to run out.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct DeadlineChange {
    /// At most 366 days ahead.
    #[schema(format = DateTime, example = "2026-02-01T09:30:00Z")]
    deadline: String,
}

/// Move a deadline
///
/// It holds until the next move, after which the clock runs as usual. A time that has passed ends the
/// game as the clock would: whoever is on turn loses, even if they are ahead. That serves an app's tests,
/// and is no fair way to end a round. For a game that has ended, a past time changes nothing, and a later
/// one is `not_playing`.
///
/// In a wait that has `bot_at`, a later time is when the bot steps in, and a past one cancels the wait.
/// A game of a tournament's round is refused: it shares its deadline with the others. The role
/// `support` can only make a deadline later.
#[utoipa::path(tag = "games", params(GamePath), request_body = DeadlineChange,
    responses((status = 200, description = "The game.", body = AdminGame)),
    extensions(("x-errors" = json!([Code::NotPlaying, Code::InTournament]))))]
#[put("/admin/v1/games/{id}/deadline")]
async fn move_deadline(
    team: Team,
    app: Data<App>,
    path: Path<GamePath>,
    Input { body, .. }: Input<DeadlineChange>,
) -> Answer<Json<AdminGame>> {
    let deadline = moment(&body.deadline, "deadline")?;
    Ok(Json(app.backend(&team.actor).move_deadline(path.id, deadline).await?.into()))
}
