//! Start-up and shutdown.

mod check;
mod job;
mod jobs;
mod listening;
mod log;
mod tidying;

use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use anyhow::ensure;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;

pub use check::check;

use self::listening::listen;
use crate::app::{App, TeamSettings};
use crate::config::{ServeConfig, Switch};
use crate::db::{Db, migrate};
use crate::http;
use crate::notices::Deliveries;
use crate::notices::webhook::Courier;
use crate::postgres::Database;

/// With the time that requests get to finish, it stays under the wait of a newer version that takes over.
const LAST_DELIVERIES: Duration = Duration::from_secs(5);

/// Serves until SIGINT or SIGTERM, or until a newer program asks it to stop. Then it finishes the
/// requests under way.
pub async fn serve(config: ServeConfig) -> anyhow::Result<()> {
    config.check()?;
    let deliveries = Arc::new(Deliveries::default());
    let courier = Courier::new(&config.webhooks, deliveries.clone())?;
    let team = TeamSettings::read(&config, courier.is_some())?;
    log::start(config.log_level)?;
    raise_file_limit();
    // First, so that a busy port is reported before anything slow.
    let listener = listen(&config.listen, "--listen")?;
    let metrics_listener = config
        .metrics_listen
        .as_deref()
        .map(|address| listen(address, "--metrics-listen"))
        .transpose()?;
    let metrics_address = metrics_listener.as_ref().map(TcpListener::local_addr).transpose()?;
    let address = listener.local_addr()?;

    let database = Database::open(&config.database).await?;
    migrate(database.direct()).await?;
    let db =
        Db::open(&database.address, config.pool_size.into(), !database.is_behind_pooler()).await?;
    let pushes_to = team.push.names();
    let app = Arc::new(App::new(db, &config, team, deliveries).await?);
    let jobs = actix_web::rt::spawn(jobs::run(app.clone(), database.direct().primary()?));
    let drained = CancellationToken::new();
    let delivery = actix_web::rt::spawn(jobs::deliver(app.clone(), courier, drained.clone()));
    let superseded = app.superseded.clone();
    let stop = stop_signal(app.stopping.clone(), superseded.clone())?;
    let has_admin_api = app.has_admin_area().await?;
    let server = http::server(app, &config, listener, metrics_listener, stop)?;

    let mut banner = format!("HiddenFleet {} is ready\n", env!("CARGO_PKG_VERSION"));
    if config.web_client == Switch::On {
        banner += &format!("  Play  http://{address}/\n");
    }
    if let Some(address) = metrics_address {
        banner += &format!("  Stats http://{address}/metrics\n");
    }
    banner += &format!("  API   http://{address}/v1\n  Docs  http://{address}/docs\n");
    if has_admin_api {
        banner += &format!("  Admin http://{address}/admin/v1\n  Staff http://{address}/admin/\n");
    }
    if !pushes_to.is_empty() {
        banner += &format!("  Push  {}\n", pushes_to.join(", "));
    }
    println!("{banner}  Data  {database}");
    server.await?;
    jobs.abort();
    drained.cancel();
    let _ = tokio::time::timeout(LAST_DELIVERIES, delivery).await;
    // A failure, so that a service manager starts it again if the migration does not go through.
    ensure!(
        !superseded.is_cancelled(),
        "stopped, since a newer version is taking over the database"
    );
    tracing::info!("stopped");
    Ok(())
}

/// Each stream is an open file, and the usual soft limit is 1,024.
fn raise_file_limit() {
    let maximum = getrlimit(Resource::Nofile).maximum;
    let raise_to = |current| setrlimit(Resource::Nofile, Rlimit { current, maximum });
    // macOS reports no limit, but refuses more than 10,240.
    if let Err(error) = raise_to(maximum).or_else(|_| raise_to(Some(10_240))) {
        tracing::warn!(%error, "the limit on open files could not be raised");
    }
}

fn stop_signal(
    stopping: CancellationToken,
    superseded: CancellationToken,
) -> std::io::Result<impl Future<Output = ()> + Send + 'static> {
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            () = superseded.cancelled() => {}
        }
        stopping.cancel();
    })
}
