//! One PostgreSQL for the whole run, got as the server gets its own, and a database per test.

use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, Uid};
use tempfile::TempDir;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio_postgres::{NoTls, SimpleQueryMessage};

use super::{PrivatePostgres, program};

/// Keeps a machine with many cores within PostgreSQL's hundred connections.
static TESTS_AT_ONCE: Semaphore = Semaphore::const_new(4);

/// Under root PostgreSQL runs as another user, who may not be able to enter `TMPDIR`.
pub fn scratch_dir() -> TempDir {
    TempDir::with_prefix_in("hiddenfleet-test-", "/tmp").unwrap()
}

pub fn postgres() -> &'static PrivatePostgres {
    static SHARED: LazyLock<(PrivatePostgres, Child)> = LazyLock::new(|| {
        let postgres = PrivatePostgres::start(program(), &scratch_dir().keep());
        let janitor = janitor(&postgres);
        (postgres, janitor)
    });
    &SHARED.0
}

pub fn signal_postgres(data_dir: &Path, signal: Signal) {
    let pid_file = std::fs::read_to_string(data_dir.join("postgres/postmaster.pid")).unwrap();
    kill(Pid::from_raw(pid_file.lines().next().unwrap().parse().unwrap()), signal).unwrap();
}

/// Under root, has a command run as the user who runs the PostgreSQL in this directory.
pub fn as_owner_of(data_dir: &Path, command: &mut Command) {
    let owner = data_dir.join("postgres").metadata().unwrap();
    if Uid::effective().is_root() {
        command.uid(owner.uid()).gid(owner.gid()).current_dir("/");
    }
}

/// A static is never dropped, so a shell stops PostgreSQL and removes its data once this process is gone.
fn janitor(postgres: &PrivatePostgres) -> Child {
    let script = r#"read _; kill "$1"; for _ in $(seq 60); do [ -e "$0/postgres/postmaster.pid" ] && sleep 1; done; rm -rf "$0""#;
    let mut shell = Command::new("sh");
    shell
        .args(["-c", script])
        .arg(postgres.data_dir())
        .arg(postgres.host.id().to_string())
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    shell.process_group(0).spawn().unwrap()
}

pub struct TestDatabase {
    pub name: String,
    _turn: Option<SemaphorePermit<'static>>,
}

impl TestDatabase {
    pub async fn new() -> Self {
        Self::with("").await
    }

    /// `options` are those of `CREATE DATABASE`.
    pub async fn with(options: &str) -> Self {
        thread_local!(static HAS_TURN: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });
        static COUNT: AtomicU32 = AtomicU32::new(0);
        // A test that wants a second database must not wait for a second turn.
        let turn = if HAS_TURN.replace(true) { None } else { TESTS_AT_ONCE.acquire().await.ok() };
        let name = format!("test_{}", COUNT.fetch_add(1, Ordering::Relaxed));
        sql_at(postgres().url(), &format!("CREATE DATABASE {name} {options}")).await.unwrap();
        Self { name, _turn: turn }
    }

    pub async fn with_movable_clock() -> Self {
        let database = Self::new().await;
        database.sql(&movable_clock(&database.name)).await;
        database
    }

    /// For a test of a day's figures, which must not run through midnight. The clock must be movable.
    pub async fn set_to_noon(&self) {
        self.sql(CLOCK_TO_NOON).await;
    }

    /// `by` is an interval, such as `-1 hour`.
    pub async fn move_clock(&self, by: &str) {
        self.sql(&move_clock(by)).await;
    }

    pub fn url(&self) -> String {
        postgres().url_of(&self.name)
    }

    /// The first column of every row, as text.
    pub async fn sql(&self, statements: &str) -> Vec<String> {
        self.try_sql(statements).await.unwrap()
    }

    /// Runs statements that the schema would refuse, to stand in for a damaged disk.
    pub async fn damage(&self, statements: &str) {
        let unchecked = format!(
            "ALTER TABLE games DISABLE TRIGGER games_are_legal, DISABLE TRIGGER shots_are_legal; {statements};
            ALTER TABLE games ENABLE TRIGGER games_are_legal, ENABLE TRIGGER shots_are_legal"
        );
        self.sql(&unchecked).await;
    }

    pub async fn try_sql(&self, statements: &str) -> Result<Vec<String>, tokio_postgres::Error> {
        sql_at(&self.url(), statements).await
    }

    /// To its clients, a database that is closed is down.
    pub async fn set_open(&self, open: bool) {
        let name = &self.name;
        sql_at(postgres().url(), &format!("ALTER DATABASE {name} ALLOW_CONNECTIONS {open}"))
            .await
            .unwrap();
        let cut = format!(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}' AND NOT {open}"
        );
        sql_at(postgres().url(), &cut).await.unwrap();
    }

    pub async fn connect(&self) -> tokio_postgres::Client {
        connect(&self.url()).await.unwrap()
    }
}

/// SQL by which functions of a database's own hide PostgreSQL's functions of time, so that the machine's
/// clock is left alone.
pub fn movable_clock(database: &str) -> String {
    let mut sql = format!(
        "CREATE SCHEMA clock; CREATE TABLE clock.skew AS SELECT interval '0' AS ahead;
        ALTER DATABASE {database} SET search_path = public, clock, pg_catalog;"
    );
    for name in ["now", "statement_timestamp", "clock_timestamp"] {
        sql += &format!(
            "CREATE FUNCTION clock.{name}() RETURNS timestamptz STABLE LANGUAGE sql
            AS 'SELECT pg_catalog.{name}() + ahead FROM clock.skew';"
        );
    }
    sql
}

pub const CLOCK_TO_NOON: &str = "UPDATE clock.skew
    SET ahead = date_trunc('day', pg_catalog.now(), 'UTC') + interval '12 hours' - pg_catalog.now()";

pub fn move_clock(by: &str) -> String {
    format!("UPDATE clock.skew SET ahead = ahead + interval '{by}'")
}

pub async fn connect(url: &str) -> Result<tokio_postgres::Client, tokio_postgres::Error> {
    let (client, connection) = tokio_postgres::connect(url, NoTls).await?;
    tokio::spawn(connection);
    Ok(client)
}

pub async fn sql_at(url: &str, statements: &str) -> Result<Vec<String>, tokio_postgres::Error> {
    let first_column = |message| match message {
        SimpleQueryMessage::Row(row) => Some(row.get(0).unwrap_or("NULL").to_owned()),
        _ => None,
    };
    Ok(connect(url)
        .await?
        .simple_query(statements)
        .await?
        .into_iter()
        .filter_map(first_column)
        .collect())
}
