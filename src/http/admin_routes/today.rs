//! How the service is doing now.

use chrono::NaiveDate;

use super::prelude::*;
use crate::admin::Status;
use crate::notices::Backlog;

/// As the trigger that counts waits has them.
const WAIT_BOUNDS: [i32; 4] = [5, 30, 300, 3600];

pub fn configure(config: &mut ServiceConfig) {
    config.service(get_today);
}

/// The present moment, and the day so far in UTC, over all instances.
#[serde_with::skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct Today {
    #[schema(value_type = String, format = Date, example = "2026-01-31")]
    day: NaiveDate,
    /// Those who have a stream open, or made a request in the last 90 s.
    players_online: i64,
    /// The open games that have both players.
    games_under_way: i64,
    waits: Waits,
    webhooks: Option<Delivery>,
    pushes: Option<Delivery>,
}

/// Waits in matchmaking. A player who found somebody waiting had none.
#[serde_with::skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct Waits {
    /// Now.
    waiting: i64,
    /// How long the longest of those has lasted.
    longest_seconds: Option<i64>,
    /// Those that ended today with a person.
    met_a_person: i64,
    /// Those that a bot stepped into today.
    met_a_bot: i64,
    /// Those that were cancelled or expired today.
    given_up: i64,
    /// How long those took that met a person or a bot, shortest first.
    met_within: Vec<WaitBound>,
}

/// How many of today's waits got an opponent within a time. Each count includes those before it.
#[derive(Serialize, ToSchema)]
struct WaitBound {
    #[schema(example = 30)]
    seconds: i32,
    count: i64,
}

/// Webhooks, or pushes. It is absent if the server sends none.
#[derive(Serialize, ToSchema)]
struct Delivery {
    /// Those not yet delivered, counted up to 100,000.
    waiting: i64,
    /// How late the latest of those is. Over a minute, they are not getting through.
    late_seconds: i64,
    /// Today's attempts that succeeded, up to 10 s ago.
    accepted: i64,
    /// Those that did not. A push to an app that was uninstalled is neither.
    failed: i64,
}

/// Get today's state
#[utoipa::path(tag = "oversight", responses((status = 200, description = "The state.", body = Today)))]
#[get("/admin/v1/today")]
async fn get_today(team: Team, app: Data<App>, _: Input) -> Answer<Json<Today>> {
    let backend = app.backend(&team.actor);
    let day = backend.today().await?;
    let counts = backend.counts(day, day).await?;
    let Status { players_online, games, webhooks, pushes } =
        Status::read(&app.db, app.games.subscription()).await?;
    let delivery = |what: &str, Backlog { depth, age_seconds }| Delivery {
        waiting: depth,
        late_seconds: age_seconds,
        accepted: counts.of(day, &format!("{what}_accepted")),
        failed: counts.of(day, &format!("{what}_failed")),
    };
    let mut count = 0;
    let met_within = WAIT_BOUNDS.map(|seconds| {
        count += counts.of(day, &format!("waits_within_{seconds}"));
        WaitBound { seconds, count }
    });
    Ok(Json(Today {
        day,
        players_online,
        games_under_way: games.under_way,
        waits: Waits {
            waiting: games.waits,
            longest_seconds: games.longest_wait_seconds,
            met_a_person: counts.of(day, "waits_met_a_person"),
            met_a_bot: counts.of(day, "waits_met_a_bot"),
            given_up: counts.of(day, "waits_given_up"),
            met_within: met_within.into(),
        },
        webhooks: webhooks.map(|backlog| delivery("webhooks", backlog)),
        pushes: pushes.map(|backlog| delivery("pushes", backlog)),
    }))
}
