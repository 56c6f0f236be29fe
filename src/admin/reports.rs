//! A report, from the player who files it to the team that resolves it.

use diesel::OptionalExtension;

use super::audit::{Action, Via};
use super::{AdminError, Backend};
use crate::accounts::reports::{self, NewReport, Note, Report};
use crate::accounts::{AccountError, PlayerRef};
use crate::db::Conn;
use crate::games::{GameError, Games, Tx};
use crate::ids::{GameId, ReportId};
use crate::webhooks::OutboxEntry;
use crate::wire::{ReportWebhook, WebhookType};

pub const MOST_OPEN_REPORTS: usize = 100;

/// The same open report again gives the first one's id. A new note is added to it, and the team is told.
pub async fn file_report(games: &Games, new: NewReport) -> Result<ReportId, AdminError> {
    if let Some(game) = new.game
        && !is_between(games, game, &new).await?
    {
        return Err(AdminError::NotTheirGame);
    }
    let file = async |tx: &mut Tx<'_>| {
        // A deletion holds them too, so it finds every report and its webhook.
        tx.lock_seats(&[new.reporter, new.player]).await?;
        PlayerRef::Id(new.reporter).find(tx.conn).await?.ok_or(AccountError::InvalidToken)?;
        let player =
            PlayerRef::Id(new.player).find(tx.conn).await?.ok_or(AdminError::UnknownPlayer)?;
        let report = match new.among_open(tx.conn).await? {
            (Some(same), _) => match new.add_note_to(tx.conn, same).await? {
                Note::Added => reports::read(tx.conn, same).await?,
                Note::Known => return Ok(same),
                Note::NoRoom => return Err(AdminError::TooManyNotes),
            },
            (None, MOST_OPEN_REPORTS..) => return Err(AdminError::TooManyReports),
            (None, _) => new.insert(tx.conn, player).await?,
        };
        let (id, player, reporter) = (report.id, report.player_id, report.reporter.id);
        if tx.subscription().has(WebhookType::PlayerReported) {
            let entry = OutboxEntry::new(player, Some(reporter), &ReportWebhook::new(report));
            entry.map_err(GameError::from)?.add(tx.conn).await?;
        }
        Ok(id)
    };
    games.transaction(file).await
}

async fn is_between(games: &Games, game: GameId, report: &NewReport) -> Result<bool, GameError> {
    let overview = match games.outside_view(game).await {
        Err(GameError::NotFound) => return Ok(false),
        game => game?.overview,
    };
    // The other need have no seat, or the answer would tell of a block.
    let opponent =
        overview.side_of(report.reporter).ok().and_then(|side| overview.players()[!side]);
    Ok(opponent.is_some_and(|opponent| opponent.id == report.player))
}

impl Backend<'_> {
    /// `None` if there is no such report.
    pub async fn resolve_report(self, id: ReportId) -> Result<Option<Report>, AdminError> {
        let resolve = async |conn: &mut Conn| -> Result<_, AdminError> {
            let was_open = reports::resolve(conn, id).await?;
            let report = reports::read(conn, id).await.optional()?;
            if let Some(report) = report.as_ref().filter(|_| was_open) {
                Via::Key.record(conn, Action::ResolveReport, report.player_id).await?;
            }
            Ok(report)
        };
        self.db.transaction(resolve).await
    }
}
