//! A bot's fleet, drawn before its game begins.

use chrono::TimeDelta;
use rand::CryptoRng;

use crate::bots::VersionedBot;
use crate::rules::{Placement, RuleSet};

/// A bot with its fleet for one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BotFleet(pub VersionedBot, pub Placement);

impl BotFleet {
    pub fn draw(bot: VersionedBot, rules: RuleSet, rng: &mut impl CryptoRng) -> Self {
        Self(bot, bot.level.place_under(rules, rng))
    }
}

/// The bot that takes the free side of a new wait, if no person has after so long.
#[derive(Clone, Copy)]
pub struct StandIn {
    pub fleet: BotFleet,
    pub after: TimeDelta,
}
