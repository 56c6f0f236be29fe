//! The real program, as a child process.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::rc::Rc;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tempfile::TempDir;

use super::{Battle, Client, PASSWORD, TestDatabase, eventually, json, scratch_dir};

/// The program, deaf to the developer's own settings except those that find PostgreSQL.
pub fn program() -> Command {
    program_at(env!("CARGO_BIN_EXE_hiddenfleet"))
}

/// `action` is `backup` or `restore`.
pub fn backup_command(action: &str, file: &std::path::Path, url: &str) -> Command {
    let mut command = program();
    command.arg(action).arg(file).args(["--database-url", url]);
    command
}

pub fn program_at(path: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(path);
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy();
        let finds_postgres = text.contains("_POSTGRES_") || text.ends_with("_CACHE_DIR");
        if text == "DATABASE_URL"
            || text.starts_with("PG")
            || text.starts_with("HIDDENFLEET_") && !finds_postgres
        {
            command.env_remove(name);
        }
    }
    command
        .env("HIDDENFLEET_LISTEN", "127.0.0.1:0")
        .env("HIDDENFLEET_RATE_LIMIT", "off")
        .env("HIDDENFLEET_POOL_SIZE", "4");
    command
}

/// The program, with 512 MB of memory.
pub fn program_under_a_cap() -> Command {
    let mut shell = program_at("sh");
    shell.args(["-c", r#"ulimit -d 524288; exec "$0" "$@""#]).arg(program().get_program());
    shell
}

/// The one line that a command which fails must print.
pub fn failure(command: &mut Command) -> String {
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A server that starts after all would never end.
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
    if lines.any(|line| line.contains("http://")) {
        child.kill().unwrap();
    }
    let output = child.wait_with_output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    // A busy machine can be slow enough for these.
    let lines = message.lines().filter(|line| !line.contains("still waiting"));
    assert_eq!((output.status.code(), lines.count()), (Some(1), 1), "{message}");
    message
}

/// What a command that succeeds prints.
pub async fn succeeds(mut command: Command) -> String {
    let output = tokio::task::spawn_blocking(move || command.output().unwrap()).await.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

/// A running server. It is killed when this is dropped.
pub struct Process {
    child: Child,
    dir: TempDir,
    pub url: String,
    pub is_last_release: bool,
}

impl Process {
    /// It does not wait until the server is ready.
    pub fn spawn(command: &mut Command) -> Self {
        let dir = scratch_dir();
        let file = |name| File::create(dir.path().join(name)).unwrap();
        let child = command.stdout(file("out")).stderr(file("log")).spawn().unwrap();
        let is_last_release =
            std::env::var_os("LAST_RELEASE").is_some_and(|it| it == command.get_program());
        Self { child, dir, url: String::new(), is_last_release }
    }

    pub async fn start(command: &mut Command) -> Self {
        let mut process = Self::spawn(command);
        process.url = eventually("the server is ready", async || {
            assert!(process.child.try_wait().unwrap().is_none(), "it stopped: {}", process.log());
            let banner = process.banner();
            let line =
                banner.lines().find(|line| line.contains("API") && banner.contains("Data"))?;
            Some(line.split_whitespace().last()?.strip_suffix("/v1")?.to_owned())
        })
        .await;
        process
    }

    /// For a client that speaks HTTP by hand.
    pub fn address(&self) -> &str {
        &self.url["http://".len()..]
    }

    pub fn banner(&self) -> String {
        fs::read_to_string(self.dir.path().join("out")).unwrap()
    }

    /// The URL of its private PostgreSQL.
    pub fn private_url(&self) -> String {
        self.banner().rsplit_once('(').unwrap().1.trim().trim_end_matches(')').to_owned()
    }

    pub async fn metrics(&self) -> String {
        let url = self
            .banner()
            .split_whitespace()
            .find_map(|word| word.strip_suffix("/metrics").map(str::to_owned));
        Client::new(&url.unwrap()).get("/metrics").await.text
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.dir.path().join("log")).unwrap()
    }

    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.child.id().cast_signed()), signal).unwrap();
    }

    pub async fn stop(&mut self, signal: Signal) -> ExitStatus {
        self.signal(signal);
        self.exit().await
    }

    pub async fn exit(&mut self) -> ExitStatus {
        eventually("the server has stopped", async || self.child.try_wait().unwrap()).await
    }

    pub fn anonymous(&self) -> Client {
        Client::new(&self.url).on(self)
    }

    pub async fn guest(&self) -> Client {
        self.anonymous()
            .with_session(self.anonymous().post("/v1/guests", json!({})).await.created())
    }

    pub async fn account(&self, username: &str) -> Client {
        let credentials = json!({"username": username, "password": PASSWORD});
        self.anonymous()
            .with_session(self.anonymous().post("/v1/accounts", credentials).await.created())
    }

    pub async fn battle(&self) -> Battle {
        Battle::start(&self.guest().await, &self.guest().await, json!({})).await
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        if std::thread::panicking() {
            let log = self.log();
            let lines = Vec::from_iter(log.lines().filter(|it| !it.contains(r#""level":"INFO""#)));
            eprintln!("{}", lines[lines.len().saturating_sub(20)..].join("\n"));
        }
    }
}

/// A server on a database of its own.
pub struct TestServer {
    pub process: Process,
    pub database: Rc<TestDatabase>,
    flags: Vec<String>,
}

impl TestServer {
    pub async fn start() -> Self {
        Self::with_flags(&[]).await
    }

    pub async fn with_flags(flags: &[&str]) -> Self {
        Self::on(Rc::new(TestDatabase::new().await), flags).await
    }

    pub async fn on(database: Rc<TestDatabase>, flags: &[&str]) -> Self {
        let process =
            Process::start(program().env("DATABASE_URL", database.url()).args(flags)).await;
        Self { process, database, flags: flags.iter().map(ToString::to_string).collect() }
    }

    /// Another instance on the same database.
    pub async fn sibling(&self) -> Self {
        Self::on(self.database.clone(), &self.flags.iter().map(String::as_str).collect::<Vec<_>>())
            .await
    }

    /// Brings every deadline nearer.
    pub async fn pass_seconds(&self, seconds: u32) {
        let earlier = |column| format!("{column} = {column} - interval '{seconds} seconds'");
        self.database
            .sql(&format!("UPDATE games SET {}, {}", earlier("deadline"), earlier("check_at")))
            .await;
    }

    /// Makes every session look signed in, and last refreshed, so much earlier.
    pub async fn age_sessions(&self, interval: &str) {
        let earlier = ["created_at", "refreshed_at", "ended_at"]
            .map(|column| format!("{column} = {column} - interval '{interval}'"));
        self.database.sql(&format!("UPDATE sessions SET {}", earlier.join(", "))).await;
    }

    /// `kill -9`, and a new start on another port.
    pub async fn crash_and_restart(&mut self) {
        self.process.stop(Signal::SIGKILL).await;
        *self = self.sibling().await;
    }
}

impl std::ops::Deref for TestServer {
    type Target = Process;

    fn deref(&self) -> &Process {
        &self.process
    }
}
