//! The PostgreSQL and the servers under test, and the meters on them. It reads Linux's `/proc`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tempfile::TempDir;
use tokio_postgres::{Client, NoTls};

use crate::private::PrivatePostgres;

pub struct Rig {
    pub postgres: PrivatePostgres,
    program: PathBuf,
    _dir: TempDir,
}

impl Rig {
    pub fn start(program: PathBuf) -> Result<Self> {
        #[expect(deprecated, reason = "the other provider needs CMake to build")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        // `/tmp` is often in memory, where `fsync` is free.
        let dir = TempDir::with_prefix_in("hiddenfleet-", "/var/tmp")?;
        let mut host = Command::new(&program);
        host.env_remove("DATABASE_URL");
        Ok(Self { postgres: PrivatePostgres::start(host, dir.path()), program, _dir: dir })
    }

    pub fn url(&self, database: &str) -> String {
        self.postgres.url_of(database)
    }

    pub async fn sql(&self, database: &str) -> Result<Client> {
        let (client, connection) = tokio_postgres::connect(&self.url(database), NoTls).await?;
        tokio::spawn(connection);
        Ok(client)
    }

    /// Also writes a checkpoint, so that no run pays for the one before.
    pub async fn create(&self, database: &str) -> Result<Client> {
        let admin = self.sql("postgres").await?;
        admin.batch_execute(&format!("CREATE DATABASE {database}")).await?;
        admin.batch_execute("CHECKPOINT").await?;
        self.sql(database).await
    }

    /// The CPU time of PostgreSQL and of the servers, and the length of the write-ahead log.
    pub async fn meter(&self, sql: &Client, servers: &[&Process]) -> Result<Meter> {
        let wal_bytes =
            sql.query_one("SELECT (pg_current_wal_lsn() - '0/0')::float8", &[]).await?.get(0);
        let pid_file =
            fs::read_to_string(self.postgres.data_dir().join("postgres/postmaster.pid"))?;
        let postmaster: u32 = pid_file.lines().next().context("no process id")?.parse()?;
        let (mut postgres, mut serving) = (0, 0);
        for entry in fs::read_dir("/proc")?.flatten() {
            let (Ok(id), Ok(stat)) = (
                entry.file_name().to_string_lossy().parse::<u32>(),
                fs::read_to_string(entry.path().join("stat")),
            ) else {
                continue;
            };
            let fields: Vec<u64> = stat
                .rsplit(')')
                .next()
                .unwrap_or_default()
                .split_whitespace()
                .map(|field| field.parse().unwrap_or(0))
                .collect();
            // User and system time, its own and that of its children that have ended.
            let ticks: u64 = fields[11..15].iter().sum();
            if id == postmaster || fields[1] == u64::from(postmaster) {
                postgres += ticks;
            } else if servers.iter().any(|server| server.0.id() == id) {
                serving += ticks;
            }
        }
        let time = |ticks| Duration::from_millis(ticks * 10);
        let (cpu, postgres_cpu) = (time(postgres + serving), time(postgres));
        Ok(Meter { at: Instant::now(), cpu, postgres_cpu, wal_bytes })
    }
}

#[derive(Clone, Copy)]
pub struct Meter {
    pub at: Instant,
    pub cpu: Duration,
    /// A part of `cpu`.
    pub postgres_cpu: Duration,
    pub wal_bytes: f64,
}

/// A child process, which is killed when this is dropped.
pub struct Process(pub Child);

impl Process {
    /// Gives its output line by line.
    pub fn start(command: &mut Command) -> Result<(Self, impl Iterator<Item = String> + use<>)> {
        let mut child = command
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run {:?}", command.get_program()))?;
        let lines =
            BufReader::new(child.stdout.take().context("no output")?).lines().map_while(Result::ok);
        Ok((Self(child), lines))
    }

    pub fn resident_kilobytes(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id()))?;
        let line =
            status.lines().find_map(|line| line.strip_prefix("VmRSS:")).context("no VmRSS")?;
        Ok(line.trim().trim_end_matches(" kB").parse()?)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Server {
    pub process: Process,
    pub address: String,
}

impl Server {
    /// With its defaults, the log of every request included, but for the rate limits.
    pub fn start(rig: &Rig, database: &str) -> Result<Self> {
        Self::start_with(rig, database, &[])
    }

    pub fn start_with(rig: &Rig, database: &str, flags: &[&str]) -> Result<Self> {
        Self::with(rig, &[&["--database-url", &rig.url(database)], flags].concat())
    }

    pub fn with(rig: &Rig, flags: &[&str]) -> Result<Self> {
        let mut command = Command::new(&rig.program);
        command.args(["--listen", "127.0.0.1:0", "--rate-limit", "off"]).args(flags);
        let (process, lines) = Process::start(command.stderr(Stdio::null()))?;
        let banner: Vec<String> = lines.take_while(|line| !line.contains("Data")).collect();
        let address =
            banner.iter().find_map(|line| line.split_once("API   http://")?.1.strip_suffix("/v1"));
        Ok(Self { address: address.context("the server did not start")?.to_owned(), process })
    }
}
