//! Taking part in tournaments, and making one for friends.

use super::lobby::KeyHeader;
use super::prelude::*;
use super::tournaments::{TournamentPath, viewer};
use crate::http::input::{FleetChoice, ShipInput};
use crate::http::tournament_terms::Shape;
use crate::ids::TournamentId;
use crate::rules::Placement;
use crate::tournaments::{self, Viewer};
use crate::wire::{Cell, Game, Tournament, TournamentFormat};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(create_tournament)
        .service(start_tournament)
        .service(cancel_tournament)
        .service(enter_tournament)
        .service(withdraw_from_tournament)
        .service(next_arena_game);
}

async fn as_it_stands(app: &App, caller: Caller, id: TournamentId) -> Answer<Tournament> {
    Ok(tournaments::get(&app.db, &Viewer::Player(caller.id(), None), id).await?)
}

/// The terms of a private tournament: a `knockout` or a `swiss`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"format": "knockout", "round_seconds": 86400}))]
struct CupRequest {
    format: TournamentFormat,
    /// The time for each round; a day by default.
    #[schema(minimum = 5, maximum = 1209600)]
    round_seconds: Option<i32>,
    /// Of a Swiss. By default, the base-2 logarithm of the field, rounded up.
    #[schema(minimum = 1, maximum = 30)]
    rounds: Option<i32>,
    /// The `name` of one of `GET /v1/rule-sets`; `classic` by default.
    rules: Option<String>,
}

/// Make a tournament for friends
///
/// Up to 64 enter by its `invite_code`, and the caller has entered. It is cancelled unless the caller
/// starts it within seven days.
#[utoipa::path(tag = "tournaments", request_body = CupRequest, params(("Idempotency-Key" = Option<String>, Header, description = "Any text of the client's choice. The same key gives the same tournament.", min_length = 1, max_length = 255)),
    responses((status = 201, description = "The tournament.", body = Tournament)),
    extensions(("x-errors" = json!([Code::TooManyTournaments, Code::IdempotencyKeyReused]))))]
#[post("/v1/tournaments")]
async fn create_tournament(
    app: Data<App>,
    limits: Data<Limits>,
    caller: Caller,
    request: HttpRequest,
    Input { body, .. }: Input<CupRequest>,
) -> Answer {
    limits.count(Rate::Cups, caller.id())?;
    let CupRequest { format, round_seconds, rounds, rules } = body;
    if format == TournamentFormat::Arena {
        let detail = Text::new(
            "A private tournament is a `knockout` or a `swiss`.",
            "Un torneo privado es `knockout` o `swiss`.",
        );
        return Err(Problem::invalid("format", detail));
    }
    let terms =
        Shape { format, rules: rules.as_deref(), round_seconds, rounds, duration_seconds: None }
            .checked()?;
    let key = KeyHeader::of(&request, &terms.description())?.key;
    let id = tournaments::make_cup(&app.games, caller, &terms, key.as_ref()).await?;
    Ok(HttpResponse::Created().json(as_it_stands(&app, caller, id).await?))
}

/// Start one's own tournament
///
/// Its first round begins at once. With under two entrants it is cancelled. Doing it again changes nothing.
#[utoipa::path(tag = "tournaments", params(TournamentPath), responses((status = 200, description = "The tournament.", body = Tournament)),
    extensions(("x-errors" = json!([Code::Forbidden]))))]
#[post("/v1/tournaments/{id}/start")]
async fn start_tournament(
    app: Data<App>,
    caller: Caller,
    path: Path<TournamentPath>,
    _: Input,
) -> Answer<Json<Tournament>> {
    tournaments::start_cup(&app.games, caller, path.id).await?;
    as_it_stands(&app, caller, path.id).await.map(Json)
}

/// Cancel one's own tournament
///
/// Only before its start. For one that has ended it changes nothing.
#[utoipa::path(tag = "tournaments", params(TournamentPath), responses((status = 200, description = "The tournament.", body = Tournament)),
    extensions(("x-errors" = json!([Code::Forbidden, Code::BattleBegun]))))]
#[post("/v1/tournaments/{id}/cancel")]
async fn cancel_tournament(
    app: Data<App>,
    caller: Caller,
    path: Path<TournamentPath>,
    _: Input,
) -> Answer<Json<Tournament>> {
    tournaments::cancel_cup(&app.games, caller, path.id).await?;
    as_it_stands(&app, caller, path.id).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({}))]
