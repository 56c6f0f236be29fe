//! Records the times in which nobody could play. Each instance writes a heartbeat while it takes
//! requests, and a gap between two heartbeats is an outage.

use chrono::TimeDelta;
use diesel::prelude::*;
use diesel::sql_types::Timestamptz;
use diesel_async::RunQueryDsl;

use super::Games;
use super::rewind::was_set_back;
use super::schema::{games, outages};
use crate::db::{Conn, DbError, Sql, Time, Work};
use crate::play::{MOST_DAYS_TO_A_DEADLINE, Outage};

/// No deadline is further away, so no game can be owed an older outage.
const OUTAGES_KEPT_FOR: TimeDelta = TimeDelta::days(MOST_DAYS_TO_A_DEADLINE + 1);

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
    UPDATE heartbeat SET beat_at = greatest(last.beat_at, now()) FROM last
    RETURNING heartbeat.beat_at, clock_timestamp()";

impl Games {
    /// Gives a time up to which every outage is on record, unless no game is open or the clock has
    /// just been set back.
    pub async fn beat(&self) -> Result<Option<Time>, DbError> {
        let beat = Sql::new(BEAT).giving::<(Timestamptz, Timestamptz)>();
        let beat = async |conn: &mut Conn| beat.get_result(conn).await.optional();
        let Some((time, now)) = self.db.for_work(Work::Shared).run(beat).await? else {
            return Ok(None);
        };
        if was_set_back(time, now) {
            let seconds = (time - now).num_seconds();
            tracing::warn!(seconds, "the database's clock was set back, so deadlines move with it");
            return self.rewind(now).await.map(|()| None);
        }
        Ok(Some(time))
    }
}

/// Those that ended after one time and by another, in order.
pub async fn outages_between(conn: &mut Conn, after: Time, by: Time) -> QueryResult<Vec<Outage>> {
    let ended = outages::table.filter(outages::ended_at.gt(after).and(outages::ended_at.le(by)));
    let found = ended.order(outages::started_at).load(conn).await?;
    Ok(found.into_iter().map(|(start, end)| Outage { start, end }).collect())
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
