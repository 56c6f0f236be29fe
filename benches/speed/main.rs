//! Measures HiddenFleet, a peer and PostgreSQL alone, in turn on one durable PostgreSQL.
//! `docs/performance.md` has the method and the figures.

mod app;
mod battle;
#[path = "../chart.rs"]
mod chart;
mod clocks;
mod costs;
mod daily;
mod http;
mod load;
mod others;
mod pace;
#[path = "../../tests/api/support/private.rs"]
mod private;
#[path = "../../tests/api/support/proxy.rs"]
mod proxy;
#[path = "../../tests/api/support/push_services.rs"]
mod push_services;
mod pushes;
mod ranks;
mod report;
mod restart;
mod rig;
mod scale;
mod spectators;
mod stalls;
mod streams;
mod team;
mod tournaments;
mod waits;

use std::time::{Duration, Instant};

use anyhow::Result;
use clap::{Parser, ValueEnum};
use futures_util::future::try_join_all;

use crate::app::{App, Receiver};
use crate::costs::Ours;
use crate::http::Connection;
use crate::load::{Load, MOST_AT_ONCE, Style};
use crate::pace::Paced;
use crate::report::{RUNS_HEADING, Run, best, target};
use crate::rig::{Rig, Server};

const GAMES_AT_ONCE: [usize; 3] = [1, 32, MOST_AT_ONCE];

#[derive(Parser)]
struct Options {
    /// The parts to run, in place of all
    #[arg(long, value_delimiter = ',')]
    only: Vec<Part>,
    /// How long each load is measured
    #[arg(long, default_value_t = 10)]
    seconds: u64,
    /// Another build to measure, such as the last release's
    #[arg(long, default_value = env!("CARGO_BIN_EXE_hiddenfleet"))]
    program: std::path::PathBuf,
    /// Write docs/performance.svg
    #[arg(long)]
    chart: bool,
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    FlatOut,
    Pace,
    /// The peer and pgbench, beside those two
    Others,
    Ahead,
    Spread,
    Latency,
    Size,
    Streams,
    Restart,
    Spectators,
    Clocks,
    Waits,
    Stalls,
    Pushes,
    Scale,
    Team,
    Ranks,
    Tournaments,
}

#[actix_web::main]
async fn main() -> Result<()> {
    let options = Options::parse();
    let length = Duration::from_secs(options.seconds);
    let runs = |part| options.only.is_empty() || options.only.contains(&part);
    private::raise_file_limit();
    let rig = &Rig::start(options.program)?;
    let sql = rig.create("ours").await?;
    let server = Server::start(rig, "ours")?;
    let bare = Load::new(rig, &sql, &server, length, Style::TurnByTurn);
    let (app_sql, receiver) = (rig.create("app").await?, Receiver::start().await?);
    let hooked = || Server::start_with(rig, "app", &receiver.flags());
    let (app_server, inbox) = (hooked()?, Some(receiver.inbox.clone()));
    let app =
        Load::new(rig, &app_sql, &app_server, length, Style::App(App { inbox, other_games: 0 }));

    if runs(Part::Others) {
        others::install_peer()?;
    }
    println!("{RUNS_HEADING}");
    let (mut ours, mut others, mut paced) = (None, None, None);
    if runs(Part::FlatOut) || runs(Part::Latency) {
        ours = Some(Ours {
            app: series("as an app", &GAMES_AT_ONCE, async |games| app.run(games, None).await)
                .await?,
            bare: series("bare", &GAMES_AT_ONCE, async |games| bare.run(games, None).await).await?,
        });
    }
    if runs(Part::FlatOut) && runs(Part::Others) {
        let peer = async |games| others::peer(rig, games, None, length).await;
        let floor = async |clients| others::floor(rig, clients, None, length).await;
        others = Some((
            series("boardgame.io", &GAMES_AT_ONCE, peer).await?,
            series("pgbench", &[1, 32, 64], floor).await?,
        ));
    }
    if runs(Part::Pace) {
        paced = Some(Paced::measure(rig, 2 * length, runs(Part::Others)).await?);
    }

    println!("\n| what | measured | target | met |\n|---|---|---|---|");
    paced.iter().for_each(Paced::print_targets);
    if let Some((ours, (peer, floor))) = ours.as_ref().zip(others) {
        costs::against_the_floor(&app).await?;
        costs::compare(ours, &peer, &floor, options.chart)?;
    }
    if runs(Part::Ahead) {
        costs::ahead(&bare).await?;
    }
    if runs(Part::Spread) {
        costs::over_two_instances(&app, hooked).await?;
        costs::of_many_open_games(&bare, None).await?;
        costs::of_many_open_games(&app, Some(&receiver.inbox)).await?;
    }
    if let Some(ours) = ours.filter(|_| runs(Part::Latency)) {
        at_half_load("as an app", &app, &ours.app).await?;
        let quiet = at_half_load("bare", &bare, &ours.bare).await?;
        beside_logins(&bare, &quiet).await?;
    }
    drop(app_server);
    if runs(Part::Size) {
        let bytes = size_on_disk(rig, length).await?;
        target(
            "a finished game on disk, with indexes",
            format!("{bytes:.0} bytes"),
            "< 1,500",
            bytes < 1500.0,
        );
    }
    drop(server);
    idle(rig).await?;
    if runs(Part::Streams) {
        streams::measure(rig).await?;
    }
    if runs(Part::Restart) {
        restart::measure(rig).await?;
    }
    if runs(Part::Spectators) {
        spectators::measure(rig).await?;
    }
    if runs(Part::Clocks) {
        clocks::measure(rig).await?;
    }
    if runs(Part::Waits) {
        waits::measure(rig).await?;
    }
    if runs(Part::Stalls) {
        stalls::measure(rig).await?;
    }
    if runs(Part::Pushes) {
        pushes::measure(rig).await?;
    }
    if runs(Part::Team) {
        team::measure(rig).await?;
    }
    if runs(Part::Ranks) {
        ranks::measure(rig).await?;
    }
    if runs(Part::Tournaments) {
        tournaments::measure(rig).await?;
    }
    if runs(Part::Scale) {
        scale::measure(rig).await?;
    }
    Ok(())
}

