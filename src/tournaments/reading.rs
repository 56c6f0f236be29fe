//! Tournaments as a player or the team may see them.

use std::collections::BTreeSet;

use diesel::prelude::*;
use diesel::sql_types::{Array, BigInt, Text, Uuid};
use diesel_async::RunQueryDsl;
use strum::VariantArray;

use super::pairings::{self, Pairing};
use super::row::{Tournament, tournaments};
use super::standings::{self, Place};
use super::{TournamentError, entries};
use crate::accounts::participants;
use crate::db::page::Page;
use crate::db::{Conn, Db, DbError, Named, Sql, whole_seconds};
use crate::games::deadlines;
use crate::ids::{PlayerId, TournamentId};
use crate::play::InviteCode;
use crate::rules::RuleSet;
use crate::spectating::{Lineup, Spectating};
use crate::wire::{
    self, TournamentEntry, TournamentPairing, TournamentRepeat, TournamentStanding,
    TournamentStatus,
};

pub enum Viewer {
    /// With the invite code that they have sent, if any.
    Player(PlayerId, Option<InviteCode>),
    Team,
}

impl Viewer {
    fn player(&self) -> Option<PlayerId> {
        if let Self::Player(player, _) = self { Some(*player) } else { None }
    }

    pub fn code(&self) -> Option<&InviteCode> {
        if let Self::Player(_, code) = self { code.as_ref() } else { None }
    }

    async fn find(&self, conn: &mut Conn, id: TournamentId) -> Result<Tournament, TournamentError> {
        let tournament = Tournament::read(conn, id).await?.ok_or(TournamentError::NotFound)?;
        if let Self::Player(player, code) = self {
            ensure_visible(conn, &tournament, *player, code.as_ref()).await?;
        }
        Ok(tournament)
    }
}

/// A private tournament is for its maker, its entrants, and whoever has its code.
pub(super) async fn ensure_visible(
    conn: &mut Conn,
    tournament: &Tournament,
    player: PlayerId,
    code: Option<&InviteCode>,
) -> Result<(), TournamentError> {
    let is_visible = tournament.maker_id.is_none_or(|maker| maker == player)
        || code.map(InviteCode::as_str) == tournament.invite_code.as_deref()
        || entries::of(conn, tournament.id, player).await?.is_some();
    is_visible.then_some(()).ok_or(TournamentError::NotFound)
}

pub async fn get(
    db: &Db,
    viewer: &Viewer,
    id: TournamentId,
) -> Result<wire::Tournament, TournamentError> {
    let read = async |conn: &mut Conn| {
        let tournament = viewer.find(conn, id).await?;
        Ok::<_, TournamentError>(describe(conn, &tournament, viewer.player()).await?)
    };
    db.run(read).await
}

pub async fn rules_of(
    db: &Db,
    viewer: &Viewer,
    id: TournamentId,
) -> Result<RuleSet, TournamentError> {
    Ok(db.run(async |conn| viewer.find(conn, id).await).await?.terms.rules)
}

pub struct Listing {
    pub status: Option<TournamentStatus>,
    /// Only those that the viewer has entered.
    pub entered: bool,
}

/// The public ones, and a player's own private ones, the newest first. With a code, only the one that has it.
pub async fn list(
    db: &Db,
    viewer: &Viewer,
    Listing { status, entered }: Listing,
    after: Option<TournamentId>,
    limit: usize,
) -> Result<Page<wire::Tournament, TournamentId>, DbError> {
    let statuses = status.as_ref().map_or(TournamentStatus::VARIANTS, std::slice::from_ref);
    let statuses = Vec::from_iter(statuses.iter().copied().map(Named::from));
    let before = after.unwrap_or(TournamentId(uuid::Uuid::max()));
    let newest = |source: Sql<'static>| {
        let select = Sql::new("SELECT id FROM ").append(source).text(" AND status = ANY (");
        let select = select
            .value::<Array<Text>, _>(statuses.clone())
            .text(") AND id < ")
            .value::<Uuid, _>(before);
        select.text(" ORDER BY id DESC LIMIT ").value::<BigInt, _>(limit as i64 + 1)
    };
    let public = |&status| {
        Sql::new("tournaments WHERE maker_id IS NULL AND status = ").value::<Text, _>(status)
    };
    let mut sources = Vec::from_iter(statuses.iter().map(public));
    match viewer {
        Viewer::Team => {}
        Viewer::Player(_, Some(code)) => {
            sources = vec![
                Sql::new("tournaments WHERE invite_code = ")
                    .value::<Text, _>(code.as_str().to_owned()),
            ];
        }
        &Viewer::Player(player, None) => {
            sources.push(Sql::new("tournaments WHERE maker_id = ").value::<Uuid, _>(player));
            sources.retain(|_| !entered);
            let own = Sql::new(
                "entries, LATERAL (SELECT status FROM tournaments WHERE id = tournament_id LIMIT 1) entered,
                LATERAL (SELECT tournament_id AS id) named WHERE player_id = ",
            );
            sources.push(own.value::<Uuid, _>(player));
        }
    }
    let read = async |conn: &mut Conn| -> QueryResult<_> {
        let mut ids = BTreeSet::new();
        for source in sources {
            ids.extend(newest(source).giving::<Uuid>().load::<TournamentId>(conn).await?);
        }
        let Page { items: ids, next } = Page::by_key(ids.into_iter().rev(), limit, |&id| id);
        let found =
            tournaments::table.filter(tournaments::id.eq_any(ids)).order(tournaments::id.desc());
        let mut items = Vec::new();
        for tournament in found.select(Tournament::as_select()).load(conn).await? {
            items.push(describe(conn, &tournament, viewer.player()).await?);
        }
        Ok(Page { items, next })
    };
    db.run(read).await
}

