//! How much is played, and who comes back, day by day.

use chrono::NaiveDate;

use super::days::DaysQuery;
use super::prelude::*;

pub fn configure(config: &mut ServiceConfig) {
    config.service(get_stats).service(get_retention);
}

/// One day, in UTC. Games against bots count too.
#[derive(Serialize, ToSchema)]
struct DayStats {
    #[schema(value_type = String, format = Date, example = "2026-01-31")]
    day: NaiveDate,
    /// Guests included.
    new_players: i64,
    /// Those who signed in or refreshed a session, as an app in use does every 15 minutes.
    active_players: i64,
    /// Those whose battle began.
    games_started: i64,
    games_finished: i64,
    /// Those that ended before the battle.
    games_cancelled: i64,
}

/// Every day of the range, oldest first.
#[derive(Serialize, ToSchema)]
struct Stats {
    items: Vec<DayStats>,
}

/// Get daily figures
///
/// For up to 366 days, today's up to the moment.
#[utoipa::path(tag = "oversight", params(DaysQuery), responses((status = 200, description = "The figures.", body = Stats)))]
#[get("/admin/v1/stats")]
async fn get_stats(
    team: Team,
    app: Data<App>,
    Input { query, .. }: Input<Nothing, DaysQuery>,
) -> Answer<Json<Stats>> {
    let (days, counts) = query.counts(app.backend(&team.actor)).await?;
    let stats = |day| DayStats {
        day,
        new_players: counts.of(day, "new_players"),
        active_players: counts.of(day, "active_players"),
        games_started: counts.of(day, "games_started"),
        games_finished: counts.of(day, "games_finished"),
        games_cancelled: counts.of(day, "games_cancelled"),
    };
    Ok(Json(Stats { items: days.into_iter().map(stats).collect() }))
}

/// One day's new players, and how many of them were active exactly so many days later. A count is absent
/// until its day has begun, grows during that day, and stays absent if the server did not count retention then.
#[serde_with::skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct DayRetention {
    #[schema(value_type = String, format = Date, example = "2026-01-31")]
    day: NaiveDate,
    /// Guests included, and those who have been deleted since.
    new_players: i64,
    day_1: Option<i64>,
    day_7: Option<i64>,
    day_30: Option<i64>,
}

/// Every day of the range, oldest first.
#[derive(Serialize, ToSchema)]
struct Retention {
    items: Vec<DayRetention>,
}

/// Get retention
///
/// For up to 366 days, in UTC. A player is active on a day on which they sign in or refresh a session.
#[utoipa::path(tag = "oversight", params(DaysQuery), responses((status = 200, description = "The figures.", body = Retention)))]
#[get("/admin/v1/retention")]
async fn get_retention(
    team: Team,
    app: Data<App>,
    Input { query, .. }: Input<Nothing, DaysQuery>,
) -> Answer<Json<Retention>> {
    let (days, counts) = query.counts(app.backend(&team.actor)).await?;
    let retention = |day| DayRetention {
        day,
        new_players: counts.of(day, "new_players"),
        day_1: counts.back_after(day, 1),
        day_7: counts.back_after(day, 7),
        day_30: counts.back_after(day, 30),
    };
    Ok(Json(Retention { items: days.into_iter().map(retention).collect() }))
}
