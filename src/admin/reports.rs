//! The team resolves a report.

use diesel::OptionalExtension;

use super::audit::Action;
use super::{AdminError, Backend};
use crate::accounts::reports::{self, Report};
use crate::db::Conn;
use crate::ids::ReportId;

impl Backend<'_> {
    /// `None` if there is no such report.
    pub async fn resolve_report(self, id: ReportId) -> Result<Option<Report>, AdminError> {
        let resolve = async |conn: &mut Conn| -> Result<_, AdminError> {
            let was_open = reports::resolve(conn, id).await?;
            let report = reports::read(conn, id).await.optional()?;
            if let Some(report) = report.as_ref().filter(|_| was_open) {
                self.actor.record(conn, Action::ResolveReport, report.player_id).await?;
            }
            Ok(report)
        };
        self.db.transaction(resolve).await
    }
}
