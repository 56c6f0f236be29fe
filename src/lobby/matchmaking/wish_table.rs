//! The wishes of those who wait, as they are kept.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::wishes::Wishing;
use crate::db::schema::wishes;
use crate::db::{Conn, Sql, Time, Values, now};
use crate::ids::{GameId, PlayerId};

pub const DUE_AT_ONCE: usize = 256;

/// A player, and the game in which they wait.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Queryable)]
pub struct Wait {
    pub player: PlayerId,
    pub game: GameId,
}

pub struct KeptWishes {
    pub wait: Wait,
    pub wishing: Wishing,
    /// When the server next looks for an opponent.
    pub look_at: Time,
}

/// It can include waits that have ended, since a row is deleted only when it is next due.
pub async fn of(mut conn: &Conn, players: &[PlayerId]) -> QueryResult<Vec<(Wait, Wishing)>> {
    let wishing = ((wishes::rating_range, wishes::new_opponent), wishes::since);
    let query = wishes::table.filter(wishes::player_id.eq_any(players));
    query.select(((wishes::player_id, wishes::game_id), wishing)).load(&mut conn).await
}

/// Some of the waits for which it is time to look again.
pub async fn due(conn: &mut Conn) -> QueryResult<Vec<Wait>> {
    let due = wishes::table.filter(wishes::look_at.le(now())).order(wishes::look_at);
    due.select((wishes::player_id, wishes::game_id)).limit(DUE_AT_ONCE as i64).load(conn).await
}

pub async fn keep(conn: &mut Conn, kept: &[KeptWishes]) -> QueryResult<()> {
    if kept.is_empty() {
        return Ok(());
    }
    let wishing = || kept.iter().map(|kept| kept.wishing);
    let upsert = Sql::new("INSERT INTO wishes (player_id, game_id, rating_range, new_opponent, since, look_at) ")
        .rows([
            Values::of(wishes::player_id, kept.iter().map(|kept| kept.wait.player)),
            Values::of(wishes::game_id, kept.iter().map(|kept| kept.wait.game)),
            Values::of(wishes::rating_range, wishing().map(|it| it.wishes.rating_range)),
            Values::of(wishes::new_opponent, wishing().map(|it| it.wishes.new_opponent)),
            Values::of(wishes::since, wishing().map(|it| it.since)),
            Values::of(wishes::look_at, kept.iter().map(|kept| kept.look_at)),
        ])
        .text(
            " ON CONFLICT (player_id, game_id) DO UPDATE SET rating_range = excluded.rating_range,
                new_opponent = excluded.new_opponent, since = excluded.since, look_at = excluded.look_at",
        );
    upsert.execute(conn).await.map(drop)
}

pub async fn forget(conn: &mut Conn, waits: &[Wait]) -> QueryResult<()> {
    if waits.is_empty() {
        return Ok(());
    }
    let delete = Sql::new("DELETE FROM wishes WHERE (player_id, game_id) IN ").rows([
        Values::of(wishes::player_id, waits.iter().map(|wait| wait.player)),
        Values::of(wishes::game_id, waits.iter().map(|wait| wait.game)),
    ]);
    delete.execute(conn).await.map(drop)
}

pub async fn forget_wishes(conn: &mut Conn, player: PlayerId) -> QueryResult<()> {
    diesel::delete(wishes::table.filter(wishes::player_id.eq(player))).execute(conn).await.map(drop)
}
