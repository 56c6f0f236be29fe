//! How `hard` hides its fleet: large ships packed together leave the most room for the frigates.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::Prior;
use crate::rules::{Berth, Cells, FLEET_SIZES, Fleet};

/// Tighter packing hides more, but takes much longer to draw, and gains nothing against a shooter
/// who expects it.
pub const PACKED: Prior = Prior { most_closed: 48 };

/// Every layout of the large ships within [`PACKED`] is equally likely, and then every layout of
/// the frigates around it.
pub fn packed_fleet(rng: &mut impl Rng) -> Fleet {
    let (large, frigates) = FLEET_SIZES.split_at(6);
    loop {
        let large = lay(large, Cells::NONE, PACKED.most_closed, rng);
        if let Ok(fleet) = Fleet::from_cells(lay(frigates, large, 100, rng)) {
            return fleet;
        }
    }
}

/// Adds ships, and starts again at the first that touches another or closes too many cells.
fn lay(sizes: &[u8], laid: Cells, most_closed: u8, rng: &mut impl Rng) -> Cells {
    let (berths, halo) =
        (sizes.iter().map(|&size| Berth::all(size)).collect::<Vec<_>>(), laid.with_halo());
    loop {
        let add = |(ships, closed): (Cells, Cells), berths: &&[Berth]| {
            let berth = berths.choose(rng).filter(|berth| !berth.cells.meets(closed))?;
            Some((ships | berth.cells, closed | berth.closed))
                .filter(|(_, closed)| closed.len() <= most_closed)
        };
        if let Some((ships, _)) = berths.iter().try_fold((laid, halo), add) {
            return ships;
        }
    }
}
