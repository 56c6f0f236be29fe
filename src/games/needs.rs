//! Which games wait for which players, and until when, for their notices and their tournaments.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::row::{Damaged, OpenBattle};
use super::schema::{games, seats};
use super::seats::OPEN;
use super::store;
use crate::db::{Conn, Time};
use crate::ids::{GameId, PlayerId};
use crate::notices::Need;
use crate::play::Overview;
use crate::rules::Side;

/// All that these players' games need of them. The games are replayed, since whose turn it is lies
/// in no column.
pub async fn needs_of(mut conn: &Conn, players: &[PlayerId]) -> QueryResult<Vec<Need>> {
    let seated: Vec<(PlayerId, PlayerId, OpenBattle)> = (seats::table.inner_join(games::table))
        .filter(seats::player_id.eq_any(players).and(seats::ended_at.eq(OPEN)))
        .select((seats::player_id, games::host_id, OpenBattle::as_select()))
        .load(&mut conn)
        .await?;
    let need = |(player, host, row): (_, _, OpenBattle)| {
        let side = if player == host { Side::Host } else { Side::Visitor };
        let (action, shot_count) = row.action(side).unwrap_or_else(Damaged::pass_over)?;
        Some(Need {
            player,
            game: row.id,
            action,
            shot_count,
            is_in_tournament: row.is_in_tournament(),
        })
    };
    Ok(seated.into_iter().filter_map(need).collect())
}

/// A damaged game is left out.
pub async fn overviews(conn: &mut Conn, ids: &[GameId]) -> QueryResult<Vec<Overview>> {
    Ok(store::read_sound(conn, ids)
        .await?
        .into_iter()
        .flatten()
        .map(|game| game.overview)
        .collect())
}

/// The deadlines of those of these games that are open.
pub async fn deadlines(conn: &mut Conn, ids: &[GameId]) -> QueryResult<Vec<(GameId, Time)>> {
    let open = games::table.filter(games::id.eq_any(ids).and(games::deadline.is_not_null()));
    open.select((games::id, games::deadline.assume_not_null())).load(conn).await
}
