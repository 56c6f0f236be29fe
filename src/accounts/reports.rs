//! Players' reports of other players, as they are kept.

use diesel::dsl::AssumeNotNull;
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use super::{Accounts, ParticipantIn, Player};
use crate::db::page::Page;
use crate::db::schema::reports;
use crate::db::{Conn, DbError, Named, Time, now};
use crate::ids::{GameId, PlayerId, ReportId};
use crate::play::Participant;

/// What a player is reported for.
#[derive(Clone, Copy, Debug, serde::Deserialize, utoipa::ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ReportReason {
    Name,
    Cheating,
    Harassment,
    Other,
}

/// In all the notes of one report together.
pub const MOST_NOTE_CHARACTERS: usize = 5000;

/// What became of the note of a report that was filed again.
pub enum Note {
    Added,
    /// There was none, or the report has it already.
    Known,
    NoRoom,
}

pub struct NewReport {
    pub reporter: PlayerId,
    pub player: PlayerId,
    pub reason: ReportReason,
    pub game: Option<GameId>,
    pub note: Option<String>,
}

#[derive(Queryable, Selectable)]
pub struct Report {
    pub id: ReportId,
    #[diesel(
        select_expression = ParticipantIn(reports::reporter_id).assume_not_null(),
        select_expression_type = AssumeNotNull<ParticipantIn<reports::reporter_id>>
    )]
    pub reporter: Participant,
    pub player_id: PlayerId,
    pub username: String,
    pub display_name: Option<String>,
    pub avatar: Option<String>,
    pub reason: String,
    pub game_id: Option<GameId>,
    pub note: Option<String>,
    pub created_at: Time,
    pub resolved_at: Option<Time>,
}

#[derive(Clone, Copy)]
pub struct ReportFilter {
    pub resolved: Option<bool>,
    pub player: Option<PlayerId>,
    pub oldest_first: bool,
}

impl NewReport {
    /// Gives the open report that says the same, if there is one, and how many the reporter has open.
    pub async fn among_open(&self, conn: &mut Conn) -> QueryResult<(Option<ReportId>, usize)> {
        let is_same = (reports::player_id.eq(self.player))
            .and(reports::reason.eq(Named::from(self.reason)))
            .and(reports::game_id.is_not_distinct_from(self.game));
        let open = reports::table
            .filter(reports::reporter_id.eq(self.reporter).and(reports::resolved_at.is_null()));
        let open: Vec<(ReportId, bool)> = open.select((reports::id, is_same)).load(conn).await?;
        Ok((open.iter().find(|(_, is_same)| *is_same).map(|&(id, _)| id), open.len()))
    }

    /// Adds its note to those of the open report that says the same. A retry adds nothing.
    pub async fn add_note_to(&self, conn: &mut Conn, same: ReportId) -> QueryResult<Note> {
        let row = reports::table.find(same);
        let kept: Option<String> = row.select(reports::note).first(conn).await?;
        let notes = match (kept, &self.note) {
            (_, None) => return Ok(Note::Known),
            (None, Some(new)) => new.clone(),
            (Some(kept), Some(new))
                if format!("\n\n{kept}\n\n").contains(&format!("\n\n{new}\n\n")) =>
            {
                return Ok(Note::Known);
            }
            (Some(kept), Some(new)) => format!("{kept}\n\n{new}"),
        };
        if notes.chars().count() > MOST_NOTE_CHARACTERS {
            return Ok(Note::NoRoom);
        }
        diesel::update(row).set(reports::note.eq(notes)).execute(conn).await.map(|_| Note::Added)
    }

    pub async fn insert(self, conn: &mut Conn, player: Player) -> QueryResult<Report> {
        let row = (
            reports::id.eq(ReportId(Uuid::now_v7())),
            reports::reporter_id.eq(self.reporter),
            reports::player_id.eq(player.id),
            reports::username.eq(player.username),
            reports::display_name.eq(player.display_name),
            reports::avatar.eq(player.avatar),
            reports::reason.eq(Named::from(self.reason)),
            reports::game_id.eq(self.game),
            reports::note.eq(self.note),
        );
        let id: ReportId = diesel::insert_into(reports::table)
            .values(row)
            .returning(reports::id)
            .get_result(conn)
            .await?;
        read(conn, id).await
    }
}

pub async fn read(conn: &mut Conn, id: ReportId) -> QueryResult<Report> {
    reports::table.find(id).select(Report::as_select()).first(conn).await
}

/// Says whether it was open.
pub async fn resolve(conn: &mut Conn, id: ReportId) -> QueryResult<bool> {
    let open = reports::table.find(id).filter(reports::resolved_at.is_null());
    Ok(diesel::update(open).set(reports::resolved_at.eq(now().nullable())).execute(conn).await?
        == 1)
}

impl Accounts {
    pub async fn report(&self, id: ReportId) -> Result<Option<Report>, DbError> {
        self.db.run(async |conn| read(conn, id).await.optional()).await
    }

    pub async fn reports(
        &self,
        filter: ReportFilter,
        after: Option<ReportId>,
        limit: usize,
    ) -> Result<Page<Report, ReportId>, DbError> {
        let query = reports::table.select(Report::as_select()).limit(limit as i64 + 1).into_boxed();
        let query = if filter.oldest_first {
            query.filter(reports::id.gt(after.unwrap_or(ReportId(Uuid::nil())))).order(reports::id)
        } else {
            query
                .filter(reports::id.lt(after.unwrap_or(ReportId(Uuid::max()))))
                .order(reports::id.desc())
        };
        let query = match (filter.player, filter.resolved) {
            (None, None) => query,
            (None, Some(false)) => query.filter(reports::resolved_at.is_null()),
            (None, Some(true)) => query.filter(reports::resolved_at.is_not_null()),
            // In a form that no index has, so that PostgreSQL goes by the player.
            (Some(player), resolved) => query
                .filter(reports::player_id.eq(player))
                .filter(reports::resolved_at.is_null().nullable().is_distinct_from(resolved)),
        };
        let found = self.db.run(async |conn| query.load(conn).await).await?;
        Ok(Page::by_key(found, limit, |report: &Report| report.id))
    }

    /// Oldest first.
    pub async fn reports_by(&self, reporter: PlayerId) -> Result<Vec<Report>, DbError> {
        let query = reports::table.filter(reports::reporter_id.eq(reporter)).order(reports::id);
        self.db.run(async |conn| query.select(Report::as_select()).load(conn).await).await
    }
}
