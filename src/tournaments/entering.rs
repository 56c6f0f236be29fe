//! Entering a tournament, and leaving it.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::entries::{self, Entry};
use super::row::Tournament;
use super::{TournamentError, ending, reading};
use crate::accounts::{Caller, Player};
use crate::db::{Conn, Db, DbError};
use crate::games::{GameError, Games, Reader, Tx, read_placement, unless_damaged, write_placement};
use crate::ids::{GameId, PlayerId, TournamentId};
use crate::lobby::IdempotencyKey;
use crate::play::{Command, InviteCode};
use crate::rules::Placement;
use crate::wire::TournamentStatus::Open;
use crate::wire::{ExportedEntry, Ship};

const MOST_AT_A_TIME: usize = 20;

/// Also gives an entrant their next fleet. `Some(None)` takes a waiting one away. A retry sets no fleet,
/// since a round may have taken the first, and would reveal it before it served again.
pub async fn enter(
    games: &Games,
    caller: Caller,
    id: TournamentId,
    code: Option<&InviteCode>,
    fleet: Option<Option<Placement>>,
    key: Option<&IdempotencyKey>,
) -> Result<(), TournamentError> {
    let enter = async |tx: &mut Tx<'_>| {
        tx.lock_seats(&[caller.id()]).await?;
        let player =
            Player::with_id(tx.conn, caller.id()).await?.ok_or(TournamentError::PlayerGone)?;
        let mut tournament =
            Tournament::locked(tx.conn, id).await?.ok_or(TournamentError::NotFound)?;
        reading::ensure_visible(tx.conn, &tournament, player.id, code).await?;
        let Some(key) = key.filter(|_| fleet.is_some()) else {
            return admit(tx, &mut tournament, &player, fleet).await;
        };
        if !entries::has_had(tx.conn, id, player.id, key).await? {
            admit(tx, &mut tournament, &player, fleet).await?;
            entries::note_key(tx.conn, id, player.id, key).await?;
        }
        Ok(())
    };
    games.transaction(enter).await
}

/// Whoever comes back to an arena has their old entry, so leaving earns nothing.
pub(super) async fn admit(
    tx: &mut Tx<'_>,
    tournament: &mut Tournament,
    player: &Player,
    fleet: Option<Option<Placement>>,
) -> Result<(), TournamentError> {
    let old = entries::of(tx.conn, tournament.id, player.id).await?;
    if old.as_ref().is_none_or(|entry| entry.is_out) {
        if !tournament.is(Open) && !tournament.is_pairing(tx.now().await?) {
            return Err(TournamentError::EntryClosed);
        } else if tournament.terms.accounts_only && player.guest {
            return Err(TournamentError::AccountRequired);
        } else if old.is_none() && tournament.progress.player_count >= tournament.terms.max_players
        {
            return Err(TournamentError::Full);
        } else if entries::under_way(tx.conn, player.id).await?.len() >= MOST_AT_A_TIME {
            return Err(TournamentError::TooMany);
        }
    }
    tournament.progress.player_count += i32::from(old.is_none());
    tournament.progress.last_seed += i32::from(old.is_none());
    let mut entry = old.unwrap_or(Entry::new(player.id, tournament.progress.last_seed));
    entry.is_out = false;
    entry.fleet = fleet.map_or(entry.fleet, |fleet| fleet.map(write_placement));
    entries::save(tx.conn, tournament.id, [&entry]).await?;
    Ok(tournament.save(tx.conn).await?)
}

/// After the start it is a forfeit: the player's game is resigned, and their score stays in the standings.
pub async fn withdraw(
    games: &Games,
    caller: Caller,
    id: TournamentId,
) -> Result<(), TournamentError> {
    let withdraw = async |tx: &mut Tx<'_>| {
        tx.lock_seats(&[caller.id()]).await?;
        let mut tournament =
            Tournament::locked(tx.conn, id).await?.ok_or(TournamentError::NotFound)?;
        if let Some(game) = leave(tx.conn, &mut tournament, caller.id()).await? {
            unless_damaged(tx.change(game, Command::Resign(caller.id())).await)?;
        }
        Ok::<_, TournamentError>(())
    };
    games.transaction(withdraw).await
}

/// For a player who is suspended or deleted, whose seats are locked and whose games are resigned anyway.
/// Their own cups that have not started are cancelled, since nobody else can start them.
pub async fn withdraw_from_all(tx: &mut Tx<'_>, player: PlayerId) -> Result<(), GameError> {
    let mut ids = entries::under_way(tx.conn, player).await?;
    ids.extend(Tournament::open_cups_of(tx.conn, player).await?);
    ids.sort_unstable();
    for id in ids {
        let Some(mut tournament) = Tournament::locked(tx.conn, id).await? else { continue };
        leave(tx.conn, &mut tournament, player).await?;
        if tournament.is(Open) && tournament.maker_id == Some(player) {
            ending::cancel(tx, &mut tournament).await?;
            tournament.save(tx.conn).await?;
        }
    }
    Ok(())
}

/// Gives the player's latest game, which may have ended.
async fn leave(
    conn: &mut Conn,
    tournament: &mut Tournament,
    player: PlayerId,
) -> QueryResult<Option<GameId>> {
    let Some(mut entry) = entries::of(conn, tournament.id, player).await? else { return Ok(None) };
    if tournament.is(Open) {
        diesel::delete(entries::entries::table.find((player, tournament.id))).execute(conn).await?;
        tournament.progress.player_count -= 1;
        tournament.save(conn).await?;
    } else {
        entry.leave();
        entries::save(conn, tournament.id, [&entry]).await?;
    }
    Ok(entry.game_id)
}

pub async fn export(db: &Db, reader: Reader) -> Result<Vec<ExportedEntry>, DbError> {
    use entries::entries::{fleet, player_id, score, table, tournament_id};
    let own = table.filter(player_id.eq(reader.player())).order(tournament_id);
    let export = async |conn: &mut Conn| -> QueryResult<_> {
        let mut exported = Vec::new();
        for (id, points, bytes) in
            own.select((tournament_id, score, fleet)).load::<(_, _, Option<Vec<u8>>)>(conn).await?
        {
            let mut ships = None;
            if let (Some(bytes), Reader::Player(_)) = (bytes, reader) {
                let rules = Tournament::read(conn, id).await?.map(|it| it.terms.rules);
                ships = rules
                    .and_then(|rules| read_placement(rules, &bytes))
                    .map(|it| Ship::all_of(&it.fleet));
            }
            exported.push(ExportedEntry { tournament_id: id, score: points, fleet: ships });
        }
        Ok(exported)
    };
    db.run(export).await
}
