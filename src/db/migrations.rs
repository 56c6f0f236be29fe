//! Brings the schema up to date.

use anyhow::{Context, anyhow, ensure};
use diesel::migration::MigrationSource;
use diesel::pg::Pg;
use diesel_async::async_connection_wrapper::AsyncConnectionWrapper;
use diesel_async::{AnsiTransactionManager, TransactionManager};
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::{Address, Conn, Lock, lock};

pub const MIGRATIONS: EmbeddedMigrations = embed_migrations!();

/// Runs the pending migrations in one transaction, while other instances wait, and counts them.
pub async fn migrate(address: &Address) -> anyhow::Result<usize> {
    let mut conn =
        address.connect().await.with_context(|| format!("cannot connect to {address}"))?;
    AnsiTransactionManager::begin_transaction(&mut conn).await?;
    lock(&mut conn, Lock::Migrations, 0).await?;
    // The harness blocks, which an async worker must not.
    let (count, mut conn) = tokio::task::spawn_blocking(move || {
        let mut harness = AsyncConnectionWrapper::<Conn>::from(conn);
        run_pending(&mut harness).map(|count| (count, harness.into_inner()))
    })
    .await?
    .with_context(|| format!("cannot migrate {address}"))?;
    AnsiTransactionManager::commit_transaction(&mut conn).await?;
    Ok(count)
}

fn run_pending(harness: &mut impl MigrationHarness<Pg>) -> anyhow::Result<usize> {
    let failed = |error| anyhow!("{error}");
    let known = MigrationSource::<Pg>::migrations(&MIGRATIONS).map_err(failed)?;
    for applied in harness.applied_migrations().map_err(failed)? {
        ensure!(
            known.iter().any(|migration| migration.name().version() == applied),
            "its schema ({applied}) is newer than this program; upgrade HiddenFleet"
        );
    }
    Ok(harness.run_pending_migrations(MIGRATIONS).map_err(failed)?.len())
}