async fn series(
    name: &str,
    sizes: &[usize],
    run: impl AsyncFn(usize) -> Result<Run>,
) -> Result<Vec<Run>> {
    let mut runs = Vec::new();
    for &size in sizes {
        let run = run(size).await?;
        println!("| {name} | {size} | {run} |");
        runs.push(run);
    }
    Ok(runs)
}

async fn at_half_load(name: &str, load: &Load<'_>, flat_out: &[Run]) -> Result<Run> {
    let run = load.run(MOST_AT_ONCE, Some(best(flat_out, |run| run.per_second) / 2.0)).await?;
    let measured =
        format!("{:.1} ms at {:.0} shots/s (p50 {:.1})", run.p99, run.per_second, run.p50);
    target(&format!("p99 at half of peak load, {name}"), measured, "< 15 ms", run.p99 < 15.0);
    Ok(run)
}

async fn beside_logins(load: &Load<'_>, quiet: &Run) -> Result<()> {
    let (address, rate) = (&load.servers.host.address, quiet.per_second);
    let credentials = r#"{"username": "flood", "password": "a flood of logins"}"#;
    Connection::open(address).await?.call("POST", "/accounts", "", credentials).await?;
    let log_in_for_ever = async |_| -> Result<()> {
        let mut connection = Connection::open(address).await?;
        loop {
            connection.call("POST", "/sessions", "", credentials).await?;
        }
    };
    tokio::select! {
        failure = try_join_all((0..32).map(log_in_for_ever)) => drop(failure?),
        flooded = load.run(MOST_AT_ONCE, Some(rate)) => {
            let p99 = flooded?.p99;
            target("the same while 32 clients log in flat out", format!("{p99:.1} ms"), "< 30 ms", p99 < 30.0);
        }
    }
    Ok(())
}

async fn idle(rig: &Rig) -> Result<()> {
    let started = Instant::now();
    let server = Server::start(rig, "ours")?;
    Connection::open(&server.address).await?.call("POST", "/guests", "", "").await?;
    let seconds = started.elapsed().as_secs_f64();
    target(
        "from start to a first answer, on existing data",
        format!("{seconds:.2} s"),
        "< 1 s",
        seconds < 1.0,
    );
    tokio::time::sleep(Duration::from_secs(2)).await;
    let megabytes = server.process.resident_kilobytes()? / 1024.0;
    target("the idle server", format!("{megabytes:.0} MB"), "< 30 MB", megabytes < 30.0);
    Ok(())
}

/// On a database of its own. The run is too short for autovacuum, so it vacuums every two seconds.
async fn size_on_disk(rig: &Rig, length: Duration) -> Result<f64> {
    let (sql, server) = (rig.create("size").await?, Server::start(rig, "size")?);
    let vacuum = async {
        while sql.batch_execute("VACUUM games, seats").await.is_ok() {
            tokio::time::sleep(Duration::from_secs(2)).await;
        }
    };
    let load = Load::new(rig, &sql, &server, 3 * length, Style::TurnByTurn);
    tokio::select! {
        run = load.run(32, None) => run.map(drop)?,
        () = vacuum => anyhow::bail!("VACUUM failed"),
    }
    let size = "SELECT (pg_total_relation_size('games') + pg_total_relation_size('seats'))::float8 / count(*) FROM games WHERE status = 'finished'";
    Ok(sql.query_one(size, &[]).await?.get(0))
}
