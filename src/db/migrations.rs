//! Brings the schema up to date.

use anyhow::{Context, anyhow, ensure};
use tokio_postgres::Client;
use tokio_postgres::error::SqlState;

use super::takeover::{ensure_no_old_instance, take_over};
use super::versions::{
    KNOWN, Migration, OWN_SCHEMA, VERSIONS_TABLE, applied_versions, first_column,
};
use super::{Address, quoted};
use crate::waiting::Waiting;

/// Runs the pending migrations in one transaction, and counts them. Instances that serve are asked to
/// stop first, and those that are starting wait.
pub async fn migrate(address: &Address) -> anyhow::Result<usize> {
    let migrator = Migrator::begin(address).await?;
    let run = async {
        let applied = applied_versions(&migrator.client).await?;
        if let Some(schema) = applied.last().filter(|_| applied.len() < KNOWN.len()) {
            // A backup locks this table first, and an instance reads it only at its start. So the
            // instances go on serving while this waits.
            let waiting = Waiting::on("a backup or another long transaction to unlock the tables");
            migrator.execute("LOCK TABLE secrets", RENAME).await?;
            drop(waiting);
            take_over(&migrator.client, address, schema).await?;
        }
        migrator.run(None).await
    };
    let count = run.await.with_context(|| format!("cannot migrate {address}"))?;
    migrator.commit().await.map(|()| count)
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
        applied.len() == KNOWN.len(),
        "the schema of {address} is older than this program, and nothing was changed; use the \
         version of HiddenFleet that serves it, or upgrade the servers first"
    );
    Ok(())
}

/// What a start would find.
#[derive(PartialEq, strum::Display)]
pub enum Schema {
    #[strum(to_string = "none yet; the first start makes it")]
    Missing,
    #[strum(
        to_string = "older; the start asks running instances to stop, and migrations to run: {pending}"
    )]
    Older { pending: usize },
    #[strum(to_string = "up to date")]
    Current,
}

/// Fails where [`migrate`] would, as far as that can be known with no change and no instance disturbed.
pub async fn rehearse(address: &Address) -> anyhow::Result<Schema> {
    let client = address.primary()?.bare_client().await?;
    let applied = applied_versions(&client).await?;
    let Some(schema) = applied.last() else {
        let migrator = Migrator::begin(address).await?;
        migrator.run(None).await?;
        migrator.client.batch_execute("ROLLBACK").await?;
        return Ok(Schema::Missing);
    };
    let pending = KNOWN.len() - applied.len();
    if pending == 0 {
        // It needs the right, and writes nothing.
        let write = client.batch_execute("UPDATE secrets SET name = name WHERE false").await;
        return write.map(|()| Schema::Current).context("the role may not write");
    }
    let as_owner = "SELECT relname FROM pg_class WHERE oid = 'secrets'::regclass
        AND pg_has_role(relowner, 'USAGE') AND has_schema_privilege(relnamespace, 'CREATE')";
    ensure!(
        !first_column(&client, as_owner).await?.is_empty(),
        "its schema is older than this program, and only the role that owns the tables can migrate it"
    );
    ensure_no_old_instance(&client, schema).await?;
    Ok(Schema::Older { pending })
}

/// One for each schema. It cannot go by a table's id, as the other locks do, since there may be no table yet.
const LOCK: &str = "SELECT pg_advisory_xact_lock(x'48460000'::integer,
    coalesce((SELECT oid::integer FROM pg_namespace WHERE nspname = current_schema()), 0))";

/// A transaction in which nobody else can migrate. It runs the migrations' SQL on a bare client, and
/// not through diesel, so that a restore can `COPY` between two of them.
pub struct Migrator {
    pub client: Client,
}

impl Migrator {
    pub async fn begin(address: &Address) -> anyhow::Result<Self> {
        let client = address.primary()?.bare_client().await;
        let client = client.with_context(|| format!("cannot connect to {address}"))?;
        let begin = format!("BEGIN ISOLATION LEVEL READ COMMITTED; {WITHOUT_TIME_LIMITS}; {LOCK}");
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
        let is_pending = |Migration { version, .. }: &&Migration| {
            !applied.contains(version) && last.is_none_or(|last| version.as_str() <= last)
        };
        let pending: Vec<&Migration> = KNOWN.iter().filter(is_pending).collect();
        if applied.is_empty() {
            let create = format!(
                "CREATE TABLE IF NOT EXISTS {VERSIONS_TABLE} (
                    version varchar(50) PRIMARY KEY NOT NULL, run_on timestamp NOT NULL DEFAULT current_timestamp)"
            );
            self.client.batch_execute(&create).await?;
        }
        let _waiting = Waiting::without_limit("the migrations to finish");
        for Migration { version, sql } in &pending {
            let step =
                format!("{sql}\n; INSERT INTO {VERSIONS_TABLE} (version) VALUES ('{version}')");
            self.execute(&step, if applied.is_empty() { OWN_SCHEMA } else { RENAME }).await?;
        }
        Ok(pending.len())
    }

    /// `advice` is for a table's name that is taken.
    async fn execute(&self, sql: &str, advice: &str) -> anyhow::Result<()> {
        self.client.batch_execute(sql).await.map_err(|error| match error.as_db_error() {
            Some(clash) if *clash.code() == SqlState::DUPLICATE_TABLE => {
                anyhow!("{}; {advice}", clash.message())
            }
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

/// For a transaction that takes as long as the data is large.
pub const WITHOUT_TIME_LIMITS: &str = "SELECT set_config(name, '0', true) FROM pg_settings
    WHERE name IN ('statement_timeout', 'lock_timeout', 'idle_in_transaction_session_timeout', 'transaction_timeout')";

const RENAME: &str = "rename it, or back up and restore into a database of our own";
