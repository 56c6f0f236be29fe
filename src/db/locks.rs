//! Advisory locks, which last until the end of the transaction.

use diesel::sql_types::{Array, Integer};
use diesel_async::RunQueryDsl;

use super::{Conn, DbError, Sql};

/// SQL for a number that tells deployments in one database apart, since they would otherwise share
/// their advisory locks and their notifications. It is the id of one of our tables.
pub const DEPLOYMENT: &str = "'secrets'::regclass::oid::integer";

/// What a lock guards. A transaction takes them in this order, and before any row lock. The trigger
/// that counts visits has `6 << 28`, and never waits for it.
#[derive(Clone, Copy)]
pub enum Lock {
    /// The set of games that one player is in.
    Seats = 1 << 28,
    /// The matchmaking queue for one choice of terms.
    Queue = 2 << 28,
    /// The link from an `external_id`, or from a provider's user id, to a player.
    OutsideId = 3 << 28,
    /// Which session has a push token.
    PushToken = 4 << 28,
    /// All boards. It alone is taken last, after any row lock, since its holder needs no other.
    Boards = 5 << 28,
}

impl Lock {
    /// The first of an advisory lock's two numbers.
    fn class(self) -> Sql<'static> {
        Sql::new(DEPLOYMENT).text(" # ").value::<Integer, _>(self as i32)
    }
}

pub async fn lock(conn: &mut Conn, what: Lock, key: i32) -> Result<(), DbError> {
    let query = Sql::new("SELECT pg_advisory_xact_lock(").append(what.class());
    query.text(", ").value::<Integer, _>(key).text(")").execute(conn).await?;
    Ok(())
}

/// Gives the keys that nobody else held.
pub async fn try_lock(conn: &mut Conn, what: Lock, keys: Vec<i32>) -> Result<Vec<i32>, DbError> {
    let query = Sql::new("SELECT key FROM unnest(")
        .value::<Array<Integer>, _>(keys)
        .text(") key WHERE pg_try_advisory_xact_lock(")
        .append(what.class())
        .text(", key)");
    Ok(query.giving::<Integer>().load(conn).await?)
}
