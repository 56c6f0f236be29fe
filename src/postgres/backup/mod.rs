//! Backups of our tables alone, which need no outside program and restore into any PostgreSQL that we
//! run on. A backup is gzip of this text, whose rows are in the text format of `COPY`:
//!
//! ```text
//! HiddenFleet backup, format 2, schema 20261225000005
//! COPY players (id, kind, …) FROM stdin;
//! …
//! \.
//! ```

mod destination;
mod format_1;
mod read;
mod write;

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Cursor, Read, Write};
use std::path::Path;

use anyhow::{Context, bail, ensure};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

pub use destination::is_standard_output;
#[cfg(fuzzing)]
pub use read::next_statement;

use self::destination::Destination;
use self::format_1::Dump;
use super::Database;
use crate::config::DatabaseConfig;
use crate::db::migrations::Migrator;
use crate::db::versions::{applied_versions, ensure_known};

const HEADING: &str = "HiddenFleet backup, format 2, schema ";

/// Every table that the migrations make but `service_days` and `name_words`, each after those that it
/// refers to, with the version that made it. In an older schema its name may be that of a table which is not ours.
const TABLES: &[(&str, &str)] = &[
    ("secrets", "20261225000001"),
    ("players", "20261225000001"),
    ("sessions", "20261225000001"),
    ("rule_sets", "20261225000015"),
    ("games", "20261225000001"),
    ("seats", "20261225000001"),
    ("idempotency_keys", "20261225000001"),
    ("blocks", "20261225000002"),
    ("heartbeat", "20261225000002"),
    ("outages", "20261225000002"),
    ("standings", "20261225000002"),
    ("rated_pairings", "20261225000002"),
    ("departures", "20261225000002"),
    ("outbox", "20261225000002"),
    ("webhook_setting", "20261225000006"),
    ("held_names", "20261225000007"),
    ("arrangement_keys", "20261225000008"),
    ("audit_entries", "20261225000008"),
    ("reports", "20261225000009"),
    ("identities", "20261225000010"),
    ("daily_counts", "20261225000011"),
    ("pending_counts", "20261225000011"),
    ("shares", "20261225000013"),
    ("wishes", "20261225000014"),
    ("retired_names", "20261231000017"),
    ("push_outbox", "20261231000023"),
    ("presence", "20261231000024"),
    ("own_data", "20261231000024"),
    ("friendships", "20261231000024"),
    ("friend_requests", "20261231000024"),
    ("unwatchable_games", "20261231000024"),
    ("reactions", "20261231000024"),
    ("uncounted_results", "20261231000024"),
    ("counted_wins", "20261231000024"),
    ("board_rows", "20261231000024"),
    ("board_wins", "20261231000024"),
    ("board_scores", "20261231000024"),
    ("daily_fleets", "20261231000024"),
    ("daily_tries", "20261231000024"),
    ("daily_scores", "20261231000024"),
    ("tournaments", "20261231000025"),
    ("entries", "20261231000025"),
    ("pairings", "20261231000025"),
    ("tournament_results", "20261231000025"),
    ("staff", "20261231000027"),
    ("other_standings", "20261225000015"),
];

/// Tables that a later migration has dropped, each with that migration's version.
const DROPPED: &[(&str, &str)] = &[("other_standings", "20261231000021")];

fn tables_of(version: &str) -> Vec<&'static str> {
    let is_dropped = |table| DROPPED.iter().any(|&(gone, by)| gone == table && version >= by);
    let made = TABLES.iter().filter(|(_, since)| version >= *since).map(|&(table, _)| table);
    made.filter(|&table| !is_dropped(table)).collect()
}

/// One snapshot, so it is consistent while games go on. Only its owner can read the file, since it
/// holds every fleet and the signing keys.
pub async fn backup(config: &DatabaseConfig, file: &Path) -> anyhow::Result<()> {
    let cannot_write = || format!("cannot write {}", file.display());
    let destination = Destination::open(file).with_context(cannot_write)?;
    let database = Database::join_for_backup(config).await?;
    let mut out = BufWriter::new(GzEncoder::new(destination.file(), Compression::fast()));
    write::snapshot(&database, &mut out).await?;
    out.flush().and_then(|()| out.get_mut().try_finish()).with_context(cannot_write)?;
    drop(out);
    destination.finish().with_context(cannot_write)
}

/// Makes the schema that the backup had, fills it, and brings it up to date. All in one transaction,
/// so that a failure leaves the database as it was.
pub async fn restore(config: &DatabaseConfig, file: &Path) -> anyhow::Result<()> {
    let mut source = Source::open(config, file)
        .await
        .with_context(|| format!("cannot read {}", file.display()))?;
    ensure_known(&source.version).context("the backup cannot be restored")?;
    let database = Database::join(config).await?;
    let migrator = Migrator::begin(database.direct()).await?;
    ensure!(
        applied_versions(&migrator.client)
            .await
            .with_context(|| format!("cannot use {database}"))?
            .is_empty(),
        "{database} already holds HiddenFleet data; restore into an empty database or a new --data-dir"
    );
    migrator.run(Some(&source.version)).await?;
    read::load(&migrator.client, &tables_of(&source.version), &mut source.text)
        .await
        .with_context(|| format!("cannot restore {}", file.display()))?;
    migrator.run(None).await?;
    // The backup lacks every refresh that came after it, so all sessions begin their idle time anew.
    migrator.client.batch_execute("TRUNCATE service_days").await?;
    migrator.commit().await
}

/// A backup of either format, as the text of its `COPY` statements.
struct Source {
    version: String,
    text: Box<dyn BufRead + Send>,
}

impl Source {
    async fn open(config: &DatabaseConfig, path: &Path) -> anyhow::Result<Self> {
        let mut file: Box<dyn Read + Send> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut magic = Vec::new();
        (&mut file).take(5).read_to_end(&mut magic)?;
        if magic == b"PGDMP" {
            ensure!(
                path != "-" && path.is_file(),
                "a backup of version 0.1 is read several times, so save it to a file first"
            );
            let dump = Dump::open(&config.private, path).await?;
            return Ok(Self {
                version: dump.version.clone(),
                text: Box::new(BufReader::new(dump)),
            });
        }
        let file = Cursor::new(magic).chain(file);
        let (mut text, mut heading) = (BufReader::new(GzDecoder::new(file)), String::new());
        let is_text = (&mut text).take(200).read_line(&mut heading).is_ok();
        match heading.trim_end().strip_prefix(HEADING) {
            Some(version) if is_text => {
                Ok(Self { version: version.to_owned(), text: Box::new(text) })
            }
            _ if heading.starts_with("HiddenFleet backup") => {
                bail!("its format is newer than this program; upgrade HiddenFleet")
            }
            _ => bail!("it is not an archive that `hiddenfleet backup` wrote"),
        }
    }
}
