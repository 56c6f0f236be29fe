//! What HiddenFleet is compared with: a peer, and the floor that PostgreSQL alone sets.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::battle::fleets;
use crate::load::WARM_UP;
use crate::report::Run;
use crate::rig::{Process, Rig};

const PEER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed/peer");

pub fn install_peer() -> Result<()> {
    let npm = Command::new("npm").args(["ci", "--silent"]).current_dir(PEER).status();
    ensure!(
        npm.context("the peer needs Node.js 20 and npm")?.success(),
        "npm could not install the peer"
    );
    Ok(())
}

/// Flat out, or with this `interval` between a game's shots.
pub async fn peer(
    rig: &Rig,
    games: usize,
    interval: Option<Duration>,
    length: Duration,
) -> Result<Run> {
    let database = format!("peer_{games}");
    let sql = rig.create(&database).await?;
    let port = std::net::TcpListener::bind("127.0.0.1:0")?.local_addr()?.port().to_string();
    let socket_dir = rig.postgres.url().rsplit("host=").next().unwrap_or_default();
    let node = |script| {
        let mut node = Command::new("node");
        node.current_dir(PEER).env("NODE_ENV", "production").arg(script);
        node
    };
    let (server, mut said) =
        Process::start(node("server.js").args([socket_dir, "hiddenfleet", &database, &port]))?;
    said.find(|line| line == "ready").context("the peer did not start")?;

    // Its compiler needs longer to warm up.
    let seconds = [interval.unwrap_or_default(), 3 * WARM_UP, length];
    let (_load, mut lines) = Process::start(
        node("load.js")
            .args([port, games.to_string()])
            .args(seconds.map(|time| time.as_secs().to_string()))
            .args(fleets().iter().map(|fleet| fleet.grid().concat())),
    )?;
    lines.next();
    let before = rig.meter(&sql, &[&server]).await?;
    let micros: Vec<u64> = serde_json::from_str(&lines.next().context("the peer's load failed")?)?;
    Run::new(
        before,
        rig.meter(&sql, &[&server]).await?,
        micros.into_iter().map(Duration::from_micros).collect(),
        Some(&server),
    )
}

/// One `SELECT` by key and one guarded `UPDATE`, of rows as wide as a game's halfway through: flat
/// out, or so many a second.
pub async fn floor(rig: &Rig, clients: usize, rate: Option<f64>, length: Duration) -> Result<Run> {
    let database = format!("floor_{clients}");
    rig.sql("postgres")
        .await?
        .batch_execute(&format!("DROP DATABASE IF EXISTS {database} WITH (FORCE)"))
        .await?;
    let sql = rig.create(&database).await?;
    let table = "
        CREATE TABLE games (id int PRIMARY KEY, version int, updated_at timestamptz, rest text, shots text) WITH (fillfactor = 85);
        INSERT INTO games SELECT id, 1, now(), repeat('x', 200), repeat('x', 140) FROM generate_series(1, 10000) id;
        ANALYZE games";
    sql.batch_execute(table).await?;
    let script = "\\set id random(1, 10000)
        SELECT *, version AS seen FROM games WHERE id = :id \\gset
        UPDATE games SET version = version + 1, updated_at = now(), shots = reverse(shots) WHERE id = :id AND version = :seen;";
    let dir = tempfile::tempdir()?;
    fs::write(dir.path().join("shot.sql"), script)?;

    let mut pgbench = Command::new(rig.postgres.bin_dir().join("pgbench"));
    pgbench
        .args([
            "--no-vacuum",
            "--protocol=prepared",
            "--file=shot.sql",
            "--log",
            "--log-prefix=log",
        ])
        .current_dir(dir.path());
    pgbench
        .arg(format!("--client={clients}"))
        .arg(format!("--time={}", length.as_secs()))
        .args(rate.map(|rate| format!("--rate={rate}")))
        .arg(rig.url(&database));
    let before = rig.meter(&sql, &[]).await?;
    ensure!(pgbench.stdout(Stdio::null()).status()?.success(), "pgbench failed");
    let after = rig.meter(&sql, &[]).await?;

    let log = fs::read_dir(dir.path())?
        .flatten()
        .find(|entry| entry.file_name() != "shot.sql")
        .context("pgbench left no log")?;
    let micros = |line: &str| line.split(' ').nth(2)?.parse().ok().map(Duration::from_micros);
    Run::new(
        before,
        after,
        fs::read_to_string(log.path())?.lines().filter_map(micros).collect(),
        None,
    )
}
