//! The record of what was done with a key or the command line.

use chrono::TimeDelta;
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use super::Backend;
use super::actor::Actor;
use crate::db::page::Page;
use crate::db::schema::audit_entries as entries;
use crate::db::{Conn, Db, DbError, Named, Time, delete_oldest};
use crate::ids::{GameId, PlayerId, TournamentId};
use crate::play::Overview;

const KEPT_FOR: TimeDelta = TimeDelta::days(365);
/// The player of an entry that concerns none.
const NOBODY: PlayerId = PlayerId(Uuid::nil());

#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Session,
    Suspend,
    Unsuspend,
    Rename,
    RecoveryCode,
    Delete,
    Export,
    ForgetDevice,
    TestPush,
    ResolveReport,
    ArrangeGame,
    MoveDeadline,
    ScheduleTournament,
    CancelTournament,
    AddStaff,
    RemoveStaff,
}

#[derive(Queryable, Selectable)]
#[diesel(table_name = entries)]
pub struct AuditEntry {
    pub id: Uuid,
    pub done_at: Time,
    pub via: String,
    pub action: String,
    pub player_id: PlayerId,
    pub game_id: Option<GameId>,
    pub tournament_id: Option<TournamentId>,
    pub done_by: Option<String>,
    pub reason: Option<String>,
    pub until: Option<Time>,
    pub staff: Option<String>,
}

/// What is to be recorded, in the transaction that does it.
#[derive(Clone, Copy, Insertable)]
#[diesel(table_name = entries)]
pub struct Entry<'a> {
    pub action: Named<Action>,
    pub player_id: PlayerId,
    pub game_id: Option<GameId>,
    pub tournament_id: Option<TournamentId>,
    pub reason: Option<&'a str>,
    pub until: Option<Time>,
    pub staff: Option<&'a str>,
}

impl Entry<'_> {
    pub fn of(action: Action) -> Self {
        Self::about(action, NOBODY)
    }

    pub fn about(action: Action, player_id: PlayerId) -> Self {
        Self {
            action: action.into(),
            player_id,
            game_id: None,
            tournament_id: None,
            reason: None,
            until: None,
            staff: None,
        }
    }

    pub async fn record(self, conn: &mut Conn, actor: &Actor) -> QueryResult<()> {
        let who = (entries::via.eq(actor.via()), entries::done_by.eq(actor.name()));
        let row = (entries::id.eq(Uuid::now_v7()), who, self);
        diesel::insert_into(entries::table).values(row).execute(conn).await.map(drop)
    }
}

impl Actor {
    pub(super) async fn record(
        &self,
        conn: &mut Conn,
        action: Action,
        player: PlayerId,
    ) -> QueryResult<()> {
        Entry::about(action, player).record(conn, self).await
    }

    pub(super) async fn record_of_tournament(
        &self,
        conn: &mut Conn,
        action: Action,
        id: TournamentId,
    ) -> QueryResult<()> {
        Entry { tournament_id: Some(id), ..Entry::of(action) }.record(conn, self).await
    }

    /// One entry for each of the game's players.
    pub(super) async fn record_in_game(
        &self,
        conn: &mut Conn,
        action: Action,
        game: &Overview,
    ) -> QueryResult<()> {
        let seated = game.seated();
        for player in [seated.host, seated.visitor].into_iter().flatten() {
            Entry { game_id: Some(game.id), ..Entry::about(action, player) }
                .record(conn, self)
                .await?;
        }
        Ok(())
    }
}

pub struct AuditFilter {
    pub player: Option<PlayerId>,
    /// Also the entries that concern no player.
    pub all: bool,
    pub only_by_staff: bool,
}

impl Backend<'_> {
    /// Newest first.
    pub async fn audit(
        self,
        filter: AuditFilter,
        after: Option<Uuid>,
        limit: usize,
    ) -> Result<Page<AuditEntry, Uuid>, DbError> {
        let mut query = entries::table
            .filter(entries::id.lt(after.unwrap_or(Uuid::max())))
            .order(entries::id.desc())
            .select(AuditEntry::as_select())
            .limit(limit as i64 + 1)
            .into_boxed();
        query = match filter.player {
            Some(player) => query.filter(entries::player_id.eq(player)),
            None if filter.all => query,
            None => query.filter(entries::player_id.ne(NOBODY)),
        };
        if filter.only_by_staff {
            query = query.filter(entries::done_by.is_not_null());
        }
        let found = self.db.run(async |conn| query.load(conn).await).await?;
        Ok(Page::by_key(found, limit, |entry: &AuditEntry| entry.id))
    }
}

pub async fn forget_old_entries(db: &Db, time: Time) -> Result<(), DbError> {
    delete_oldest(db, "audit_entries", "done_at", time - KEPT_FOR).await
}
