//! The order of the leaderboard, and the parts of its queries. One index serves them all.

use diesel::sql_types::{Integer, Text, Uuid};

use crate::db::Sql;
use crate::ids::PlayerId;
use crate::rules::RuleSet;

/// A standing's `score`, and its player to order equal scores. The greater comes first.
#[derive(Clone, Copy, PartialEq, PartialOrd, diesel::Queryable)]
pub struct Key(pub i32, pub PlayerId);

pub type KeyType = (Integer, Uuid);

pub const IS_SHOWN: &str =
    "(SELECT suspended FROM players WHERE id = player_id AND suspended) IS NULL";
pub const DOWNWARDS: &str = " ORDER BY score DESC, player_id DESC ";
pub const UPWARDS: &str = " ORDER BY score, player_id ";

pub fn rated(rules: RuleSet) -> Sql<'static> {
    Sql::new(" FROM standings WHERE rated_at IS NOT NULL AND rules = ")
        .value::<Text, _>(rules.name())
}

impl Key {
    /// Before every player.
    pub const TOP: Self = Self(i32::MAX, PlayerId(uuid::Uuid::max()));

    /// Before every player of this score, who all share its rank.
    pub fn first_of_score(self) -> Self {
        Self(self.0, Self::TOP.1)
    }

    pub fn those_below(self) -> Sql<'static> {
        self.compared(" AND (score, player_id) < (")
    }

    pub fn those_above(self) -> Sql<'static> {
        self.compared(" AND (score, player_id) > (")
    }

    /// As a row, so that the index passes over equal scores too.
    fn compared(self, comparison: &'static str) -> Sql<'static> {
        Sql::new(comparison)
            .value::<Integer, _>(self.0)
            .text(", ")
            .value::<Uuid, _>(self.1)
            .text(")")
    }
}
