//! Takes entries from the outbox and settles them, many in one statement. It never waits for a row
//! that another has locked, so it can be in no deadlock. An entry that it passes over is sent again.

use chrono::TimeDelta;
use diesel::sql_types::{Array, BigInt, Double, Integer, Text, Timestamptz, Uuid as SqlUuid};
use diesel::{QueryResult, Queryable};
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use crate::db::schema::outbox;
use crate::db::{Conn, Sql, Time, Values};
use crate::ids::PlayerId;

/// An entry of the outbox, taken to be sent once.
#[derive(Queryable)]
pub struct Attempt {
    pub id: Uuid,
    pub player: PlayerId,
    pub payload: String,
    pub created_at: Time,
    pub taken_at: Time,
    /// The sum of the pauses after its failed attempts.
    pub seconds_retried: i32,
}

impl Attempt {
    /// Whether it comes after a failed attempt, a crash or a backlog.
    pub fn is_late(&self) -> bool {
        self.seconds_retried > 0 || self.taken_at - self.created_at > ON_TIME_WITHIN
    }
}

const ON_TIME_WITHIN: TimeDelta = TimeDelta::seconds(10);

/// An entry that is never settled is then due again. It is longer than a receiver may take.
pub const TAKEN_FOR_SECONDS: i32 = 15;

pub async fn take_due(conn: &mut Conn, most: usize) -> QueryResult<Vec<Attempt>> {
    let take = Sql::new("UPDATE outbox SET send_at = now() + make_interval(secs => ")
    .value::<Integer, _>(TAKEN_FOR_SECONDS)
    .text(") WHERE id = ANY (ARRAY (SELECT id FROM outbox WHERE send_at <= now() ORDER BY send_at LIMIT ")
    .value::<BigInt, _>(most as i64)
    .text(" FOR UPDATE SKIP LOCKED)) RETURNING id, player_id, payload, created_at, now(), seconds_retried");
    let mut attempts: Vec<Attempt> = take
        .giving::<(SqlUuid, SqlUuid, Text, Timestamptz, Timestamptz, Integer)>()
        .load(conn)
        .await?;
    attempts.sort_unstable_by_key(|attempt| attempt.id);
    Ok(attempts)
}

pub async fn remove(conn: &mut Conn, ids: &[Uuid]) -> QueryResult<()> {
    change_unlocked(conn, Sql::new("DELETE FROM outbox WHERE true"), ids.to_vec()).await
}

/// Each is due again after its number of seconds.
pub async fn put_off(conn: &mut Conn, pauses: &[(Uuid, f64)]) -> QueryResult<()> {
    let ids = || pauses.iter().map(|&(id, _)| id);
    let update = Sql::new(
        "UPDATE outbox SET send_at = now() + make_interval(secs => pause),
        seconds_retried = seconds_retried + ceil(pause) FROM ",
    )
    .rows([
        Values::of(outbox::id, ids()),
        Values::named::<Double, _>("pause", pauses.iter().map(|&(_, pause)| pause)),
    ])
    .text(" failed WHERE outbox.id = failed.id");
    change_unlocked(conn, update, ids().collect()).await
}

async fn change_unlocked(conn: &mut Conn, change: Sql<'_>, ids: Vec<Uuid>) -> QueryResult<()> {
    if ids.is_empty() {
        return Ok(());
    }
    let change = change
        .text(" AND outbox.id = ANY (ARRAY (SELECT id FROM outbox WHERE id = ANY (")
        .value::<Array<SqlUuid>, _>(ids)
        .text(") FOR UPDATE SKIP LOCKED))");
    change.execute(conn).await.map(drop)
}
