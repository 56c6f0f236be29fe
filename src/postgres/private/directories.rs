//! Where the private PostgreSQL keeps its data and its fetched programs.

use std::fs::{self, DirBuilder, File, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use directories::ProjectDirs;
use nix::unistd::Uid;
use rustix::fs::Access;

use crate::config::PrivateConfig;

/// The data directory, which need not exist.
pub fn data(config: &PrivateConfig) -> anyhow::Result<PathBuf> {
    ensure!(
        config.data_dir.is_some()
            || std::env::var_os("PGDATABASE").is_none_or(|name| name.is_empty()),
        "PGDATABASE names a database, but DATABASE_URL is not set; set it to that database's URL, \
         or give --data-dir for a private PostgreSQL"
    );
    let default = || default("/var/lib/hiddenfleet", ProjectDirs::data_local_dir);
    let path = config.data_dir.clone().or_else(default);
    let path = path.context("this user has no home directory; choose a --data-dir")?;
    ensure!(
        !path.to_string_lossy().trim().is_empty(),
        "--data-dir (HIDDENFLEET_DATA_DIR) is empty; set it, or unset it to use the default"
    );
    Ok(path)
}

pub fn cache(config: &PrivateConfig) -> anyhow::Result<PathBuf> {
    let default = || default("/var/cache/hiddenfleet", ProjectDirs::cache_dir);
    let path = config.cache_dir.clone().or_else(default);
    create(&path.context("this user has no home directory; choose a --cache-dir")?)
}

/// Under root PostgreSQL runs as another user, who cannot enter root's home.
fn default(for_root: &str, for_others: fn(&ProjectDirs) -> &Path) -> Option<PathBuf> {
    if Uid::effective().is_root() {
        return Some(for_root.into());
    }
    ProjectDirs::from("", "", "hiddenfleet").map(|dirs| for_others(&dirs).to_owned())
}

/// Makes a directory if need be, and gives its full path.
pub fn create(path: &Path) -> anyhow::Result<PathBuf> {
    let create = || {
        let missing: Vec<&Path> = path
            .ancestors()
            .take_while(|part| !part.as_os_str().is_empty() && !part.exists())
            .collect();
        DirBuilder::new().recursive(true).mode(0o711).create(path)?;
        if Uid::effective().is_root() {
            // That other user must pass through. What we put inside is closed on its own, but other
            // files may count on their directory being closed.
            for directory in missing.into_iter().chain(holds_only_ours(path)?.then_some(path)) {
                let mode = fs::metadata(directory)?.permissions().mode();
                fs::set_permissions(directory, Permissions::from_mode(mode | 0o011))?;
            }
        }
        path.canonicalize()
    };
    create().with_context(|| format!("cannot use the directory {}", path.display()))
}

/// Fails where [`create`] would, and makes nothing. Gives the nearest directory that it would leave as it is.
pub fn rehearse_creation(path: &Path) -> anyhow::Result<&Path> {
    let rehearse = || -> io::Result<&Path> {
        let nearest = path.ancestors().find(|part| part.exists()).unwrap_or(path);
        // With the dot, a file is refused too.
        rustix::fs::access(nearest.join("."), Access::WRITE_OK | Access::EXEC_OK)?;
        let is_opened = nearest == path && holds_only_ours(path)?;
        Ok(path.parent().filter(|_| is_opened).unwrap_or(nearest))
    };
    rehearse().with_context(|| format!("cannot use the directory {}", path.display()))
}

fn holds_only_ours(directory: &Path) -> io::Result<bool> {
    let is_ours =
        |name: &str| name.starts_with("postgres") || name.ends_with(".lock") || name == "socket";
    Ok(fs::read_dir(directory)?
        .flatten()
        .all(|entry| is_ours(&entry.file_name().to_string_lossy())))
}

/// Opens a file that only its owner can read, making it if need be.
pub fn private_file(path: &Path) -> io::Result<File> {
    File::options().create(true).read(true).append(true).mode(0o600).open(path)
}
