//! Settles entries of an outbox, many in one statement. A courier never waits for a row that another
//! has locked, so it can be in no deadlock. An entry that it passes over is sent again.

use std::time::Duration;

use diesel::QueryResult;
use diesel::sql_types::{Array, Double, Uuid as SqlUuid};
use diesel_async::RunQueryDsl;
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout_at};
use uuid::Uuid;

use crate::db::{Conn, Db, DbError, Sql, Values};

/// How often a courier looks at its outbox.
pub const POLL: Duration = Duration::from_millis(250);
/// Meanwhile entries gather, to share their statements.
pub const BETWEEN_ROUNDS: Duration = Duration::from_millis(20);
/// How long a receiver or a push service may take to answer.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// An entry that was taken and never settled is then due again. It is longer than [`PATIENCE`].
pub const TAKEN_FOR_SECONDS: i32 = 15;
/// How long an instance that stops waits for the answers to what it has sent.
const LAST_WAIT: Duration = Duration::from_secs(2);

pub async fn last_answers<T: 'static>(under_way: &mut JoinSet<T>) -> Vec<T> {
    let (end, mut answers) = (Instant::now() + LAST_WAIT, Vec::new());
    while let Ok(Some(answer)) = timeout_at(end, under_way.join_next()).await {
        answers.extend(answer);
    }
    answers
}

/// What has become of the entries that a courier took.
#[derive(Default)]
pub struct Settlement {
    pub done: Vec<Uuid>,
    /// Each is due again after its number of seconds.
    pub again: Vec<(Uuid, f64)>,
}

impl Settlement {
    pub async fn save(self, db: &Db, table: &'static str) -> Result<(), DbError> {
        let Self { done, again } = self;
        if done.is_empty() && again.is_empty() {
            return Ok(());
        }
        let ids = || again.iter().map(|&(id, _)| id);
        let remove = Sql::new("DELETE FROM ").text(table).text(" entry WHERE true");
        let put_off = Sql::new("UPDATE ")
            .text(table)
            .text(
                " entry SET send_at = now() + make_interval(secs => pause),
                seconds_retried = seconds_retried + ceil(pause) FROM ",
            )
            .rows([
                Values::named::<SqlUuid, _>("id", ids()),
                Values::named::<Double, _>("pause", again.iter().map(|&(_, pause)| pause)),
            ])
            .text(" failed WHERE entry.id = failed.id");
        let both = async |conn: &mut Conn| {
            let removed = change_unlocked(conn, table, remove, done).await;
            removed.and(change_unlocked(conn, table, put_off, ids().collect()).await)
        };
        db.run(both).await
    }
}

async fn change_unlocked(
    conn: &mut Conn,
    table: &'static str,
    change: Sql<'_>,
    ids: Vec<Uuid>,
) -> QueryResult<()> {
    if ids.is_empty() {
        return Ok(());
    }
    let change = change
        .text(" AND entry.id = ANY (ARRAY (SELECT id FROM ")
        .text(table)
        .text(" WHERE id = ANY (")
        .value::<Array<SqlUuid>, _>(ids)
        .text(") FOR UPDATE SKIP LOCKED))");
    change.execute(conn).await.map(drop)
}
