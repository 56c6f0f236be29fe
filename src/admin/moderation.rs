//! What both a key and the command line can do to a player.

use std::sync::Arc;

use chrono::TimeDelta;

use super::actor::Actor;
use super::audit::{Action, Entry};
use super::{AdminError, Backend, lock_player};
use crate::accounts::{Accounts, Player, RecoveryCode, moderation};
use crate::db::{Db, Time, whole_seconds};
use crate::games::{GameError, Games, Tx};
use crate::ids::{PlayerId, SessionId};
use crate::{boards, tournaments};

pub const MOST_REASON_CHARACTERS: usize = 1000;
pub const MOST_DAYS_SUSPENDED: i64 = 3660;

pub struct Suspension {
    /// For the audit. The player is not told.
    pub reason: Option<String>,
    /// With none, it lasts until it is lifted.
    pub until: Option<Time>,
}

#[derive(Clone, Copy)]
pub struct Moderator<'a> {
    games: &'a Arc<Games>,
    actor: &'a Actor,
    /// This instance's, which thus refuses an ended session at once. The others do within seconds.
    accounts: Option<&'a Accounts>,
}

impl<'a> Backend<'a> {
    pub fn moderator(self) -> Moderator<'a> {
        Moderator { games: self.games, actor: self.actor, accounts: Some(self.accounts) }
    }
}

/// Any number of instances may do it at once. A player whose row is busy holds up no other.
pub async fn end_suspensions(db: &Db, games: &Arc<Games>) -> Result<(), AdminError> {
    let (clock, mut outcome) = (Moderator { games, actor: &Actor::Clock, accounts: None }, Ok(()));
    for id in db.run(moderation::suspended_long_enough).await? {
        let is_over = |player: &Player, now| player.suspended_until.is_some_and(|end| end <= now);
        outcome = outcome.and(clock.lift_if(id, is_over).await.map(drop));
    }
    outcome
}

impl<'a> Moderator<'a> {
    pub(super) fn on_command_line(games: &'a Arc<Games>) -> Self {
        Self { games, actor: &Actor::CommandLine, accounts: None }
    }

    /// The player's open games are resigned, so that nobody waits for them. It replaces an earlier suspension.
    pub async fn suspend(self, id: PlayerId, terms: &Suspension) -> Result<Player, AdminError> {
        let (reason, until) = (terms.reason.as_deref(), terms.until.map(whole_seconds));
        let suspend = async |tx: &mut Tx<'_>| -> Result<_, AdminError> {
            let now = tx.now().await?;
            if until
                .is_some_and(|end| end <= now || end - now > TimeDelta::days(MOST_DAYS_SUSPENDED))
            {
                return Err(AdminError::SuspensionEnd);
            }
            // A request that is putting the player into a game ends first, and none can follow.
            tx.lock_seats(&[id]).await?;
            tournaments::withdraw_from_all(tx, id).await?;
            let player = lock_player(tx.conn, id).await?;
            Entry { reason, until, ..Entry::about(Action::Suspend, id) }
                .record(tx.conn, self.actor)
                .await?;
            tx.withdraw_shares(id).await?;
            let ended = moderation::suspend(tx.conn, id, until).await?;
            boards::set_listed(tx.conn, id, false).await?;
            Ok((Player { suspended: true, suspended_until: until, ..player }, ended))
        };
        // First and on its own, so that a game which cannot be resigned does not undo it.
        let (player, ended) = self.games.transaction(suspend).await?;
        self.note(&ended);
        self.end_games(id).await.map_err(AdminError::GameLeftOpen)?;
        Ok(player)
    }

    pub async fn unsuspend(self, id: PlayerId) -> Result<Player, AdminError> {
        self.lift_if(id, |_, _| true).await
    }

    async fn lift_if(
        self,
        id: PlayerId,
        is_due: impl Fn(&Player, Time) -> bool,
    ) -> Result<Player, AdminError> {
        let lift = async |tx: &mut Tx<'_>| -> Result<_, AdminError> {
            tx.lock_seats(&[id]).await?;
            let player = lock_player(tx.conn, id).await?;
            if !is_due(&player, tx.now().await?) {
                return Ok(player);
            }
            self.actor.record(tx.conn, Action::Unsuspend, id).await?;
            moderation::lift_suspension(tx.conn, &player).await?;
            boards::set_listed(tx.conn, id, true).await?;
            Ok(Player { suspended: false, suspended_until: None, ..player })
        };
        self.games.transaction(lift).await
    }

    pub async fn reset_credentials(self, id: PlayerId) -> Result<RecoveryCode, AdminError> {
        let code = RecoveryCode::random();
        let reset = async |tx: &mut Tx<'_>| -> Result<_, AdminError> {
            let player = lock_player(tx.conn, id).await?;
            self.actor.record(tx.conn, Action::RecoveryCode, id).await?;
            Ok(moderation::reset_credentials(tx.conn, &player, &code).await?)
        };
        self.note(&self.games.transaction(reset).await?);
        Ok(code)
    }

    async fn end_games(self, player: PlayerId) -> Result<(), GameError> {
        self.games.resign_all(player).await?;
        let decline_unseen = async |tx: &mut Tx<'_>| {
            tx.lock_seats(&[player]).await?;
            tx.resign_all(player).await
        };
        self.games.transaction(decline_unseen).await
    }

    fn note(self, ended: &[SessionId]) {
        if let Some(accounts) = self.accounts {
            accounts.note_ended(ended);
        }
    }
}
