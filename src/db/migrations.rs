//! Brings the schema up to date.

use anyhow::{Context, anyhow, ensure};
use diesel::connection::{BoxableConnection, SimpleConnection};
use diesel::migration::MigrationSource;
use diesel::pg::Pg;
use diesel_migrations::{EmbeddedMigrations, embed_migrations};
use tokio_postgres::error::SqlState;
use tokio_postgres::{Client, SimpleQueryMessage};

use super::{Address, Lock, quoted};
use crate::waiting::Waiting;

pub const MIGRATIONS: EmbeddedMigrations = embed_migrations!();

/// The table in which diesel keeps the versions that have been run.
pub const VERSIONS_TABLE: &str = "__diesel_schema_migrations";

/// Runs the pending migrations in one transaction, while other instances wait, and counts them.
pub async fn migrate(address: &Address) -> anyhow::Result<usize> {
    let mut attempts = 1;
    loop {
        let migrator = Migrator::begin(address).await?;
        match migrator.run(None).await {
            Ok(count) => return migrator.commit().await.map(|()| count),
            Err(error) if error.is::<Deadlock>() && attempts < MOST_ATTEMPTS => attempts += 1,
            Err(error) => return Err(error.context(format!("cannot migrate {address}"))),
        }
    }
}

/// For a command that works on the data. It must not change the schema under the servers that use it.
pub async fn ensure_current(address: &Address) -> anyhow::Result<()> {
    let client = address.primary()?.bare_client().await;
    let client = client.with_context(|| format!("cannot connect to {address}"))?;
    let applied =
        applied_versions(&client).await.with_context(|| format!("cannot use {address}"))?;
    ensure!(
        !applied.is_empty(),
        "{address} holds no HiddenFleet data; check --data-dir or DATABASE_URL"
    );
    ensure!(
        applied.len() == known()?.len(),
        "the schema of {address} is older than this program, and nothing was changed; use the \
         version of HiddenFleet that serves it, or upgrade the servers first"
    );
    Ok(())
}

const MOST_ATTEMPTS: usize = 10;

#[derive(Debug, thiserror::Error)]
#[error("its locks met those of the instances that serve, again and again; try at a quieter time")]
struct Deadlock;

/// A transaction in which nobody else can migrate. It runs the migrations' SQL on a bare client, and
/// not through diesel, so that a restore can `COPY` between two of them.
pub struct Migrator {
    pub client: Client,
}

impl Migrator {
    pub async fn begin(address: &Address) -> anyhow::Result<Self> {
        let client = address.primary()?.bare_client().await;
        let client = client.with_context(|| format!("cannot connect to {address}"))?;
        let begin = format!(
            "BEGIN ISOLATION LEVEL READ COMMITTED; {WITHOUT_TIME_LIMITS}; SELECT pg_advisory_xact_lock({}, 0)",
            Lock::Migrations as i32
        );
        let _waiting = Waiting::on(format!("another migration or restore of {address}"));
        client.batch_execute(&begin).await?;
        // Asked first, since even `IF NOT EXISTS` needs the right to create.
        if let Some(schema) = &address.schema
            && first_column(&client, "SELECT current_schema()").await?.is_empty()
        {
            let create = format!("CREATE SCHEMA {}", quoted(schema));
            client
                .batch_execute(&create)
                .await
                .with_context(|| format!("cannot create the schema {schema}"))?;
        }
        Ok(Self { client })
    }

