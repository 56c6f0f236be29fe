//! The rules as data.

use super::prelude::*;
use crate::lobby::{DEFAULT_TURN_SECONDS, MATCH_CLOCKS, MOST_OPEN_GAMES, TURN_SECONDS};
use crate::rules::{Kind, RuleSet};

pub fn configure(config: &mut ServiceConfig) {
    config.service(get_rules).service(list_rule_sets);
}

/// The rules, so that a client need not hold a copy.
#[derive(Serialize, ToSchema)]
struct Rules {
    /// What a request sends as `rules`.
    #[schema(example = "classic")]
    name: &'static str,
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

/// Every rule set, in one page.
#[derive(Serialize, ToSchema)]
struct RuleSetList {
    items: Vec<Rules>,
}

impl From<RuleSet> for Rules {
    fn from(rules: RuleSet) -> Self {
        let class = |(size, count)| ShipClass { kind: Kind::of_size(size), size, count };
        Self {
            name: rules.name(),
            rows: ('A'..).take(rules.side().into()).map(String::from).collect(),
            columns: (1..=rules.side()).collect(),
            fleet: rules.classes().map(class).collect(),
            ships_may_touch: rules.ships_may_touch(),
            hit_keeps_turn: rules.hit_keeps_turn(),
            sinking_marks_water: rules.sinking_marks_water(),
            turn_seconds: TurnSeconds {
                minimum: *TURN_SECONDS.start(),
                maximum: *TURN_SECONDS.end(),
                standard: DEFAULT_TURN_SECONDS,
                matchmaking: MATCH_CLOCKS.into(),
            },
            max_open_games: MOST_OPEN_GAMES,
        }
    }
}

/// Get the rules
///
/// The board, the fleet and the limits of a game.
#[utoipa::path(tag = "fleets", security(), params(RulesQuery), responses((status = 200, description = "The rules.", body = Rules)))]
#[get("/v1/rules")]
async fn get_rules(Input { query, .. }: Input<Nothing, RulesQuery>) -> Answer<Json<Rules>> {
    Ok(Json(rule_set(query.rules.as_deref())?.into()))
}

/// List the rule sets
///
/// `classic`, `five_ships` and `quick`. Later versions may add more.
#[utoipa::path(tag = "fleets", security(), responses((status = 200, description = "The rule sets.", body = RuleSetList)))]
#[get("/v1/rule-sets")]
async fn list_rule_sets(_: Input) -> Json<RuleSetList> {
    Json(RuleSetList { items: RuleSet::all().map(Into::into).collect() })
}
