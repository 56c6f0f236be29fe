//! Writes many games' rows, and the notices of those that were written, in one statement.

use std::sync::Arc;

use diesel::QueryResult;
use diesel::sql_types::{BigInt, Integer, Nullable, Timestamptz};
use diesel_async::RunQueryDsl;

use crate::db::{Conn, Sql, Time, Values};
use crate::games::columns::{Changing, Fixed};
use crate::games::row::Row;
use crate::games::schema::games;
use crate::games::stamps::{self, Stamps};
use crate::ids::GameId;
use crate::notices::{Notices, Subscription};
use crate::play::Revision;

/// `Key` is what a new row needs besides, or the revision that an old one must still have.
pub struct Write<Key> {
    pub id: GameId,
    pub key: Key,
    pub changing: Changing,
    /// With the row as it was read, fewer columns are written, which a lone shot notices.
    pub read: Option<Arc<Row>>,
    pub assumed: Option<Assumed>,
    pub notices: Notices,
}

/// What a change that was decided from memory took for true, and the statement must check.
#[derive(Clone, Copy)]
pub struct Assumed {
    pub stamps: Stamps,
    /// The database's time, as this instance's clock had carried it on.
    pub time: Time,
}

/// What the database says of a row that it has written.
#[derive(Clone, Copy, PartialEq, diesel::Queryable)]
pub struct Written {
    pub stamp: i64,
    pub at: Time,
}

impl<Key> Write<Key> {
    fn changing(&self) -> (&Changing, Option<&Changing>) {
        (&self.changing, self.read.as_ref().map(|row| &row.changing))
    }
}

pub async fn insert(
    conn: &mut Conn,
    writes: &[Write<Fixed>],
    wanted: &Subscription,
) -> QueryResult<()> {
    let mut columns = Fixed::values(writes.iter().map(|write| (&write.key, None)));
    columns.extend(Changing::values(writes.iter().map(Write::changing)));
    let insert = Sql::new("INSERT INTO games (")
        .list(columns.iter().map(Values::name), Sql::text)
        .text(") ")
        .rows(columns)
        .text(" RETURNING 0 AS number");
    let notices = writes.iter().map(|write| (0, &write.notices));
    if !writes.is_empty() {
        Notices::riding_on(insert, notices, wanted).execute(conn).await?;
    }
    Ok(())
}

/// `None` for a write that was not saved. One whose row has moved on is not, nor is one whose row
/// another transaction has locked: waiting would hold up all the rest, and could deadlock with
/// another instance's batch. Of two writes to one game, one is saved.
pub async fn update(
    conn: &mut Conn,
    writes: &[Write<Revision>],
    wanted: &Subscription,
) -> QueryResult<Vec<Option<Written>>> {
    let mut saved = vec![None; writes.len()];
    if writes.is_empty() {
        return Ok(saved);
    }
    let changing = Changing::values(writes.iter().map(Write::changing));
    let assumed = || writes.iter().map(|write| write.assumed);
    let keys = [
        Values::named::<Integer, _>("place", 0..writes.len() as i32),
        Values::of(games::id, writes.iter().map(|write| write.id)),
        Values::named::<Integer, _>("read_version", writes.iter().map(|write| write.key.version)),
        Values::named::<Nullable<Timestamptz>, _>(
            "read_check_at",
            writes.iter().map(|write| write.key.check_at),
        ),
        Values::named::<Integer, _>(
            "read_ahead",
            writes.iter().map(|write| write.key.shots_ahead as i32),
        ),
        Values::named::<Nullable<Timestamptz>, _>(
            "assumed_time",
            assumed().map(|it| Some(it?.time)),
        ),
        Values::named::<Nullable<BigInt>, _>(
            "game_stamp",
            assumed().map(|it| Some(it?.stamps.game)),
        ),
        Values::named::<Nullable<BigInt>, _>(
            "players_stamp",
            assumed().map(|it| Some(it?.stamps.players)),
        ),
    ];
    let update = Sql::new("UPDATE games SET ")
        .list(changing.iter().map(Values::name), |sql, name| {
            sql.text(name).text(" = new.").text(name)
        })
        .text(" FROM ")
        .rows(keys.into_iter().chain(changing))
        .text(
            " new, LATERAL (
                SELECT id FROM games
                WHERE id = new.id AND version = new.read_version AND length(shots_ahead) = new.read_ahead
                    AND check_at IS NOT DISTINCT FROM new.read_check_at
                    AND CASE WHEN new.assumed_time IS NULL THEN true ELSE
                        statement_timestamp() - new.assumed_time BETWEEN '0' AND '250 ms'
                        AND new.game_stamp = ",
        )
        .text(stamps::OF_GAME)
        .text(" AND new.players_stamp = ")
        .text(stamps::OF_PLAYERS)
        .text(
            " END FOR NO KEY UPDATE SKIP LOCKED
            ) unchanged
            WHERE games.id = unchanged.id
            RETURNING new.place AS number, ",
        )
        .text(stamps::OF_GAME)
        .text(", statement_timestamp()");
    let notices = (0..).zip(writes.iter().map(|write| &write.notices));
    let update = Notices::riding_on(update, notices, wanted);
    let rows = update.giving::<(Integer, (BigInt, Timestamptz))>().load::<(i32, _)>(conn).await?;
    for (place, written) in rows {
        saved[place as usize] = Some(written);
    }
    Ok(saved)
}
