//! What shots have revealed of one side's waters.

use super::cells::draw;
use super::{Berth, Cells, Coord, FLEET_SIZES, Fleet, Ship, ShotResult};

/// All that both players know of one side's waters. No field can hold a cell that was not fired
/// at or marked, so a chart is always safe to show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chart {
    misses: Cells,
    /// Hits on ships that are still afloat.
    wounds: Cells,
    sunk: Cells,
    marked: Cells,
}

impl Chart {
    /// Fires at the fleet that lies in these waters, and charts the result.
    pub fn fire(&mut self, fleet: &Fleet, at: Coord) -> ShotResult {
        let result = match fleet.ship_at(at) {
            None => ShotResult::Miss,
            Some(ship) if ship.cells().is_within(self.wounds | at.into()) => {
                let water = (ship.cells().with_halo() - ship.cells()) & self.unknown();
                ShotResult::Sunk { ship, water }
            }
            Some(_) => ShotResult::Hit,
        };
        self.record(at, result);
        result
    }

    pub fn record(&mut self, at: Coord, result: ShotResult) {
        match result {
            ShotResult::Miss => self.misses |= at.into(),
            ShotResult::Hit => self.wounds |= at.into(),
            ShotResult::Sunk { ship, water } => {
                self.wounds = self.wounds - ship.cells();
                self.sunk |= ship.cells();
                self.marked |= water;
            }
        }
    }

    /// The cells that may still be fired at.
    pub fn unknown(&self) -> Cells {
        Cells::BOARD - self.misses - self.wounds - self.sunk - self.marked
    }

    pub fn wounds(&self) -> Cells {
        self.wounds
    }

    /// Whether a ship that is afloat could lie here, other ships aside.
    pub fn allows(&self, berth: &Berth) -> bool {
        berth.cells.is_within(self.unknown() | self.wounds)
            && !berth.cells.is_within(self.wounds)
            && !(berth.closed - berth.cells).meets(self.wounds)
    }

    pub fn has_sunk(&self, ship: Ship) -> bool {
        ship.cells().is_within(self.sunk)
    }

    /// The sunk ships, in reading order.
    pub fn sunk(&self) -> impl Iterator<Item = Ship> + use<> {
        self.sunk.groups().map(Ship)
    }

    /// The sizes not yet sunk, largest first.
    pub fn afloat(&self) -> Vec<u8> {
        let mut sizes = FLEET_SIZES.to_vec();
        for ship in self.sunk() {
            if let Some(index) = sizes.iter().position(|&size| size == ship.size()) {
                sizes.remove(index);
            }
        }
        sizes
    }

    pub fn is_cleared(&self) -> bool {
        self.sunk.len() == FLEET_SIZES.iter().sum::<u8>()
    }

    /// The waters as the opponent sees them.
    pub fn grid(&self) -> Vec<String> {
        self.grid_over(Cells::NONE)
    }

    pub(super) fn grid_over(&self, ships: Cells) -> Vec<String> {
        draw(&[
            (self.sunk, 'X'),
            (self.wounds, 'x'),
            (self.misses, 'o'),
            (self.marked, '~'),
            (ships, '#'),
        ])
    }
}
