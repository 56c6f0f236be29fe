//! Pairs strangers. The queue is the games that wait, so it lasts as long as they do.

mod choice;
mod requests;
mod round;
mod seeker;
mod stand_in;
mod tending;
mod wish_table;
mod wishes;

use std::sync::Arc;
use std::time::{Duration, Instant};

pub use requests::MOST_PENDING_MATCHES;
pub use stand_in::{BOT_AFTER_SECONDS, BotWish};
pub use wish_table::forget_wishes;
pub use wishes::Wishes;

use self::requests::Answer;
use self::seeker::Seek;
use super::{DAY, IdempotencyKey, Lobby, LobbyError};
use crate::accounts::Caller;
use crate::db::{Batcher, Conn, DbError, PATIENCE};
use crate::games::{GameError, Games, Queue, open_games, queue_lengths};
use crate::ids::{GameId, PlayerId};
use crate::play::{GameView, LIVE_TURN_SECONDS};

/// Few, so that players meet.
pub const MATCH_CLOCKS: [i32; 3] = [LIVE_TURN_SECONDS, DAY, 3 * DAY];

/// A game is usually locked for a moment, by a change of its own. One that stays locked is passed over.
const WAIT_FOR_LOCKED_GAME: Duration = Duration::from_millis(500);
const BETWEEN_ROUNDS: Duration = Duration::from_millis(20);

/// All who ask at about the same time share one transaction, and so one turn at the queue's lock. The
/// rate thus does not fall with the distance to the database.
pub struct Matchmaker(Batcher<Seek, Answer>);

impl Matchmaker {
    pub fn new(games: Arc<Games>) -> Self {
        Self(Batcher::spawn(async move |seeks| {
            games.transaction(async |tx| requests::answer_all(tx, &seeks).await).await.map_err(
                |error| match error {
                    GameError::Db(error) => error,
                    other => DbError::Broken(other.to_string()),
                },
            )
        }))
    }
}

impl Lobby {
    pub async fn find_match(
        &self,
        caller: Caller,
        queue: Queue,
        wishes: Wishes,
        bot: Option<BotWish>,
        key: Option<&IdempotencyKey>,
    ) -> Result<GameView, LobbyError> {
        let _turn = self.turns.take(caller.id()).await?;
        let stand_in = match bot {
            Some(wish) => Some(self.stand_in(caller.id(), queue.rules, wish).await?),
            None => None,
        };
        let started = Instant::now();
        while started.elapsed() < PATIENCE {
            let skips_locked = started.elapsed() > WAIT_FOR_LOCKED_GAME;
            let seek = Seek { caller, queue, wishes, stand_in, key: key.cloned(), skips_locked };
            match self.matchmaker.0.call(seek).await? {
                Err(LobbyError::Game(GameError::Locked)) => {
                    tokio::time::sleep(BETWEEN_ROUNDS).await
                }
                answer => return answer,
            }
        }
        Err(GameError::Busy.into())
    }

    /// The queues in which others wait, with their number. Blocks are not considered, or the
    /// count would show who has blocked the player.
    pub async fn queues(&self, player: PlayerId) -> Result<Vec<(Queue, i32)>, DbError> {
        self.db.run(async |conn| queue_lengths(conn, player).await).await
    }

    /// For each wait that has any.
    pub async fn wishes_of(&self, player: PlayerId) -> Result<Vec<(GameId, Wishes)>, DbError> {
        let read = async |conn: &mut Conn| {
            let kept = wish_table::of(conn, &[player]).await?;
            let open =
                if kept.is_empty() { Vec::new() } else { open_games(conn, &[player]).await? };
            diesel::QueryResult::Ok((kept, open))
        };
        let (mut kept, open) = self.db.run(read).await?;
        kept.retain(|(wait, _)| {
            open.iter().any(|game| game.id == wait.game && game.queue().is_some())
        });
        Ok(kept.into_iter().map(|(wait, wishing)| (wait.game, wishing.wishes)).collect())
    }
}
