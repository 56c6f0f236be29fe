//! Firing, and a game's history.

use super::prelude::*;
use crate::http::input::{coordinate, within};
use crate::rules::Coord;
use crate::wire::{Cell, Game, Ship, Shot, ShotResult, sinking};

pub fn configure(config: &mut ServiceConfig) {
    config.service(fire).service(fire_ahead).service(list_shots);
}

/// Where to fire.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"at": "B-4"}))]
struct ShotRequest {
    /// A row's letter and a column's number, as people type them: `B-4`, `b4` or `4B`.
    at: String,
    /// Refuse with `stale` if the game is at another version, unless this is a retry.
    expected_version: Option<i32>,
}

/// A shot, and the game after it.
#[derive(Serialize, ToSchema)]
struct ShotAnswer {
    shot: Shot,
    /// The caller had fired at this cell before: `shot` is that one, and nothing changed.
    #[schema(example = false)]
    repeated: bool,
    /// The opponent's shots that this one set off: a bot's answer, or a person's shots ahead.
    /// In a game between people, it is empty when the same shot is sent again.
    replies: Vec<Shot>,
    game: Game,
}

/// What a shot has found, played or not, and the game after it.
#[serde_with::skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct AheadAnswer {
    #[schema(value_type = String, example = "B-4")]
    at: Cell,
    result: ShotResult,
    /// The ship that the shot sinks.
    ship: Option<Ship>,
    /// The cells that a sinking newly marks as water.
    #[schema(value_type = Vec<String>, example = json!([]))]
    water: Vec<Cell>,
    /// The caller had fired at this cell before, and nothing changed.
    #[schema(example = false)]
    repeated: bool,
    /// As for a plain shot. A shot that waits has none.
    replies: Vec<Shot>,
    game: Game,
}

/// Shots in order, all in one page.
#[derive(Serialize, ToSchema)]
struct ShotList {
    items: Vec<Shot>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct HistoryQuery {
    /// Leave out the shots up to this number.
    #[param(minimum = 0)]
    after: Option<i32>,
}

/// The shot itself finds out whether the cell is on the game's board. Only an error needs the rules first.
async fn target(app: &App, game: GameId, caller: Caller, typed: &str) -> Answer<Coord> {
    match typed.parse() {
        Ok(at) => Ok(at),
        Err(_) => coordinate(typed, app.games.rules_of(game, caller).await?, "at"),
    }
}

/// Fire a shot
///
/// Safe to retry: the cell is the idempotency key, so firing at it again gives the first shot with
/// `repeated`, whoever's turn it is. A refusal costs no turn.
#[utoipa::path(tag = "shots", params(GamePath), request_body = ShotRequest,
    responses((status = 200, description = "The shot has been saved.", body = ShotAnswer)),
    extensions(("x-errors" = json!([Code::InvalidCoordinate, Code::NotPlaying, Code::NotYourTurn, Code::KnownWater, Code::Stale]))))]
#[post("/v1/games/{id}/shots")]
async fn fire(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    Input { body, .. }: Input<ShotRequest>,
) -> Answer<Json<ShotAnswer>> {
    let at = target(&app, path.id, caller, &body.at).await?;
    let fired = app.games.fire(path.id, caller, at, body.expected_version).await?;
    let game = &fired.game;
    Ok(Json(ShotAnswer {
        shot: Shot::new(game.played_at(at).ok_or(Code::NotPlaying)?, game),
        repeated: fired.repeated,
        replies: Shot::all(fired.replies(), game),
        game: Game::new(game),
    }))
}

/// Fire ahead
///
/// Fires without waiting for the turn, and gives the result at once. The server plays the shot when the
/// turn comes, and until then the opponent can learn nothing of it. On the caller's own turn it is a plain
/// shot. It cannot be taken back, and is void if the game ends first. The cell is the idempotency key.
#[utoipa::path(tag = "shots", params(GamePath), request_body = ShotRequest,
    responses((status = 200, description = "The shot has been saved.", body = AheadAnswer)),
    extensions(("x-errors" = json!([Code::InvalidCoordinate, Code::Stale, Code::NotPlaying, Code::FleetCleared, Code::KnownWater]))))]
#[post("/v1/games/{id}/shots/ahead")]
async fn fire_ahead(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    Input { body, .. }: Input<ShotRequest>,
) -> Answer<Json<AheadAnswer>> {
    let at = target(&app, path.id, caller, &body.at).await?;
    let fired = app.games.fire_ahead(path.id, caller, at, body.expected_version).await;
    let fired = fired.map_err(Problem::from).map_err(|problem| match problem.code() {
        // The usual words speak of the caller's turn.
        Code::KnownWater => Problem::new(
            Code::KnownWater,
            Text::new(
                "This cell touches a sunk ship, so it is water.",
                "Esta casilla toca un barco hundido, así que es agua.",
            ),
        ),
        _ => problem,
    })?;
    let result = fired.game.result_at(at).ok_or(Code::NotPlaying)?;
    let (ship, water) = sinking(result);
    Ok(Json(AheadAnswer {
        at: Cell(at),
        result: result.into(),
        ship,
        water,
        repeated: fired.repeated,
        replies: Shot::all(fired.replies(), &fired.game),
        game: Game::new(&fired.game),
    }))
}

/// List a game's shots
///
/// Both players' shots, in order.
#[utoipa::path(tag = "shots", params(GamePath, HistoryQuery), responses((status = 200, description = "The history.", body = ShotList)))]
#[get("/v1/games/{id}/shots")]
async fn list_shots(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    Input { query, .. }: Input<Nothing, HistoryQuery>,
) -> Answer<Json<ShotList>> {
    let after = within(query.after.unwrap_or(0), 0..=i32::MAX, "after")?;
    let game = app.games.view(path.id, caller).await?;
    let shots = game.view.shots.get(after as usize..).unwrap_or_default();
    Ok(Json(ShotList { items: Shot::all(shots, &game) }))
}
