//! The start, and the rounds of a knockout and a Swiss. A round is drawn in one transaction, and its games
//! are then made a hundred at a time.

use std::cmp::Reverse;
use std::collections::HashMap;

use chrono::TimeDelta;
use diesel::QueryResult;
use rand::seq::SliceRandom;

use super::draw::swiss::{self, Contender};
use super::draw::{Pair, knockout, rounds_for};
use super::ending;
use super::entries::{self, Entry, Field, by_player};
use super::pairings::{self, Pairing};
use super::row::Tournament;
use crate::accounts::{Player, blocks};
use crate::db::Conn;
use crate::games::{GameError, LockedGame, Tx};
use crate::ids::PlayerId;
use crate::lobby::FirstShot;
use crate::play::{NewGame, Terms};
use crate::ratings::{Known, Standing, whole};
use crate::rules::{BySide, Side};
use crate::wire::{TournamentFormat, TournamentStatus};

const SEATED_AT_ONCE: usize = 100;
/// The pause when none could be seated.
const WHILE_LOCKED: TimeDelta = TimeDelta::milliseconds(200);

/// Seeds the players by rating and begins the first round, or cancels a tournament that has under two.
pub async fn begin(tx: &mut Tx<'_>, tournament: &mut Tournament) -> Result<(), GameError> {
    let mut field = entries::all(tx.conn, tournament.id).await?;
    if field.len() < 2 {
        return ending::cancel(tx, tournament).await;
    }
    let ratings = Known::of(tx.conn, &Vec::from_iter(field.iter().map(|it| it.player_id))).await?;
    let rating = |player| {
        ratings.rating(player, tournament.terms.rules).unwrap_or(whole(Standing::default().rating))
    };
    field.sort_by_cached_key(|entry| (Reverse(rating(entry.player_id)), entry.seed));
    field.iter_mut().zip(1..).for_each(|(entry, seed)| entry.seed = seed);
    entries::save(tx.conn, tournament.id, &field).await?;

    tournament.progress.status = TournamentStatus::Running;
    if tournament.is_arena() {
        let end = Some(tx.now().await? + tournament.round_length());
        let progress = &mut tournament.progress;
        (progress.round, progress.round_ends_at, progress.look_at) = (1, end, end);
        return Ok(());
    }
    tournament.progress.last_round =
        Some(tournament.terms.rounds.unwrap_or(rounds_for(field.len()) as i32));
    go_on(tx, tournament).await
}

/// Once the round before has ended, draws the next or finishes. Then seats some of those who wait for their game.
pub async fn go_on(tx: &mut Tx<'_>, tournament: &mut Tournament) -> Result<(), GameError> {
    if !pairings::any_undecided(tx.conn, tournament.id).await? {
        let pairs = draw(tx.conn, tournament).await?;
        if pairs.is_empty() {
            return ending::finish(tx, tournament).await;
        }
        start_round(tx, tournament, pairs).await?;
    }
    let pause = if seat_some(tx, tournament).await? { TimeDelta::zero() } else { WHILE_LOCKED };
    let has_work = !pairings::unseated(tx.conn, tournament.id, 1).await?.is_empty()
        || !pairings::any_undecided(tx.conn, tournament.id).await?;
    tournament.progress.look_at = has_work.then_some(tx.now().await? + pause);
    Ok(())
}

/// It is empty if there is no further round.
async fn draw(conn: &mut Conn, tournament: &Tournament) -> QueryResult<Vec<Pair<PlayerId>>> {
    let (id, round) = (tournament.id, tournament.progress.round);
    let mut field = by_player(entries::all(conn, id).await?);
    let is_swiss = tournament.terms.format == TournamentFormat::Swiss;
    let first_needed = if is_swiss { 1 } else { round };
    let earlier = pairings::after(conn, id, (first_needed, -1), round, i32::MAX as usize).await?;
    let mut contenders = Vec::new();
    if is_swiss {
        contenders = with_histories(&field, &earlier);
        save_tiebreaks(conn, tournament, &mut field, &contenders).await?;
    }
    field.retain(|_, entry| !entry.is_out);
    Ok(if Some(round) >= tournament.progress.last_round {
        Vec::new()
    } else if is_swiss {
        contenders.retain(|contender| field.contains_key(&contender.player));
        swiss::round(with_blocks(conn, contenders).await?).unwrap_or_default()
    } else if round == 0 {
        let mut seeded = Vec::from_iter(field.keys().copied());
        seeded.sort_by_cached_key(|player| field[player].seed);
        knockout::first_round(&seeded)
    } else {
        let winners = earlier.iter().filter_map(|it| Some((it.place as usize, it.winner_id?)));
        knockout::next_round(winners.filter(|(_, winner)| field.contains_key(winner)))
    })
}

/// In a random order.
fn with_histories(field: &Field, earlier: &[Pairing]) -> Vec<Contender<PlayerId>> {
    let fresh = |&Entry { player_id: player, score, .. }: &Entry| {
        (player, Contender { player, score, byes: 0, met: Vec::new(), shuns: Vec::new() })
    };
    let mut all: HashMap<_, _> = field.values().map(fresh).collect();
    for &Pairing { first_id, second_id, .. } in earlier {
        let Some(second_id) = second_id else {
            all.entry(first_id).and_modify(|it| it.byes += 1);
            continue;
        };
        all.entry(first_id).and_modify(|it| it.met.push(second_id));
        all.entry(second_id).and_modify(|it| it.met.push(first_id));
    }
    let mut all = Vec::from_iter(all.into_values());
    all.shuffle(&mut rand::rng());
    all
}