struct EntryRequest {
    /// To enter a private tournament.
    invite_code: Option<String>,
    fleet: Option<EntryFleet>,
}

/// The fleet for the caller's next game: `ships` or `grid`, as for placing one.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct EntryFleet {
    ships: Option<Vec<ShipInput>>,
    grid: Option<Vec<String>>,
    /// Take back the fleet that waits, so that the next game gets a random one.
    auto: Option<bool>,
}

/// Enter a tournament, or set the next fleet
///
/// A fleet serves for one game, and without one a game gets a random fleet. An entrant can send the next
/// at any time; sending none leaves the one that waits. An arena takes entries until its time is up. A guest
/// is refused with the reason `account_required` if the tournament is `accounts_only`.
#[utoipa::path(tag = "tournaments", request_body = Option<EntryRequest>,
    params(TournamentPath, ("Idempotency-Key" = Option<String>, Header, description = "Any text of the client's choice. Send one with a fleet: if a round takes the fleet before a retry arrives, the retry then does not set it again for the next.", min_length = 1, max_length = 255)),
    responses((status = 200, description = "The tournament.", body = Tournament)),
    extensions(("x-errors" = json!([Code::TournamentFull, Code::EntryClosed, Code::TooManyTournaments, Code::InvalidFleet, Code::InvalidCoordinate]))))]
#[put("/v1/tournaments/{id}/entry")]
async fn enter_tournament(
    app: Data<App>,
    limits: Data<Limits>,
    caller: Caller,
    request: HttpRequest,
    path: Path<TournamentPath>,
    Input { body, .. }: Input<EntryRequest>,
) -> Answer<Json<Tournament>> {
    limits.count(Rate::Changes, caller.id())?;
    let viewer = viewer(caller, body.invite_code.as_deref(), &limits, &request)?;
    let rules = tournaments::rules_of(&app.db, &viewer, path.id).await?;
    let (mut fleet, mut description) = (None, String::new());
    if let Some(EntryFleet { ships, grid, auto }) = body.fleet {
        let choice = FleetChoice::new(ships, grid);
        let both = Text::new(
            "Send a fleet or `auto`, but not both.",
            "Envía una flota o `auto`, pero no ambos.",
        );
        fleet = match (auto == Some(true), choice.is_empty()) {
            (true, true) => Some(None),
            (true, false) => return Err(Problem::invalid("fleet.auto", both)),
            // An engine that cannot leave an object out sends an empty one.
            (false, true) => None,
            (false, false) => {
                let chosen = choice.checked(rules)?;
                description = serde_json::json!(Cell::all(chosen.cells())).to_string();
                Some(Some(Placement::by_hand(chosen, &mut rand::rng())))
            }
        };
    }
    let key = KeyHeader::of(&request, &description)?.key;
    tournaments::enter(&app.games, caller, path.id, viewer.code(), fleet, key.as_ref()).await?;
    as_it_stands(&app, caller, path.id).await.map(Json)
}

/// Withdraw from a tournament
///
/// After the start it is a forfeit: the caller's game is resigned, and they are not paired again. Only an
/// arena can be entered again, with the same score. It changes nothing for someone who is not in it.
#[utoipa::path(tag = "tournaments", params(TournamentPath), responses((status = 204, description = "The caller is out.")))]
#[delete("/v1/tournaments/{id}/entry")]
async fn withdraw_from_tournament(
    app: Data<App>,
    limits: Data<Limits>,
    caller: Caller,
    path: Path<TournamentPath>,
    _: Input,
) -> Answer {
    limits.count(Rate::Changes, caller.id())?;
    tournaments::withdraw(&app.games, caller, path.id).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Ask for the next game of an arena
///
/// It gives a game that is `playing`, or one that is `waiting` and begins when another player asks. A
/// wait lasts a minute. Asking again gives the same open game, and renews a wait. Once the arena's time
/// is up, it is `entry_closed`.
#[utoipa::path(tag = "tournaments", params(TournamentPath), responses((status = 200, description = "The game.", body = Game)),
    extensions(("x-errors" = json!([Code::NotEntered, Code::EntryClosed, Code::NotPlaying]))))]
#[post("/v1/tournaments/{id}/next")]
async fn next_arena_game(
    app: Data<App>,
    caller: Caller,
    path: Path<TournamentPath>,
    _: Input,
) -> Answer<Json<Game>> {
    Ok(Json(Game::new(&tournaments::next_game(&app.games, caller, path.id).await?)))
}
