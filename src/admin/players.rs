//! What a key alone can do with players.

use super::audit::Action;
use super::{AdminError, Backend, lock_player};
use crate::accounts::moderation::NewNames;
use crate::accounts::{
    ExternalId, Newcomer, Player, PlayerRef, PushService, Session, forget_dead_tokens,
    forget_push_tokens, pushed_devices,
};
use crate::db::{Conn, DbError};
use crate::deletion::delete_player;
use crate::ids::PlayerId;
use crate::notices::push::{Pusher, Refusal};

impl Backend<'_> {
    pub async fn sign_in(
        self,
        id: &ExternalId,
        newcomer: Newcomer<'_>,
    ) -> Result<Session, AdminError> {
        let sign_in = async |conn: &mut Conn| -> Result<_, AdminError> {
            let started = self.accounts.sign_in_outsider(conn, id, newcomer).await?;
            self.actor.record(conn, Action::Session, started.player()).await?;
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
        self.db.run(async |conn| self.actor.record(conn, Action::Export, id).await).await?;
        Ok(player)
    }

    pub async fn rename(self, id: PlayerId, names: NewNames) -> Result<Player, AdminError> {
        let rename = async |conn: &mut Conn| {
            let player = lock_player(conn, id).await?;
            self.accounts.impose_names(conn, &player, names).await?;
            self.actor.record(conn, Action::Rename, id).await?;
            lock_player(conn, id).await
        };
        self.db.transaction(rename).await
    }

    pub async fn delete_player(self, id: PlayerId) -> Result<(), AdminError> {
        self.player(id).await?;
        let audit = async |conn: &mut Conn| self.actor.record(conn, Action::Delete, id).await;
        Ok(delete_player(self.accounts, self.games, id, audit).await?)
    }

    /// Gives each device's service and what that answered. A dead token is forgotten, as after any push.
    pub async fn test_push(
        self,
        id: PlayerId,
        pusher: &Pusher,
    ) -> Result<Vec<(PushService, Result<(), Refusal>)>, AdminError> {
        self.player(id).await?;
        let begin = async |conn: &mut Conn| {
            self.actor.record(conn, Action::TestPush, id).await?;
            pushed_devices(conn, id).await
        };
        let devices = self.db.run(begin).await?;
        let outcomes = pusher.test(&devices).await;
        let dead: Vec<String> = (devices.iter().zip(&outcomes))
            .filter(|(_, outcome)| outcome.as_ref().is_err_and(Refusal::is_for_a_dead_token))
            .map(|(device, _)| device.token().to_owned())
            .collect();
        self.db.run(async |conn| forget_dead_tokens(conn, &dead).await).await?;
        Ok(devices.iter().map(|device| device.service).zip(outcomes).collect())
    }

    pub async fn forget_devices(self, push_tokens: &[String]) -> Result<(), DbError> {
        let forget = async |conn: &mut Conn| -> diesel::QueryResult<()> {
            for player in forget_push_tokens(conn, push_tokens).await? {
                self.actor.record(conn, Action::ForgetDevice, player).await?;
            }
            Ok(())
        };
        self.db.transaction(forget).await
    }
}
