//! Keeps two schemas from serving at once.
//!
//! Every connection of a serving instance holds a shared advisory lock; behind a pooler, only its direct
//! connection can. A program that must migrate asks the instances to stop, by `NOTIFY`, and goes on once
//! it has that lock to itself.

use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use diesel::dsl::sql;
use diesel::sql_types::{Bool, Integer, Text};
use diesel_async::{RunQueryDsl, SimpleAsyncConnection};
use tokio::time::sleep;
use tokio_postgres::Client;

use super::locks::DEPLOYMENT;
use super::versions::{VERSIONS_TABLE, first_column, newest_version};
use super::{Address, Conn, DbError};

/// The instances of an older schema neither hold the lock nor hear the request.
const FIRST_SCHEMA_THAT_STOPS: &str = "20261231000021";

/// Twice the time that an instance gives its requests to finish.
const PATIENCE: Duration = Duration::from_secs(20);
const BETWEEN_TRIES: Duration = Duration::from_millis(100);

/// Takes the shared lock for as long as the connection lasts. False if the schema is being migrated, or
/// is no longer this program's.
pub async fn hold_schema(conn: &mut Conn) -> Result<bool, DbError> {
    let lock = format!("pg_try_advisory_lock_shared({DEPLOYMENT}, 0)");
    if !diesel::select(sql::<Bool>(&lock)).get_result::<bool>(conn).await? {
        return Ok(false);
    }
    // A statement of its own, so that it sees a migration which ended just before the lock was granted.
    let newest = format!("(SELECT max(version)::text FROM {VERSIONS_TABLE})");
    Ok(diesel::select(sql::<Text>(&newest)).get_result::<String>(conn).await? == newest_version())
}

/// The names under which one deployment's instances are notified.
pub struct Channels {
    pub changes: String,
    pub stop: String,
}

impl Channels {
    fn of(deployment: u32) -> Self {
        Self {
            changes: format!("hiddenfleet_{deployment}"),
            stop: format!("hiddenfleet_{deployment}_stop"),
        }
    }

    pub async fn listen(conn: &mut Conn) -> Result<Self, DbError> {
        let deployment: i32 = diesel::select(sql::<Integer>(DEPLOYMENT)).get_result(conn).await?;
        let channels = Self::of(deployment.cast_unsigned());
        let Self { changes, stop } = &channels;
        conn.batch_execute(&format!(
            "SET idle_session_timeout = 0; LISTEN {changes}; LISTEN {stop}"
        ))
        .await?;
        Ok(channels)
    }
}

/// Returns once no instance is connected. None can connect until the migrator's transaction ends.
pub(super) async fn take_over(
    migrator: &Client,
    address: &Address,
    schema: &str,
) -> anyhow::Result<()> {
    ensure_no_old_instance(migrator, schema).await?;
    let lock = format!("SELECT pg_try_advisory_xact_lock({DEPLOYMENT}, 0)");
    let has_lock = async || anyhow::Ok(first_column(migrator, &lock).await? == ["t"]);
    if has_lock().await? {
        return Ok(());
    }
    // A notification goes out at commit, so it needs a connection outside the migrator's transaction.
    let speaker = address.primary()?.bare_client().await?;
    let deployment = first_column(&speaker, &format!("SELECT {DEPLOYMENT}::oid")).await?.pop();
    let Channels { stop, .. } = Channels::of(deployment.context("it has no tables")?.parse()?);
    let started = Instant::now();
    while !has_lock().await? {
        ensure!(
            started.elapsed() < PATIENCE,
            "an instance that was asked to stop is still connected after {} s; stop it, and start again",
            PATIENCE.as_secs()
        );
        speaker.batch_execute(&format!("NOTIFY {stop}")).await?;
        sleep(BETWEEN_TRIES).await;
    }
    Ok(())
}

/// Versions 0.1 and 0.2 show by the last statement of their listening connection. If that is another
/// role's, and so hidden, any connection with our name counts. Later versions hold a shared lock.
const OLD_INSTANCES: &str = "
    SELECT DISTINCT coalesce(host(client_addr), 'its own machine or an unknown address') FROM pg_stat_activity
    WHERE datname = current_database() AND application_name IN ('hiddenfleet', current_setting('application_name'))
        AND query IN ('SELECT pg_backend_pid()', 'SELECT pg_notify($1, $2)', '<insufficient privilege>')
        AND NOT EXISTS (SELECT FROM pg_locks WHERE pid = pg_stat_activity.pid AND locktype = 'advisory' AND mode = 'ShareLock')";

pub(super) async fn ensure_no_old_instance(migrator: &Client, schema: &str) -> anyhow::Result<()> {
    if schema >= FIRST_SCHEMA_THAT_STOPS {
        return Ok(());
    }
    // The connection of an instance that has just stopped, or of one that is starting, soon goes.
    let mut addresses = Vec::new();
    for _ in 0..20 {
        migrator.batch_execute("SELECT pg_stat_clear_snapshot()").await?;
        addresses = first_column(migrator, OLD_INSTANCES).await?;
        if addresses.is_empty() {
            return Ok(());
        }
        sleep(BETWEEN_TRIES).await;
    }
    bail!(
        "an instance of version 0.1 or 0.2 is connected from {}, and cannot be asked to stop; nothing was \
         changed. Stop all of them first, as CHANGELOG.md says, and start again",
        addresses.join(", ")
    )
}
