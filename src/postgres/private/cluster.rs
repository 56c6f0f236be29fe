//! PostgreSQL's data on disk: making it, and starting a server on it.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::directories::private_file;
use super::user::SystemUser;
use crate::files;

pub const SUPERUSER: &str = "hiddenfleet";

const SOCKET: &str = ".s.PGSQL.5432";
/// macOS allows 103 bytes, and Linux 107.
const LONGEST_SOCKET_PATH: usize = 103;
/// Of the log, and of the file with the process id.
const MOST_BYTES_READ: u64 = 64 * 1024;
const POLL: Duration = Duration::from_millis(10);
const LEFTOVER_PATIENCE: Duration = Duration::from_secs(60);

const SETTINGS: [&str; 7] = [
    "listen_addresses=",
    "port=5432",
    "fsync=on",
    "synchronous_commit=on",
    "log_checkpoints=off",
    // The detail of an error can hold a whole row, fleets included.
    "log_error_verbosity=terse",
    "log_min_error_statement=panic",
];

/// macOS's `fsync` does not flush the drive's cache.
const MACOS_SETTING: &str = "wal_sync_method=fsync_writethrough";

pub struct Cluster {
    data_dir: PathBuf,
    path: PathBuf,
    bin_dir: PathBuf,
    user: SystemUser,
    socket_dir: PathBuf,
    _short_socket_dir: Option<TempDir>,
}

impl Cluster {
    pub fn path_in(data_dir: &Path) -> PathBuf {
        data_dir.join("postgres")
    }

