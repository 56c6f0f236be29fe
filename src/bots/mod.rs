//! The bots, and the review of a game. Pure: a chart and a seed in, a cell out.

mod dice;
mod hunting;
mod placing;
mod posterior;
mod review;
mod strategy;

#[cfg(test)]
mod tests;

use rand::CryptoRng;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use dice::Dice;
pub use placing::{PACKED, packed_fleet};
pub use posterior::Prior;
pub use review::{Judgement, Tally, heat_map, judge};
pub use strategy::by_posterior;

use crate::rules::{Chart, Coord, Fleet, Placement, Salt, View};

/// Records name it, and `verify` replays it. Any change to where a bot fires needs a new one, and
/// games that began with an older one must go on with its code.
pub const VERSION: i16 = 1;

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = BotLevel)]
pub enum Bot {
    Easy,
    Medium,
    Hard,
}

impl Bot {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn place(self, rng: &mut impl CryptoRng) -> Placement {
        let fleet = if self == Self::Hard { packed_fleet(rng) } else { Fleet::random(rng) };
        Placement::by_hand(fleet, rng)
    }

    /// The next shot of the side that has this view and this salt.
    pub fn shoot(self, view: &View, salt: Salt) -> Option<Coord> {
        self.aim(&view.opponent_waters, &mut Dice::new(salt, view.shots.len() + 1))
    }

    /// Gives `None` only if no cell is left.
    pub fn aim(self, chart: &Chart, dice: &mut Dice) -> Option<Coord> {
        match self {
            Self::Easy => hunting::at_random(chart, dice),
            Self::Medium => hunting::by_counting(chart, dice),
            Self::Hard => strategy::hard(chart, dice),
        }
    }
}
