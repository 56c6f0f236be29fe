//! The accounts' part of a player's deletion.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::player::{Challengers, Kind, kind_is};
use super::renaming::retire_names;
use super::sessions::end_all;
use super::{blocks, presence};
use crate::db::schema::{audit_entries, held_names, identities, players, reports};
use crate::db::{Conn, Named, Time};
use crate::ids::{PlayerId, SessionId};
use crate::play::Participant;

/// Leaves a nameless row for the player's games to point at, and gives the sessions that it ended.
/// The player's row must be locked.
pub async fn forget_player(conn: &mut Conn, player: PlayerId) -> QueryResult<Vec<SessionId>> {
    retire_names(conn, player).await?;
    diesel::delete(held_names::table.filter(held_names::player_id.eq(player)))
        .execute(conn)
        .await?;
    diesel::delete(identities::table.filter(identities::player_id.eq(player)))
        .execute(conn)
        .await?;
    forget_reports(conn, player).await?;
    forget_reasons(conn, player).await?;
    blocks::remove_all(conn, player).await?;
    presence::forget(conn, player).await?;
    let nameless = (
        kind_is(Kind::Deleted),
        players::username.eq(Participant::anonymous(player).username),
        players::username_key.eq(format!("#{player}")),
        players::display_name.eq(None::<String>),
        players::display_key.eq(None::<String>),
        players::avatar.eq(None::<String>),
        players::challenges.eq(Named::from(Challengers::default())),
        players::hidden.eq(false),
        players::suspended_until.eq(None::<Time>),
        players::external_id.eq(None::<String>),
        players::password_hash.eq(None::<String>),
        players::recovery_hash.eq(None::<Vec<u8>>),
        players::known_addresses.eq(Vec::<i64>::new()),
        players::muted.eq(Vec::<String>::new()),
    );
    diesel::update(players::table.find(player)).set(nameless).execute(conn).await?;
    end_all(conn, player).await
}

/// The audit keeps what was done, but not what staff wrote about the player.
async fn forget_reasons(conn: &mut Conn, player: PlayerId) -> QueryResult<()> {
    let written = audit_entries::player_id.eq(player).and(audit_entries::reason.is_not_null());
    let forget = diesel::update(audit_entries::table.filter(written));
    forget.set(audit_entries::reason.eq(None::<String>)).execute(conn).await.map(drop)
}

/// Reports about the player go. Those by the player stay, without the player's notes.
async fn forget_reports(conn: &mut Conn, player: PlayerId) -> QueryResult<()> {
    let (about, by) = (reports::player_id.eq(player), reports::reporter_id.eq(player));
    // Locked in the order of their ids, since two players who reported each other may leave at once.
    let all = reports::table.filter(about.or(by)).order(reports::id);
    all.select(reports::id).for_update().execute(conn).await?;
    diesel::delete(reports::table.filter(about)).execute(conn).await?;
    let without_note =
        diesel::update(reports::table.filter(by)).set(reports::note.eq(None::<String>));
    without_note.execute(conn).await.map(drop)
}
