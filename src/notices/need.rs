//! What a player's games need of them, which says whether a notice still holds, and gives the badge.

use diesel::QueryResult;

use crate::db::Conn;
use crate::ids::{GameId, PlayerId};
use crate::rules::Action;

/// An open game that waits for something from a player.
pub struct Need {
    pub player: PlayerId,
    pub game: GameId,
    pub action: Action,
    /// `None` if it holds whatever shots are played.
    pub shot_count: Option<usize>,
    pub is_in_tournament: bool,
}

impl Need {
    /// Whether it is the same need as when the game had so many shots.
    pub fn held_at(&self, shot_count: i64) -> bool {
        self.shot_count.is_none_or(|count| count as i64 == shot_count)
    }
}

/// The number on an app's icon, which must be the number of games that the app can show.
pub fn badge<'a>(needs: impl IntoIterator<Item = &'a Need>, with_tournaments: bool) -> usize {
    needs.into_iter().filter(|need| with_tournaments || !need.is_in_tournament).count()
}

/// Finds all that these players' games need of them.
pub trait FindNeeds: AsyncFn(&Conn, &[PlayerId]) -> QueryResult<Vec<Need>> {}

impl<F: AsyncFn(&Conn, &[PlayerId]) -> QueryResult<Vec<Need>>> FindNeeds for F {}
