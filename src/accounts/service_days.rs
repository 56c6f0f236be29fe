//! The days on which a server ran. Nobody can refresh a session on any other day, so only these count
//! toward the idle limit. Otherwise a long stop would end the only session of every guest.

use chrono::{NaiveTime, TimeDelta};
use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use crate::db::{Conn, Time};

/// A session that is not refreshed on this many days of service ends.
const IDLE_DAYS: i64 = 180;

diesel::table! {
    service_days (day) {
        day -> Timestamptz,
    }
}

/// Records today as a day of service. Gives the time before which a last refresh is too old, unless
/// too few days are on record.
pub async fn idle_before(conn: &mut Conn, time: Time) -> QueryResult<Option<Time>> {
    use self::service_days::{day, table};
    let today = time.date_naive().and_time(NaiveTime::MIN).and_utc();
    diesel::insert_into(table).values(day.eq(today)).on_conflict_do_nothing().execute(conn).await?;
    let first = table.filter(day.le(today)).order(day.desc()).offset(IDLE_DAYS).select(day);
    let Some(first) = first.first::<Time>(conn).await.optional()? else { return Ok(None) };
    diesel::delete(table.filter(day.lt(first))).execute(conn).await?;
    let time_of_day: TimeDelta = time - today;
    Ok(Some(first + time_of_day))
}
