//! Ends idle sessions and forgets ended ones, a few at a time and by an index.

use chrono::TimeDelta;
use diesel::dsl::{exists, not};
use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::player::{Kind, kind_is};
use super::sessions::{end, live};
use crate::db::schema::{players, sessions};
use crate::db::{Conn, Time};
use crate::ids::{PlayerId, SessionId};

/// An ended session is kept until every instance has long known of it.
const KEPT_AFTER_END: TimeDelta = TimeDelta::days(1);

const BATCH: i64 = 250;

/// Ends some that were last refreshed before a time, and gives how many.
pub async fn end_idle_sessions(conn: &mut Conn, before: Time) -> QueryResult<usize> {
    let idle = live().filter(sessions::refreshed_at.lt(before)).order(sessions::refreshed_at);
    let ids = idle.select(sessions::id).limit(BATCH).load(conn).await?;
    end(conn, ids).await.map(|ended| ended.len())
}

#[derive(Queryable)]
pub struct LongEnded {
    pub session: SessionId,
    pub player: PlayerId,
    /// Whether the player is a guest with no other session, who can therefore never come back.
    pub is_guests: bool,
}

/// Some of the sessions that need no longer be kept, after the first `skipped` of them.
pub async fn long_ended(
    conn: &mut Conn,
    time: Time,
    skipped: usize,
) -> QueryResult<Vec<LongEnded>> {
    let other = diesel::alias!(sessions as other);
    let successor = other
        .filter(other.field(sessions::player_id).eq(players::id))
        .filter(other.field(sessions::ended_at).is_null().or(other.field(sessions::is_suspended)));
    let is_guests = players::table
        .filter(players::id.eq(sessions::player_id))
        .select(kind_is(Kind::Guest).and(not(exists(successor))));
    sessions::table
        .filter(sessions::ended_at.lt(time - KEPT_AFTER_END).and(sessions::is_suspended.eq(false)))
        .order(sessions::ended_at)
        .select((sessions::id, sessions::player_id, is_guests.single_value().assume_not_null()))
        .offset(skipped as i64)
        .limit(BATCH)
        .load(conn)
        .await
}

pub async fn forget_sessions(conn: &mut Conn, ids: &[SessionId]) -> QueryResult<()> {
    diesel::delete(sessions::table.filter(sessions::id.eq_any(ids))).execute(conn).await.map(drop)
}

/// Locks the player's row if they are still a guest whom no operator has rescued or suspended.
pub async fn lock_if_abandoned(conn: &mut Conn, guest: PlayerId) -> QueryResult<bool> {
    let untouched =
        players::table.find(guest).filter(kind_is(Kind::Guest).and(players::suspended.eq(false)));
    Ok(untouched.select(players::id).for_no_key_update().execute(conn).await? == 1)
}
