//! How many games are open, for the team and the metrics.

use diesel::sql_types::{BigInt, Nullable};
use diesel::{QueryResult, Queryable};
use diesel_async::RunQueryDsl;

use crate::db::{Conn, Sql};

#[derive(Queryable)]
pub struct Census {
    pub open: i64,
    /// Those of the open games that have both players.
    pub under_way: i64,
    /// Those in matchmaking.
    pub waits: i64,
    pub longest_wait_seconds: Option<i64>,
    /// For how long the game that is most overdue has been waiting for the sweeper. A check that fails
    /// is put off, so the deadline counts too.
    pub sweeper_lag_seconds: i64,
}

impl Census {
    /// It reads the open games, and no others.
    pub async fn take(conn: &mut Conn) -> QueryResult<Self> {
        let count = Sql::new(
            "SELECT count(*), count(*) FILTER (WHERE joined), count(*) FILTER (WHERE is_wait),
                extract(epoch FROM now() - min(created_at) FILTER (WHERE is_wait))::bigint,
                greatest(floor(extract(epoch FROM now() - min(least(check_at, deadline)))), 0)::bigint
            FROM (SELECT *, origin = 'matchmaking' AND NOT joined AS is_wait FROM games WHERE check_at IS NOT NULL) open",
        );
        count.giving::<(BigInt, BigInt, BigInt, Nullable<BigInt>, BigInt)>().get_result(conn).await
    }
}