    /// The major version that the data belongs to, if there is data.
    pub fn major_in(data_dir: &Path) -> anyhow::Result<Option<u32>> {
        let file = Self::path_in(data_dir).join("PG_VERSION");
        let major = match files::read_text(&file) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            text => text.map_err(anyhow::Error::from).and_then(|text| Ok(text.trim().parse()?)),
        };
        major.map(Some).with_context(|| format!("cannot read {}", file.display()))
    }

    /// Makes the data if it does not exist.
    pub fn open(data_dir: &Path, bin_dir: &Path, user: SystemUser) -> anyhow::Result<Self> {
        let usual = data_dir.join("socket");
        let fits = |path: &str| path.len() <= LONGEST_SOCKET_PATH && !path.contains(['"', '\n']);
        let short = if usual.join(SOCKET).to_str().is_some_and(fits) {
            None
        } else {
            Some(TempDir::with_prefix_in("hiddenfleet-", "/tmp")?)
        };
        let socket_dir = short.as_ref().map_or(usual, |dir| dir.path().to_owned());
        user.own_directory(&socket_dir)?;
        let cluster = Self {
            data_dir: data_dir.to_owned(),
            path: Self::path_in(data_dir),
            bin_dir: bin_dir.to_owned(),
            user,
            socket_dir,
            _short_socket_dir: short,
        };
        if Self::major_in(data_dir)?.is_none() {
            cluster
                .create()
                .with_context(|| format!("cannot create {}", cluster.path.display()))?;
        }
        Ok(cluster)
    }

    /// Where the server that last ran on this data has its socket.
    pub fn socket_dir_in(data_dir: &Path) -> anyhow::Result<Option<PathBuf>> {
        Ok(pid_file_line(data_dir, 5)?.map(PathBuf::from))
    }

    pub fn socket_dir(&self) -> &Path {
        &self.socket_dir
    }

    /// Built aside and renamed, so that a crash cannot leave half a cluster.
    fn create(&self) -> anyhow::Result<()> {
        let presence = self.await_absence()?;
        ensure!(
            fs::read_dir(&self.path).map_or(true, |mut entries| entries.next().is_none()),
            "it holds other files; choose another --data-dir"
        );
        let draft = self.data_dir.join("postgres.new");
        let _ = fs::remove_dir_all(&draft);
        self.user.own_directory(&draft)?;
        let output = (self.user.command(self.bin_dir.join("initdb")))
            .args([
                "--username",
                SUPERUSER,
                "--auth=trust",
                "--encoding=UTF8",
                "--locale=C",
                "--data-checksums",
            ])
            .arg(&draft)
            .stdin(presence)
            .output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
        fs::rename(&draft, &self.path)?;
        Ok(File::open(&self.data_dir)?.sync_all()?)
    }

    /// Starts PostgreSQL without waiting for it.
    pub fn spawn(&self) -> anyhow::Result<Child> {
        let presence = self.await_absence()?;
        self.remove_stale_files()?;
        let mut command = self.user.command(self.bin_dir.join("postgres"));
        command
            .arg("-D")
            .arg(&self.path)
            .arg("-k")
            .arg(format!("\"{}\"", self.socket_dir.display()));
        let settings =
            SETTINGS.into_iter().chain(cfg!(target_os = "macos").then_some(MACOS_SETTING));
        command.args(settings.flat_map(|setting| ["-c", setting]));
        command.stdin(presence).stdout(Stdio::null()).stderr(private_file(&self.log())?);
        // In a group of its own, so that Ctrl-C stops it after the last request and not before.
        Ok(command.process_group(0).spawn()?)
    }

    /// Waits for as long as recovery from a crash takes.
    pub fn await_ready(&self, postgres: &mut Child) -> anyhow::Result<()> {
        let pid = postgres.id().to_string();
        let says = |line, text: &str| {
            anyhow::Ok(pid_file_line(&self.data_dir, line)?.is_some_and(|line| line == text))
        };
        while !(says(1, &pid)? && says(8, "ready")?) {
            if postgres.try_wait()?.is_some() {
                let log = self.end_of_log().unwrap_or_default();
                let cause =
                    log.lines().rfind(|line| line.contains("FATAL") || line.contains("PANIC"));
                bail!(
                    "PostgreSQL did not start; see {}: {}",
                    self.log().display(),
                    cause.unwrap_or("no cause given")
                );
            }
            sleep(POLL);
        }
        Ok(())
    }

    /// Every process that we start on this data inherits one locked file as its standard input,
    /// so holding the lock proves that none is left. Process ids, which are reused, could not.
    fn await_absence(&self) -> anyhow::Result<File> {
        let presence = private_file(&self.data_dir.join("postgres.lock"))?;
        let started = Instant::now();
        let mut leftover = pid_file_line(&self.data_dir, 1)?
            .and_then(|pid| pid.parse().ok())
            .filter(|&pid| pid > 1)
            .and_then(Pid::from_raw);
        while presence.try_lock().is_err() {
            if let Some(pid) = leftover.take() {
                let _ = kill_process(pid, Signal::INT);
            }
            ensure!(
                started.elapsed() < LEFTOVER_PATIENCE,
                "an earlier PostgreSQL on {} does not stop",
                self.path.display()
            );
            sleep(POLL);
        }
        Ok(presence)
    }

    /// PostgreSQL takes a killed server's files for a live one's if its id is in use again.
    /// Those of a server that someone started by hand are left for it to judge.
    fn remove_stale_files(&self) -> anyhow::Result<()> {
        let Some(socket_dir) = Self::socket_dir_in(&self.data_dir)? else { return Ok(()) };
        let is_ours = socket_dir == self.socket_dir
            || socket_dir.to_string_lossy().starts_with("/tmp/hiddenfleet-");
        if is_ours && UnixStream::connect(socket_dir.join(SOCKET)).is_err() {
            let _ = fs::remove_file(socket_dir.join(format!("{SOCKET}.lock")));
            fs::remove_file(self.path.join("postmaster.pid"))?;
        }
        Ok(())
    }

    fn log(&self) -> PathBuf {
        self.data_dir.join("postgres.log")
    }

    fn end_of_log(&self) -> io::Result<String> {
        let mut log = File::open(self.log())?;
        log.seek(SeekFrom::Start(log.metadata()?.len().saturating_sub(MOST_BYTES_READ)))?;
        lossy_text(log)
    }
}

/// Line 1 is the process id, 5 the socket's directory, and 8 the state.
fn pid_file_line(data_dir: &Path, number: usize) -> anyhow::Result<Option<String>> {
    let file = Cluster::path_in(data_dir).join("postmaster.pid");
    let text = match File::open(&file).and_then(lossy_text) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        text => text.with_context(|| format!("cannot read {}", file.display()))?,
    };
    Ok(text.lines().nth(number - 1).map(|line| line.trim().to_owned()))
}

/// PostgreSQL's files name the data directory, whose name need not be UTF-8.
fn lossy_text(file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.take(MOST_BYTES_READ).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
