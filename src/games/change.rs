//! Changes one game without locking it first: reads it, decides, and saves if nobody else has.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::row::Row;
use super::turns::Turn;
use super::{GameError, Games, Tx, writer};
use crate::db::{DbClock, DbError, PATIENCE, Work};
use crate::ids::GameId;
use crate::play::{Command, Draft, Transition};

/// An attempt fails only when another request has changed the game, so it takes a flood to use these up.
const ATTEMPTS: usize = 64;

/// The pause before a locked row is tried again. No connection is held meanwhile.
const WHILE_LOCKED: Duration = Duration::from_millis(50);

/// A draft, with the row and the time that it was made from.
struct Drafted {
    draft: Draft,
    clock: DbClock,
    row: Arc<Row>,
}

impl Games {
    /// A bot replies within the same change, while no connection is held.
    pub(super) async fn change(
        self: &Arc<Self>,
        id: GameId,
        command: Command<'static>,
    ) -> Result<Transition, GameError> {
        let first = self.draft(id, &command).await?;
        if !first.draft.is_bots_turn() {
            return self.settle(id, &command, first).await;
        }
        // The bot replies only to a miss, so a slow answer gives the result away. The shot must therefore
        // be saved even if the client hangs up.
        let games = self.clone();
        let settled =
            tokio::task::spawn_local(async move { games.settle(id, &command, first).await });
        settled.await.map_err(|error| DbError::Broken(error.to_string()))?
    }

    async fn draft(&self, id: GameId, command: &Command<'_>) -> Result<Drafted, GameError> {
        let (clock, row) = self.read(id).await?;
        Ok(Drafted { draft: Draft::new(row.game()?, command.clone())?, clock, row })
    }

    /// Saves the first draft, or a later one if the game moves on meanwhile.
    async fn settle(
        &self,
        id: GameId,
        command: &Command<'_>,
        first: Drafted,
    ) -> Result<Transition, GameError> {
        let mut saving = Saving { games: self, turn: None, may_share: true };
        let (mut first, started) = (Some(first), Instant::now());
        for _ in 0..ATTEMPTS {
            let drafted = match first.take() {
                Some(first) => first,
                None => self.draft(id, command).await?,
            };
            match saving.attempt(drafted).await {
                Ok(Some(saved)) => return Ok(saved),
                Ok(None) | Err(GameError::Outdated) => {}
                Err(GameError::Db(DbError::LockedOut)) if started.elapsed() < PATIENCE => {
                    tokio::time::sleep(WHILE_LOCKED).await
                }
                Err(error) => return Err(error),
            }
        }
        Err(GameError::Busy)
    }
}

/// What lasts from one attempt to the next.
struct Saving<'a> {
    games: &'a Games,
    turn: Option<Turn>,
    /// The shared statement skips a locked row and fails as a whole, so a second attempt goes alone.
    may_share: bool,
}

impl Saving<'_> {
    /// `None` if nothing was saved, and the game must be read and drafted again.
    async fn attempt(&mut self, drafted: Drafted) -> Result<Option<Transition>, GameError> {
        let Drafted { mut draft, clock, row } = drafted;
        let (games, id) = (self.games, draft.overview().id);
        if draft.changes_nothing() {
            return Ok(Some(draft.dated(clock.now())));
        }
        if draft.is_bots_turn() {
            if self.had_to_wait(id).await? {
                return Ok(None);
            }
            if draft.overview().clock().is_some_and(|it| it.could_run_out_on_bot(clock.now())) {
                let hold = async |tx: &mut Tx<'_>| tx.change(id, Command::HoldClockForBot).await;
                let held = Box::pin(games.transaction_as(Work::Move, hold));
                return held.await.map(|_| None);
            }
            draft = games.bot_work.run(|| draft.with_bot_reply()).await??;
        }
        if std::mem::take(&mut self.may_share) && writer::fits_one_statement(draft.effects()) {
            return games.writer.save_shared(row, draft.dated(clock.now())).await;
        }
        if self.had_to_wait(id).await? {
            return Ok(None);
        }
        let alone = async |tx: &mut Tx<'_>| {
            tx.lock(id).await?;
            let transition = draft.dated(tx.now().await?);
            tx.save_one(transition).await
        };
        // Boxed, or every shot's future would carry, and copy, the room that a transaction needs.
        Box::pin(games.transaction_as(Work::Move, alone)).await.map(Some)
    }

    /// Takes this instance's turn at the game, unless it has it already. If another request had the turn
    /// first, that one has probably changed the game.
    async fn had_to_wait(&mut self, id: GameId) -> Result<bool, GameError> {
        Ok(self.turn.is_none() && self.turn.insert(self.games.turns.take(id).await?).was_awaited)
    }
}
