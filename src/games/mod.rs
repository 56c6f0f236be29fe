//! Games as they are kept: load, act, save. What leaves this module for a player is a view.

mod change;
mod list;
mod play;
mod row;
mod seats;
mod store;
mod stored;

use uuid::Uuid;

pub use change::Tx;
pub use list::{Filter, Position};
pub use stored::{Facts, GameView, NewGame, Origin, Participant, StoredGame};

use crate::db::{Db, DbError, holds_db_error};
use crate::rules::Refusal;

#[derive(Debug, thiserror::Error)]
pub enum GameError {
    /// Also for a game that the player is not in.
    #[error("there is no such game")]
    NotFound,
    #[error("the game has moved on from the expected version")]
    Stale,
    #[error("too many others are changing the game")]
    Contended,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Db(#[from] DbError),
}

holds_db_error!(GameError);

#[derive(Clone)]
pub struct Games {
    db: Db,
}

impl Games {
    pub fn new(db: Db) -> Self {
        Self { db }
    }

    pub async fn view(&self, id: Uuid, player: Uuid) -> Result<GameView, GameError> {
        self.load(id).await?.view_of(player)
    }

    async fn load(&self, id: Uuid) -> Result<StoredGame, GameError> {
        self.db.run(async |conn| store::load(conn, id).await).await
    }
}
