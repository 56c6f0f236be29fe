//! The sweeper, which runs on every instance and looks only at the games that are due.

use chrono::TimeDelta;
use diesel_async::SimpleAsyncConnection;

use super::heartbeat::outages_between;
use super::{GameError, Games, Tx, rewind, store};
use crate::db::{Time, Work};
use crate::ids::GameId;
use crate::play::{Command, GameState, decide};

/// The games in one transaction.
const BATCH: usize = 250;

/// How long a game whose clock could not be checked stays out of the others' way.
const AFTER_FAILURE: TimeDelta = TimeDelta::seconds(5);

/// One player's locked row must not hold up everybody's clocks.
const SHORT_WAITS: &str = "SET LOCAL lock_timeout = '250ms'";

impl Games {
    /// Judges games as of a heartbeat, so a stall after it is charged to nobody.
    pub async fn sweep(&self, beat: Time) -> Result<(), GameError> {
        loop {
            let mut due = Vec::new();
            let together = async |tx: &mut Tx<'_>| {
                due = store::lock_due(tx.conn, beat, BATCH).await?;
                if due.is_empty() {
                    return Ok(());
                }
                tx.conn.batch_execute(SHORT_WAITS).await?;
                check_clocks(tx, &due, beat).await
            };
            match self.transaction_as(Work::Request, together).await {
                Ok(()) => {}
                Err(error) if due.is_empty() => return Err(error),
                Err(error) => {
                    tracing::warn!(%error, "clocks could not be checked together, so each is checked alone");
                    for &id in &due {
                        self.check_alone(id, beat).await?;
                    }
                }
            }
            if due.len() < BATCH {
                return Ok(());
            }
        }
    }

    async fn check_alone(&self, id: GameId, beat: Time) -> Result<(), GameError> {
        let alone = async |tx: &mut Tx<'_>| {
            tx.conn.batch_execute(SHORT_WAITS).await?;
            tx.lock(id).await?;
            check_clocks(tx, &[id], beat).await
        };
        if let Err(error) = self.transaction_as(Work::Request, alone).await {
            tracing::warn!(%error, game = %id, "a game's clock could not be checked");
            let until = beat + AFTER_FAILURE;
            self.db.run(async |conn| store::put_off_check(conn, id, until).await).await?;
        }
        Ok(())
    }
}

async fn check_clocks(tx: &mut Tx<'_>, locked: &[GameId], beat: Time) -> Result<(), GameError> {
    let games = tx.read(locked).await?;
    let now = tx.now().await?;
    // The database's clock may have been set back since the beat.
    let time = beat.min(now);
    let credited = games.iter().filter_map(|game| Some(game.overview.clock()?.credited_to));
    let outages = &outages_between(tx.conn, credited.min().unwrap_or(time), time).await?;
    let check = |game: &GameState| {
        let restart = game.overview.clock().and_then(|clock| rewind::restart(clock, now));
        decide(game, restart.unwrap_or(Command::CheckClock { time, outages }), now)
    };
    tx.save(&mut games.iter().map(check).collect::<Result<Vec<_>, _>>()?).await
}
