//! Counts finished games, in the transaction that ends them.

use std::collections::{BTreeMap, HashMap};

use diesel::QueryResult;
use diesel::sql_types::{Double, Nullable, Text, Timestamptz, Uuid};
use diesel_async::RunQueryDsl;

use super::glicko::Rating;
use super::standing::whole;
use crate::db::schema::standings;
use crate::db::{Conn, Sql, Time, Values};
use crate::ids::PlayerId;
use crate::play::GameResult;
use crate::rules::{BySide, RuleSet, Side};

/// What some games add to one player's standing.
#[derive(Default)]
struct Counts {
    wins: i32,
    losses: i32,
    shots: i32,
    hits: i32,
    rated_wins: i32,
    rated_losses: i32,
    real_games: i32,
}

impl Counts {
    fn rated_games(&self) -> i32 {
        self.rated_wins + self.rated_losses
    }
}

/// What a rated game did to its players' whole ratings, so that the changes add up to what they see.
pub struct Rated {
    pub after: BySide<i16>,
    pub changes: BySide<i16>,
}

/// Gives what each game did, if it is rated. Ratings are read here, under a lock, so games
/// that end together each build on the one before.
pub async fn record_results(
    conn: &mut Conn,
    results: &[(GameResult, Time)],
) -> QueryResult<Vec<Option<Rated>>> {
    let mut rated: Vec<Option<Rated>> = results.iter().map(|_| None).collect();
    // In their order, which is the order to lock their rows in.
    for rules in RuleSet::all() {
        let (own, places): (Vec<_>, Vec<_>) = results
            .iter()
            .copied()
            .zip(&mut rated)
            .filter(|((result, _), _)| result.rules == rules)
            .unzip();
        if own.is_empty() {
            continue;
        }
        let counts = count(&own);
        let mut ratings = add_counts(conn, rules, &counts).await?;
        for ((result, time), place) in own.into_iter().zip(places) {
            *place = rate(&mut ratings, result, time);
        }
        ratings.retain(|player, _| counts[player].rated_games() > 0);
        save_ratings(conn, rules, &ratings).await?;
    }
    Ok(rated)
}

/// In the order of the players' ids, which is the order to lock their rows in.
fn count(results: &[(GameResult, Time)]) -> BTreeMap<PlayerId, Counts> {
    let mut by_player = BTreeMap::<PlayerId, Counts>::new();
    for (GameResult { winner, rated, is_real, sides, .. }, _) in results {
        for side in Side::BOTH {
            let counts = by_player.entry(sides[side].player).or_default();
            counts.wins += i32::from(side == *winner);
            counts.losses += i32::from(side != *winner);
            counts.shots += sides[side].shots;
            counts.hits += sides[side].hits;
            counts.rated_wins += i32::from(*rated && side == *winner);
            counts.rated_losses += i32::from(*rated && side != *winner);
            counts.real_games += i32::from(*rated && *is_real);
        }
    }
    by_player
}

/// Only a real game raises a rating, or accounts could resign to each other. Any loss lowers one, or
/// resigning early would be a way out.
fn rate(
    ratings: &mut HashMap<PlayerId, Rating>,
    GameResult { winner, rated, is_real, sides, .. }: GameResult,
    time: Time,
) -> Option<Rated> {
    let before = rated.then(|| BySide::from_fn(|side| ratings[&sides[side].player]))?;
    let after = BySide::from_fn(|side| {
        let after = match side == winner {
            true if !is_real => {
                Rating { rated_at: before[side].rated_at.or(Some(time)), ..before[side] }
            }
            won => before[side].after(&[(before[!side], won)], time),
        };
        ratings.insert(sides[side].player, after);
        whole(after.rating)
    });
    Some(Rated { after, changes: BySide::from_fn(|side| after[side] - whole(before[side].rating)) })
}

/// Locks the players' rows, and gives their ratings.
async fn add_counts(
    conn: &mut Conn,
    rules: RuleSet,
    counts: &BTreeMap<PlayerId, Counts>,
) -> QueryResult<HashMap<PlayerId, Rating>> {
    let each = |count: fn(&Counts) -> i32| counts.values().map(count);
    let sums = [
        Values::of(standings::wins, each(|counts| counts.wins)),
        Values::of(standings::losses, each(|counts| counts.losses)),
        Values::of(standings::shots, each(|counts| counts.shots)),
        Values::of(standings::hits, each(|counts| counts.hits)),
        Values::of(standings::rated_games, each(Counts::rated_games)),
        Values::of(standings::rated_wins, each(|counts| counts.rated_wins)),
        Values::of(standings::rated_losses, each(|counts| counts.rated_losses)),
        Values::of(standings::real_games, each(|counts| counts.real_games)),
    ];
    let names = sums.each_ref().map(Values::name);
    let mut columns = vec![
        Values::of(standings::player_id, counts.keys()),
        Values::of(standings::rules, counts.keys().map(|_| rules.name())),
    ];
    columns.extend(sums);
    let add = Sql::new("INSERT INTO standings AS kept (")
        .list(columns.iter().map(Values::name), Sql::text)
        .text(") ")
        .rows(columns)
        .text(" ON CONFLICT (player_id, rules) DO UPDATE SET ")
        .list(names, |sql, name| {
            sql.text(name).text(" = kept.").text(name).text(" + excluded.").text(name)
        })
        .text(" RETURNING player_id, rating, deviation, volatility, rated_at");
    let ratings = add.giving::<(Uuid, (Double, Double, Double, Nullable<Timestamptz>))>();
    Ok(ratings.load::<(PlayerId, Rating)>(conn).await?.into_iter().collect())
}

async fn save_ratings(
    conn: &mut Conn,
    rules: RuleSet,
    ratings: &HashMap<PlayerId, Rating>,
) -> QueryResult<()> {
    if ratings.is_empty() {
        return Ok(());
    }
    let update = Sql::new(
        "UPDATE standings kept SET rating = new.rating, deviation = new.deviation,
            volatility = new.volatility, rated_at = new.rated_at FROM ",
    )
    .rows([
        Values::of(standings::player_id, ratings.keys()),
        Values::of(standings::rating, ratings.values().map(|new| new.rating)),
        Values::of(standings::deviation, ratings.values().map(|new| new.deviation)),
        Values::of(standings::volatility, ratings.values().map(|new| new.volatility)),
        Values::of(standings::rated_at, ratings.values().map(|new| new.rated_at)),
    ])
    .text(" new WHERE kept.player_id = new.player_id AND rules = ")
    .value::<Text, _>(rules.name());
    update.execute(conn).await.map(drop)
}
