//! The players' entries as they are kept. An entry's fleet leaves this module only for its game, or for its owner.

use std::collections::HashMap;

use diesel::prelude::*;
use diesel::sql_types::Uuid;
use diesel_async::RunQueryDsl;
use sha2::{Digest, Sha256};

use crate::db::{Conn, Sql, Values};
use crate::games::read_placement;
use crate::ids::{GameId, PlayerId, TournamentId};
use crate::lobby::IdempotencyKey;
use crate::rules::{Placement, RuleSet};

diesel::table! {
    entries (player_id, tournament_id) {
        player_id -> Uuid,
        tournament_id -> Uuid,
        seed -> Int4,
        score -> Int4,
        tiebreak -> Int4,
        is_out -> Bool,
        fleet -> Nullable<Bytea>,
        game_id -> Nullable<Uuid>,
        is_waiting -> Bool,
        last_opponent_id -> Nullable<Uuid>,
        fleet_request -> Nullable<Bytea>,
    }
}

/// The migration describes each column.
#[derive(Queryable, Selectable)]
#[diesel(table_name = entries)]
pub struct Entry {
    pub player_id: PlayerId,
    pub seed: i32,
    pub score: i32,
    pub tiebreak: i32,
    pub is_out: bool,
    pub fleet: Option<Vec<u8>>,
    pub game_id: Option<GameId>,
    pub is_waiting: bool,
    pub last_opponent_id: Option<PlayerId>,
}

impl Entry {
    pub fn new(player_id: PlayerId, seed: i32) -> Self {
        Self {
            player_id,
            seed,
            score: 0,
            tiebreak: 0,
            is_out: false,
            fleet: None,
            game_id: None,
            is_waiting: false,
            last_opponent_id: None,
        }
    }

    /// A fleet serves once, since the game's record reveals it. Without one the player gets a random one.
    pub fn take_fleet(&mut self, rules: RuleSet) -> Placement {
        let kept = self.fleet.take().and_then(|bytes| read_placement(rules, &bytes));
        kept.unwrap_or_else(|| Placement::at_random_under(rules, &mut rand::rng()))
    }

    pub fn leave(&mut self) {
        (self.is_out, self.is_waiting, self.fleet) = (true, false, None);
    }
}

pub async fn of(
    conn: &mut Conn,
    tournament: TournamentId,
    player: PlayerId,
) -> QueryResult<Option<Entry>> {
    entries::table
        .find((player, tournament))
        .select(Entry::as_select())
        .first(conn)
        .await
        .optional()
}

/// Says whether the entry's last fleet came with the same key, which makes this request a retry.
pub async fn has_had(
    conn: &mut Conn,
    tournament: TournamentId,
    player: PlayerId,
    key: &IdempotencyKey,
) -> QueryResult<bool> {
    let same =
        entries::table.find((player, tournament)).filter(entries::fleet_request.eq(digest(key)));
    diesel::select(diesel::dsl::exists(same)).get_result(conn).await
}

pub async fn note_key(
    conn: &mut Conn,
    tournament: TournamentId,
    player: PlayerId,
    key: &IdempotencyKey,
) -> QueryResult<()> {
    let entry = diesel::update(entries::table.find((player, tournament)));
    entry.set(entries::fleet_request.eq(digest(key))).execute(conn).await.map(drop)
}

fn digest(key: &IdempotencyKey) -> Vec<u8> {
    Sha256::new_with_prefix(key.request_hash()).chain_update(key.text()).finalize().to_vec()
}

pub async fn of_each(
    conn: &mut Conn,
    tournament: TournamentId,
    players: &[PlayerId],
) -> QueryResult<Vec<Entry>> {
    // A filter on the tournament would let PostgreSQL walk all of its entries.
    let each = Sql::new("SELECT entry.* FROM ")
        .rows([Values::of(entries::player_id, players)])
        .text(
            " asked, LATERAL (SELECT player_id, seed, score, tiebreak, is_out, fleet, game_id, is_waiting, last_opponent_id
            FROM entries WHERE player_id = asked.player_id AND tournament_id = ",
        )
        .value::<Uuid, _>(tournament)
        .text(" LIMIT 1) entry");
    each.giving::<diesel::dsl::SqlTypeOf<<Entry as Selectable<diesel::pg::Pg>>::SelectExpression>>()
        .load(conn)
        .await
}

pub async fn all(conn: &mut Conn, tournament: TournamentId) -> QueryResult<Vec<Entry>> {
    entries::table
        .filter(entries::tournament_id.eq(tournament))
        .select(Entry::as_select())
        .load(conn)
        .await
}

/// Those who wait in an arena, the longest first.
pub async fn waiting(conn: &mut Conn, tournament: TournamentId) -> QueryResult<Vec<Entry>> {
    let waiting =
        entries::table.filter(entries::tournament_id.eq(tournament).and(entries::is_waiting));
    waiting.order(entries::game_id).select(Entry::as_select()).load(conn).await
}

pub async fn save<'a>(
    conn: &mut Conn,
    tournament: TournamentId,
    changed: impl IntoIterator<Item = &'a Entry>,
) -> QueryResult<()> {
    let changed = Vec::from_iter(changed);
    let each = || changed.iter();
    let columns = [
        Values::of(entries::seed, each().map(|it| it.seed)),
        Values::of(entries::score, each().map(|it| it.score)),
        Values::of(entries::tiebreak, each().map(|it| it.tiebreak)),
        Values::of(entries::is_out, each().map(|it| it.is_out)),
        Values::of(entries::fleet, each().map(|it| &it.fleet)),
        Values::of(entries::game_id, each().map(|it| it.game_id)),
        Values::of(entries::is_waiting, each().map(|it| it.is_waiting)),
        Values::of(entries::last_opponent_id, each().map(|it| it.last_opponent_id)),
    ];
    let names = columns.each_ref().map(Values::name);
    let keys = [
        Values::of(entries::player_id, each().map(|it| it.player_id)),
        Values::of(entries::tournament_id, each().map(|_| tournament)),
    ];
    let upsert = Sql::new("INSERT INTO entries (player_id, tournament_id, ")
        .list(names, Sql::text)
        .text(") ")
        .rows(keys.into_iter().chain(columns))
        .text(" ON CONFLICT (player_id, tournament_id) DO UPDATE SET ")
        .list(names, |sql, name| sql.text(name).text(" = excluded.").text(name));
    upsert.execute(conn).await.map(drop)
}

/// Nobody plays on, and no fleet is needed any more.
pub async fn close_all(conn: &mut Conn, tournament: TournamentId) -> QueryResult<()> {
    let playing =
        entries::table.filter(entries::tournament_id.eq(tournament).and(entries::is_out.eq(false)));
    let closed = (entries::is_out.eq(true), entries::fleet.eq(None::<Vec<u8>>));
    diesel::update(playing).set(closed).execute(conn).await.map(drop)
}

/// The tournaments in which the player has yet to play, in the order to lock them in.
pub async fn under_way(conn: &mut Conn, player: PlayerId) -> QueryResult<Vec<TournamentId>> {
    let own = entries::table.filter(entries::player_id.eq(player).and(entries::is_out.eq(false)));
    own.order(entries::tournament_id).select(entries::tournament_id).load(conn).await
}

pub type Field = HashMap<PlayerId, Entry>;

pub fn by_player(entries: Vec<Entry>) -> Field {
    entries.into_iter().map(|entry| (entry.player_id, entry)).collect()
}
