//! The rules as data.

use super::prelude::*;
use crate::lobby::{DEFAULT_TURN_SECONDS, MATCH_CLOCKS, MOST_OPEN_GAMES, TURN_SECONDS};
use crate::rules::{BOARD_SIZE, Kind};

pub fn configure(config: &mut ServiceConfig) {
    config.service(get_rules);
}

/// The rules, so that a client need not hold a copy.
#[derive(Serialize, ToSchema)]
struct Rules {
    /// The rows' letters, top to bottom.
    rows: Vec<String>,
    /// The columns' numbers, left to right.
    #[schema(value_type = Vec<i32>)]
    columns: Vec<u8>,
    fleet: Vec<ShipClass>,
    /// Whether two ships may share a side or a corner.
    #[schema(example = false)]
    ships_may_touch: bool,
    /// Whether a player shoots again after a hit or a sinking.
    hit_keeps_turn: bool,
    /// Whether the cells around a sunk ship are marked as water.
    sinking_marks_water: bool,
    turn_seconds: TurnSeconds,
    /// The most open games that one player may have.
    #[schema(value_type = i32, example = 100)]
    max_open_games: usize,
}

/// The ships of one size.
#[derive(Serialize, ToSchema)]
struct ShipClass {
    kind: Kind,
    #[schema(example = 4)]
    size: u8,
    #[schema(example = 1)]
    count: u8,
}

/// The clocks that a game may have.
#[derive(Serialize, ToSchema)]
struct TurnSeconds {
    #[schema(example = 5)]
    minimum: i32,
    #[schema(example = 1209600)]
    maximum: i32,
    #[schema(example = 259200)]
    standard: i32,
    /// The clocks that matchmaking offers.
    #[schema(example = json!([30, 86400, 259200]))]
    matchmaking: Vec<i32>,
}

/// Get the rules
///
/// The board, the fleet and the limits of a game.
#[utoipa::path(tag = "fleets", security(), responses((status = 200, description = "The rules.", body = Rules)))]
#[get("/v1/rules")]
async fn get_rules(_: Input) -> Json<Rules> {
    Json(Rules {
        rows: ('A'..).take(BOARD_SIZE.into()).map(String::from).collect(),
        columns: (1..=BOARD_SIZE).collect(),
        fleet: Kind::ALL
            .map(|kind| ShipClass { kind, size: kind.size(), count: kind.count() })
            .into(),
        ships_may_touch: false,
        hit_keeps_turn: true,
        sinking_marks_water: true,
        turn_seconds: TurnSeconds {
            minimum: *TURN_SECONDS.start(),
            maximum: *TURN_SECONDS.end(),
            standard: DEFAULT_TURN_SECONDS,
            matchmaking: MATCH_CLOCKS.into(),
        },
        max_open_games: MOST_OPEN_GAMES,
    })
}
