//! The boards of a week and of a month.

use super::players::Around;
use super::prelude::*;
use crate::boards::{self, Board, Period, Ranked};
use crate::db::{DbClock, Time};
use crate::http::paging::{PageQuery, cursor};
use crate::wire::PlayerName;

pub fn configure(config: &mut ServiceConfig) {
    config.service(get_period_board);
}

#[derive(Deserialize, IntoParams)]
struct PeriodPath {
    /// `week` or `month` for the present one, or a name such as `2027-W03` or `2027-01`. A week is that of
    /// ISO 8601, and both begin in UTC.
    #[param(example = "week")]
    period: String,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct BoardQuery {
    /// `me` centres the first page on the caller, or gives the top if they are not on the board.
    #[param(value_type = Option<String>, example = "me")]
    around: Option<Around>,
    /// Only the caller and their friends, ranked among themselves.
    friends: Option<bool>,
    #[param(ignore)]
    rules: Option<String>,
    #[param(ignore)]
    cursor: Option<String>,
    #[param(ignore)]
    limit: Option<i64>,
}

/// A page of a week's or a month's board.
#[serde_with::skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct PeriodBoard {
    /// The period's own name, under which it stays readable.
    #[schema(example = "2027-W03")]
    period: String,
    #[schema(value_type = String, format = DateTime)]
    ends_at: Time,
    items: Vec<BoardRow>,
    /// The `cursor` of the next page. The last page has none.
    next_cursor: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct BoardRow {
    /// From 1. Equal wins and losses share one.
    #[schema(value_type = i32)]
    rank: i64,
    player: PlayerName,
    wins: i32,
    losses: i32,
}

/// Get a week's or a month's board
///
/// By wins, and then by fewer losses. Guests count, so it is not safe for prizes. A game counts if it is
/// from matchmaking or a public tournament, between people, and at least one fired ten shots. In one day at most three count between
/// two players, at most 20 of a player's wins count, and at most three of those are over players under a
/// day old. A game beyond those limits counts for neither.
#[utoipa::path(tag = "players", params(PeriodPath, RulesQuery, BoardQuery, PageQuery), responses((status = 200, description = "A page.", body = PeriodBoard)))]
#[get("/v1/leaderboards/{period}")]
async fn get_period_board(
    app: Data<App>,
    caller: Caller,
    path: Path<PeriodPath>,
    Input { query, .. }: Input<Nothing, BoardQuery>,
) -> Answer<Json<PeriodBoard>> {
    let unknown = Text::new(
        "`period` is `week`, `month`, a week such as `2027-W03` or a month such as `2027-01`.",
        "`period` es `week`, `month`, una semana como `2027-W03` o un mes como `2027-01`.",
    );
    let now = app.db.run(DbClock::read).await?.now();
    let period =
        Period::new(&path.period, now).ok_or_else(|| Problem::invalid("period", unknown))?;
    let board = Board { period, rules: rule_set(query.rules.as_deref())? };
    let paging = PageQuery { cursor: query.cursor, limit: query.limit };
    let (after, around, limit) =
        (paging.after()?, query.around.map(|_| caller.id()), paging.limit()?);
    boards::catch_up(&app.db, caller.id()).await?;
    let page = match query.friends {
        Some(true) => board.page_of_friends(&app.db, caller.id(), after, around, limit).await?,
        _ => board.page(&app.db, after, around, limit).await?,
    };
    let row = |Ranked { rank, wins, losses, player }| BoardRow {
        rank,
        player: (&player).into(),
        wins,
        losses,
    };
    Ok(Json(PeriodBoard {
        period: period.to_string(),
        ends_at: period.end(),
        items: page.items.into_iter().map(row).collect(),
        next_cursor: cursor(page.next),
    }))
}
