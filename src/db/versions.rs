//! The schema's versions: the migrations that this program holds, and those that a database has had.

use std::sync::LazyLock;

use anyhow::ensure;
use rust_embed::Embed;
use tokio_postgres::{Client, SimpleQueryMessage};

/// The table of the versions that have been run, under the name that diesel's own tools know.
pub const VERSIONS_TABLE: &str = "__diesel_schema_migrations";

pub(super) const OWN_SCHEMA: &str =
    "give HiddenFleet a schema of its own, with ?schema=hiddenfleet in the database URL";

#[derive(Embed)]
#[folder = "migrations"]
struct Files;

pub(super) struct Migration {
    pub version: String,
    pub sql: String,
}

/// In order. The version of `2026-12-25-000003_bots` is `20261225000003`.
pub(super) static KNOWN: LazyLock<Vec<Migration>> = LazyLock::new(|| {
    let migration = |path: std::borrow::Cow<str>| {
        let (date, _name) = path.strip_suffix("/up.sql")?.split_once('_')?;
        let sql = String::from_utf8_lossy(&Files::get(&path)?.data).into_owned();
        Some(Migration { version: date.replace('-', ""), sql })
    };
    let mut known: Vec<Migration> = Files::iter().filter_map(migration).collect();
    known.sort_by(|one, other| one.version.cmp(&other.version));
    known
});

pub(super) fn newest_version() -> &'static str {
    KNOWN.last().map_or("", |newest| &newest.version)
}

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
        applied.is_empty() || applied.contains(&KNOWN[0].version),
        "it holds another program's migrations; {OWN_SCHEMA}"
    );
    applied.iter().try_for_each(|version| ensure_known(version)).map(|()| applied)
}

pub fn ensure_known(version: &str) -> anyhow::Result<()> {
    ensure!(
        KNOWN.iter().any(|known| known.version == version),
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
