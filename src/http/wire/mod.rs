//! The JSON types that several routes share. All that shows a game is built from a view.

mod fleet;
mod game;
mod session;
mod shot;

use serde::{Serialize, Serializer};

pub use fleet::{FleetChoice, Ship, ShipInput};
pub use game::{Game, PlayerName};
pub use session::{Player, Session};
pub use shot::{Shot, Who};

use crate::db::Time;
use crate::rules::{Cells, Coord};

/// A cell, written like `B-4`.
#[derive(Clone, Copy)]
pub struct Cell(pub Coord);

impl Cell {
    pub fn all(cells: Cells) -> Vec<Self> {
        cells.iter().map(Self).collect()
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A time in whole seconds, since some generated clients cannot read fractions.
pub fn whole_seconds(time: Time) -> Time {
    chrono::SubsecRound::trunc_subsecs(time, 0)
}
