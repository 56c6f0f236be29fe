//! Reporting another player to the team.

use super::players::not_oneself;
use super::prelude::*;
use crate::accounts::reports::{NewReport, ReportReason};
use crate::http::input::{sought_player, written_text};
use crate::ids::ReportId;
use crate::reporting::file_report;

pub fn configure(config: &mut ServiceConfig) {
    config.service(report_player);
}

/// Who is reported, and for what.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"player": "Ana", "reason": "name"}))]
struct ReportRequest {
    /// The player's id or username.
    player: String,
    reason: ReportReason,
    /// A game of the caller's against that player.
    #[schema(value_type = Option<Uuid>)]
    game_id: Option<GameId>,
    /// The caller's own words, for the team.
    #[schema(max_length = 1000)]
    note: Option<String>,
}

/// A report that the team will see.
#[derive(Serialize, ToSchema)]
struct FiledReport {
    #[schema(value_type = Uuid)]
    id: ReportId,
}

/// Report a player
///
/// The report keeps the names that the player has now, and the player is not told. While it is open,
/// one with the same player, reason and game gives the same id. A new note is added to the earlier
/// ones, up to 5,000 characters in all.
#[utoipa::path(tag = "players", request_body = ReportRequest,
    responses((status = 201, description = "The report.", body = FiledReport)),
    extensions(("x-errors" = json!([Code::UnknownPlayer, Code::TooManyReports]))))]
#[post("/v1/reports")]
async fn report_player(
    app: Data<App>,
    limits: Data<Limits>,
    caller: Caller,
    Input { body, .. }: Input<ReportRequest>,
) -> Answer {
    limits.count(Rate::Reports, caller.id())?;
    let note = written_text(&body.note.unwrap_or_default(), 1000, "note")?;
    let player = app.accounts.find(sought_player(&body.player, "player")?.as_ref()).await?;
    let player = not_oneself(player.ok_or(Code::UnknownPlayer)?.id, caller, "player")?;
    let report =
        NewReport { reporter: caller.id(), player, reason: body.reason, game: body.game_id, note };
    Ok(HttpResponse::Created().json(FiledReport { id: file_report(&app.games, report).await? }))
}
