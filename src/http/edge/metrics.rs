//! Prometheus metrics, on a listener of their own. No label comes from a client or names a game.

use std::net::TcpListener;
use std::time::Duration;

use actix_web::dev::{Server, ServiceResponse};
use actix_web::web::{self, Data};
use actix_web::{HttpResponse, HttpServer};
use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use super::gate;
use super::limits::Limits;
use crate::admin::Status;
use crate::app::App;

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Route {
    method: &'static str,
    route: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Answer {
    status: u16,
    #[prometheus(flatten)]
    route: Route,
}

pub struct Metrics {
    requests: Family<Answer, Counter>,
    durations: Family<Route, Histogram, fn() -> Histogram>,
}

impl Metrics {
    pub fn new() -> Self {
        Self {
            requests: Family::default(),
            durations: Family::new_with_constructor(|| {
                Histogram::new(exponential_buckets(0.001, 2.0, 13))
            }),
        }
    }

    pub fn record(&self, response: &ServiceResponse, duration: Duration) {
        let request = response.request();
        let method = ["GET", "POST", "PUT", "PATCH", "DELETE"]
            .into_iter()
            .find(|&name| request.method() == name)
            .unwrap_or("other");
        let route = Route { method, route: request.match_pattern().unwrap_or_default() };
        self.durations.get_or_create(&route).observe(duration.as_secs_f64());
        self.requests.get_or_create(&Answer { status: response.status().as_u16(), route }).inc();
    }
}

async fn scrape(app: Data<App>, limits: Data<Limits>, metrics: Data<Metrics>) -> HttpResponse {
    let mut registry = Registry::with_prefix("hiddenfleet");
    registry.register("requests", "Requests answered", metrics.requests.clone());
    registry.register(
        "request_duration_seconds",
        "Time until the answer began",
        metrics.durations.clone(),
    );
    registry.register(
        "webhooks_given_up",
        "Webhook events dropped after a day of attempts",
        app.deliveries.given_up.clone(),
    );
    registry.register(
        "deliveries",
        "Attempts to send a webhook or a push",
        app.deliveries.attempts.clone(),
    );
    registry.register(
        "job_last_success_timestamp_seconds",
        "When a background job last succeeded, or else began",
        app.job_successes.clone(),
    );
    let status = Status::read(&app.db, app.games.subscription()).await;
    let is_up = ConstGauge::new(i64::from(status.is_ok()));
    registry.register("database_up", "Whether the database answered this scrape", is_up);
    if let Ok(status) = status {
        register_status(&mut registry, status);
    }
    let pool = app.db.status();
    for (name, help, value) in [
        ("requests_under_way", "Requests not yet answered", gate::under_way()),
        ("streams_open", "Open event streams", limits.open_streams()),
        ("spectators", "Open streams of spectators", limits.spectators()),
        ("database_connections_busy", "Pooled connections in use", pool.size - pool.available),
        ("database_connections_awaited", "Callers who wait for a connection", pool.waiting),
    ] {
        registry.register(name, help, ConstGauge::new(value as i64));
    }
    let mut text = String::new();
    // Writing to a `String` cannot fail.
    let _ = prometheus_client::encoding::text::encode(&mut text, &registry);
    HttpResponse::Ok()
        .content_type("application/openmetrics-text; version=1.0.0; charset=utf-8")
        .body(text)
}

/// These come from the database, so every instance gives the same.
fn register_status(
    registry: &mut Registry,
    Status { players_online, games, webhooks, pushes }: Status,
) {
    for (name, help, value) in [
        ("players_online", "Players seen in the last 90 s", players_online),
        ("open_games", "Games that have not ended", games.open),
        ("waits", "Players who wait in matchmaking", games.waits),
        (
            "longest_wait_seconds",
            "The longest of those waits",
            games.longest_wait_seconds.unwrap_or(0),
        ),
        (
            "sweeper_lag_seconds",
            "How overdue the check of a game's clock is",
            games.sweeper_lag_seconds,
        ),
    ] {
        registry.register(name, help, ConstGauge::new(value));
    }
    let [depths, ages]: [Family<_, Gauge>; 2] = Default::default();
    for (outbox, backlog) in [("webhooks", webhooks), ("pushes", pushes)] {
        if let Some(backlog) = backlog {
            depths.get_or_create(&[("outbox", outbox)]).set(backlog.depth);
            ages.get_or_create(&[("outbox", outbox)]).set(backlog.age_seconds);
        }
    }
    registry.register("outbox_depth", "Entries not yet delivered, up to 100,000", depths);
    registry.register("outbox_age_seconds", "How late the latest of them is", ages);
}

pub fn server(
    listener: TcpListener,
    app: Data<App>,
    limits: Data<Limits>,
    metrics: Data<Metrics>,
) -> std::io::Result<Server> {
    let factory = move || {
        actix_web::App::new()
            .app_data(app.clone())
            .app_data(limits.clone())
            .app_data(metrics.clone())
            .route("/metrics", web::get().to(scrape))
    };
    Ok(HttpServer::new(factory).workers(1).disable_signals().listen(listener)?.run())
}
