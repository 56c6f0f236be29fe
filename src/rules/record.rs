//! The one place where a fleet is revealed.

use super::{BySide, Game, Placement, Status};

/// Both fleets and their salts. Only a finished game gives one.
pub struct Record {
    placements: BySide<Placement>,
}

impl Game {
    pub fn record(&self) -> Option<Record> {
        let placements = BySide { host: self.placements.host?, visitor: self.placements.visitor? };
        (self.status() == Status::Finished).then_some(Record { placements })
    }
}

impl Record {
    pub fn placements(&self) -> &BySide<Placement> {
        &self.placements
    }
}
