//! Which games wait for which players, for their webhooks.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::row::{Damaged, OpenBattle};
use super::schema::{games, seats};
use super::seats::OPEN;
use crate::db::Conn;
use crate::ids::PlayerId;
use crate::rules::Side;
use crate::webhooks::Need;

/// All that these players' games need of them. The games are replayed, since whose turn it is lies
/// in no column.
pub async fn needs_of(conn: &mut Conn, players: &[PlayerId]) -> QueryResult<Vec<Need>> {
    let seated: Vec<(PlayerId, PlayerId, OpenBattle)> = (seats::table.inner_join(games::table))
        .filter(seats::player_id.eq_any(players).and(seats::ended_at.eq(OPEN)))
        .select((seats::player_id, games::host_id, OpenBattle::as_select()))
        .load(conn)
        .await?;
    let need = |(player, host, row): (_, _, OpenBattle)| {
        let battle = row.battle().map_or_else(Damaged::pass_over, Some)?;
        let action = battle.action(if player == host { Side::Host } else { Side::Visitor })?;
        Some(Need { player, game: row.id, action, shot_count: battle.shots().len() })
    };
    Ok(seated.into_iter().filter_map(need).collect())
}
