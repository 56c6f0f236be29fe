//! The job that starts tournaments, counts their results and moves them on. Each step is one transaction
//! under the tournament's lock, so any number of instances may run it, and crash at any point.

use std::collections::{BTreeSet, HashMap};

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::row::{Tournament, tournaments};
use super::{TournamentError, ending, entries, making, pairings, rounds};
use crate::db::{Conn, Db, now};
use crate::games::{Games, Tx, take_results, with_results};
use crate::ids::TournamentId;
use crate::wire::{TournamentFormat, TournamentStatus};

const COUNTED_AT_ONCE: usize = 500;
const DUE_AT_ONCE: i64 = 100;

/// Each tournament gets one step in turn, so a large one holds up no other, nor does one that fails.
pub async fn tend(db: &Db, games: &Games) -> Result<(), TournamentError> {
    loop {
        let (mut has_more, mut outcome) = (false, Ok(()));
        for id in db.run(due).await? {
            match games.transaction(async |tx| step(tx, id).await).await {
                Ok(more) => has_more |= more,
                Err(error) => outcome = Err(error),
            }
        }
        if !has_more {
            return outcome;
        }
    }
}

async fn due(conn: &mut Conn) -> QueryResult<BTreeSet<TournamentId>> {
    let due = tournaments::table
        .filter(tournaments::look_at.le(now().nullable()))
        .order(tournaments::look_at);
    let due: Vec<TournamentId> = due.select(tournaments::id).limit(DUE_AT_ONCE).load(conn).await?;
    Ok(due.into_iter().chain(with_results(conn).await?).collect())
}

/// Says whether there is more to do at once.
async fn step(tx: &mut Tx<'_>, id: TournamentId) -> Result<bool, TournamentError> {
    let Some(mut tournament) = Tournament::locked_unless_busy(tx.conn, id).await? else {
        return Ok(false);
    };
    let counted = count_results(tx.conn, &tournament).await?;
    let now = tx.now().await?;
    match tournament.progress.status {
        TournamentStatus::Open if tournament.progress.look_at > Some(now) => {}
        TournamentStatus::Open => {
            let is_public = tournament.maker_id.is_none();
            if is_public && making::repeat(tx.conn, &tournament.terms, now).await? {
                rounds::begin(tx, &mut tournament).await?;
            } else {
                ending::cancel(tx, &mut tournament).await?;
            }
        }
        TournamentStatus::Running if tournament.is_pairing(now) => {
            // Its time may have been up once already, before the database's clock was set back.
            tournament.progress.look_at = tournament.progress.round_ends_at;
        }
        TournamentStatus::Running if tournament.is_arena() => {
            ending::end_waits(tx, &tournament).await?;
            tournament.progress.look_at = None;
            if !pairings::any_undecided(tx.conn, id).await? {
                ending::finish(tx, &mut tournament).await?;
            }
        }
        TournamentStatus::Running => rounds::go_on(tx, &mut tournament).await?,
        TournamentStatus::Finished | TournamentStatus::Cancelled => {}
    }
    tournament.save(tx.conn).await?;
    let is_due_again = tournament.progress.look_at <= Some(tx.now().await?);
    Ok(counted == COUNTED_AT_ONCE || tournament.progress.look_at.is_some() && is_due_again)
}

/// Gives how many it took.
async fn count_results(conn: &mut Conn, tournament: &Tournament) -> QueryResult<usize> {
    let results = take_results(conn, tournament.id, COUNTED_AT_ONCE).await?;
    if results.is_empty() {
        return Ok(0);
    }
    let by_game: HashMap<_, _> = results.iter().map(|result| (result.game_id, result)).collect();
    let mut decided =
        pairings::of_games(conn, tournament.id, &Vec::from_iter(by_game.keys().copied())).await?;
    let players = BTreeSet::from_iter(results.iter().flat_map(|it| [it.winner_id, it.loser_id]));
    let field = entries::of_each(conn, tournament.id, &Vec::from_iter(players)).await?;
    let mut field = entries::by_player(field);
    for pairing in &mut decided {
        let Some(result) = pairing.game_id.and_then(|game| by_game.get(&game)) else { continue };
        (pairing.is_decided, pairing.winner_id) = (true, Some(result.winner_id));
        let (scores, loser_is_out) = match tournament.terms.format {
            TournamentFormat::Knockout => (true, true),
            TournamentFormat::Swiss => (true, result.was_absent),
            TournamentFormat::Arena => (result.is_real, false),
        };
        field.entry(result.winner_id).and_modify(|winner| winner.score += i32::from(scores));
        if loser_is_out {
            field.entry(result.loser_id).and_modify(entries::Entry::leave);
        }
    }
    pairings::save(conn, tournament.id, &decided).await?;
    entries::save(conn, tournament.id, field.values()).await?;
    Ok(results.len())
}
