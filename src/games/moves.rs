//! A player's moves. Each is safe to retry.

use std::sync::Arc;

use super::{GameError, Games, seats, unless_damaged, view_for};
use crate::accounts::Caller;
use crate::bots::{Bot, VersionedBot};
use crate::ids::{GameId, PlayerId};
use crate::play::{BotFleet, Command, GameView, Refused, Save, Transition};
use crate::rules::{Coord, Placement, RuleSet, Shot};

/// The game after a player's shot at a cell.
pub struct Fired {
    pub game: GameView,
    pub at: Coord,
    /// The player had fired at this cell before, and nothing changed.
    pub repeated: bool,
}

impl Fired {
    /// The opponent's shots that were played in the same save. A bot's always are, so a repeat has them too.
    pub fn replies(&self) -> &[Shot] {
        let is_known = !self.repeated || self.game.overview.meeting.bot().is_some();
        let shot = self.game.played_at(self.at).filter(|_| is_known);
        shot.map_or(&[], |shot| self.game.replies_to(shot))
    }
}

impl Games {
    /// Those of a game that the caller is not in are classic, which tells nothing of it.
    pub async fn rules_of(&self, id: GameId, caller: Caller) -> Result<RuleSet, GameError> {
        match self.view(id, caller).await {
            Err(GameError::NotFound | GameError::Refused(Refused::Outsider)) => {
                Ok(RuleSet::CLASSIC)
            }
            game => Ok(game?.overview.rules),
        }
    }

    pub async fn place(
        self: &Arc<Self>,
        id: GameId,
        caller: Caller,
        placement: Placement,
        expected_version: Option<i32>,
    ) -> Result<GameView, GameError> {
        let place = Command::Place { player: caller.id(), placement, expected_version };
        view_for(&self.change(id, place).await?.next, caller)
    }

    pub async fn fire(
        self: &Arc<Self>,
        id: GameId,
        caller: Caller,
        at: Coord,
        expected_version: Option<i32>,
    ) -> Result<Fired, GameError> {
        self.shoot(id, caller, at, Command::Fire { player: caller.id(), at, expected_version })
            .await
    }

    pub async fn fire_ahead(
        self: &Arc<Self>,
        id: GameId,
        caller: Caller,
        at: Coord,
        expected_version: Option<i32>,
    ) -> Result<Fired, GameError> {
        let fire = Command::FireAhead { player: caller.id(), at, expected_version };
        self.shoot(id, caller, at, fire).await
    }

    async fn shoot(
        self: &Arc<Self>,
        id: GameId,
        caller: Caller,
        at: Coord,
        command: Command<'static>,
    ) -> Result<Fired, GameError> {
        let Transition { next, save, .. } = self.change(id, command).await?;
        Ok(Fired { game: view_for(&next, caller)?, at, repeated: save == Save::Nothing })
    }

    pub async fn resign(
        self: &Arc<Self>,
        id: GameId,
        caller: Caller,
    ) -> Result<GameView, GameError> {
        self.leave(id, caller, None, |_| Command::Resign(caller.id())).await
    }

    pub async fn cancel(
        self: &Arc<Self>,
        id: GameId,
        caller: Caller,
        expected_version: Option<i32>,
    ) -> Result<GameView, GameError> {
        let cancel = |expected_version| Command::Cancel { player: caller.id(), expected_version };
        self.leave(id, caller, expected_version, cancel).await
    }

    /// Whoever leaves a wait that has just been matched leaves that game, as if someone had joined the wait.
    async fn leave(
        self: &Arc<Self>,
        id: GameId,
        caller: Caller,
        expected_version: Option<i32>,
        command: impl Fn(Option<i32>) -> Command<'static>,
    ) -> Result<GameView, GameError> {
        let mut game = self.change(id, command(expected_version)).await?.next;
        if let Some(matched) = game.overview.matched_in() {
            game = self.change(matched, command(None)).await?.next;
        }
        view_for(&game, caller)
    }

    pub async fn decline(
        self: &Arc<Self>,
        id: GameId,
        caller: Caller,
    ) -> Result<GameView, GameError> {
        view_for(&self.change(id, Command::Decline(caller.id())).await?.next, caller)
    }

    /// One transaction each, so that no opponent's rating stays locked for long.
    pub async fn resign_all(self: &Arc<Self>, player: PlayerId) -> Result<(), GameError> {
        for game in self.db.run(async |conn| seats::open_ids(conn, player).await).await? {
            unless_damaged(self.change(game, Command::Resign(player)).await)?;
        }
        Ok(())
    }

    pub async fn draw_bot_fleet(&self, level: Bot, rules: RuleSet) -> Result<BotFleet, GameError> {
        let bot = VersionedBot::newest(level, rules);
        Ok(self.bot_work.run(move || BotFleet::draw(bot, rules, &mut rand::rng())).await?)
    }
}
