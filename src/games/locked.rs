//! A game that nobody else can change until the transaction ends.

use uuid::Uuid;

use super::error::GameError;
use super::viewing::view_for;
use crate::accounts::Caller;
use crate::db::Time;
use crate::ids::GameId;
use crate::play::{
    Command, GameState, GameView, NewGame, OutsideView, Overview, Refused, Save, Transition, decide,
};
use crate::rules::Side;

/// It holds the changes that have yet to be saved.
pub struct LockedGame(pub(super) Transition);

impl LockedGame {
    pub fn start(new: NewGame, now: Time) -> Self {
        Self(new.start(GameId(Uuid::now_v7()), now))
    }

    pub(super) fn as_saved(game: GameState) -> Self {
        let at = game.overview.updated_at;
        Self(Transition { next: game, at, actor: None, save: Save::Nothing, effects: Vec::new() })
    }

    /// Not for a move in a bot's game: the bot would think while the row and a connection are held.
    pub fn apply(&mut self, command: Command<'_>, now: Time) -> Result<(), Refused> {
        decide(&self.0.next, command, now).map(|later| self.0.add(later))
    }

    /// For a player who has come into the game since it was read.
    pub fn show_rating(&mut self, of: Side, rating: Option<i16>) {
        self.0.next.overview.ratings[of] = rating;
    }

    pub fn is_ready(&self, side: Side) -> bool {
        self.0.next.battle.is_ready(side)
    }

    pub fn overview(&self) -> &Overview {
        &self.0.next.overview
    }

    pub fn into_outside_view(self) -> OutsideView {
        self.0.next.into_outside_view()
    }

    pub fn view_for(&self, caller: Caller) -> Result<GameView, GameError> {
        view_for(&self.0.next, caller)
    }
}
