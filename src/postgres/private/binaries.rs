//! Chooses the PostgreSQL programs to run.

use std::path::PathBuf;

use anyhow::bail;

use super::fetch::{self, PINNED_MAJOR};
use super::installed::{major, postgres_dirs};
use super::user::SystemUser;
use crate::config::PrivateConfig;

const OLDEST_MAJOR: u32 = 15;

/// The directory of programs that suit the data, whose major version is `needed` if it exists.
pub async fn choose(
    config: &PrivateConfig,
    user: &SystemUser,
    remembered: Option<PathBuf>,
    needed: Option<u32>,
) -> anyhow::Result<PathBuf> {
    match find(config, user, remembered, needed)? {
        Some(found) => Ok(found),
        None => checked(fetch::pinned(config, user).await?, user, needed),
    }
}

/// As [`choose`], but `None` where that would fetch them.
pub fn find(
    config: &PrivateConfig,
    user: &SystemUser,
    remembered: Option<PathBuf>,
    needed: Option<u32>,
) -> anyhow::Result<Option<PathBuf>> {
    if let Some(chosen) = &config.postgres_bin {
        return checked(std::path::absolute(chosen)?, user, needed).map(Some);
    }
    let may_search = !config.postgres_pinned || needed.is_some();
    let mut candidates = remembered.into_iter().chain(postgres_dirs()).filter(|_| may_search);
    let found = candidates.find(|dir| major(dir, user).is_ok_and(|major| suits(major, needed)));
    if let Some(needed) = needed.filter(|&needed| found.is_none() && needed != PINNED_MAJOR) {
        bail!(other_version(needed, "it is not installed"));
    }
    Ok(found)
}

fn suits(major: u32, needed: Option<u32>) -> bool {
    needed.map_or(major >= OLDEST_MAJOR, |needed| major == needed)
}

fn checked(bin_dir: PathBuf, user: &SystemUser, needed: Option<u32>) -> anyhow::Result<PathBuf> {
    let found = major(&bin_dir, user)?;
    let mismatch = format!("{} has version {found}", bin_dir.display());
    match needed {
        _ if suits(found, needed) => Ok(bin_dir),
        Some(needed) => bail!(other_version(needed, &mismatch)),
        None => bail!("PostgreSQL {OLDEST_MAJOR} or later is needed, but {mismatch}"),
    }
}

fn other_version(needed: u32, trouble: &str) -> String {
    format!(
        "the data belongs to PostgreSQL {needed}, but {trouble}; nothing was changed. Install \
         PostgreSQL {needed} and name its directory with --postgres-bin, or choose another --data-dir"
    )
}
