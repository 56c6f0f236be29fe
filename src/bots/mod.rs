//! The bots, and the review of a game. Pure: a chart and a seed in, a cell out.

mod dice;
mod placing;
mod review;
mod v1;
mod v2;
mod versions;

#[cfg(test)]
mod tests;

use rand::CryptoRng;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use dice::Dice;
pub use placing::{PACKED, packed_fleet};
pub use review::{Judgement, Tally, heat_map, judge};
pub(crate) use review::{heat_map_under, judge_under};
pub use v1::Prior;
pub(crate) use versions::VersionedBot;

use crate::rules::{Chart, Coord, Fleet, Placement, RuleSet, Salt, View};

/// The version that [`Bot::shoot`] and [`Bot::aim`] play, under the classic rules. Under others they play version 2.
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
        self.place_under(RuleSet::CLASSIC, rng)
    }

    pub fn place_under(self, rules: RuleSet, rng: &mut impl CryptoRng) -> Placement {
        let fleet = match self {
            Self::Hard => placing::hidden_fleet(rules, rng),
            Self::Easy | Self::Medium => Fleet::random_under(rules, rng),
        };
        Placement::by_hand(fleet, rng)
    }

    /// The next shot of the side that has this view and this salt.
    pub fn shoot(self, view: &View, salt: Salt) -> Option<Coord> {
        self.aim(&view.opponent_waters, &mut Dice::new(salt, view.shots.len() + 1))
    }

    /// Gives `None` only if no cell is left.
    pub fn aim(self, chart: &Chart, dice: &mut Dice) -> Option<Coord> {
        let aim = if chart.rules().is_classic() { v1::aim } else { v2::aim };
        aim(self, chart, dice)
    }

    /// As [`Bot::aim`], by version 2 under the classic rules too.
    pub fn aim_v2(self, chart: &Chart, dice: &mut Dice) -> Option<Coord> {
        v2::aim(self, chart, dice)
    }
}

/// Version 1's best shot by so many random draws of the fleet. Gives `None` for other rules than the classic ones.
pub fn by_posterior(chart: &Chart, prior: Prior, draws: u32, dice: &mut Dice) -> Option<Coord> {
    chart.rules().is_classic().then(|| v1::by_posterior(chart, prior, draws, dice))?
}
