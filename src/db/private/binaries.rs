//! Chooses the PostgreSQL programs to run.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, bail, ensure};

use super::fetch::{self, PINNED_MAJOR};
use super::user::SystemUser;
use crate::config::PrivateConfig;

const OLDEST_MAJOR: u32 = 15;

/// Directories that hold one installation each, and how those are named.
const USUAL_PLACES: [(&str, &str); 5] = [
    ("/usr/lib/postgresql", ""),
    ("/usr", "pgsql-"),
    ("/opt/homebrew/opt", "postgresql"),
    ("/usr/local/opt", "postgresql"),
    ("/Applications/Postgres.app/Contents/Versions", ""),
];

/// The directory of programs that suit the data, whose major version is `needed` if it exists.
pub async fn choose(
    config: &PrivateConfig,
    user: &SystemUser,
    remembered: Option<PathBuf>,
    needed: Option<u32>,
) -> anyhow::Result<PathBuf> {
    let suits = |major| needed.map_or(major >= OLDEST_MAJOR, |needed| major == needed);
    let bin_dir = if let Some(chosen) = &config.postgres_bin {
        std::path::absolute(chosen)?
    } else {
        let may_search = !config.postgres_pinned || needed.is_some();
        let mut candidates = remembered.into_iter().chain(installed()).filter(|_| may_search);
        if let Some(found) = candidates.find(|dir| major(dir, user).is_ok_and(suits)) {
            return Ok(found);
        }
        if let Some(needed) = needed.filter(|&needed| needed != PINNED_MAJOR) {
            bail!(other_version(needed, "it is not installed"));
        }
        fetch::pinned(config, user).await?
    };
    let found = major(&bin_dir, user)?;
    let mismatch = format!("{} has version {found}", bin_dir.display());
    match needed {
        Some(needed) => ensure!(suits(found), other_version(needed, &mismatch)),
        None => {
            ensure!(suits(found), "PostgreSQL {OLDEST_MAJOR} or later is needed, but {mismatch}")
        }
    }
    Ok(bin_dir)
}

fn other_version(needed: u32, trouble: &str) -> String {
    format!(
        "the data belongs to PostgreSQL {needed}, but {trouble}; nothing was changed. Install \
         PostgreSQL {needed} and name its directory with --postgres-bin, or choose another --data-dir"
    )
}

/// Those on `PATH`, then those in the usual places, newest first.
fn installed() -> Vec<PathBuf> {
    let mut usual: Vec<PathBuf> = USUAL_PLACES
        .into_iter()
        .flat_map(|(parent, prefix)| {
            let entries = fs::read_dir(parent).into_iter().flatten().flatten();
            entries.filter(move |entry| entry.file_name().to_string_lossy().starts_with(prefix))
        })
        .map(|entry| entry.path().join("bin"))
        .collect();
    usual.sort_by_key(|dir| Reverse(dir.clone()));
    // A link on `PATH` leads to the directory that has the other programs too.
    let on_path = on_path("postgres")
        .filter_map(|program| Some(program.canonicalize().ok()?.parent()?.to_owned()));
    on_path.chain(usual).collect()
}

pub fn on_path(program: &str) -> impl Iterator<Item = PathBuf> + use<> {
    let path = env::var_os("PATH").unwrap_or_default();
    let programs: Vec<PathBuf> = env::split_paths(&path).map(|dir| dir.join(program)).collect();
    programs.into_iter().filter(|program| program.is_file())
}

/// Runs the server to ask its version, which also shows that this user can run it.
pub fn major(bin_dir: &Path, user: &SystemUser) -> anyhow::Result<u32> {
    let shown = bin_dir.display();
    ensure!(bin_dir.join("initdb").is_file(), "there is no initdb in {shown}");
    let output = user.command(bin_dir.join("postgres")).arg("--version").output();
    let output = output.with_context(|| format!("cannot run postgres in {shown}"))?;
    let version = String::from_utf8_lossy(&output.stdout);
    let major = version.split(|c: char| !c.is_ascii_digit()).find_map(|part| part.parse().ok());
    major.with_context(|| {
        format!(
            "postgres in {shown} does not run: {}",
            String::from_utf8_lossy(&output.stderr).trim()
        )
    })
}
