//! The kinds of fleet that the bots are tried on.

use hiddenfleet::bots::packed_fleet;
use hiddenfleet::rules::{Berth, Cells, Coord, FLEET_SIZES, Fleet};
use rand::Rng;
use rand::seq::IteratorRandom;

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Kind {
    #[strum(to_string = "uniform")]
    Uniform,
    #[strum(to_string = "ship by ship")]
    ShipByShip,
    /// The human trick: the ships of two cells or more lie within three rows or columns of one edge.
    #[strum(to_string = "along an edge")]
    AlongAnEdge,
    #[strum(to_string = "hard's own")]
    Packed,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Uniform, Self::ShipByShip, Self::AlongAnEdge, Self::Packed];

    pub fn draw(self, rng: &mut impl Rng) -> Fleet {
        match self {
            Self::Uniform => Fleet::random(rng),
            Self::Packed => packed_fleet(rng),
            Self::ShipByShip => ship_by_ship(Cells::BOARD, rng),
            Self::AlongAnEdge => {
                let edge = rng.next_u32() as usize % 4;
                let distance = |cell: &Coord| {
                    [cell.row(), cell.column(), 9 - cell.row(), 9 - cell.column()][edge]
                };
                ship_by_ship(Cells::BOARD.iter().filter(|cell| distance(cell) < 3).collect(), rng)
            }
        }
    }
}

fn ship_by_ship(for_large_ships: Cells, rng: &mut impl Rng) -> Fleet {
    loop {
        let ships = FLEET_SIZES.iter().try_fold(Cells::NONE, |ships, &size| {
            let room = if size > 1 { for_large_ships } else { Cells::BOARD };
            let open = Berth::all(size)
                .iter()
                .filter(|berth| berth.cells.is_within(room) && !berth.closed.meets(ships));
            Some(ships | open.choose(rng)?.cells)
        });
        if let Some(fleet) = ships.and_then(|ships| Fleet::from_cells(ships).ok()) {
            return fleet;
        }
    }
}
