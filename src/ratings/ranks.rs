//! A player's rank, without counting all who are above. Each instance knows the rank of every 128th
//! player, its milestones, and counts from the nearest. So a short leaderboard's ranks are exact.

use std::sync::Arc;
use std::time::{Duration, Instant};

use diesel::sql_types::{BigInt, Integer, Uuid};
use diesel_async::RunQueryDsl;
use parking_lot::Mutex;

use super::order::{DOWNWARDS, IS_SHOWN, Key, KeyType, UPWARDS, rated};
use crate::db::{Db, DbError, Sql, Work};
use crate::rules::RuleSet;

const SPACING: usize = 128;
/// So many new players between two milestones make it worth counting anew.
const CROWDED: usize = 32 * SPACING;
const MILESTONES_A_QUERY: i64 = 512;

const FRESH_FOR: Duration = Duration::from_secs(60);

pub struct Ranks {
    db: Db,
    rules: RuleSet,
    milestones: Mutex<Option<Arc<Milestones>>>,
    /// One count serves all who wait for it.
    counting: tokio::sync::Mutex<()>,
}

struct Milestones {
    counted_at: Instant,
    /// From the top, each with the number of players shown down to it.
    marks: Vec<(Key, usize)>,
}

impl Ranks {
    pub fn new(db: Db, rules: RuleSet) -> Self {
        Self { db, rules, milestones: Mutex::default(), counting: Default::default() }
    }

    /// One more than the number of players who are shown before this key.
    pub async fn of(&self, key: Key) -> Result<u32, DbError> {
        let now = Instant::now();
        let fresh = self.counted(|at| at + FRESH_FOR > now).await?;
        for reach in [2 * SPACING, CROWDED] {
            if let (rank, true) = self.count_from(&fresh, key, reach).await? {
                return Ok(rank);
            }
        }
        let newest = self.counted(|at| at >= now).await?;
        Ok(self.count_from(&newest, key, CROWDED).await?.0)
    }

    pub async fn recount(&self) -> Result<(), DbError> {
        let now = Instant::now();
        self.counted(|at| at >= now).await.map(drop)
    }

    /// The rank, and whether the milestone was within `reach` players.
    async fn count_from(
        &self,
        milestones: &Milestones,
        key: Key,
        reach: usize,
    ) -> Result<(u32, bool), DbError> {
        let rules = self.rules;
        let above = &milestones.marks[..milestones.marks.partition_point(|&(mark, _)| mark > key)];
        let (mark, passed) = above.last().copied().unwrap_or((Key::TOP, 0));
        // An index scan that ended at the milestone would read on through all of its score.
        let query = Sql::new("SELECT count(*), count(*) FILTER (WHERE ")
            .text(IS_SHOWN)
            .text(") FROM (SELECT score, player_id")
            .append(rated(rules))
            .append(key.those_above())
            .text(UPWARDS)
            .text("LIMIT ")
            .value::<BigInt, _>(reach as i64)
            .text(") way WHERE true")
            .append(mark.those_below())
            .giving::<(BigInt, BigInt)>();
        let (all, shown): (i64, i64) =
            self.db.run(async |conn| query.get_result(conn).await).await?;
        Ok((passed as u32 + shown as u32 + 1, all < reach as i64))
    }

    async fn counted(&self, will_do: impl Fn(Instant) -> bool) -> Result<Arc<Milestones>, DbError> {
        let kept = || self.milestones.lock().clone().filter(|kept| will_do(kept.counted_at));
        if let Some(kept) = kept() {
            return Ok(kept);
        }
        let _alone = self.counting.lock().await;
        if let Some(kept) = kept() {
            return Ok(kept);
        }
        let counted = Arc::new(count(&self.db.for_work(Work::Bulk), self.rules).await?);
        Ok(self.milestones.lock().insert(counted).clone())
    }
}

/// Reads the index alone, and takes the few who are suspended out afterwards.
async fn count(db: &Db, rules: RuleSet) -> Result<Milestones, DbError> {
    let (counted_at, mut keys) = (Instant::now(), Vec::new());
    loop {
        let more = keys_below(db, rules, keys.last().copied().unwrap_or(Key::TOP)).await?;
        keys.extend(&more);
        if more.len() < MILESTONES_A_QUERY as usize {
            break;
        }
    }
    let suspended =
        Sql::new("SELECT score, player_id FROM players, LATERAL (SELECT score, player_id")
            .append(rated(rules))
            .text(" AND player_id = id LIMIT 1) own WHERE suspended")
            .text(DOWNWARDS)
            .giving::<KeyType>();
    let suspended: Vec<Key> = db.run(async |conn| suspended.load(conn).await).await?;
    let mark = |(key, number): (Key, usize)| {
        (key, (number * SPACING).saturating_sub(suspended.partition_point(|&other| other >= key)))
    };
    Ok(Milestones { counted_at, marks: keys.into_iter().zip(1..).map(mark).collect() })
}

async fn keys_below(db: &Db, rules: RuleSet, Key(score, player): Key) -> Result<Vec<Key>, DbError> {
    let walk = Sql::new("WITH RECURSIVE milestones (mark_score, mark_id) AS (SELECT ")
        .value::<Integer, _>(score)
        .text(", ")
        .value::<Uuid, _>(player)
        .text(" UNION ALL SELECT next.* FROM milestones, LATERAL (SELECT score, player_id")
        .append(rated(rules))
        .text(" AND (score, player_id) < (mark_score, mark_id)")
        .text(DOWNWARDS)
        .text("LIMIT 1 OFFSET ")
        .value::<BigInt, _>(SPACING as i64 - 1)
        .text(") next) SELECT * FROM milestones OFFSET 1 LIMIT ")
        .value::<BigInt, _>(MILESTONES_A_QUERY);
    db.run(async |conn| walk.giving::<KeyType>().load(conn).await).await
}
