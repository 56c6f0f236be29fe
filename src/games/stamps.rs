//! Two numbers that differ once anything that a game was read from has changed, whoever changed it.

use diesel::expression::{
    AppearsOnTable, Expression, SelectableExpression, ValidGrouping, is_aggregate,
};
use diesel::pg::Pg;
use diesel::query_builder::{AstPass, QueryFragment, QueryId};
use diesel::sql_types::{BigInt, Nullable};

use super::schema::games;

/// Any update of a row changes its `xmin`. After a failover that has lost commits an `xmin` can come
/// again, and then one of the other two differs.
pub const OF_GAME: &str =
    "hash_record_extended(ROW(games.xmin, games.updated_at, games.shots_ahead), 0)";

/// For the names and the ratings, which a view shows and the game's row does not hold.
pub const OF_PLAYERS: &str = "hash_record_extended(ROW(
    (SELECT xmin FROM players WHERE id = games.host_id),
    (SELECT xmin FROM players WHERE id = games.visitor_id),
    (SELECT xmin FROM standings WHERE player_id = games.host_id AND rules = games.rules),
    (SELECT xmin FROM standings WHERE player_id = games.visitor_id AND rules = games.rules)), 0)";

#[derive(Clone, Copy, diesel::Queryable)]
pub struct Stamps {
    pub game: i64,
    pub players: i64,
}

/// Selects the stamps of a battle between two people. Other games have none: they change seldom, or
/// have a bot whose reply costs far more than a read.
#[derive(Clone, Copy, QueryId)]
pub struct StampsOfBattle;

impl Expression for StampsOfBattle {
    type SqlType = Nullable<(BigInt, BigInt)>;
}

impl AppearsOnTable<games::table> for StampsOfBattle {}

impl SelectableExpression<games::table> for StampsOfBattle {}

impl ValidGrouping<()> for StampsOfBattle {
    type IsAggregate = is_aggregate::No;
}

impl QueryFragment<Pg> for StampsOfBattle {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Pg>) -> diesel::QueryResult<()> {
        let if_battle = "CASE WHEN games.status = 'playing' AND games.bot_version IS NULL THEN ";
        for part in [if_battle, OF_GAME, " END, ", if_battle, OF_PLAYERS, " END"] {
            out.push_sql(part);
        }
        Ok(())
    }
}
