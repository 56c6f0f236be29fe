//! Exchanging a refresh token, and what a suspension does to one.

use diesel::prelude::*;
use diesel::sql_types::BigInt;
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use super::sessions::{end, live};
use super::tokens::Refresh;
use super::{AccountError, Accounts, Player, Session};
use crate::db::schema::{players, sessions};
use crate::db::{Conn, now};
use crate::ids::{PlayerId, SessionId};

diesel::define_sql_function!(fn greatest(one: BigInt, other: BigInt) -> BigInt);

impl Accounts {
    /// A token gives the same successor until the successor is used, so a retry logs nobody out.
    /// After that its use suggests theft, and ends the session. A guest has no other way in, so an
    /// old token of a guest, as on a phone restored from a backup, gives the newest one.
    pub async fn refresh(&self, token: &str) -> Result<Session, AccountError> {
        let offered = self.tokens.read_refresh(token).ok_or(AccountError::InvalidToken)?;
        let successor = offered.generation + 1;
        let refresh = async |conn: &mut Conn| {
            let (id, player) = live_session(conn, offered.id).await?;
            let newest_allowed = if player.guest { i64::MAX } else { successor };
            let advance = diesel::update(live().find(id))
                .filter(sessions::generation.le(newest_allowed))
                .set((
                    sessions::generation.eq(greatest(sessions::generation, successor)),
                    sessions::refreshed_at.eq(now()),
                ))
                .returning(sessions::generation);
            if let Some(generation) = advance.get_result(conn).await.optional()? {
                return self.issue(player, id, Refresh { generation, ..offered });
            }
            // A suspension that came between the two statements must not look like a logout.
            live_session(conn, offered.id).await?;
            self.revocations.note(&end(conn, vec![id]).await?);
            Err(AccountError::InvalidToken)
        };
        self.db.run(refresh).await
    }
}

/// The session whose refresh tokens hold this id, with its player.
async fn live_session(
    conn: &mut Conn,
    refresh_id: SessionId,
) -> Result<(SessionId, Player), AccountError> {
    let found = (sessions::table.inner_join(players::table))
        .filter(sessions::id.eq(refresh_id).or(sessions::refresh_id.eq(refresh_id)))
        .filter(sessions::ended_at.is_null().or(sessions::is_suspended))
        .select((sessions::id, sessions::is_suspended, Player::as_select()));
    match found.get_result(conn).await.optional()? {
        Some((id, false, player)) => Ok((id, player)),
        Some((_, true, player)) => Err(AccountError::Suspended { until: player.suspended_until }),
        None => Err(AccountError::InvalidToken),
    }
}

/// Ends the player's sessions, and gives their ids. Their refresh tokens then tell of the suspension.
pub(super) async fn suspend_sessions(
    conn: &mut Conn,
    player: PlayerId,
) -> QueryResult<Vec<SessionId>> {
    let mark = diesel::update(live().filter(sessions::player_id.eq(player)))
        .set(sessions::is_suspended.eq(true));
    let ids = mark.returning(sessions::id).load(conn).await?;
    end(conn, ids).await
}

/// An account signs in again. A guest cannot, so gets a new session that takes the old refresh token.
/// The old session itself cannot go on, since every instance has learnt that it ended.
pub(super) async fn resume_sessions(conn: &mut Conn, player: &Player) -> QueryResult<()> {
    let unmark = diesel::update(sessions::table)
        .filter(sessions::player_id.eq(player.id).and(sessions::is_suspended))
        .set(sessions::is_suspended.eq(false))
        .returning((sessions::id, sessions::refresh_id, sessions::generation));
    let ended: Vec<(SessionId, Option<SessionId>, i64)> = unmark.load(conn).await?;
    if let Some(&(id, refresh_id, generation)) = ended.first().filter(|_| player.guest) {
        let successor = (
            sessions::id.eq(SessionId(Uuid::now_v7())),
            sessions::player_id.eq(player.id),
            sessions::refresh_id.eq(refresh_id.unwrap_or(id)),
            sessions::generation.eq(generation),
        );
        diesel::insert_into(sessions::table).values(successor).execute(conn).await?;
    }
    Ok(())
}
