//! A tournament, its standings and its pairings. They tell of results alone, and so of no shot ahead.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use strum::{EnumString, IntoStaticStr, VariantArray};
use utoipa::ToSchema;

use super::PlayerName;
use crate::ids::{GameId, PlayerId, TournamentId};
use crate::time::Time;

/// In a `knockout` the loser is out. In a `swiss` everybody plays each round, against someone of a like
/// score. In an `arena` players ask for one live game after another.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TournamentFormat {
    Knockout,
    Swiss,
    Arena,
}

/// An `open` tournament takes entries, and has not started.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TournamentStatus {
    Open,
    Running,
    Finished,
    Cancelled,
}

/// How often a tournament is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum TournamentRepeat {
    Daily,
    Weekly,
}

impl TournamentRepeat {
    pub fn days(self) -> i32 {
        if self == Self::Daily { 1 } else { 7 }
    }
}

/// A public tournament has a `name` and a `starts_at`, and a private one a `maker`.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Tournament {
    #[schema(value_type = Uuid)]
    pub id: TournamentId,
    #[schema(example = "Sunday Cup")]
    pub name: Option<String>,
    pub format: TournamentFormat,
    /// The `name` of one of `GET /v1/rule-sets`. Do not offer a tournament whose rules the app does not know.
    #[schema(example = "classic")]
    pub rules: &'static str,
    pub status: TournamentStatus,
    #[schema(value_type = Option<String>, format = DateTime)]
    pub starts_at: Option<Time>,
    /// The time for each round, in a knockout or a Swiss.
    #[schema(example = 86400)]
    pub round_seconds: Option<i32>,
    /// As it was asked for, and from the start on, as the field needs. A Swiss can end sooner.
    pub rounds: Option<i32>,
    /// In an arena.
    pub duration_seconds: Option<i32>,
    pub max_players: i32,
    pub accounts_only: bool,
    pub repeat: Option<TournamentRepeat>,
    /// From the start on, it includes those who are out.
    pub player_count: i32,
    /// From 1. An arena has one.
    pub round: Option<i32>,
    /// While it runs: the deadline of the round's games, or when an arena stops pairing.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub round_ends_at: Option<Time>,
    pub winner: Option<PlayerName>,
    pub maker: Option<PlayerName>,
    /// What a player needs to see and enter a private tournament, while it is open. The team is not shown it.
    #[schema(example = "7GQ4M2XK9D")]
    pub invite_code: Option<String>,
    pub you: Option<TournamentEntry>,
}

/// The caller's part in a tournament that they have entered.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct TournamentEntry {
    pub score: i32,
    #[schema(value_type = i32)]
    pub rank: i64,
    /// The caller's game, while it is open.
    #[schema(value_type = Option<Uuid>)]
    pub game_id: Option<GameId>,
    /// Present, and true, while the tournament runs on without the caller, who has lost or withdrawn.
    pub out: Option<bool>,
    /// Whether a fleet waits for the caller's next game. Without one, that game gets a random fleet.
    pub has_fleet: bool,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct TournamentStanding {
    /// From 1. Equal scores share one, unless `tiebreak` parts them.
    #[schema(value_type = i32)]
    pub rank: i64,
    pub player: PlayerName,
    /// A point for each win and each bye. In an arena, only for winning a real game.
    pub score: i32,
    /// In a Swiss: the sum of the opponents' scores when the last round ended.
    pub tiebreak: Option<i32>,
    /// Present, and true, while the tournament runs on without this player.
    pub out: Option<bool>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct TournamentPairing {
    pub round: i32,
    /// From 0. In a knockout, the winners of places 0 and 1 meet at place 0 of the next round, and so on.
    pub place: i32,
    /// A bye has one.
    pub players: Vec<PlayerName>,
    #[schema(value_type = Option<Uuid>)]
    pub winner_id: Option<PlayerId>,
    /// If there is a game, and the caller may watch it.
    pub watch_code: Option<String>,
}