    /// Runs the pending migrations, or those up to a version, and counts them.
    pub async fn run(&self, last: Option<&str>) -> anyhow::Result<usize> {
        let applied = applied_versions(&self.client).await?;
        let mut pending = known()?;
        pending.retain(|(version, _)| {
            !applied.contains(version) && last.is_none_or(|last| version.as_str() <= last)
        });
        if applied.is_empty() {
            let create = format!(
                "CREATE TABLE IF NOT EXISTS {VERSIONS_TABLE} (
                    version varchar(50) PRIMARY KEY NOT NULL, run_on timestamp NOT NULL DEFAULT current_timestamp)"
            );
            self.client.batch_execute(&create).await?;
        }
        let is_upgrade = !applied.is_empty() && !pending.is_empty();
        if is_upgrade {
            let _waiting = Waiting::on("a backup or another long transaction to unlock the tables");
            self.execute(include_str!("lock_for_migrations.sql"), RENAME).await?;
        }
        let steps = pending.iter().map(|(version, sql)| {
            format!("{sql}\n; INSERT INTO {VERSIONS_TABLE} (version) VALUES ('{version}')")
        });
        let excuse = (is_upgrade && last.is_none()).then(|| EXCUSE_MISSED_BEATS.to_owned());
        let _waiting = Waiting::without_limit("the migrations to finish");
        for sql in steps.chain(excuse) {
            self.execute(&sql, if applied.is_empty() { OWN_SCHEMA } else { RENAME }).await?;
        }
        Ok(pending.len())
    }

    /// `advice` is for a table's name that is taken.
    async fn execute(&self, sql: &str, advice: &str) -> anyhow::Result<()> {
        self.client.batch_execute(sql).await.map_err(|error| match error.as_db_error() {
            Some(clash) if *clash.code() == SqlState::DUPLICATE_TABLE => {
                anyhow!("{}; {advice}", clash.message())
            }
            Some(clash) if *clash.code() == SqlState::T_R_DEADLOCK_DETECTED => Deadlock.into(),
            // Its detail can quote a row.
            Some(refusal) => anyhow!("{}", refusal.message()),
            None => error.into(),
        })
    }

    pub async fn commit(self) -> anyhow::Result<()> {
        let _waiting = Waiting::on("PostgreSQL to commit; is its synchronous standby down?");
        Ok(self.client.batch_execute("COMMIT").await?)
    }
}

/// An instance of the first release cannot beat while the migrations run, and is not gone for that.
const EXCUSE_MISSED_BEATS: &str = "UPDATE heartbeat SET first_release_beat_at = clock_timestamp()
    WHERE first_release_beat_at > now() - interval '10 seconds'";

/// For a transaction that takes as long as the data is large.
pub const WITHOUT_TIME_LIMITS: &str = "SELECT set_config(name, '0', true) FROM pg_settings
    WHERE name IN ('statement_timeout', 'lock_timeout', 'idle_in_transaction_session_timeout', 'transaction_timeout')";

const RENAME: &str = "rename it, or back up and restore into a database of our own";
const OWN_SCHEMA: &str =
    "give HiddenFleet a schema of its own, with ?schema=hiddenfleet in the database URL";

/// In order. It fails if one of them is not this program's.
pub async fn applied_versions(client: &Client) -> anyhow::Result<Vec<String>> {
    let table = format!("SELECT relname FROM pg_class WHERE oid = to_regclass('{VERSIONS_TABLE}')");
    if first_column(client, &table).await?.is_empty() {
        return Ok(Vec::new());
    }
    let applied =
        first_column(client, &format!("SELECT version FROM {VERSIONS_TABLE} ORDER BY version"))
            .await?;
    ensure!(
        applied.is_empty() || applied.contains(&known()?[0].0),
        "it holds another program's migrations; {OWN_SCHEMA}"
    );
    applied.iter().try_for_each(|version| ensure_known(version)).map(|()| applied)
}

pub fn ensure_known(version: &str) -> anyhow::Result<()> {
    ensure!(
        known()?.iter().any(|(known, _)| known == version),
        "its schema ({version}) is newer than this program; upgrade HiddenFleet"
    );
    Ok(())
}

/// The values of a query's first column, as text and without the nulls.
pub async fn first_column(
    client: &Client,
    query: &str,
) -> Result<Vec<String>, tokio_postgres::Error> {
    let value = |message| match message {
        SimpleQueryMessage::Row(row) => row.get(0).map(str::to_owned),
        _ => None,
    };
    Ok(client.simple_query(query).await?.into_iter().filter_map(value).collect())
}

/// Each migration's version and SQL, in order.
fn known() -> anyhow::Result<Vec<(String, String)>> {
    let failed = |error| anyhow!("{error}");
    let mut known = Vec::new();
    for migration in MigrationSource::<Pg>::migrations(&MIGRATIONS).map_err(failed)? {
        let mut script = Script(String::new());
        migration.run(&mut script).map_err(failed)?;
        known.push((migration.name().version().to_string(), script.0));
    }
    known.sort();
    Ok(known)
}

/// Passes for a connection, which is the only thing that diesel hands a migration's SQL to.
struct Script(String);

impl SimpleConnection for Script {
    fn batch_execute(&mut self, sql: &str) -> diesel::QueryResult<()> {
        self.0 += sql;
        Ok(())
    }
}

impl BoxableConnection<Pg> for Script {
    fn as_any(&self) -> &dyn std::any::Any {
        self
    }

    fn as_any_mut(&mut self) -> &mut dyn std::any::Any {
        self
    }
}
