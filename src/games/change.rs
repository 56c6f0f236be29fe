//! Changes one game without locking it first: recalls or reads it, decides, and saves if nobody else has.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::store::Snapshot;
use super::turns::Turn;
use super::writer::Basis;
use super::{GameError, Games, Tx, writer};
use crate::db::{DbError, PATIENCE, Work};
use crate::ids::GameId;
use crate::play::{Command, Draft, Transition};

/// An attempt fails only when another request has changed the game, so it takes a flood to use these up.
const ATTEMPTS: usize = 64;

/// The pause before a locked row is tried again. No connection is held meanwhile.
const WHILE_LOCKED: Duration = Duration::from_millis(50);

struct Drafted {
    draft: Draft,
    from: Snapshot,
    basis: Basis,
}

impl Games {
    /// A bot replies within the same change, while no connection is held.
    pub(super) async fn change(
        self: &Arc<Self>,
        id: GameId,
        command: Command<'static>,
    ) -> Result<Transition, GameError> {
        let is_shot = matches!(command, Command::Fire { .. } | Command::FireAhead { .. });
        let settle =
            Saving { games: self.clone(), id, command, turn: None, may_share: true }.settle();
        if !is_shot {
            return settle.await;
        }
        // How long a shot takes depends on its result: a bot replies to a miss, and the last shot needs a
        // transaction. If hanging up could stop a shot, a player could take back their misses.
        let settled = tokio::task::spawn_local(settle);
        settled.await.map_err(|error| DbError::Broken(error.to_string()))?
    }
}

/// What lasts from one attempt to the next.
struct Saving {
    games: Arc<Games>,
    id: GameId,
    command: Command<'static>,
    turn: Option<Turn>,
    /// The shared statement skips a locked row and fails as a whole, so after a read it gets one attempt.
    may_share: bool,
}

impl Saving {
    /// Only the shared statement would show that the memory is stale. A refusal, a repeat and a change that
    /// needs a transaction do not reach it, and so need a read.
    fn draft_from_memory(&self) -> Option<Drafted> {
        let from = self.games.recent.get(self.id)?;
        let draft = Draft::new(from.row.game().ok()?, self.command.clone()).ok()?;
        let is_checked = !draft.changes_nothing() && writer::fits_one_statement(draft.effects());
        is_checked.then_some(Drafted { draft, from, basis: Basis::Memory })
    }

    async fn draft(&self) -> Result<Drafted, GameError> {
        let from = self.games.read(self.id).await?;
        let draft = Draft::new(from.row.game()?, self.command.clone())?;
        Ok(Drafted { draft, from, basis: Basis::Read })
    }

    async fn settle(mut self) -> Result<Transition, GameError> {
        let (mut recalled, started) = (self.draft_from_memory(), Instant::now());
        for _ in 0..ATTEMPTS {
            let drafted = match recalled.take() {
                Some(recalled) => recalled,
                None => self.draft().await?,
            };
            match self.save(drafted).await {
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

    /// `None` if nothing was saved, and the game must be read and drafted again.
    async fn save(&mut self, drafted: Drafted) -> Result<Option<Transition>, GameError> {
        let Drafted { mut draft, from, basis } = drafted;
        let (games, id, clock) = (self.games.clone(), self.id, from.clock);
        if basis == Basis::Memory {
            return games.writer.save_shared(from, basis, draft).await;
        }
        if draft.changes_nothing() {
            return Ok(Some(draft.dated(clock.now())));
        }
        if draft.is_bots_turn() {
            if self.had_to_wait().await? {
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
            return games.writer.save_shared(from, basis, draft).await;
        }
        if self.had_to_wait().await? {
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
    async fn had_to_wait(&mut self) -> Result<bool, GameError> {
        Ok(self.turn.is_none()
            && self.turn.insert(self.games.turns.take(self.id).await?).was_awaited)
    }
}
