//! The games that wait in matchmaking. `games_seeking` holds them. Any two that suit each other are
//! paired, so only narrow wishes make a queue long, and few of its waits suit any one seeker.

use diesel::QueryResult;
use diesel::sql_types::{BigInt, Bool, Integer, Text, Uuid};
use diesel_async::RunQueryDsl;

use crate::db::{Conn, Named, Sql};
use crate::ids::{GameId, PlayerId};
use crate::rules::RuleSet;

/// Of one queue's waits, only so many of the longest can be joined.
const MOST_CONSIDERED: i64 = 1000;

const WAITS: &str =
    " FROM games WHERE end_reason IS NULL AND origin = 'matchmaking' AND NOT joined AND ";

/// The host is not suspended and has a session. These are subqueries, which PostgreSQL cannot turn into scans.
const HOST_IS_HERE: &str = "(NOT (SELECT suspended FROM players WHERE id = host_id)
    AND (SELECT true FROM sessions WHERE player_id = host_id AND (ended_at IS NULL) IS TRUE LIMIT 1) IS TRUE)";

/// The terms on which players are paired.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Queue {
    pub rules: RuleSet,
    pub turn_seconds: i32,
    pub rated: bool,
}

impl Queue {
    pub fn lock_key(self) -> i32 {
        ((self.rules.index() as i32) << 24) + self.turn_seconds * 2 + i32::from(self.rated)
    }

    /// Its games with their hosts, the longest waiting first.
    pub async fn waits(self, conn: &mut Conn) -> QueryResult<Vec<(GameId, PlayerId)>> {
        let query = Sql::new("SELECT id, host_id")
            .text(WAITS)
            .text(HOST_IS_HERE)
            .text(" AND turn_seconds = ")
            .value::<Integer, _>(self.turn_seconds)
            .text(" AND rated = ")
            .value::<Bool, _>(self.rated)
            .text(" AND rules = ")
            .value::<Text, _>(self.rules.name())
            .text(" ORDER BY id LIMIT ")
            .value::<BigInt, _>(MOST_CONSIDERED);
        query.giving::<(Uuid, Uuid)>().load(conn).await
    }
}

/// The waits whose host is suspended or has no session left, or those of one such host.
pub async fn abandoned_waits(
    conn: &mut Conn,
    only_of: Option<PlayerId>,
) -> QueryResult<Vec<GameId>> {
    let whose = match only_of {
        Some(host) => Sql::new("host_id = ").value::<Uuid, _>(host).text(" AND "),
        None => Sql::new(""),
    };
    let query = Sql::new("SELECT id")
        .text(WAITS)
        .append(whose)
        .text("NOT ")
        .text(HOST_IS_HERE)
        .text(" ORDER BY turn_seconds, rated, id LIMIT ")
        .value::<BigInt, _>(MOST_CONSIDERED);
    query.giving::<Uuid>().load(conn).await
}

/// The queues in which others than this player wait, with the number of those others.
pub async fn queue_lengths(conn: &mut Conn, player: PlayerId) -> QueryResult<Vec<(Queue, i32)>> {
    let query = Sql::new("SELECT rules, turn_seconds, rated, count(*)::integer")
        .text(WAITS)
        .text("host_id <> ")
        .value::<Uuid, _>(player)
        .text(" GROUP BY turn_seconds, rated, rules");
    let rows: Vec<(Named<RuleSet>, i32, bool, i32)> =
        query.giving::<(Text, Integer, Bool, Integer)>().load(conn).await?;
    let length = |(rules, turn_seconds, rated, waiting): (Named<RuleSet>, _, _, _)| {
        Some((Queue { rules: rules.known()?, turn_seconds, rated }, waiting))
    };
    let mut lengths: Vec<_> = rows.into_iter().filter_map(length).collect();
    lengths.sort_unstable();
    Ok(lengths)
}
