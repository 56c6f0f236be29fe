//! A game that anyone who has its code may join.

use super::seating::if_under;
use super::{IdempotencyKey, Lobby, LobbyError, Settings};
use crate::accounts::Caller;
use crate::play::{Command, GameView, InviteCode, Meeting, NewGame, Overview};
use crate::rules::RuleSet;

impl Lobby {
    pub async fn invite(
        &self,
        caller: Caller,
        settings: Settings,
        key: Option<&IdempotencyKey>,
    ) -> Result<GameView, LobbyError> {
        self.seat(caller, None, key, async |tx, host| {
            let meeting = Meeting::Invite { code: InviteCode::random(), visitor: None };
            Ok(tx.create(NewGame::new(host.into(), meeting, settings.terms())).await?)
        })
        .await
    }

    pub async fn preview_invite(&self, code: &InviteCode) -> Result<Overview, LobbyError> {
        let game = self.games.by_invite(code).await?;
        game.ensure_joinable()?;
        Ok(game)
    }

    pub async fn accept_invite(
        &self,
        code: &InviteCode,
        rules: RuleSet,
        caller: Caller,
    ) -> Result<GameView, LobbyError> {
        let id = self.games.by_invite(code).await?.id;
        self.seat(caller, None, None, async |tx, visitor| {
            if_under(rules, tx.change(id, Command::Join(visitor.into())).await?)
        })
        .await
    }
}
