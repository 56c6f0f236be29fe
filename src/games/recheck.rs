//! Covers lost wake-ups, by comparing what the streams follow with how it was at the last look.

use std::collections::HashMap;
use std::time::Duration;

use diesel::QueryableByName;
use diesel::sql_types::{Array, Integer, Nullable, Timestamptz, Uuid};
use diesel_async::RunQueryDsl;

use super::{Games, seats};
use crate::db::{DbError, Time, Work};
use crate::feed::Topic;
use crate::ids::{GameId, PlayerId};

const READ_AT_ONCE: usize = 500;

/// Or thousands of new streams would all read at once and crowd out moves.
const WOKEN_AT_ONCE: usize = 20;
const BETWEEN_WAKINGS: Duration = Duration::from_millis(5);

const FINGERPRINTS: &str = "
    SELECT NULL AS player, NULL AS last_end, ARRAY[id] AS games, ARRAY[version] AS versions
    FROM games WHERE id = ANY($1)
    UNION ALL
    SELECT player, (SELECT max(ended_at) FROM seats WHERE player_id = player AND ended_at < $3),
        coalesce(games, '{}'), coalesce(versions, '{}')
    FROM unnest($2) player, LATERAL (
        SELECT array_agg(game_id ORDER BY game_id) AS games, array_agg(version ORDER BY game_id) AS versions
        FROM seats JOIN games ON games.id = game_id WHERE player_id = player AND ended_at = $3
    ) fingerprint";

/// Of a game, or of a player's open games. It differs once they have changed.
#[derive(QueryableByName)]
pub struct Fingerprint {
    #[diesel(sql_type = Nullable<Uuid>)]
    player: Option<PlayerId>,
    #[diesel(sql_type = Nullable<Timestamptz>)]
    last_end: Option<Time>,
    #[diesel(sql_type = Array<Uuid>)]
    games: Vec<GameId>,
    #[diesel(sql_type = Array<Integer>)]
    versions: Vec<i32>,
}

impl Fingerprint {
    fn topic(&self) -> Topic {
        self.player.map_or_else(|| Topic::Game(self.games[0]), Topic::Player)
    }
}

impl Games {
    /// Wakes the streams whose game or player differs from `seen`.
    pub async fn recheck(&self, seen: &mut HashMap<Topic, Fingerprint>) -> Result<(), DbError> {
        let (mut current, mut woken) = (HashMap::new(), 0);
        for topics in self.feed.watched().chunks(READ_AT_ONCE) {
            for now in self.fingerprints(topics).await? {
                woken += usize::from(self.wake_for(&now, seen.get(&now.topic())));
                current.insert(now.topic(), now);
                if woken == WOKEN_AT_ONCE {
                    woken = 0;
                    tokio::time::sleep(BETWEEN_WAKINGS).await;
                }
            }
        }
        *seen = current;
        Ok(())
    }

    async fn fingerprints(&self, topics: &[Topic]) -> Result<Vec<Fingerprint>, DbError> {
        let (mut games, mut players) = (Vec::new(), Vec::new());
        for &topic in topics {
            match topic {
                Topic::Game(game) => games.push(game),
                Topic::Player(player) => players.push(player),
                Topic::Session(_) => {}
            }
        }
        let query = diesel::sql_query(FINGERPRINTS)
            .bind::<Array<Uuid>, _>(games)
            .bind::<Array<Uuid>, _>(players)
            .bind::<Timestamptz, _>(seats::OPEN);
        self.db.for_work(Work::Bulk).run(async |conn| query.load(conn).await).await
    }

    /// At a person's pace nearly every shot is found here, long after its streams have sent it. They are
    /// left alone if it was saved here, and otherwise told its version, so that they read nothing. Says
    /// whether it woke any.
    fn wake_for(&self, now: &Fingerprint, before: Option<&Fingerprint>) -> bool {
        let same_games = |it: &&Fingerprint| (it.last_end, &it.games) == (now.last_end, &now.games);
        let Some(before) = before.filter(same_games) else {
            self.feed.wake_here([now.topic()]);
            return true;
        };
        let mut has_woken = false;
        for ((&game, &version), &earlier) in
            now.games.iter().zip(&now.versions).zip(&before.versions)
        {
            if version != earlier && !self.recent.has_announced(game, version) {
                self.feed.tell_version(now.topic(), game, version);
                has_woken = true;
            }
        }
        has_woken
    }
}
