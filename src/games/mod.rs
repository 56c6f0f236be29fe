//! Games as they are kept: load, act, save. What leaves this module for a player is a view.

mod bot_play;
mod change;
mod clock;
mod follow;
mod list;
mod notices;
mod play;
mod row;
mod save;
mod seats;
mod store;
mod stored;
mod sweep;

use std::sync::Arc;

use uuid::Uuid;

pub use change::Tx;
pub use clock::LIVE_TURN_SECONDS;
pub use list::{Filter, Position};
pub use seats::OpenGame;
pub use stored::{Facts, GameView, NewGame, Origin, Participant, StoredGame};
pub use sweep::forget_outages;

use crate::db::{Db, DbError, holds_db_error};
use crate::feed::Feed;
use crate::offload::{Offload, Overloaded};
use crate::rules::{Record, Refusal};

#[derive(Debug, thiserror::Error)]
pub enum GameError {
    /// Also for a game that the player is not in.
    #[error("there is no such game")]
    NotFound,
    #[error("the game has moved on from the expected version")]
    Stale,
    #[error("the game has not been played to an end")]
    NotFinished,
    #[error("too many others are changing the game")]
    Contended,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Overloaded(#[from] Overloaded),
    #[error(transparent)]
    Db(#[from] DbError),
}

holds_db_error!(GameError);

#[derive(Clone)]
pub struct Games {
    db: Db,
    feed: Arc<Feed>,
    /// Whether webhooks are on.
    notifies: bool,
    bot_work: Arc<Offload>,
    thinking: Arc<bot_play::Thinking>,
}

impl Games {
    pub fn new(db: Db, feed: Arc<Feed>, notifies: bool) -> Self {
        Self { db, feed, notifies, bot_work: Arc::new(Offload::new(500)), thinking: Arc::default() }
    }

    pub async fn view(&self, id: Uuid, player: Uuid) -> Result<GameView, GameError> {
        self.load(id).await?.view_of(player)
    }

    pub async fn record(&self, id: Uuid, player: Uuid) -> Result<(Record, GameView), GameError> {
        let stored = self.load(id).await?;
        let record = stored.game.record();
        let view = stored.view_of(player)?;
        Ok((record.ok_or(GameError::NotFinished)?, view))
    }

    pub async fn by_invite(&self, code: &str) -> Result<StoredGame, GameError> {
        self.db.run(async |conn| store::load_by_invite(conn, code).await).await
    }

    async fn load(&self, id: Uuid) -> Result<StoredGame, GameError> {
        self.db.run(async |conn| store::load(conn, id).await).await
    }
}
