//! The database's clock, which all instances share.

use std::time::{Duration, Instant};

use chrono::SubsecRound;
use diesel::QueryResult;
use diesel_async::RunQueryDsl;

use super::{Conn, Time};

diesel::define_sql_function! {
    /// The time at the start of the transaction.
    fn now() -> diesel::sql_types::Timestamptz
}

diesel::define_sql_function! {
    /// The time at the start of this statement, and so after any lock that was waited for before it.
    fn statement_timestamp() -> diesel::sql_types::Timestamptz
}

/// The database's time as a statement gave it, run on by this machine's clock. It is never ahead.
#[derive(Clone, Copy)]
pub struct DbClock {
    read: Time,
    since: Instant,
}

impl DbClock {
    /// `time` has just come from the database.
    pub fn showing(time: Time) -> Self {
        Self { read: time, since: Instant::now() }
    }

    pub async fn read(conn: &mut Conn) -> QueryResult<Self> {
        diesel::select(statement_timestamp()).get_result(conn).await.map(Self::showing)
    }

    /// How long ago the database gave it.
    pub fn age(&self) -> Duration {
        self.since.elapsed()
    }

    /// In whole microseconds, as PostgreSQL would keep it.
    pub fn now(&self) -> Time {
        (self.read + self.age()).trunc_subsecs(6)
    }
}
