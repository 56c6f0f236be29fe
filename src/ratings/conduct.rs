//! Keeps matchmaking from being farmed, or spoilt by players who leave.

use std::collections::BTreeMap;

use chrono::TimeDelta;
use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use crate::db::schema::{departures, rated_pairings as pairings};
use crate::db::{Conn, Db, DbError, Sql, Time, Values, delete_oldest};
use crate::ids::{GameId, PlayerId};
use crate::rules::RuleSet;

const RATED_GAMES_PER_PAIR: usize = 3;
const PAIRINGS_COUNT_FOR: TimeDelta = TimeDelta::days(1);

const DEPARTURES_BEFORE_WAIT: usize = 3;
const DEPARTURES_COUNT_FOR: TimeDelta = TimeDelta::hours(1);
const WAIT: TimeDelta = TimeDelta::minutes(5);

/// A rated game that has begun, with its host and its visitor.
pub struct Pairing {
    pub game: GameId,
    pub rules: RuleSet,
    pub players: [PlayerId; 2],
}

pub async fn record_pairings(conn: &mut Conn, paired: &[Pairing]) -> QueryResult<()> {
    if paired.is_empty() {
        return Ok(());
    }
    let rows = || paired.iter().flat_map(|pairing| [(pairing, 0), (pairing, 1)]);
    let insert = Sql::new("INSERT INTO rated_pairings (game_id, rules, player_id, opponent_id) ")
        .rows([
            Values::of(pairings::game_id, rows().map(|(pairing, _)| pairing.game)),
            Values::of(pairings::rules, rows().map(|(pairing, _)| pairing.rules.name())),
            Values::of(pairings::player_id, rows().map(|(pairing, side)| pairing.players[side])),
            Values::of(
                pairings::opponent_id,
                rows().map(|(pairing, side)| pairing.players[1 - side]),
            ),
        ]);
    insert.execute(conn).await.map(drop)
}

/// Each of these players with an opponent with whom they have had a day's rated games, and the name of
/// those games' rule set.
pub async fn exhausted_opponents(
    mut conn: &Conn,
    players: &[PlayerId],
    time: Time,
) -> QueryResult<Vec<(PlayerId, PlayerId, String)>> {
    // The time is judged here, so that PostgreSQL does not go by the index for tidying.
    let query = pairings::table.filter(pairings::player_id.eq_any(players)).select((
        (pairings::player_id, pairings::opponent_id, pairings::rules),
        pairings::paired_at,
    ));
    let times = recent_by_key(query.load(&mut conn).await?, time - PAIRINGS_COUNT_FOR);
    Ok(times
        .into_iter()
        .filter(|(_, times)| times.len() >= RATED_GAMES_PER_PAIR)
        .map(|(pair, _)| pair)
        .collect())
}

pub async fn record_departures(conn: &mut Conn, left: &[(PlayerId, GameId)]) -> QueryResult<()> {
    let row = |&(player, game)| (departures::player_id.eq(player), departures::game_id.eq(game));
    let rows: Vec<_> = left.iter().map(row).collect();
    if !rows.is_empty() {
        diesel::insert_into(departures::table).values(rows).execute(conn).await?;
    }
    Ok(())
}

/// Those of these players who must still wait before asking for a match, and how long.
pub async fn waits(
    mut conn: &Conn,
    players: &[PlayerId],
    time: Time,
) -> QueryResult<Vec<(PlayerId, TimeDelta)>> {
    let query = departures::table
        .filter(departures::player_id.eq_any(players))
        .select((departures::player_id, departures::left_at));
    let wait = |(player, times): (_, Vec<Time>)| {
        let last = times.iter().max().filter(|_| times.len() >= DEPARTURES_BEFORE_WAIT)?;
        Some((player, *last + WAIT - time)).filter(|(_, left)| *left > TimeDelta::zero())
    };
    Ok(recent_by_key(query.load(&mut conn).await?, time - DEPARTURES_COUNT_FOR)
        .into_iter()
        .filter_map(wait)
        .collect())
}

fn recent_by_key<Key: Ord>(rows: Vec<(Key, Time)>, since: Time) -> BTreeMap<Key, Vec<Time>> {
    let mut by_key = BTreeMap::<_, Vec<_>>::new();
    for (key, time) in rows.into_iter().filter(|(_, time)| *time > since) {
        by_key.entry(key).or_default().push(time);
    }
    by_key
}

pub(super) async fn remove_all(conn: &mut Conn, player: PlayerId) -> QueryResult<()> {
    diesel::delete(pairings::table.filter(pairings::player_id.eq(player))).execute(conn).await?;
    let own = departures::table.filter(departures::player_id.eq(player));
    diesel::delete(own).execute(conn).await.map(drop)
}

/// Forgets what no longer counts.
pub async fn tidy(db: &Db, time: Time) -> Result<(), DbError> {
    delete_oldest(db, "rated_pairings", "paired_at", time - PAIRINGS_COUNT_FOR).await?;
    delete_oldest(db, "departures", "left_at", time - DEPARTURES_COUNT_FOR).await
}
