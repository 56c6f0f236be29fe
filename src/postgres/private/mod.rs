//! A PostgreSQL of the server's own, so that nothing needs setting up.

mod binaries;
mod cluster;
mod directories;
mod fetch;
mod installed;
mod supervisor;
mod user;

use std::fs::{self, File, TryLockError};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use self::cluster::Cluster;
use self::supervisor::Supervisor;
use self::user::SystemUser;
use crate::config::PrivateConfig;
use crate::files;
use crate::waiting::Waiting;

/// The file that names the directory of programs that the data was last run with.
const MEMO: &str = "postgres-bin";

const ESCAPED_IN_URL: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.');

/// A running PostgreSQL that listens only on a socket in a directory closed to other users.
/// It stops when this is dropped, and also when this process is killed.
pub struct PrivatePostgres {
    // Fields drop in order: PostgreSQL has stopped by the time the directory is free.
    _supervisor: Supervisor,
    _claim: File,
    data_dir: PathBuf,
    url: String,
}

impl PrivatePostgres {
    pub async fn start(config: &PrivateConfig) -> anyhow::Result<Self> {
        let data_dir = directories::create(&directories::data(config)?)?;
        // PostgreSQL writes the path into a file that is read line by line.
        ensure!(
            !data_dir.as_os_str().as_bytes().contains(&b'\n'),
            "the path of the data directory has a line break; choose another --data-dir"
        );
        let claim = claim(&data_dir)?;
        let user = SystemUser::for_cluster(&Cluster::path_in(&data_dir))?;
        user.check_reach(&data_dir)?;

        let remembered = remembered_programs(&data_dir);
        let waiting = Waiting::on("PostgreSQL's programs to be found or fetched");
        let bin_dir =
            binaries::choose(config, &user, remembered, Cluster::major_in(&data_dir)?).await?;
        drop(waiting);
        let _waiting = Waiting::on(format!(
            "the private PostgreSQL to start; see postgres.log in {}",
            data_dir.display()
        ));
        let cluster = Cluster::open(&data_dir, &bin_dir, user)?;
        // Only a shortcut: the next start searches again if it is missing.
        let _ = fs::write(data_dir.join(MEMO), bin_dir.as_os_str().as_encoded_bytes());

        let url = url(cluster.socket_dir());
        Ok(Self { _supervisor: Supervisor::start(cluster)?, _claim: claim, data_dir, url })
    }

    /// For `psql`, or for another instance run by the same user.
    pub fn url(&self) -> &str {
        &self.url
    }

    pub fn data_dir(&self) -> &Path {
        &self.data_dir
    }
}

fn url(socket_dir: &Path) -> String {
    let host = utf8_percent_encode(&socket_dir.to_string_lossy(), ESCAPED_IN_URL).to_string();
    format!("postgresql:///postgres?user={}&host={host}", cluster::SUPERUSER)
}

fn remembered_programs(data_dir: &Path) -> Option<PathBuf> {
    files::read_text(data_dir.join(MEMO)).ok().map(PathBuf::from)
}

pub fn ensure_exists(config: &PrivateConfig) -> anyhow::Result<()> {
    let data_dir = directories::data(config)?;
    let missing = || {
        format!(
            "{} holds no HiddenFleet data; check --data-dir or DATABASE_URL",
            data_dir.display()
        )
    };
    Cluster::major_in(&data_dir)?.map(drop).with_context(missing)
}

/// What a start would do, found out with nothing made, fetched or started.
pub fn describe(config: &PrivateConfig) -> anyhow::Result<String> {
    let data_dir = std::path::absolute(directories::data(config)?)?;
    let user = SystemUser::for_cluster(&Cluster::path_in(&data_dir))?;
    user.check_reach(directories::rehearse_creation(&data_dir)?)?;
    let major = Cluster::major_in(&data_dir)?;
    let programs = match binaries::find(config, &user, remembered_programs(&data_dir), major)? {
        Some(bin_dir) => format!("PostgreSQL is in {}", bin_dir.display()),
        None => "PostgreSQL is fetched if need be".to_owned(),
    };
    let state = if major.is_some() {
        "stopped, so its data was not read"
    } else {
        "made at the first start"
    };
    Ok(format!("a private one in {}, {state}; {programs}", data_dir.display()))
}

/// The URL of the private PostgreSQL, if a server is running it.
pub fn running(config: &PrivateConfig) -> anyhow::Result<Option<String>> {
    let data_dir = directories::data(config)?;
    let socket_dir = Cluster::socket_dir_in(&data_dir)?;
    Ok(socket_dir.filter(|_| claim(&data_dir).is_err()).map(|socket_dir| url(&socket_dir)))
}

/// The first of PostgreSQL's tools of this name that `try_out` can use. The pinned PostgreSQL is
/// fetched if none on this machine will do.
pub async fn find_tool<T>(
    config: &PrivateConfig,
    name: &str,
    try_out: impl Fn(PathBuf) -> Option<T>,
) -> anyhow::Result<Option<T>> {
    let _waiting = Waiting::on(format!("{name} to be found or fetched"));
    let dirs = config.postgres_bin.iter().cloned().chain(installed::postgres_dirs());
    let mut tools = dirs.map(|dir| dir.join(name)).chain(installed::on_path(name));
    match tools.find_map(&try_out) {
        Some(found) => Ok(Some(found)),
        None => Ok(try_out(fetch::pinned(config, &SystemUser::OWN).await?.join(name))),
    }
}

/// The kernel frees the lock however this process ends.
fn claim(data_dir: &Path) -> anyhow::Result<File> {
    let shown = data_dir.display();
    let file = directories::private_file(&data_dir.join("server.lock"))
        .with_context(|| format!("cannot write in {shown}"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => bail!(
            "another HiddenFleet is using {shown}; stop it, choose another --data-dir, \
             or give both one --database-url"
        ),
        Err(TryLockError::Error(error)) => Err(error).context(format!("cannot lock {shown}")),
    }
}
