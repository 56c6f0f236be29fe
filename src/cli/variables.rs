//! The command line's variables: those that are empty, and those that are misspelt.

use std::collections::BTreeSet;
use std::env;

use anyhow::bail;
use clap::Command;

const PREFIX: &str = "HIDDENFLEET_";

/// Taken as unset, these would lead to another database. So they keep an empty value, and it is refused.
const NAME_THE_DATABASE: [&str; 2] = ["DATABASE_URL", "HIDDENFLEET_DATA_DIR"];

/// So many letters added, dropped, changed or swapped make a misspelling. Other unknown names are let
/// be, since Kubernetes sets `HIDDENFLEET_PORT` and the like for a service of that name.
const MOST_SLIPS: usize = 2;

/// Compose files and templates set a variable that has no value to nothing.
pub fn ignoring_empty(command: Command) -> Command {
    let is_ignored = |name: &std::ffi::OsStr| {
        NAME_THE_DATABASE.iter().all(|kept| name != *kept)
            && env::var_os(name).is_some_and(|value| value.is_empty())
    };
    command
        .mut_args(|arg| if arg.get_env().is_some_and(is_ignored) { arg.env(None) } else { arg })
        .mut_subcommands(ignoring_empty)
}

/// A name such as `DATABASE_URI` may be another program's, so it counts only if we have no URL.
pub fn refuse_misspelt(command: &Command, has_database_url: bool) -> anyhow::Result<()> {
    let commands = command.get_subcommands().chain([command]);
    let known: BTreeSet<&str> = commands
        .flat_map(Command::get_arguments)
        .filter_map(|arg| arg.get_env()?.to_str())
        .collect();
    for (name, _) in env::vars_os() {
        let name = name.to_string_lossy();
        if known.contains(&*name) {
            continue;
        }
        let typed = name.to_uppercase();
        let slips = |real: &str| {
            let as_it_is = strsim::osa_distance(&typed, real);
            match real.starts_with(PREFIX) {
                true => as_it_is,
                false if as_it_is <= MOST_SLIPS && !has_database_url => as_it_is,
                false => strsim::osa_distance(&typed, &format!("{PREFIX}{real}")),
            }
        };
        if let Some((..=MOST_SLIPS, real)) = known.iter().map(|real| (slips(real), real)).min() {
            bail!("the variable {name} is not known; did you mean {real}? Rename it or unset it");
        }
    }
    Ok(())
}
