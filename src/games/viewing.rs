//! The two ways in which a whole game leaves this module: as a player's view, or sealed for the streams.

use std::sync::Arc;

use super::error::GameError;
use crate::accounts::Caller;
use crate::feed;
use crate::play::{GameState, GameView};

pub type Feed = feed::Feed<Saved>;
pub type Watch = feed::Watch<Saved>;
pub type WakeUp = feed::WakeUp<Saved>;

/// A game as it was just saved, on its way to the streams. It opens only as a player's view or a spectator's.
#[derive(Clone)]
pub struct Saved(pub(super) Arc<GameState>);

pub fn view_for(game: &GameState, caller: Caller) -> Result<GameView, GameError> {
    let side = game.overview.side_of(caller.id())?;
    Ok(game.view(side))
}
