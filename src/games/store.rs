//! Reads and locks rows of `games`.

use std::collections::HashMap;
use std::sync::Arc;

use diesel::prelude::*;
use diesel::sql_types::{Timestamptz, Uuid};
use diesel_async::RunQueryDsl;

use super::columns::{Changing, Fixed};
use super::row::{Damaged, Row};
use super::schema::games;
use super::stamps::{Stamps, StampsOfBattle};
use crate::accounts::ParticipantIn;
use crate::db::schema::standings;
use crate::db::{Conn, DbClock, Sql, Time, now, statement_timestamp};
use crate::ids::{GameId, PlayerId};
use crate::play::{GameState, InviteCode};

macro_rules! rating_of {
    ($player:expr) => {
        standings::table
            .filter(standings::player_id.nullable().eq($player))
            .filter(standings::rules.eq(games::rules).and(standings::rated_games.gt(0)))
            .select(standings::rating)
            .single_value()
    };
}

/// The selection for a [`Row`]. A macro, because its type is too long to write.
macro_rules! row {
    () => {
        (
            Fixed::as_select(),
            Changing::as_select(),
            ParticipantIn(games::host_id),
            ParticipantIn(games::visitor_id),
            rating_of!(games::host_id.nullable()),
            rating_of!(games::visitor_id),
            statement_timestamp(),
        )
    };
}

/// A game's row as the database had it at one time.
#[derive(Clone)]
pub struct Snapshot {
    pub row: Arc<Row>,
    pub stamps: Option<Stamps>,
    /// Runs on from that time.
    pub clock: DbClock,
}

impl Snapshot {
    /// The row has just come from the database.
    pub fn new(row: Row, stamps: Option<Stamps>) -> Self {
        Self { clock: DbClock::showing(row.read_at), row: Arc::new(row), stamps }
    }
}

/// For each id its row, if there is one.
pub async fn read_each(conn: &mut Conn, ids: &[GameId]) -> QueryResult<Vec<Option<Snapshot>>> {
    let query = games::table.filter(games::id.eq_any(ids)).select(row!());
    let rows = query.load(conn).await?.into_iter();
    Ok(in_order(ids, rows.map(|row| Snapshot::new(row, None))))
}

/// The same with the stamps of battles, which take four more lookups each.
pub async fn read_stamped(conn: &mut Conn, ids: &[GameId]) -> QueryResult<Vec<Option<Snapshot>>> {
    let query = games::table.filter(games::id.eq_any(ids)).select((StampsOfBattle, row!()));
    let rows = query.load(conn).await?.into_iter();
    Ok(in_order(ids, rows.map(|(stamps, row)| Snapshot::new(row, stamps))))
}

fn in_order(ids: &[GameId], read: impl Iterator<Item = Snapshot>) -> Vec<Option<Snapshot>> {
    let by_id: HashMap<_, _> = read.map(|game| (game.row.fixed.id, game)).collect();
    ids.iter().map(|id| by_id.get(id).cloned()).collect()
}

/// For each id its game, unless that is damaged.
pub async fn read_sound(conn: &mut Conn, ids: &[GameId]) -> QueryResult<Vec<Option<GameState>>> {
    let sound = |read: Option<Snapshot>| read?.row.game().map_or_else(Damaged::pass_over, Some);
    Ok(read_each(conn, ids).await?.into_iter().map(sound).collect())
}

pub async fn read_by_invite(conn: &mut Conn, code: &InviteCode) -> QueryResult<Option<Row>> {
    let query = games::table.filter(games::invite_code.eq(code.as_str())).select(row!());
    query.get_result(conn).await.optional()
}

/// Keeps other writers out until the transaction ends. Gives the time after the wait, if the game exists.
pub async fn lock(conn: &mut Conn, id: GameId) -> QueryResult<Option<DbClock>> {
    let lock = Sql::new("SELECT clock_timestamp() FROM (SELECT FROM games WHERE id = ")
        .value::<Uuid, _>(id)
        .text(" FOR NO KEY UPDATE) locked");
    Ok(lock.giving::<Timestamptz>().get_result(conn).await.optional()?.map(DbClock::showing))
}

/// Locks games whose clocks must be looked at by this time, and that nobody else has locked.
pub async fn lock_due(conn: &mut Conn, time: Time, most: usize) -> QueryResult<Vec<GameId>> {
    // The database's clock may have been set back since that time.
    let is_due = games::check_at.le(time).and(games::check_at.assume_not_null().le(now()));
    let due = games::table.filter(is_due).order(games::check_at);
    due.select(games::id).limit(most as i64).for_no_key_update().skip_locked().load(conn).await
}

/// This does not go through the writer, since it is for a row that cannot be read or written as a game.
pub async fn put_off_check(conn: &mut Conn, id: GameId, until: Time) -> QueryResult<()> {
    let due = games::table.find(id).filter(games::check_at.lt(until));
    diesel::update(due).set(games::check_at.eq(until)).execute(conn).await.map(drop)
}

/// Locks those of these games that nobody else has locked.
pub async fn try_lock(conn: &mut Conn, ids: &[GameId]) -> QueryResult<Vec<GameId>> {
    let wanted = games::table.filter(games::id.eq_any(ids)).select(games::id);
    wanted.for_no_key_update().skip_locked().load(conn).await
}

pub async fn unseen_challenges(conn: &mut Conn, visitor: PlayerId) -> QueryResult<Vec<GameId>> {
    let unseen = games::table
        .filter(games::unseen.and(games::end_reason.is_null()).and(games::visitor_id.eq(visitor)));
    unseen.order(games::id).select(games::id).load(conn).await
}
