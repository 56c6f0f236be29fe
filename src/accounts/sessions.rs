//! A session: one login on one device, from its start to its end.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use super::{AccountError, Accounts, Caller, Player};
use crate::db::schema::{players, sessions};
use crate::db::{Conn, now};

pub struct Session {
    pub player: Player,
    pub access_token: String,
    pub refresh_token: String,
}

impl Accounts {
    /// A token gives the same successor until the successor is used, so a retry logs nobody out.
    /// After that its use suggests theft, and ends the session. A guest would lose every game by
    /// that, so a guest's old token is only refused.
    pub async fn refresh(&self, token: &str) -> Result<Session, AccountError> {
        let (id, generation) = self.tokens.read_refresh(token).ok_or(AccountError::InvalidToken)?;
        let successor = generation + 1;
        let live = sessions::table.find(id).filter(sessions::ended_at.is_null());
        self.db
            .run(async |conn| {
                let player = live.inner_join(players::table).select(Player::as_select());
                let player =
                    player.first(conn).await.optional()?.ok_or(AccountError::InvalidToken)?;
                let advanced = diesel::update(live.filter(sessions::generation.le(successor)))
                    .set((sessions::generation.eq(successor), sessions::refreshed_at.eq(now())))
                    .execute(conn)
                    .await?;
                if advanced == 1 {
                    return self.issue(player, id, successor);
                }
                if !player.guest {
                    end(conn, id).await?;
                }
                Err(AccountError::InvalidToken)
            })
            .await
    }

    pub async fn log_out(&self, caller: Caller) -> Result<(), AccountError> {
        Ok(self.db.run(async |conn| end(conn, caller.session).await).await?)
    }

    pub(super) async fn start_session(
        &self,
        conn: &mut Conn,
        player: Player,
    ) -> Result<Session, AccountError> {
        let id = Uuid::now_v7();
        diesel::insert_into(sessions::table)
            .values((sessions::id.eq(id), sessions::player_id.eq(player.id)))
            .execute(conn)
            .await?;
        self.issue(player, id, 0)
    }

    fn issue(
        &self,
        player: Player,
        session: Uuid,
        generation: i64,
    ) -> Result<Session, AccountError> {
        Ok(Session {
            access_token: self.tokens.access(Caller { id: player.id, session })?,
            refresh_token: self.tokens.refresh(session, generation),
            player,
        })
    }
}

async fn end(conn: &mut Conn, session: Uuid) -> QueryResult<()> {
    let live = sessions::table.find(session).filter(sessions::ended_at.is_null());
    diesel::update(live).set(sessions::ended_at.eq(now().nullable())).execute(conn).await.map(drop)
}
