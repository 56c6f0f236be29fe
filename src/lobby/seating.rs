//! What every way into a game has in common: one request of a player's at a time, within limits.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use super::{IdempotencyKey, Lobby, LobbyError};
use crate::db::schema::players;
use crate::db::{Lock, lock};
use crate::games::{GameView, Participant, StoredGame, Tx};

pub const MOST_OPEN_GAMES: usize = 100;

impl Lobby {
    /// Runs `enter` for the player, unless the key shows that it has been run before.
    pub(super) async fn seat(
        &self,
        player: Uuid,
        key: Option<&IdempotencyKey>,
        enter: impl AsyncFnOnce(&mut Tx<'_>, Participant) -> Result<StoredGame, LobbyError>,
    ) -> Result<GameView, LobbyError> {
        let seat = async |tx: &mut Tx<'_>| -> Result<StoredGame, LobbyError> {
            lock(tx.conn, Lock::Seats, player.as_u128() as i32).await?;
            if let Some(key) = key
                && let Some(earlier) = key.recall(tx.conn, player).await?
            {
                return Ok(tx.load(earlier).await?);
            }
            let username =
                players::table.find(player).select(players::username).first(tx.conn).await?;
            let game = enter(tx, Participant { id: player, username }).await?;
            if let Some(key) = key {
                key.remember(tx.conn, player, game.facts.id).await?;
            }
            // Counted last, so that a retry, which adds no game, is never refused.
            if tx.count_open(player).await? > MOST_OPEN_GAMES {
                return Err(LobbyError::TooManyGames);
            }
            Ok(game)
        };
        Ok(self.games.transaction(seat).await?.view_of(player)?)
    }
}
