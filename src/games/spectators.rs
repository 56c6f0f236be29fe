//! Games as a spectator sees them.

use std::sync::Arc;

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::columns::StoredOrigin;
use super::schema::{games, seats};
use super::seats::OPEN;
use super::viewing::{Saved, WakeUp};
use super::{GameError, Games};
use crate::db::{Conn, Named};
use crate::feed::News;
use crate::ids::{GameId, PlayerId};
use crate::play::SpectatorView;
use crate::rules::Status;

/// A game whose shots are being fired.
#[derive(Queryable)]
pub struct Battle {
    pub game: GameId,
    pub players: (PlayerId, PlayerId),
    pub is_in_public_tournament: bool,
}

/// These players' battles, the one with the latest shot first.
pub async fn battles_of(conn: &mut Conn, players: &[PlayerId]) -> QueryResult<Vec<Battle>> {
    let public = [StoredOrigin::PublicRound, StoredOrigin::Arena].map(Named::from);
    (seats::table.inner_join(games::table))
        .filter(seats::player_id.eq_any(players).and(seats::ended_at.eq(OPEN)))
        .filter(games::status.eq(Named::from(Status::Playing)))
        .order(games::updated_at.desc())
        .select((
            games::id,
            (games::host_id, games::visitor_id.assume_not_null()),
            games::origin.eq_any(public),
        ))
        .load(conn)
        .await
}

impl Games {
    /// The game, as of this wake-up or later. It is for the caller to ask whether it may be watched.
    pub async fn spectator_view(&self, wake_up: WakeUp) -> Result<SpectatorView, GameError> {
        let game = match wake_up.news {
            News::Saved(Saved(game)) => Arc::unwrap_or_clone(game),
            News::Version(_) | News::Changed => self.read(wake_up.game).await?.row.game()?,
        };
        Ok(game.into_spectator_view())
    }
}
