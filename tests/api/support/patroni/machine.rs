//! One machine of the Patroni recipe: its etcd, Patroni and PostgreSQL, on a loopback address.

use std::fs::{self, File};
use std::os::unix::fs::{MetadataExt, chown};
use std::process::{Child, Command};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tempfile::TempDir;

use crate::support::{Client, Value, as_owner_of, postgres, project_file, scratch_dir, sql_at};

const SUPERUSER_PASSWORD: &str = "the-superusers";

pub struct Machine {
    /// The first three bytes of each machine's address.
    subnet: String,
    number: usize,
    dir: TempDir,
    etcd: Option<Child>,
    patroni: Option<Child>,
}

impl Machine {
    pub fn new(subnet: &str, number: usize) -> Self {
        let dir = scratch_dir();
        let owner = postgres().data_dir().join("postgres").metadata().unwrap();
        chown(dir.path(), Some(owner.uid()), None).unwrap();
        let machine = Self { subnet: subnet.to_owned(), number, dir, etcd: None, patroni: None };
        fs::write(machine.dir.path().join("patroni.yml"), machine.filled_in("patroni.yml"))
            .unwrap();
        machine
    }

    pub fn name(&self) -> String {
        format!("db{}", self.number)
    }

    fn address(&self) -> String {
        format!("{}.{}", self.subnet, self.number)
    }

    /// A file of the recipe, with its directories moved into this machine's.
    fn filled_in(&self, file: &str) -> String {
        let dir = self.dir.path().to_str().unwrap();
        let replacements: [(&str, &str); 14] = [
            ("${NAME}", &self.name()),
            ("${ADDRESS}", &self.address()),
            ("${DB1}", &format!("{}.1", self.subnet)),
            ("${DB2}", &format!("{}.2", self.subnet)),
            ("${DB3}", &format!("{}.3", self.subnet)),
            ("${NETWORK}", "127.0.0.0/8"),
            ("${POSTGRES_BIN}", &postgres().bin_dir().display().to_string()),
            ("${API_PASSWORD}", "the-operators"),
            ("${SUPERUSER_PASSWORD}", SUPERUSER_PASSWORD),
            ("${REPLICATION_PASSWORD}", "the-standbys"),
            ("${GAMES_PASSWORD}", "the-servers"),
            ("/var/lib/postgresql", dir),
            ("/var/run/postgresql", dir),
            ("/var/lib/etcd", &format!("{dir}/etcd")),
        ];
        let template = project_file(&format!("docs/deploy/patroni/{file}"));
        let text = replacements.iter().fold(template, |text, (from, to)| text.replace(from, to));
        assert!(!text.contains('$'), "{text}");
        text
    }

    pub fn variables(&self, file: &str) -> Vec<(String, String)> {
        let text = self.filled_in(file);
        let settings = text.lines().filter(|line| !line.starts_with('#'));
        settings
            .filter_map(|line| line.split_once('='))
            .map(|(name, value)| (name.to_owned(), value.to_owned()))
            .collect()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        as_owner_of(postgres().data_dir(), &mut command);
        command.current_dir(self.dir.path()).env_clear().env("HOME", self.dir.path());
        command.env("PATH", std::env::var_os("PATH").unwrap());
        command
    }

    fn spawn(&self, command: &mut Command, log: &str) -> Child {
        let log = File::options().create(true).append(true).open(self.dir.path().join(log));
        let log = log.unwrap();
        command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap()
    }

    pub fn boot(&mut self) {
        if self.etcd.is_none() {
            let variables = self.variables("etcd.env");
            self.etcd = Some(self.spawn(self.command("etcd").envs(variables), "etcd.log"));
        }
        if self.patroni.is_none() {
            let mut patroni = self.command("patroni");
            self.patroni = Some(self.spawn(patroni.arg("patroni.yml"), "patroni.log"));
        }
    }

    /// After SIGTERM it first stops its PostgreSQL.
    pub fn stop_patroni(&mut self, how: Signal) {
        if let Some(mut patroni) = self.patroni.take() {
            signal(&patroni.id().to_string(), how);
            patroni.wait().unwrap();
        }
    }

    pub fn lose_power(&mut self) {
        self.kill(Signal::SIGKILL);
    }

    fn kill(&mut self, postmaster_signal: Signal) {
        let was_running = self.patroni.is_some();
        self.stop_patroni(Signal::SIGKILL);
        let pid_file = self.dir.path().join("hiddenfleet/postmaster.pid");
        if was_running
            && let Ok(pid_file) = fs::read_to_string(pid_file)
            && let Some(Ok(pid @ 1..)) = pid_file.lines().next().map(str::parse)
        {
            // After a loss of power the file is stale until PostgreSQL has started again.
            let _ = kill(Pid::from_raw(pid), postmaster_signal);
        }
        if let Some(mut etcd) = self.etcd.take() {
            etcd.kill().unwrap();
            etcd.wait().unwrap();
        }
    }

    pub async fn members(&self) -> Option<Vec<Value>> {
        let api = Client::new(&format!("http://{}:8008", self.address()));
        let answer = api.request(reqwest::Method::GET, "/cluster").send().await.ok()?;
        answer.json::<Value>().await.ok()?["members"].as_array().cloned()
    }

    pub async fn sql(&self, statements: &str) -> Result<Vec<String>, tokio_postgres::Error> {
        let url = format!("postgres://postgres:{SUPERUSER_PASSWORD}@{}", self.address());
        sql_at(&url, statements).await
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        // Unlike SIGKILL, this has PostgreSQL free its shared memory.
        self.kill(Signal::SIGQUIT);
        if std::thread::panicking() {
            let log = fs::read_to_string(self.dir.path().join("patroni.log")).unwrap_or_default();
            let lines: Vec<_> = log.lines().filter(|line| !line.contains("no action")).collect();
            eprintln!("{}:\n{}", self.name(), lines[lines.len().saturating_sub(40)..].join("\n"));
        }
    }
}

pub fn signal(pid: &str, signal: Signal) {
    kill(Pid::from_raw(pid.parse().unwrap()), signal).unwrap();
}
