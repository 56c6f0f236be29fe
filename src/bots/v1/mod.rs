//! Version 1 of the bots. It is released, so **where it fires must never change**: games under way go
//! on with it, and `verify` replays it. A better bot is a new version beside this one.

mod hunting;
mod posterior;
mod strategy;

pub use posterior::{Posterior, Prior};
pub use strategy::by_posterior;

use super::{Bot, Dice};
use crate::rules::{Chart, Coord};

pub fn aim(level: Bot, chart: &Chart, dice: &mut Dice) -> Option<Coord> {
    match level {
        Bot::Easy => hunting::at_random(chart, dice),
        Bot::Medium => hunting::by_counting(chart, dice),
        Bot::Hard => strategy::hard(chart, dice),
    }
}
