//! Follows the database's clock when it is set back. A jump ahead needs nothing of its own: it leaves a
//! gap in the heartbeat, which is given back like any outage.

use chrono::TimeDelta;
use diesel::sql_types::Timestamptz;
use diesel_async::{RunQueryDsl, SimpleAsyncConnection};

use super::Games;
use crate::db::{DbError, Sql, Time};
use crate::play::{Clock, Command};

/// A stored time that is further ahead of the database's clock shows that the clock was set back.
const TOLERANCE: TimeDelta = TimeDelta::milliseconds(1500);

/// Time that will pass a second time must not be given back as an outage again.
const FORGET_THE_FUTURE: &str = "
    DELETE FROM outages WHERE started_at >= now();
    UPDATE outages SET ended_at = now() WHERE ended_at > now();
    UPDATE heartbeat SET beat_at = now() WHERE beat_at > now()";

pub fn was_set_back(stored: Time, now: Time) -> bool {
    stored > now + TOLERANCE
}

/// For a game's clock that was set at a time which now lies ahead: the command that gives it, from now,
/// the time that it had left then.
pub fn restart(clock: Clock, now: Time) -> Option<Command<'static>> {
    let to = now + (clock.deadline - clock.credited_to);
    was_set_back(clock.credited_to, now).then_some(Command::MoveDeadline { to, time: now })
}

impl Games {
    /// Makes the games that need a [`restart`] due for the sweeper. The heartbeat is set back last, so
    /// if this fails, the next beat of any instance tries again.
    pub(super) async fn rewind(&self, now: Time) -> Result<(), DbError> {
        let mut from = Some(now);
        while let Some(check_at) = from {
            let make_due = Sql::new(
                "WITH found AS (SELECT id, check_at FROM games WHERE check_at >= ",
            )
            .value::<Timestamptz, _>(check_at)
            .text(" AND check_at > now() AND credited_to > now() ORDER BY check_at LIMIT 1000")
            .text(" FOR NO KEY UPDATE SKIP LOCKED)")
            .text(" UPDATE games SET check_at = now() FROM found WHERE games.id = found.id")
            .text(" RETURNING found.check_at")
            .giving::<Timestamptz>();
            from = self
                .db
                .run(async |conn| make_due.load::<Time>(conn).await)
                .await?
                .into_iter()
                .max();
        }
        self.db.transaction(async |conn| conn.batch_execute(FORGET_THE_FUTURE).await).await
    }
}
