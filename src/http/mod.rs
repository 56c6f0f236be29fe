//! The wire. A handler parses, calls one function and shapes the answer.

mod admin_routes;
mod auth;
mod caching;
mod codes;
mod console;
mod docs;
mod edge;
mod files;
mod guessing;
mod input;
mod language;
mod long_list;
mod openapi;
mod paging;
mod problem;
mod refusals;
mod roles;
mod routes;
mod rule_texts;
mod shared;
mod streams;
mod tournament_terms;

use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use actix_cors::Cors;
use actix_web::HttpServer;
use actix_web::dev::Server;
use actix_web::middleware::from_fn;
use actix_web::web::{self, Data};
use utoipa_actix_web::AppExt;

pub use openapi::{admin_document, document, document_3_0, downgrade};

#[cfg(fuzzing)]
pub use {
    edge::proxies::Proxies,
    input::{FleetChoice, ShipInput, read_body, read_query},
    language::Language,
    paging::PageQuery,
};

use self::edge::limits::Limits;
use self::edge::metrics::{self, Metrics};
use self::edge::route_table::{self, RouteTable};
use self::edge::{admin_area, envelope, framing, gate};
use crate::app::App;
use crate::config::{ServeConfig, Switch};

/// A router that sends a request on a connection just as we close it answers 502. So ours outlast
/// theirs, which stay idle for 60 s, 90 s or, at Google Cloud, 600 s.
const KEEP_ALIVE: Duration = Duration::from_secs(620);
#[cfg(target_os = "linux")]
const READER_PATIENCE_MILLIS: u32 = 60_000;
const SHUTDOWN_SECONDS: u64 = 10;

pub(crate) fn server(
    app: Arc<App>,
    config: &ServeConfig,
    listener: TcpListener,
    metrics_listener: Option<TcpListener>,
    stop: impl Future<Output = ()> + Send + 'static,
) -> std::io::Result<Server> {
    let app = Data::from(app);
    let limits = Data::new(Limits::new(config));
    let audiences = Data::new(streams::Audiences::default());
    let table = Data::new(RouteTable::new(vec![document, admin_document]));
    let serves_web_client = config.web_client == Switch::On;
    let origins = config.cors_origins.clone();
    let metrics = metrics_listener.is_some().then(|| Data::new(Metrics::new()));
    if let Some((listener, metrics)) = metrics_listener.zip(metrics.clone()) {
        actix_web::rt::spawn(metrics::server(listener, app.clone(), limits.clone(), metrics)?);
    }
    // Connections inherit it, so one whose client has stopped reading is closed.
    #[cfg(target_os = "linux")]
    rustix::net::sockopt::set_tcp_user_timeout(&listener, READER_PATIENCE_MILLIS)?;
    let factory = move || {
        actix_web::App::new()
            .app_data(app.clone())
            .app_data(limits.clone())
            .app_data(audiences.clone())
            .app_data(table.clone())
            .app_data(metrics.clone())
            .app_data(input::path_config())
            .into_utoipa_app()
            .configure(routes::api)
            .configure(admin_routes::api)
            .into_app()
            .configure(docs::configure)
            .configure(console::configure)
            .configure(|routes| files::configure(routes, serves_web_client))
            .default_service(web::to(route_table::unmatched))
            .wrap(from_fn(gate::wrap))
            .wrap(cors(&origins))
            .wrap(from_fn(gate::count_preflights))
            .wrap(from_fn(admin_area::without_cors))
            .wrap(from_fn(envelope::wrap))
            .wrap(from_fn(framing::wrap))
    };
    let server = HttpServer::new(factory).keep_alive(KEEP_ALIVE).tcp_nodelay(true);
    // Otherwise a stream would outlive its client until the next heartbeat.
    let server = server.h1_allow_half_closed(false);
    Ok(server.shutdown_timeout(SHUTDOWN_SECONDS).shutdown_signal(stop).listen(listener)?.run())
}

/// Open by default: with no cookie, a page can do nothing in a player's name without the token.
fn cors(origins: &[String]) -> Cors {
    let cors = Cors::default()
        .allow_any_method()
        .allow_any_header()
        .expose_headers(["date", "etag", "retry-after", "www-authenticate", "x-request-id"])
        .max_age(7200);
    if origins.is_empty() {
        cors.allow_any_origin().send_wildcard()
    } else {
        origins.iter().fold(cors, |cors, origin| cors.allowed_origin(origin))
    }
}
