//! What the key alone can do with players.

use super::audit::{Action, Via};
use super::{AdminError, Backend, lock_player};
use crate::accounts::moderation::NewNames;
use crate::accounts::{ExternalId, Newcomer, Player, PlayerRef, Session, forget_push_tokens};
use crate::db::{Conn, DbError};
use crate::deletion::delete_player;
use crate::ids::PlayerId;

impl Backend<'_> {
    pub async fn sign_in(
        self,
        id: &ExternalId,
        newcomer: Newcomer<'_>,
    ) -> Result<Session, AdminError> {
        let sign_in = async |conn: &mut Conn| -> Result<_, AdminError> {
            let started = self.accounts.sign_in_outsider(conn, id, newcomer).await?;
            Via::Key.record(conn, Action::Session, started.player()).await?;
            Ok(started)
        };
        Ok(self.accounts.committed(self.db.transaction(sign_in).await?))
    }

    /// A suspended player is found too.
    pub async fn player(self, id: PlayerId) -> Result<Player, AdminError> {
        self.accounts.find(Some(&PlayerRef::Id(id))).await?.ok_or(AdminError::UnknownPlayer)
    }

    /// As [`Backend::player`], and notes that their data is taken out.
    pub async fn begin_export(self, id: PlayerId) -> Result<Player, AdminError> {
        let player = self.player(id).await?;
        self.db.run(async |conn| Via::Key.record(conn, Action::Export, id).await).await?;
        Ok(player)
    }

    pub async fn rename(self, id: PlayerId, names: NewNames) -> Result<Player, AdminError> {
        let rename = async |conn: &mut Conn| {
            let player = lock_player(conn, id).await?;
            self.accounts.impose_names(conn, &player, names).await?;
            Via::Key.record(conn, Action::Rename, id).await?;
            lock_player(conn, id).await
        };
        self.db.transaction(rename).await
    }

    pub async fn delete_player(self, id: PlayerId) -> Result<(), AdminError> {
        self.player(id).await?;
        let audit = async |conn: &mut Conn| Via::Key.record(conn, Action::Delete, id).await;
        Ok(delete_player(self.accounts, self.games, id, audit).await?)
    }

    pub async fn forget_devices(self, push_tokens: &[String]) -> Result<(), DbError> {
        let forget = async |conn: &mut Conn| -> diesel::QueryResult<()> {
            for player in forget_push_tokens(conn, push_tokens).await? {
                Via::Key.record(conn, Action::ForgetDevice, player).await?;
            }
            Ok(())
        };
        self.db.transaction(forget).await
    }
}
