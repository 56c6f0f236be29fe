//! Backups of format 1, which are archives of `pg_dump`. `pg_restore` only turns one into text, a table
//! at a time, so it reaches no database and need not suit the one that is restored into.

use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::Context;

use super::read::next_statement;
use super::{TABLES, tables_of};
use crate::config::PrivateConfig;
use crate::db::versions::VERSIONS_TABLE;
use crate::postgres::private;

/// Of all that an archive holds, which may be a whole database of someone else's too.
const LONGEST_LISTING: u64 = 32 << 20;

/// Reads as the `COPY` statements of our tables, in order.
pub struct Dump {
    pub version: String,
    archive: Archive,
    schema: String,
    tables: std::vec::IntoIter<&'static str>,
    running: Option<(Child, ChildStdout)>,
}

struct Archive {
    pg_restore: PathBuf,
    file: PathBuf,
}

impl Archive {
    fn command(&self) -> Command {
        let mut command = Command::new(&self.pg_restore);
        command.arg("--file=-").stdin(Stdio::null()).stderr(Stdio::null());
        command
    }

    /// Gives `None` if the program is older than the archive, or the archive is damaged.
    fn schemas_with_migrations(&self) -> Option<Vec<String>> {
        let listing = output_of(self.command().arg("--list").arg(&self.file))?;
        let schema = |line: &str| {
            Some(
                line.split_once(" TABLE DATA ")?
                    .1
                    .split_once(&format!(" {VERSIONS_TABLE} "))?
                    .0
                    .to_owned(),
            )
        };
        Some(String::from_utf8_lossy(&listing).lines().filter_map(schema).collect())
    }

    fn rows_of(&self, schema: &str, table: &str) -> Command {
        let mut command = self.command();
        command.args(["--data-only", "--schema", schema, "--table", table]).arg(&self.file);
        command
    }

    /// The last of our migrations in this schema, if they are ours.
    fn version_in(&self, schema: &str) -> Option<String> {
        let output = output_of(&mut self.rows_of(schema, VERSIONS_TABLE))?;
        let mut text = output.as_slice();
        next_statement(&mut text).ok()?;
        let rows = text.lines().map_while(Result::ok).take_while(|line| line != r"\.");
        let versions: Vec<String> =
            rows.filter_map(|row| Some(row.split('\t').next()?.to_owned())).collect();
        let is_ours = versions.iter().any(|version| version == TABLES[0].1);
        versions.into_iter().max().filter(|_| is_ours)
    }
}

/// `None` if the command fails. One that prints too much fails on the pipe that is closed here.
fn output_of(command: &mut Command) -> Option<Vec<u8>> {
    let mut child = command.stdout(Stdio::piped()).spawn().ok()?;
    let mut output = Vec::new();
    let read = child.stdout.take().map(|out| out.take(LONGEST_LISTING).read_to_end(&mut output));
    (child.wait().ok()?.success() && read?.is_ok()).then_some(output)
}

impl Dump {
    pub async fn open(config: &PrivateConfig, file: &Path) -> anyhow::Result<Self> {
        let file = std::path::absolute(file)?;
        let listed = |pg_restore| {
            let archive = Archive { pg_restore, file: file.clone() };
            archive.schemas_with_migrations().map(|schemas| (archive, schemas))
        };
        let (archive, schemas) = private::find_tool(config, "pg_restore", listed)
            .await
            .context("a pg_dump archive needs a pg_restore that is as new, which --postgres-bin can name")?
            .context("it is damaged, or of a newer PostgreSQL, whose pg_restore --postgres-bin can name")?;
        let ours =
            schemas.into_iter().find_map(|schema| Some((archive.version_in(&schema)?, schema)));
        let (version, schema) = ours.context("it holds no HiddenFleet data")?;
        Ok(Self {
            tables: tables_of(&version).into_iter(),
            version,
            archive,
            schema,
            running: None,
        })
    }
}

impl Read for Dump {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            if let Some((child, output)) = &mut self.running {
                match output.read(buffer)? {
                    0 if child.wait()?.success() => {}
                    0 => return Err(io::Error::other("pg_restore failed")),
                    count => return Ok(count),
                }
            }
            let Some(table) = self.tables.next() else { return Ok(0) };
            let mut child =
                self.archive.rows_of(&self.schema, table).stdout(Stdio::piped()).spawn()?;
            self.running = child.stdout.take().map(|output| (child, output));
        }
    }
}
