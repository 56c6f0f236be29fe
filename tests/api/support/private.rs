//! A PostgreSQL for tests, got as users get one: a server is started with no database URL, and runs it.
//! That server has the database `postgres` to itself.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

/// It is started again whenever it dies, until this is dropped.
pub struct PrivatePostgres {
    pub host: Child,
    url: String,
    data_dir: PathBuf,
}

impl PrivatePostgres {
    pub fn start(mut program: Command, data_dir: &Path) -> Self {
        program.args(["--listen=127.0.0.1:0", "--pool-size=1", "--log-level=off", "--data-dir"]);
        let mut host = program.arg(data_dir).stdout(Stdio::piped()).spawn().unwrap();
        let mut banner = BufReader::new(host.stdout.take().unwrap()).lines().map(Result::unwrap);
        let line = banner.find(|line| line.contains("Data")).expect("PostgreSQL starts");
        let url = line.rsplit_once('(').unwrap().1.trim_end_matches(')').to_owned();
        Self { host, url, data_dir: data_dir.to_owned() }
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    pub fn url_of(&self, database: &str) -> String {
        self.url.replacen("///postgres", &format!("///{database}"), 1)
    }

    pub fn data_dir(&self) -> &Path {
        &self.data_dir
    }

    /// Where PostgreSQL's programs are.
    pub fn bin_dir(&self) -> PathBuf {
        std::fs::read_to_string(self.data_dir.join("postgres-bin")).unwrap().into()
    }
}

impl Drop for PrivatePostgres {
    fn drop(&mut self) {
        let _ = kill(Pid::from_raw(self.host.id().cast_signed()), Signal::SIGTERM);
        let _ = self.host.wait();
    }
}

/// For a client of many streams, each of which is an open file.
pub fn raise_file_limit() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let maximum = getrlimit(Resource::Nofile).maximum;
    setrlimit(Resource::Nofile, Rlimit { current: maximum.or(Some(10_240)), maximum }).unwrap();
}