async fn save_tiebreaks(
    conn: &mut Conn,
    tournament: &Tournament,
    field: &mut Field,
    histories: &[Contender<PlayerId>],
) -> QueryResult<()> {
    let mut changed = Vec::new();
    for Contender { player, met, .. } in histories {
        let sum = met.iter().filter_map(|opponent| field.get(opponent)).map(|it| it.score).sum();
        if let Some(entry) = field.get_mut(player).filter(|entry| entry.tiebreak != sum) {
            entry.tiebreak = sum;
            changed.push(player);
        }
    }
    entries::save(conn, tournament.id, changed.into_iter().map(|player| &field[player])).await
}

async fn with_blocks(
    conn: &mut Conn,
    mut contenders: Vec<Contender<PlayerId>>,
) -> QueryResult<Vec<Contender<PlayerId>>> {
    let mut shunned = HashMap::<PlayerId, Vec<PlayerId>>::new();
    for (player, other) in
        blocks::either_way(conn, &Vec::from_iter(contenders.iter().map(|it| it.player))).await?
    {
        shunned.entry(player).or_default().push(other);
    }
    contenders.iter_mut().for_each(|it| it.shuns = shunned.remove(&it.player).unwrap_or_default());
    Ok(contenders)
}

async fn start_round(
    tx: &mut Tx<'_>,
    tournament: &mut Tournament,
    pairs: Vec<Pair<PlayerId>>,
) -> Result<(), GameError> {
    let round = tournament.progress.round + 1;
    let drawn = Vec::from_iter(pairs.into_iter().map(|pair| Pairing::new(round, pair)));
    pairings::save(tx.conn, tournament.id, &drawn).await?;
    let with_byes = Vec::from_iter(drawn.iter().filter_map(|pairing| pairing.winner_id));
    let mut with_byes = entries::of_each(tx.conn, tournament.id, &with_byes).await?;
    with_byes.iter_mut().for_each(|entry| entry.score += 1);
    entries::save(tx.conn, tournament.id, &with_byes).await?;
    tournament.progress.round = round;
    tournament.progress.round_ends_at = Some(tx.now().await? + tournament.round_length());
    Ok(())
}

/// A pairing waits while either player's seats are locked. If one of the two has left since the draw, the other wins.
/// Says whether it got to any.
async fn seat_some(tx: &mut Tx<'_>, tournament: &mut Tournament) -> Result<bool, GameError> {
    let mut waiting = pairings::unseated(tx.conn, tournament.id, SEATED_AT_ONCE).await?;
    let free =
        tx.try_lock_seats(&Vec::from_iter(waiting.iter().flat_map(Pairing::players))).await?;
    waiting.retain(|pairing| pairing.players().all(|player| free.contains(&player)));
    if waiting.is_empty() {
        return Ok(false);
    }
    let ids = Vec::from_iter(waiting.iter().flat_map(Pairing::players));
    let mut field = by_player(entries::of_each(tx.conn, tournament.id, &ids).await?);
    let present = Player::with_ids(tx.conn, &ids).await?.into_iter();
    let mut present: HashMap<_, _> = present.map(|player| (player.id, player)).collect();
    present.retain(|id, _| field.get(id).is_some_and(|entry| !entry.is_out));

    // After a stop in the middle of the seating, those who come late must not have a short round.
    let (now, length) = (tx.now().await?, tournament.round_length());
    let shared =
        tournament.progress.round_ends_at.filter(|&end| (end - now - length).abs() <= length / 10);
    let finish_by = *tournament.progress.round_ends_at.insert(shared.unwrap_or(now + length));
    let (rules, turn_seconds) = (tournament.terms.rules, tournament.terms.round_seconds);
    let mut games = Vec::new();
    for pairing in &mut waiting {
        let (host, visitor) = match (
            present.remove(&pairing.first_id),
            pairing.second_id.and_then(|id| present.remove(&id)),
        ) {
            (Some(host), Some(visitor)) => (host, visitor),
            (host, visitor) => {
                (pairing.is_decided, pairing.winner_id) = (true, host.or(visitor).map(|it| it.id));
                if let Some(winner) = pairing.winner_id.and_then(|id| field.get_mut(&id)) {
                    winner.score += 1;
                }
                continue;
            }
        };
        let [Some(hosts), Some(visitors)] = field.get_disjoint_mut([&host.id, &visitor.id]) else {
            continue;
        };
        let mut both = BySide { host: hosts, visitor: visitors };
        let fleets = BySide::from_fn(|side| both[side].take_fleet(rules));
        let terms = Terms { rules, turn_seconds, first: FirstShot::Random.side() };
        let new = NewGame::new(host.into(), tournament.meeting(Some(visitor.into())), terms);
        let game = LockedGame::start(new.in_round(fleets, finish_by)?, now);
        pairing.game_id = Some(game.overview().id);
        Side::BOTH.into_iter().for_each(|side| both[side].game_id = pairing.game_id);
        games.push(game);
        // Drawing fleets takes a while, and other games' shots pass through this thread.
        tokio::task::yield_now().await;
    }
    tx.save_all(games).await?;
    pairings::save(tx.conn, tournament.id, &waiting).await?;
    entries::save(tx.conn, tournament.id, field.values()).await?;
    Ok(true)
}
