//! The battles that this instance has lately read or saved, so that a shot need not read its game first.
//! No answer comes from here. A move that is decided from an entry counts only if the statement that
//! saves it finds the entry's stamps unchanged, so a stale entry only costs time.

use quick_cache::sync::Cache;

use super::store::Snapshot;
use crate::ids::GameId;

/// Each takes about a kilobyte.
const MOST_REMEMBERED: usize = 20_000;

#[derive(Clone)]
struct Entry {
    battle: Snapshot,
    /// Whether this instance's streams were handed this version as it was saved.
    was_announced: bool,
}

pub struct Recent(Cache<GameId, Entry>);

impl Recent {
    pub fn new() -> Self {
        Self(Cache::new(MOST_REMEMBERED))
    }

    pub fn get(&self, id: GameId) -> Option<Snapshot> {
        self.0.get(&id).map(|entry| entry.battle)
    }

    pub fn keep(&self, game: Snapshot, was_announced: bool) {
        match game.stamps {
            Some(_) => self.0.insert(game.row.fixed.id, Entry { battle: game, was_announced }),
            None => self.forget(game.row.fixed.id),
        }
    }

    /// Spares the next move a save that would fail.
    pub fn forget(&self, id: GameId) {
        self.0.remove(&id);
    }

    pub fn has_announced(&self, id: GameId, version: i32) -> bool {
        let covers = |it: Entry| it.was_announced && it.battle.row.changing.version >= version;
        self.0.peek(&id).is_some_and(covers)
    }
}
