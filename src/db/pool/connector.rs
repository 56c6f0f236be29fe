//! Opens the pool's connections, and decides whether one can be used again.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use deadpool::managed::{Manager, Metrics, Object, Pool, PoolError, RecycleError, RecycleResult};
use diesel::sql_types::Bool;
use diesel_async::pooled_connection::PoolableConnection;
use diesel_async::{RunQueryDsl, SimpleAsyncConnection};
use parking_lot::Mutex;
use tokio::time::timeout;

use crate::db::{Address, Conn, DbError, hold_schema};

/// What our statements count on, whatever the database's defaults are.
const SETTINGS: [&str; 6] = [
    // PostgreSQL gives up soon after we do, so that abandoned work holds no lock.
    "statement_timeout = '5s'",
    "lock_timeout = '2s'",
    // We do no slow work in a transaction, so the instance has frozen or is cut off. Others wait this
    // long for what it had locked.
    "idle_in_transaction_session_timeout = '3s'",
    // Every query goes by an index, so one plan serves for all parameters. It must not be a scan
    // that was chosen while the table was small.
    "plan_cache_mode = force_generic_plan",
    "enable_seqscan = off",
    "jit = off",
];

/// A lock followed by a read must show what the lock's last holder wrote.
const ISOLATION: &str = "ISOLATION LEVEL READ COMMITTED";

/// Whether a commit waits for the disk, here and on any synchronous standby.
const IS_DURABLE: &str = "current_setting('synchronous_commit') IN ('on', 'remote_apply')";

/// A firewall can drop an idle connection without closing it. So one that has been idle for longer than
/// this is tested before it is used, and has as long again to answer.
const TRUSTED_FOR: Duration = Duration::from_secs(1);

pub struct Connector {
    pub address: Address,
    /// Through a pooler, a session's settings would land on other clients.
    owns_sessions: bool,
    /// Starts a transaction that has our settings.
    pub begin: String,
    /// Whether even a lone statement needs such a transaction.
    has_unsafe_defaults: AtomicBool,
    /// When a connection that never answered was last tried.
    silent_since: Mutex<Option<Instant>>,
}

pub struct Pooled {
    pub conn: Conn,
    pub has_failed: bool,
    pub idle_since: Instant,
}

/// An answer must follow a durable commit. A stronger setting than `on` is kept.
fn settings(is_local: bool) -> String {
    let scope = if is_local { "LOCAL" } else { "SESSION" };
    let sets: String = SETTINGS.iter().map(|setting| format!("SET {scope} {setting};")).collect();
    format!(
        "{sets} SELECT set_config('synchronous_commit', 'on', {is_local}) WHERE NOT {IS_DURABLE}"
    )
}

async fn holds(conn: &mut Conn, condition: &str) -> Result<bool, DbError> {
    Ok(diesel::select(diesel::dsl::sql::<Bool>(condition)).get_result(conn).await?)
}

/// A primary can be demoted, or a pooler be turned to a standby, under a connection that stays open.
pub async fn ensure_writable(conn: &mut Conn) -> Result<(), DbError> {
    let is_writable = holds(conn, "current_setting('transaction_read_only') = 'off'").await?;
    is_writable.then_some(()).ok_or_else(|| DbError::Unavailable("it takes no writes".to_owned()))
}

pub async fn take(pool: &Pool<Connector>) -> Result<Object<Connector>, DbError> {
    pool.get().await.map_err(|error| match error {
        PoolError::Backend(error) => error,
        other => DbError::Unavailable(other.to_string()),
    })
}

impl Connector {
    pub fn new(address: Address, owns_sessions: bool) -> Self {
        let begin = if owns_sessions {
            "BEGIN".to_owned()
        } else {
            format!("BEGIN {ISOLATION}; {}", settings(true))
        };
        Self {
            address,
            owns_sessions,
            begin,
            has_unsafe_defaults: AtomicBool::new(false),
            silent_since: Mutex::default(),
        }
    }

    pub fn has_unsafe_defaults(&self) -> bool {
        self.has_unsafe_defaults.load(Ordering::Relaxed)
    }

    async fn prepare(&self, conn: &mut Conn) -> Result<(), DbError> {
        if self.owns_sessions {
            let sql = format!(
                "SET SESSION CHARACTERISTICS AS TRANSACTION {ISOLATION}; {}",
                settings(false)
            );
            conn.batch_execute(&sql).await?;
            let superseded =
                || DbError::Unavailable("a newer version is taking it over".to_owned());
            return hold_schema(conn).await?.then_some(()).ok_or_else(superseded);
        }
        // The settings that are about right answers and not about speed.
        let are_safe = format!(
            "current_setting('default_transaction_isolation') = 'read committed' AND {IS_DURABLE}"
        );
        self.has_unsafe_defaults.store(!holds(conn, &are_safe).await?, Ordering::Relaxed);
        Ok(())
    }
}

impl Manager for Connector {
    type Type = Pooled;
    type Error = DbError;

    async fn create(&self) -> Result<Pooled, DbError> {
        // In a task of its own, so that it finds the next host even if this caller gives up first.
        let address = self.address.clone();
        let connecting = tokio::spawn(async move { address.connect().await });
        let mut conn =
            connecting.await.map_err(|error| DbError::Unavailable(error.to_string()))??;
        self.prepare(&mut conn).await?;
        Ok(Pooled { conn, has_failed: false, idle_since: Instant::now() })
    }

    async fn recycle(&self, pooled: &mut Pooled, _: &Metrics) -> RecycleResult<DbError> {
        // What took one connection has probably taken the others, and each would cost its own wait.
        if pooled.conn.is_broken() || Some(pooled.idle_since) < *self.silent_since.lock() {
            return Err(RecycleError::message("broken"));
        }
        if !std::mem::take(&mut pooled.has_failed) && pooled.idle_since.elapsed() < TRUSTED_FOR {
            return Ok(());
        }
        let tried_at = Instant::now();
        match timeout(TRUSTED_FOR, ensure_writable(&mut pooled.conn)).await {
            Ok(answer) => {
                pooled.idle_since = Instant::now();
                answer.map_err(|error| RecycleError::message(error.to_string()))
            }
            Err(_) => {
                *self.silent_since.lock() = Some(tried_at);
                Err(RecycleError::message("silent"))
            }
        }
    }
}
