//! Runs `play` against the database. No fleet leaves this module, except in a view for the
//! [`Caller`] who owns it and in a finished game's record.

mod census;
mod change;
mod columns;
mod error;
mod follow;
mod heartbeat;
mod list;
mod locked;
mod moves;
mod needs;
mod opponents;
mod outside;
mod pairs;
mod recent;
mod recheck;
mod results;
mod reviews;
mod rewind;
mod row;
mod schema;
mod seats;
mod shares;
mod spectators;
mod stamps;
mod store;
mod sweep;
mod tournament_results;
mod transaction;
mod turns;
mod viewing;
mod waits;
mod writer;

use std::sync::Arc;

pub use census::Census;
pub use error::{GameError, unless_damaged};
pub use heartbeat::forget_outages;
#[cfg(fuzzing)]
pub use list::Urgency;
pub use list::{Filter, Reader};
pub use locked::LockedGame;
pub use needs::{deadlines, needs_of, overviews};
pub use opponents::{Opponent, met_since};
pub use results::{Uncounted, has_uncounted, take_uncounted};
pub use reviews::Reviews;
#[cfg(fuzzing)]
pub use row::fuzz_row;
pub use row::{read_placement, write_placement};
pub use seats::{Known, OpenGame, Position, latest_results, open_games};
pub use spectators::{Battle, battles_of};
pub use tournament_results::{take_results, with_results};
pub use transaction::Tx;
pub use turns::Turns;
pub use viewing::{Feed, WakeUp, Watch};
pub use waits::{Queue, abandoned_waits, queue_lengths};

use self::recent::Recent;
use self::store::Snapshot;
use self::viewing::view_for;
use self::writer::Writer;
use crate::accounts::Caller;
use crate::db::{Batcher, Db, Work};
use crate::ids::GameId;
use crate::notices::Subscription;
use crate::notices::webhook::Handoff;
use crate::offload::Offload;
use crate::play::{GameView, InviteCode, Overview, Refused};
use crate::rules::Record;

pub struct Games {
    db: Db,
    feed: Arc<Feed>,
    reads: Batcher<GameId, Option<Snapshot>>,
    recent: Arc<Recent>,
    writer: Writer,
    bot_work: Offload,
    /// For what is dear: a bot's reply, and a transaction that may have to wait for the game's row.
    turns: Turns<GameId>,
}

impl Games {
    pub fn new(db: Db, feed: Arc<Feed>, subscription: Subscription) -> Self {
        let (reader, recent) = (db.for_work(Work::Shared), Arc::new(Recent::new()));
        Self {
            reads: Batcher::spawn(async move |ids| {
                reader.run(async |conn| store::read_stamped(conn, &ids).await).await
            }),
            writer: Writer::new(db.clone(), feed.clone(), recent.clone(), subscription),
            recent,
            bot_work: Offload::new(500),
            turns: Turns::new(),
            db,
            feed,
        }
    }

    pub fn subscription(&self) -> &Subscription {
        &self.writer.subscription
    }

    pub fn feed(&self) -> &Arc<Feed> {
        &self.feed
    }

    pub fn handoff(&self) -> &Handoff {
        &self.writer.handoff
    }

    pub async fn view(&self, id: GameId, caller: Caller) -> Result<GameView, GameError> {
        view_for(&self.read(id).await?.row.game()?, caller)
    }

    pub async fn record(
        &self,
        id: GameId,
        caller: Caller,
    ) -> Result<(Record, GameView), GameError> {
        let game = self.read(id).await?.row.game()?;
        let record = game.battle.record();
        let view = view_for(&game, caller)?;
        Ok((record.ok_or(Refused::NotFinished)?, view))
    }

    pub async fn by_invite(&self, code: &InviteCode) -> Result<Overview, GameError> {
        let row = self.db.run(async |conn| store::read_by_invite(conn, code).await).await?;
        Ok(row.ok_or(GameError::NotFound)?.game()?.overview)
    }

    /// Another instance has changed the game.
    pub fn note_change_elsewhere(&self, id: GameId) {
        self.recent.forget(id);
    }

    async fn read(&self, id: GameId) -> Result<Snapshot, GameError> {
        let read = self.reads.call(id).await?.ok_or(GameError::NotFound)?;
        self.recent.keep(read.clone(), false);
        Ok(read)
    }
}
