//! Who is online. Each instance notes in memory whom it has seen, and writes that in batches: at once
//! for someone who has just come, and then at most every [`BETWEEN_WRITES`].

use std::collections::HashMap;
use std::time::{Duration, Instant};

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Double, Uuid};
use diesel_async::RunQueryDsl;
use parking_lot::Mutex;

use super::Accounts;
use crate::db::{Conn, DbError, Sql, Time, Values, now};
use crate::ids::PlayerId;

const ONLINE_FOR: chrono::TimeDelta = chrono::TimeDelta::seconds(90);
const BETWEEN_WRITES: Duration = Duration::from_secs(25);
const WRITTEN_AT_ONCE: usize = 1000;

diesel::table! {
    presence (player_id) {
        player_id -> Uuid,
        seen_at -> Timestamptz,
    }
}

#[derive(Default)]
pub struct Sightings(Mutex<HashMap<PlayerId, Sighting>>);

struct Sighting {
    at: Instant,
    written_at: Option<Instant>,
}

impl Sightings {
    fn note(&self, player: PlayerId, at: Instant) {
        self.0.lock().entry(player).or_insert(Sighting { at, written_at: None }).at = at;
    }

    /// Those that are to be written now, each with its age. It drops those that never will be.
    fn due(&self, now: Instant) -> Vec<(PlayerId, Duration)> {
        let mut due = Vec::new();
        self.0.lock().retain(|&player, &mut Sighting { at, written_at }| {
            if written_at.is_some_and(|written_at| now - written_at < BETWEEN_WRITES) {
                return true;
            }
            // A deleted player's is never written, and ends here.
            let is_news = written_at.is_none_or(|written_at| at >= written_at)
                && now - at < 2 * BETWEEN_WRITES;
            due.extend(is_news.then_some((player, now - at)));
            is_news
        });
        due
    }

    fn note_written(&self, players: &[PlayerId], now: Instant) {
        let mut all = self.0.lock();
        for &player in players {
            all.entry(player).and_modify(|sighting| sighting.written_at = Some(now));
        }
    }
}

impl Accounts {
    pub fn note_seen(&self, player: PlayerId) {
        self.sightings.note(player, Instant::now());
    }

    pub async fn write_presence(&self) -> Result<(), DbError> {
        let now = Instant::now();
        for seen in self.sightings.due(now).chunks(WRITTEN_AT_ONCE) {
            let written = self.db.run(async |conn| write(conn, seen).await).await?;
            self.sightings.note_written(&written, now);
        }
        Ok(())
    }

    pub async fn last_seen(&self, player: PlayerId) -> Result<Option<Time>, DbError> {
        let seen_at = presence::table.find(player).select(presence::seen_at);
        self.db.run(async |conn| seen_at.first(conn).await.optional()).await
    }
}

/// Gives those whom it wrote. It passes over a row that is locked, so it is in no deadlock. The lock
/// on a player's row keeps a deletion from missing their first row here.
async fn write(conn: &mut Conn, seen: &[(PlayerId, Duration)]) -> QueryResult<Vec<PlayerId>> {
    let write = Sql::new("WITH seen AS (SELECT id, now() - make_interval(secs => age) AS at FROM ")
        .rows([
            Values::named::<Uuid, _>("id", seen.iter().map(|(player, _)| player)),
            Values::named::<Double, _>("age", seen.iter().map(|(_, age)| age.as_secs_f64())),
        ])
        .text(
            " sent), renewed AS (
                UPDATE presence SET seen_at = least(greatest(seen_at, at), now()) FROM seen
                WHERE player_id = id AND player_id = ANY (ARRAY (
                    SELECT player_id FROM presence WHERE player_id = ANY (ARRAY (SELECT id FROM seen))
                    FOR UPDATE SKIP LOCKED))
                RETURNING id
            ), added AS (
                INSERT INTO presence SELECT id, at FROM seen WHERE id = ANY (ARRAY (
                    SELECT id FROM players WHERE id = ANY (ARRAY (SELECT id FROM seen EXCEPT TABLE renewed))
                    AND kind <> 'deleted' FOR SHARE SKIP LOCKED))
                ORDER BY id ON CONFLICT DO NOTHING RETURNING player_id
            )
            TABLE renewed UNION ALL TABLE added",
        );
    write.giving::<Uuid>().load(conn).await
}

/// Those of these players who are online, whether or not they hide it.
pub async fn online(conn: &mut Conn, players: &[PlayerId]) -> QueryResult<Vec<PlayerId>> {
    let seen = presence::table.filter(presence::player_id.eq_any(players));
    let seen: Vec<(PlayerId, Time, Time)> =
        seen.select((presence::player_id, presence::seen_at, now())).load(conn).await?;
    Ok(seen.into_iter().filter(|&(_, at, now)| now - at < ONLINE_FOR).map(|it| it.0).collect())
}

/// Those who hide it included. It reads only the rows of the last twelve minutes.
pub async fn count_online(conn: &mut Conn) -> QueryResult<i64> {
    let count = Sql::new("SELECT count(*) FROM presence, (SELECT now() - make_interval(secs => ")
        .value::<Double, _>(ONLINE_FOR.as_seconds_f64())
        .text(")) AS online (since) WHERE period >= floor(extract(epoch FROM since) / 600)::integer AND seen_at > since");
    count.giving::<BigInt>().get_result(conn).await
}

pub(super) async fn forget(conn: &mut Conn, player: PlayerId) -> QueryResult<()> {
    diesel::delete(presence::table.find(player)).execute(conn).await.map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_busy_player_is_written_twice_a_minute_and_last_with_the_time_of_leaving() {
        let (sightings, player, start) =
            (Sightings::default(), PlayerId(uuid::Uuid::nil()), Instant::now());
        let mut written = Vec::new();
        for second in 0..200 {
            let now = start + Duration::from_secs(second);
            if second <= 60 {
                sightings.note(player, now);
            }
            let now = now + Duration::from_millis(1);
            for (player, age) in sightings.due(now) {
                written.push((second, second - age.as_secs()));
                sightings.note_written(&[player], now);
            }
        }
        assert_eq!(written, [(0, 0), (25, 25), (50, 50), (75, 60)]);
        assert!(sightings.0.lock().is_empty());
    }
}
