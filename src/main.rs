//! The command line.

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use hiddenfleet::config::{DatabaseConfig, ServeConfig};
use hiddenfleet::db::{self, Database};
use hiddenfleet::{http, server};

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
    Serve(ServeConfig),
    /// Bring the database's schema up to date
    Migrate(DatabaseConfig),
    /// Print the OpenAPI document
    Openapi,
}

#[actix_web::main]
async fn main() -> ExitCode {
    let outcome = match Cli::try_parse() {
        Ok(cli) => run(cli.command.unwrap_or(Command::Serve(cli.serve))).await,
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

async fn run(command: Command) -> anyhow::Result<()> {
    // Fails only if a provider is already installed.
    let _ = db::crypto_provider().install_default();
    match command {
        Command::Serve(config) => server::serve(config).await,
        Command::Migrate(config) => {
            let database = Database::open(&config).await?;
            let count = db::migrate(&database.address).await?;
            print(&format!("The schema is up to date; migrations run: {count}"))
        }
        Command::Openapi => print(&format!("{:#}", http::document())),
    }
}

/// A reader that stops early, as `head` does, is no failure.
fn print(text: &str) -> anyhow::Result<()> {
    match writeln!(std::io::stdout(), "{text}") {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// clap's message without its usage text, so that it fits one line.
fn usage_error(error: &clap::Error) -> anyhow::Error {
    let text = error.to_string();
    let parts = text
        .split("\n\n")
        .filter(|part| !part.starts_with("Usage:") && !part.starts_with("For more"));
    anyhow::anyhow!(
        "{}; see --help",
        parts.collect::<Vec<_>>().join("; ").trim_start_matches("error: ")
    )
}
