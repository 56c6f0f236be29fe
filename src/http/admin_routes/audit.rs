//! What has been done with a key or the command line.

use uuid::Uuid;

use super::prelude::*;
use crate::admin;
use crate::db::{Time, whole_seconds};
use crate::ids::TournamentId;

pub fn configure(config: &mut ServiceConfig) {
    config.service(list_audit_entries);
}

/// One thing that was done.
#[serde_with::skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct AuditEntry {
    id: Uuid,
    #[schema(value_type = String, format = DateTime, example = "2026-01-31T09:30:00Z")]
    at: Time,
    /// `key` or `command_line`; or `clock`, for a suspension that ended by itself.
    #[schema(example = "key")]
    via: String,
    /// The name of the member of staff whose key it was.
    #[schema(example = "Ana")]
    by: Option<String>,
    /// `session`, `suspend`, `unsuspend`, `rename`, `recovery_code`, `delete`, `export`,
    /// `forget_device`, `test_push` or `resolve_report`; or, once for each player of a game, `arrange_game` or
    /// `move_deadline`; or `schedule_tournament`, `cancel_tournament`, `add_staff` or `remove_staff`. Later versions may add more.
    #[schema(example = "suspend")]
    action: String,
    /// All zeros in an entry that concerns no player.
    #[schema(value_type = Uuid)]
    player_id: PlayerId,
    #[schema(value_type = Option<Uuid>)]
    game_id: Option<GameId>,
    #[schema(value_type = Option<Uuid>)]
    tournament_id: Option<TournamentId>,
    /// The reason for a suspension, until the player is deleted. Show it as text.
    reason: Option<String>,
    /// When a suspension was to end.
    #[schema(value_type = Option<String>, format = DateTime)]
    until: Option<Time>,
    /// Whose key was added or removed.
    staff: Option<String>,
}

impl From<admin::AuditEntry> for AuditEntry {
    fn from(entry: admin::AuditEntry) -> Self {
        Self {
            id: entry.id,
            at: whole_seconds(entry.done_at),
            via: entry.via,
            by: entry.done_by,
            action: entry.action,
            player_id: entry.player_id,
            game_id: entry.game_id,
            tournament_id: entry.tournament_id,
            reason: entry.reason,
            until: entry.until,
            staff: entry.staff,
        }
    }
}

list_of! {
    /// A page of the audit.
    AuditList, AuditEntry
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct AuditQuery {
    /// Only what was done to this player.
    #[param(value_type = Option<Uuid>)]
    player_id: Option<PlayerId>,
    /// Also the entries that concern no player.
    all: Option<bool>,
    /// Only what was done with a staff key.
    by_staff: Option<bool>,
    #[param(ignore)]
    cursor: Option<String>,
    #[param(ignore)]
    limit: Option<i64>,
}

/// Read the audit
///
/// Every change and export made with a key or the command line in the last 365 days, newest first.
#[utoipa::path(tag = "oversight", params(AuditQuery, PageQuery), responses((status = 200, description = "A page.", body = AuditList)))]
#[get("/admin/v1/audit")]
async fn list_audit_entries(
    team: Team,
    app: Data<App>,
    Input { query, .. }: Input<Nothing, AuditQuery>,
) -> Answer<Json<AuditList>> {
    let paging = PageQuery { cursor: query.cursor, limit: query.limit };
    let filter = admin::AuditFilter {
        player: query.player_id,
        all: query.all == Some(true),
        only_by_staff: query.by_staff == Some(true),
    };
    let page = app.backend(&team.actor).audit(filter, paging.after()?, paging.limit()?).await?;
    Ok(Json(AuditList::new(page, Into::into)))
}