pub(super) async fn describe(
    conn: &mut Conn,
    tournament: &Tournament,
    viewer: Option<PlayerId>,
) -> QueryResult<wire::Tournament> {
    let Tournament { id, maker_id, ref invite_code, ref terms, ref progress } = *tournament;
    let named = Vec::from_iter(maker_id.into_iter().chain(progress.winner_id));
    let names =
        if named.is_empty() { Default::default() } else { participants(conn, &named).await? };
    let name = |player: Option<PlayerId>| names.get(&player?).map(Into::into);
    let (is_arena, is_running) = (tournament.is_arena(), tournament.is(TournamentStatus::Running));
    let mut round_ends_at = progress.round_ends_at;
    if is_running && !is_arena {
        // An outage has moved the games' deadline, if there was one.
        let game = Vec::from_iter(pairings::any_game(conn, id).await?);
        round_ends_at =
            deadlines(conn, &game).await?.pop().map(|(_, deadline)| deadline).or(round_ends_at);
    }
    let mut you = None;
    if let Some(player) = viewer
        && let Some(entry) = entries::of(conn, id, player).await?
    {
        let open_game = deadlines(conn, &Vec::from_iter(entry.game_id)).await?.pop();
        you = Some(TournamentEntry {
            score: entry.score,
            rank: Place::of(&entry).rank(conn, id).await?.0,
            game_id: open_game.map(|(game, _)| game),
            out: (entry.is_out && is_running).then_some(true),
            has_fleet: entry.fleet.is_some(),
        });
    }
    Ok(wire::Tournament {
        id,
        name: terms.name.clone(),
        format: terms.format,
        rules: terms.rules.name(),
        status: progress.status,
        starts_at: terms.starts_at.map(whole_seconds),
        round_seconds: (!is_arena).then_some(terms.round_seconds),
        rounds: progress.last_round.or(terms.rounds),
        duration_seconds: is_arena.then_some(terms.round_seconds),
        max_players: terms.max_players,
        accounts_only: terms.accounts_only,
        repeat: TournamentRepeat::VARIANTS
            .iter()
            .copied()
            .find(|it| Some(it.days()) == terms.repeat_days),
        player_count: progress.player_count,
        round: Some(progress.round).filter(|&round| round > 0),
        round_ends_at: round_ends_at.map(whole_seconds),
        winner: name(progress.winner_id),
        maker: name(maker_id),
        invite_code: invite_code
            .clone()
            .filter(|_| viewer.is_some() && tournament.is(TournamentStatus::Open)),
        you,
    })
}

/// With no place to start after, it is the top, or with `around_viewer`, the page that has them in its middle.
pub async fn standings_page(
    db: &Db,
    viewer: &Viewer,
    id: TournamentId,
    (after, around_viewer): (Option<Place>, bool),
    limit: usize,
) -> Result<Page<TournamentStanding, Place>, TournamentError> {
    let read = async |conn: &mut Conn| {
        let (tournament, mut start) = (viewer.find(conn, id).await?, after.unwrap_or(Place::TOP));
        if let Some(player) = viewer.player().filter(|_| around_viewer && after.is_none())
            && let Some(entry) = entries::of(conn, id, player).await?
        {
            start = Place::of(&entry).start_around(conn, id, limit).await?;
        }
        Ok::<_, TournamentError>(standings::after(conn, &tournament, start, limit).await?)
    };
    db.run(read).await
}

/// Of one round or of all, in the order of rounds and places.
pub async fn pairings_page(
    (db, spectating): (&Db, &Spectating),
    viewer: &Viewer,
    id: TournamentId,
    round: Option<i32>,
    after: Option<(i32, i32)>,
    limit: usize,
) -> Result<Page<TournamentPairing, (i32, i32)>, TournamentError> {
    let read = async |conn: &mut Conn| {
        let is_in_public_tournament = viewer.find(conn, id).await?.maker_id.is_none();
        let start = after.unwrap_or_default().max((round.unwrap_or(1), -1));
        let found = pairings::after(conn, id, start, round.unwrap_or(i32::MAX), limit + 1).await?;
        let Page { items, next } = Page::by_key(found, limit, |it| (it.round, it.place));
        let names =
            participants(conn, &Vec::from_iter(items.iter().flat_map(Pairing::players))).await?;
        let lineup = |it: &Pairing| {
            Some(Lineup {
                game: it.game_id?,
                players: it.players().collect(),
                is_in_public_tournament,
            })
        };
        // Every game of a public one has a code, so a missing one would tell of a block.
        let blockable = viewer.player().filter(|_| !is_in_public_tournament);
        let mut codes = spectating
            .codes_to_list(conn, &Vec::from_iter(items.iter().filter_map(lineup)), blockable)
            .await?;
        let shown = |it: Pairing| TournamentPairing {
            round: it.round,
            place: it.place,
            players: it.players().filter_map(|player| names.get(&player)).map(Into::into).collect(),
            winner_id: it.winner_id,
            watch_code: it.game_id.and_then(|game| codes.remove(&game)),
        };
        Ok::<_, TournamentError>(Page { items: items.into_iter().map(shown).collect(), next })
    };
    db.run(read).await
}
