//! The command line.

mod staff;
mod variables;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};

use self::staff::StaffCommand;
use crate::admin::{Admin, MOST_REASON_CHARACTERS, Suspension};
use crate::config::{DatabaseConfig, PlayerConfig, ServeConfig};
use crate::postgres::{self, Database};
use crate::time::Time;
use crate::{db, http, server, verify};

/// A Battleship server. With no command, it serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    serve: ServeConfig,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the API
    Serve(Box<ServeConfig>),
    /// Try the settings and the database, change nothing, and say what is on and off
    Check(Box<ServeConfig>),
    /// Bring the database's schema up to date
    Migrate(DatabaseConfig),
    /// Print the OpenAPI document
    Openapi {
        /// In OpenAPI 3.0.3, for generators that do not read 3.1
        #[arg(long = "v3.0")]
        older: bool,

        /// That of the team's API, under /admin/v1
        #[arg(long)]
        admin: bool,
    },
    /// Check a finished game's record; needs no server or database
    Verify {
        /// What `GET /v1/games/{id}/record` answered, or `-` for standard input
        file: PathBuf,
    },
    /// Write a consistent copy of the database to a file, while games go on
    Backup(BackupConfig),
    /// Load a backup into an empty database, or into a new --data-dir
    Restore(BackupConfig),
    /// Log a player out, resign their games and keep them out
    Suspend {
        #[command(flatten)]
        player: PlayerConfig,

        /// Why, for the audit
        #[arg(long, value_parser = reason, value_name = "TEXT", help_heading = "Options")]
        reason: Option<String>,

        /// When it ends by itself, such as 2027-02-01T09:30:00Z [default: never]
        #[arg(long, value_parser = moment, value_name = "TIME", help_heading = "Options")]
        until: Option<Time>,
    },
    /// Let a suspended player log in again
    Unsuspend(PlayerConfig),
    /// Log a player out, void their password and identities, and print a recovery code for them
    ResetCredentials(PlayerConfig),
    /// Give people keys to the console and the admin API
    #[command(subcommand, arg_required_else_help = false)]
    Staff(StaffCommand),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(clap::Args)]
struct BackupConfig {
    /// The backup's file, or `-` for standard output or input
    file: PathBuf,

    #[command(flatten)]
    database: DatabaseConfig,
}

fn reason(typed: &str) -> Result<String, String> {
    let reason = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let fits = (1..=MOST_REASON_CHARACTERS).contains(&reason.chars().count())
        && !reason.contains(char::is_control);
    fits.then_some(reason)
        .ok_or(format!("expected 1 to {MOST_REASON_CHARACTERS} characters of text"))
}

fn moment(typed: &str) -> Result<Time, &'static str> {
    typed
        .trim()
        .parse()
        .map_err(|_| "expected a date and a time with its zone, such as 2027-02-01T09:30:00Z")
}

