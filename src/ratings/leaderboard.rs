//! Everyone who has played a rated game and is not suspended: settled ratings first, and then provisional ones.

use diesel::sql_types::{BigInt, Double, Int4};
use diesel_async::RunQueryDsl;
use serde::{Deserialize, Serialize};

use super::order::{DOWNWARDS, IS_SHOWN, Key, KeyType, UPWARDS, rated};
use super::{Ratings, Standing};
use crate::accounts::{PARTICIPANT_WITH_ID, ParticipantType};
use crate::db::page::Page;
use crate::db::{DbError, Sql};
use crate::ids::PlayerId;
use crate::play::Participant;
use crate::rules::RuleSet;

pub struct Leader {
    pub rank: u32,
    pub player: Participant,
    pub standing: Standing,
}

/// A row of the leaderboard, after which a page begins.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Rung {
    /// The number of rows down to this one. It exceeds the rank where ratings are equal.
    place: u32,
    rank: u32,
    score: i32,
    player: PlayerId,
}

impl Rung {
    const TOP: Self = Self { place: 0, rank: 0, score: Key::TOP.0, player: Key::TOP.1 };

    fn next(self, score: i32, player: PlayerId) -> Self {
        let place = self.place.saturating_add(1);
        Self { place, rank: if score == self.score { self.rank } else { place }, score, player }
    }
}

type StandingType = (Int4, Int4, Int4, Int4, Int4, Int4, Int4, Double, Double, Int4, Int4);

impl Ratings {
    pub async fn leaderboard(
        &self,
        rules: RuleSet,
        after: Option<Rung>,
        limit: usize,
    ) -> Result<Page<Leader, Rung>, DbError> {
        let mut rung = after.unwrap_or(Rung::TOP);
        let query = Sql::new("SELECT ")
            .text(PARTICIPANT_WITH_ID)
            .text("player_id), wins, losses, shots, hits, rated_games, rated_wins, rated_losses, rating, deviation")
            .text(", real_games, score")
            .append(shown(rules, Key(rung.score, rung.player).those_below(), DOWNWARDS, limit + 1))
            .giving::<(ParticipantType, StandingType)>();
        let found: Vec<(Participant, Standing)> =
            self.db.run(async |conn| query.load(conn).await).await?;
        let leader = |(player, standing): (Participant, Standing)| {
            rung = rung.next(standing.score, player.id);
            (Leader { rank: rung.rank, player, standing }, rung)
        };
        Ok(Page::cut(found.into_iter().map(leader), limit))
    }

    /// Where a page begins that has the player in its middle. It is the top for one who is near it, or unrated.
    pub async fn start_around(
        &self,
        rules: RuleSet,
        player: PlayerId,
        limit: usize,
    ) -> Result<Option<Rung>, DbError> {
        let Some(own) = self.standing(rules, player).await?.key(player) else { return Ok(None) };
        let steps = limit / 2 + 1;
        let query = Sql::new("SELECT score, player_id")
            .append(shown(rules, own.those_above(), UPWARDS, steps))
            .giving::<KeyType>();
        let above: Vec<Key> = self.db.run(async |conn| query.load(conn).await).await?;
        let Some(&key @ Key(score, player)) = above.get(steps - 1) else { return Ok(None) };
        let ranks = &self.ranks[rules.index()];
        let place = ranks.of(own).await?.saturating_sub(steps as u32).max(1);
        let rank = ranks.of(key.first_of_score()).await?.min(place);
        Ok(Some(Rung { place, rank, score, player }))
    }
}

fn shown(rules: RuleSet, those: Sql<'static>, order: &'static str, most: usize) -> Sql<'static> {
    let rows = rated(rules).append(those).text(" AND ").text(IS_SHOWN).text(order);
    rows.text("LIMIT ").value::<BigInt, _>(most as i64)
}
