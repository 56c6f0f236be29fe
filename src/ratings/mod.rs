//! Each player's record and Glicko-2 rating under each rule set, and the rules that keep matchmaking fair.

pub mod conduct;
mod glicko;
mod leaderboard;
mod order;
mod ranks;
mod results;
mod standing;

pub use leaderboard::Leader;
#[cfg(fuzzing)]
pub use leaderboard::Rung;
pub use results::{Rated, record_results};
pub use standing::{Known, Standing, whole};

use self::ranks::Ranks;
use crate::db::{Conn, Db, DbError};
use crate::ids::PlayerId;
use crate::rules::RuleSet;

pub struct Ratings {
    db: Db,
    /// For each rule set.
    ranks: Vec<Ranks>,
}

impl Ratings {
    pub fn new(db: Db) -> Self {
        Self { ranks: RuleSet::all().map(|rules| Ranks::new(db.clone(), rules)).collect(), db }
    }

    pub async fn standing(&self, rules: RuleSet, player: PlayerId) -> Result<Standing, DbError> {
        self.db.run(async |conn| standing::of(conn, rules, player).await).await
    }

    /// The player's rank, which equal ratings share, if they are rated. It can be a minute old.
    pub async fn rank(
        &self,
        rules: RuleSet,
        player: PlayerId,
        standing: Standing,
    ) -> Result<Option<u32>, DbError> {
        match standing.key(player) {
            Some(key) => self.ranks[rules.index()].of(key.first_of_score()).await.map(Some),
            None => Ok(None),
        }
    }

    /// Run every half minute, it spares requests the wait for a new count of the ranks.
    pub async fn recount_ranks(&self) -> Result<(), DbError> {
        for ranks in &self.ranks {
            ranks.recount().await?;
        }
        Ok(())
    }
}

pub async fn forget_player(conn: &mut Conn, player: PlayerId) -> Result<(), DbError> {
    standing::remove_all(conn, player).await?;
    Ok(conduct::remove_all(conn, player).await?)
}
