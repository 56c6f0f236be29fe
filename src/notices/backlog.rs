//! What waits in the outboxes.

use diesel::sql_types::{Array, BigInt, Text};
use diesel::{QueryResult, Queryable};
use diesel_async::RunQueryDsl;

use super::Subscription;
use crate::db::{Conn, Named, Sql};

/// A receiver that is down for a day can leave millions.
const MOST_COUNTED: i64 = 100_000;

#[derive(Queryable)]
pub struct Backlog {
    pub depth: i64,
    /// The longest that an entry has been due, over all its attempts. One that is held back on purpose is not due.
    pub age_seconds: i64,
}

impl Backlog {
    /// `None` if this instance sends none.
    pub async fn of_webhooks(conn: &mut Conn, sent: &Subscription) -> QueryResult<Option<Self>> {
        if sent.types.is_empty() {
            return Ok(None);
        }
        Self::measure(conn, Sql::new("outbox ORDER BY send_at")).await.map(Some)
    }

    /// `None` if this instance sends none.
    pub async fn of_pushes(conn: &mut Conn, sent: &Subscription) -> QueryResult<Option<Self>> {
        if sent.push_services.is_empty() {
            return Ok(None);
        }
        let entries = Sql::new("push_outbox WHERE service = ANY (")
            .value::<Array<Text>, _>(Vec::from_iter(
                sent.push_services.iter().copied().map(Named::from),
            ))
            .text(") ORDER BY service, send_at");
        Self::measure(conn, entries).await.map(Some)
    }

    async fn measure(conn: &mut Conn, entries: Sql<'_>) -> QueryResult<Self> {
        let measure = Sql::new(
            "SELECT count(*), greatest(max(seconds_retried + floor(extract(epoch FROM now() - send_at))), 0)::bigint
            FROM (SELECT send_at, seconds_retried FROM ",
        );
        let measure = measure
            .append(entries)
            .text(" LIMIT ")
            .value::<BigInt, _>(MOST_COUNTED)
            .text(") first");
        measure.giving::<(BigInt, BigInt)>().get_result(conn).await
    }
}
