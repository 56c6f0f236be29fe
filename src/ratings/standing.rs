//! One player's record.

use std::collections::HashMap;

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use skillratings::glicko2::Glicko2Rating;

use super::order::Key;
use crate::db::schema::standings;
use crate::db::{Conn, Named};
use crate::ids::PlayerId;
use crate::rules::RuleSet;

/// With fewer real rated games, a rating is provisional. The column `score` has the same number.
const REAL_GAMES_TO_SETTLE: i32 = 5;

/// Counts every finished game against a person. The rating counts rated games alone.
#[derive(Clone, Copy, Queryable, Selectable)]
#[diesel(table_name = standings)]
pub struct Standing {
    pub wins: i32,
    pub losses: i32,
    pub shots: i32,
    pub hits: i32,
    pub rated_games: i32,
    pub rated_wins: i32,
    pub rated_losses: i32,
    pub rating: f64,
    pub deviation: f64,
    /// How many of the rated games were real.
    real_games: i32,
    /// What the leaderboard is ordered by. The database derives it.
    pub(super) score: i32,
}

impl Default for Standing {
    fn default() -> Self {
        let Glicko2Rating { rating, deviation, .. } = Glicko2Rating::new();
        Self {
            wins: 0,
            losses: 0,
            shots: 0,
            hits: 0,
            rated_games: 0,
            rated_wins: 0,
            rated_losses: 0,
            rating,
            deviation,
            real_games: 0,
            score: 0,
        }
    }
}

impl Standing {
    pub fn is_provisional(&self) -> bool {
        self.real_games < REAL_GAMES_TO_SETTLE
    }

    pub(super) fn key(&self, player: PlayerId) -> Option<Key> {
        (self.rated_games > 0).then_some(Key(self.score, player))
    }
}

/// A rating as players see it.
pub fn whole(rating: f64) -> i16 {
    rating.round() as i16
}

pub(super) async fn of(conn: &mut Conn, rules: RuleSet, player: PlayerId) -> QueryResult<Standing> {
    let query = standings::table.find((player, rules.name())).select(Standing::as_select());
    Ok(query.first(conn).await.optional()?.unwrap_or_default())
}

/// The whole ratings of some players, under the rule sets in which they have one.
pub struct Known(HashMap<(PlayerId, RuleSet), i16>);

impl Known {
    pub async fn of(mut conn: &Conn, players: &[PlayerId]) -> QueryResult<Self> {
        let query = standings::table
            .filter(standings::player_id.eq_any(players).and(standings::rated_games.gt(0)))
            .select((standings::player_id, standings::rules, standings::rating));
        let rows: Vec<(PlayerId, Named<RuleSet>, f64)> = query.load(&mut conn).await?;
        let entry = |(player, rules, rating): (_, Named<_>, _)| {
            Some(((player, rules.known()?), whole(rating)))
        };
        Ok(Self(rows.into_iter().filter_map(entry).collect()))
    }

    pub fn rating(&self, player: PlayerId, rules: RuleSet) -> Option<i16> {
        self.0.get(&(player, rules)).copied()
    }
}

pub(super) async fn remove_all(conn: &mut Conn, player: PlayerId) -> QueryResult<()> {
    let own = standings::table.filter(standings::player_id.eq(player));
    diesel::delete(own).execute(conn).await.map(drop)
}
