//! The reports that players have filed.

use super::prelude::*;
use crate::accounts::reports::ReportFilter;
use crate::ids::ReportId;
use crate::wire::Report;

pub fn configure(config: &mut ServiceConfig) {
    config.service(list_reports).service(get_report).service(resolve_report);
}

list_of! {
    /// A page of reports.
    ReportList, Report
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct ReportsQuery {
    /// `false` for the open ones, and `true` for the others.
    resolved: Option<bool>,
    /// Only the reports about this player.
    #[param(value_type = Option<Uuid>)]
    player_id: Option<PlayerId>,
    /// Begin with the oldest, as in a queue.
    oldest_first: Option<bool>,
    #[param(ignore)]
    cursor: Option<String>,
    #[param(ignore)]
    limit: Option<i64>,
}

/// List reports
///
/// Newest first by default. A report lasts until the player whom it is about is deleted.
#[utoipa::path(tag = "oversight", params(ReportsQuery, PageQuery), responses((status = 200, description = "A page.", body = ReportList)))]
#[get("/admin/v1/reports")]
async fn list_reports(
    _: Team,
    app: Data<App>,
    Input { query, .. }: Input<Nothing, ReportsQuery>,
) -> Answer<Json<ReportList>> {
    let filter = ReportFilter {
        resolved: query.resolved,
        player: query.player_id,
        oldest_first: query.oldest_first == Some(true),
    };
    let paging = PageQuery { cursor: query.cursor, limit: query.limit };
    let page = app.accounts.reports(filter, paging.after()?, paging.limit()?).await?;
    Ok(Json(ReportList::new(page, Into::into)))
}

/// Get a report
#[utoipa::path(tag = "oversight", params(("id" = Uuid, Path, description = "The report's id.")),
    responses((status = 200, description = "The report.", body = Report)))]
#[get("/admin/v1/reports/{id}")]
async fn get_report(_: Team, app: Data<App>, id: Path<ReportId>, _: Input) -> Answer<Json<Report>> {
    Ok(Json(app.accounts.report(*id).await?.ok_or(Code::NotFound)?.into()))
}

/// Resolve a report
///
/// It only marks the report as dealt with. Resolving again changes nothing.
#[utoipa::path(tag = "oversight", params(("id" = Uuid, Path, description = "The report's id.")),
    responses((status = 200, description = "The report.", body = Report)))]
#[post("/admin/v1/reports/{id}/resolve")]
async fn resolve_report(
    team: Team,
    app: Data<App>,
    id: Path<ReportId>,
    _: Input,
) -> Answer<Json<Report>> {
    Ok(Json(app.backend(&team.actor).resolve_report(*id).await?.ok_or(Code::NotFound)?.into()))
}
