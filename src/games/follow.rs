//! What streams read: the game that a wake-up names or carries, and all that has changed for a player.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::schema::{self, games};
use super::viewing::{Saved, WakeUp, view_for};
use super::{GameError, Games, Known, store};
use crate::accounts::Caller;
use crate::db::{COMMIT_LAG, DbError, Time, now};
use crate::feed::News;
use crate::ids::{GameId, PlayerId};
use crate::play::GameView;

#[derive(Queryable)]
pub struct GameVersion {
    pub id: GameId,
    pub version: i32,
    pub is_open: bool,
}

impl Games {
    /// The time, and the player's games that are open or ended since `since`, which is that time by
    /// default. Ends commit out of order, so a few from just before are included.
    pub async fn versions(
        &self,
        player: PlayerId,
        Known { rules, tournaments }: Known,
        since: Option<Time>,
    ) -> Result<(Time, Vec<GameVersion>), DbError> {
        use schema::seats::{ended_at, game_id, player_id, table};
        let read = async |conn: &mut crate::db::Conn| {
            let time: Time = diesel::select(now()).get_result(conn).await?;
            let versions = (table.inner_join(games::table))
                .filter(
                    player_id
                        .eq(player)
                        .and(ended_at.gt(since.unwrap_or(time).min(time) - COMMIT_LAG)),
                )
                .filter(schema::seats::rules.eq_any(rules.names()))
                .filter(schema::seats::in_tournament.le(tournaments))
                .order((ended_at, game_id))
                .select((games::id, games::version, games::end_reason.is_null()));
            versions.load(conn).await.map(|versions| (time, versions))
        };
        self.db.run(read).await
    }

    /// The game, as of this wake-up or later.
    pub async fn view_of(&self, wake_up: WakeUp, caller: Caller) -> Result<GameView, GameError> {
        match wake_up.news {
            News::Saved(Saved(game)) => view_for(&game, caller),
            News::Version(_) | News::Changed => self.view(wake_up.game, caller).await,
        }
    }

    pub async fn views(&self, ids: &[GameId], caller: Caller) -> Result<Vec<GameView>, GameError> {
        let games = self.db.run(async |conn| store::read_sound(conn, ids).await).await?;
        games.into_iter().flatten().map(|game| view_for(&game, caller)).collect()
    }
}
