//! Tells when nobody could play. Each instance beats while it takes requests, and a gap in the beats
//! is an outage.

use std::sync::atomic::Ordering::Relaxed;

use chrono::TimeDelta;
use diesel::prelude::*;
use diesel::sql_types::{Bool, Timestamptz};
use diesel_async::RunQueryDsl;

use super::Games;
use super::rewind::was_set_back;
use super::schema::{games, outages};
use crate::db::{Conn, DbError, Sql, Time, Work};
use crate::play::Outage;

/// No clock runs for this long, so no game can be owed an outage that is older.
const OUTAGES_KEPT_FOR: TimeDelta = TimeDelta::days(30);

/// With no open game nobody can be owed time, so nothing is written. The gap that this leaves is an
/// outage only if a clock ran in it.
const BEAT: &str = "
    WITH last AS (SELECT beat_at FROM heartbeat WHERE (SELECT min(check_at) FROM games) IS NOT NULL FOR UPDATE),
    gap AS (
        INSERT INTO outages SELECT beat_at, now() FROM last
        WHERE CASE WHEN beat_at < now() - interval '1.5 seconds' THEN EXISTS (
            SELECT FROM games WHERE check_at IS NOT NULL AND credited_to < now() - interval '1.5 seconds'
        ) END
    )
    UPDATE heartbeat SET beat_at = greatest(last.beat_at, now()), beats = beats + 1 FROM last
    RETURNING heartbeat.beat_at, clock_timestamp(), ";

/// An instance stops beating when it begins to drain, and drains for this long at most.
const FIRST_RELEASE_IS_GONE: &str =
    "coalesce(first_release_beat_at < now() - interval '10 seconds', true)";

impl Games {
    /// Gives a time up to which every outage is on record, unless no game is open or the clock has
    /// just been set back.
    pub async fn beat(&self) -> Result<Option<Time>, DbError> {
        let beat =
            Sql::new(BEAT).text(FIRST_RELEASE_IS_GONE).giving::<(Timestamptz, Timestamptz, Bool)>();
        let beat = async |conn: &mut Conn| beat.get_result(conn).await.optional();
        let Some((time, now, is_gone)) = self.db.for_work(Work::Shared).run(beat).await? else {
            return Ok(None);
        };
        self.first_release_is_gone.store(is_gone, Relaxed);
        if was_set_back(time, now) {
            let seconds = (time - now).num_seconds();
            tracing::warn!(seconds, "the database's clock was set back, so deadlines move with it");
            return self.rewind(now).await.map(|()| None);
        }
        Ok(Some(time))
    }

    /// Whether every instance that runs knows of shots ahead, rule sets and the newest bots. Once that
    /// is so, asking takes no query.
    pub(super) async fn is_first_release_gone(&self) -> Result<bool, DbError> {
        if self.first_release_is_gone.load(Relaxed) {
            return Ok(true);
        }
        let ask = Sql::new("SELECT ")
            .text(FIRST_RELEASE_IS_GONE)
            .text(" FROM heartbeat")
            .giving::<Bool>();
        self.db.run(async |conn| ask.get_result(conn).await).await
    }
}

/// In order.
pub async fn outages_until(conn: &mut Conn, time: Time) -> QueryResult<Vec<Outage>> {
    let ended = outages::table.filter(outages::ended_at.le(time)).order(outages::started_at);
    Ok(ended.load(conn).await?.into_iter().map(|(start, end)| Outage { start, end }).collect())
}

/// Old outages go only once every game that was due before them has been checked.
pub async fn forget_outages(conn: &mut Conn, time: Time) -> QueryResult<()> {
    let next_check: Option<Time> =
        games::table.select(diesel::dsl::min(games::check_at)).get_result(conn).await?;
    let horizon = next_check.map_or(time, |check| check.min(time)) - OUTAGES_KEPT_FOR;
    diesel::delete(outages::table.filter(outages::ended_at.lt(horizon)))
        .execute(conn)
        .await
        .map(drop)
}