/// Does what the program's arguments ask for. It is the whole of the `hiddenfleet` binary.
#[actix_web::main]
pub async fn run_command_line() -> ExitCode {
    let matches = variables::ignoring_empty(Cli::command()).try_get_matches();
    let outcome = match matches.and_then(|matches| Ok((Cli::from_arg_matches(&matches)?, matches)))
    {
        Ok((cli, matches)) => {
            run(cli.command.unwrap_or(Command::Serve(cli.serve.into())), &matches).await
        }
        Err(error) if error.use_stderr() => Err(usage_error(&error)),
        Err(help) => help.exit(),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    eprintln!(
        "hiddenfleet: {}",
        format!("{error:#}").split_whitespace().collect::<Vec<_>>().join(" ")
    );
    ExitCode::FAILURE
}

/// Refuses settings of which a part would have no effect.
fn check_settings(command: &Command, matches: &ArgMatches) -> anyhow::Result<()> {
    let database = match command {
        Command::Serve(config) | Command::Check(config) => &config.database,
        Command::Staff(command) => command.database(),
        Command::Migrate(database) => database,
        Command::Backup(config) | Command::Restore(config) => &config.database,
        Command::Suspend { player: config, .. }
        | Command::Unsuspend(config)
        | Command::ResetCredentials(config) => &config.database,
        Command::Openapi { .. } | Command::Verify { .. } | Command::Completions { .. } => {
            return Ok(());
        }
    };
    let has_url = database.database_url.is_some();
    // A service's definition may well have both, as ours for systemd does. The URL then counts.
    if let Some((name, matches)) =
        matches.subcommand().filter(|(name, _)| !["serve", "check"].contains(name))
    {
        let matches = matches.subcommand().map_or(matches, |(_, inner)| inner);
        ensure!(
            !has_url || matches.value_source("data_dir") != Some(ValueSource::CommandLine),
            "--data-dir and the database URL (DATABASE_URL) name two databases; give `{name}` only one"
        );
    }
    variables::refuse_misspelt(&Cli::command(), has_url)
}

async fn run(command: Command, matches: &ArgMatches) -> anyhow::Result<()> {
    check_settings(&command, matches)?;
    // Fails only if a provider is already installed.
    let _ = db::crypto_provider().install_default();
    match command {
        Command::Serve(config) => server::serve(*config).await,
        Command::Check(config) => print(&server::check(&config).await?),
        Command::Staff(command) => command.run().await?.iter().try_for_each(|line| print(line)),
        Command::Migrate(config) => {
            let database = Database::join_existing(&config).await?;
            // That server would take its PostgreSQL with it, if it were asked to stop.
            if config.database_url.is_none() && !database.is_run_by_this_process() {
                let advice = "stop the server that runs this PostgreSQL, and start the new version";
                db::migrations::ensure_current(database.direct()).await.context(advice)?;
            }
            let count = db::migrate(database.direct()).await?;
            print(&format!("The schema is up to date; migrations run: {count}"))
        }
        Command::Backup(BackupConfig { file, database }) => {
            let is_printed = postgres::is_standard_output(&file);
            postgres::backup(&database, &file).await?;
            if is_printed { Ok(()) } else { print(&format!("Saved to {}", file.display())) }
        }
        Command::Restore(BackupConfig { file, database }) => {
            postgres::restore(&database, &file).await?;
            print(&format!("Restored from {}", file.display()))
        }
        Command::Suspend { player, reason, until } => {
            Admin::open(&player).await?.suspend(&Suspension { reason, until }).await?;
            print("The player is suspended")
        }
        Command::Unsuspend(config) => {
            Admin::open(&config).await?.unsuspend().await?;
            print("The player is no longer suspended")
        }
        Command::ResetCredentials(config) => {
            print(&Admin::open(&config).await?.reset_credentials().await?)
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "hiddenfleet", &mut script);
            print(&String::from_utf8(script)?)
        }
        Command::Verify { file } => print(&verify::verify_file(&file)?),
        Command::Openapi { older, admin } => {
            let document = if admin { http::admin_document() } else { http::document() };
            let document = if older { http::downgrade(document) } else { document.clone() };
            print(&format!("{document:#}"))
        }
    }
}

/// A reader that stops early, as `head` does, is no failure.
fn print(text: &str) -> anyhow::Result<()> {
    match writeln!(std::io::stdout(), "{text}") {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// clap's message without its usage text, so that it fits one line, and without a stray URL's password.
fn usage_error(error: &clap::Error) -> anyhow::Error {
    let text = error.to_string();
    let parts = text
        .split("\n\n")
        .filter(|part| !part.starts_with("Usage:") && !part.starts_with("For more"));
    let message = parts.collect::<Vec<_>>().join("; ");
    let shown = |word| {
        if str::contains(word, "://") && str::contains(word, '@') { "(a URL)" } else { word }
    };
    let words: Vec<&str> = message.trim_start_matches("error: ").split(' ').map(shown).collect();
    anyhow::anyhow!("{}; see --help", words.join(" "))
}
