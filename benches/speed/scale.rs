//! What each operation costs with 100,000 stored games, and with a million.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use hiddenfleet::rules::BySide;
use tokio_postgres::Client;

use crate::battle::{Battle, guests};
use crate::daily::{DailyTry, today};
use crate::http::{Connection, field};
use crate::report::{percentile, target};
use crate::rig::{Rig, Server};

pub const ADMIN_KEY: &str = "the key of the benchmark's own server";
const ROUNDS: usize = 7;

#[derive(Clone, Copy)]
enum Operation {
    Shot,
    View,
    /// With the admin key under `/admin`, and else as the player who holds 10,000 games.
    Get(&'static str),
    /// Under a game of that player's that is being played.
    OfTheGame(&'static str),
    Watch,
    DailyShot,
    Matchmaking,
    Sweep,
}

/// The sweep is last, since it ends games.
const OPERATIONS: &[(&str, Operation)] = &[
    ("a shot", Operation::Shot),
    ("a view", Operation::View),
    ("the list of games", Operation::Get("/games")),
    ("open games by deadline", Operation::Get("/games?order=deadline")),
    ("recent opponents", Operation::Get("/me/opponents")),
    ("the leaderboard", Operation::Get("/leaderboard")),
    ("a player's rank", Operation::Get("/players/player5001")),
    ("a daily shot", Operation::DailyShot),
    ("a day that is done", Operation::Get("/daily/TODAY")),
    ("friends' results of a day", Operation::Get("/daily/TODAY/friends")),
    ("the week's board", Operation::Get("/leaderboards/week")),
    ("the week's board around a player", Operation::Get("/leaderboards/week?around=me")),
    ("the week's board of friends", Operation::Get("/leaderboards/week?friends=true")),
    ("the list of friends", Operation::Get("/me/friends")),
    ("a spectator's view", Operation::Watch),
    ("a game's reactions", Operation::OfTheGame("/reactions")),
    ("a player's own value", Operation::Get("/me/data/settings")),
    ("the team's search for players", Operation::Get("/admin/v1/players?q=member1")),
    ("the team's list of games", Operation::Get("/admin/v1/games")),
    ("the team's games with a tag", Operation::Get("/admin/v1/games?tag=cup-1")),
    ("the team's open reports", Operation::Get("/admin/v1/reports?resolved=false")),
    ("the team's audit", Operation::Get("/admin/v1/audit")),
    ("the team's figures", Operation::Get("/admin/v1/stats")),
    ("the team's retention", Operation::Get("/admin/v1/retention")),
    ("matchmaking", Operation::Matchmaking),
    ("the sweep", Operation::Sweep),
];

/// A server whose database is filled with copies of one finished game and one open game.
struct Site {
    server: Server,
    sql: Client,
    connection: Connection,
    battle: Battle,
}

/// Gives two guests, and the id of the one who holds 10,000 games.
pub async fn fill(server: &Server, sql: &Client, games: usize) -> Result<(BySide<String>, String)> {
    let mut connection = Connection::open(&server.address).await?;
    let tokens = guests(&mut connection).await?;
    let mut finished = Battle::start(&mut connection, &tokens).await?;
    while !finished.is_over() {
        finished.fire(&mut connection).await?;
    }
    Battle::start(&mut connection, &tokens).await?;
    let regular = field(connection.call("GET", "/me", &tokens.host, "").await?, "id")?.to_owned();
    let mut daily = DailyTry::new(tokens.host.clone());
    while !daily.is_done {
        daily.fire(&mut connection).await?;
    }
    let script = [
        include_str!("fill.sql"),
        include_str!("fill_team.sql"),
        include_str!("fill_social.sql"),
        include_str!("fill_board.sql"),
    ]
    .concat();
    sql.batch_execute(&script.replace(":games", &games.to_string()).replace(":regular", &regular))
        .await?;
    sql.batch_execute("VACUUM ANALYZE").await?;
    sql.batch_execute("CHECKPOINT").await?;
    Ok((tokens, regular))
}

impl Site {
    async fn with_games(rig: &Rig, games: usize) -> Result<Self> {
        let database = format!("scale_{games}");
        let sql = rig.create(&database).await?;
        let server = Server::start_with(rig, &database, &["--admin-key", ADMIN_KEY])?;
        let (tokens, _) = fill(&server, &sql, games).await?;
        let mut connection = Connection::open(&server.address).await?;
        let battle = Battle::start(&mut connection, &tokens).await?;
        Ok(Self { server, sql, connection, battle })
    }

    async fn time(&mut self, operation: Operation) -> Result<Vec<Duration>> {
        // The other may have taken long enough for this connection to be closed.
        self.connection = Connection::open(&self.server.address).await?;
        let (mut latencies, mut daily) = (Vec::new(), None::<DailyTry>);
        for _ in 0..80 {
            let Self { connection, battle, .. } = self;
            if battle.is_over() {
                *battle = Battle::start(connection, &battle.tokens).await?;
            }
            let mut watch = String::new();
            match operation {
                Operation::DailyShot if daily.as_ref().is_none_or(|it| it.is_done) => {
                    daily = Some(DailyTry::new(guests(connection).await?.host));
                }
                Operation::Watch => {
                    let path = format!("{}/watch", battle.path);
                    let link = connection.call("POST", &path, &battle.tokens.host, "").await?;
                    watch = format!("/watch/{}", field(link, "watch_code")?);
                }
                _ => {}
            }
            let (tokens, started) = (battle.tokens.clone(), Instant::now());
            let mut to_clear = None;
            match operation {
                Operation::Shot => battle.fire(connection).await?,
                Operation::View => {
                    _ = connection.call("GET", &battle.path, &tokens.host, "").await?
                }
                Operation::Get(path) => {
                    let token = if path.starts_with("/admin") { ADMIN_KEY } else { &tokens.host };
                    let answer =
                        connection.call("GET", &path.replace("TODAY", &today()), token, "").await?;
                    ensure!(!answer.starts_with(r#"{"items":[]"#), "{path} lists nothing");
                }
                Operation::OfTheGame(rest) => {
                    _ = connection
                        .call("GET", &format!("{}{rest}", battle.path), &tokens.host, "")
                        .await?
                }
                Operation::Watch => _ = connection.call("GET", &watch, "", "").await?,
                Operation::DailyShot => daily.as_mut().context("no try")?.fire(connection).await?,
                Operation::Sweep => return self.sweep().await,
                Operation::Matchmaking => {
                    connection.call("POST", "/matchmaking", &tokens.host, "").await?;
                    to_clear = Some(format!(
                        "/games/{}",
                        field(
                            connection.call("POST", "/matchmaking", &tokens.visitor, "").await?,
                            "id"
                        )?
                    ));
                }
            }
            latencies.push(started.elapsed());
            if let Some(path) = to_clear {
                for token in [&tokens.host, &tokens.visitor] {
                    connection
                        .call("PUT", &format!("{path}/fleet"), token, r#"{"auto":true}"#)
                        .await?;
                }
                connection.call("POST", &format!("{path}/resign"), &tokens.host, "").await?;
            }
        }
        Ok(latencies)
    }

    /// The time for each of 500 games that fall due together. Those of one transaction end at the same
    /// moment, so it is measured from the first transaction on.
    async fn sweep(&self) -> Result<Vec<Duration>> {
        let fall_due = "UPDATE games SET deadline = now(), check_at = now(), credited_to = now()
            WHERE id IN (SELECT id FROM games WHERE check_at > now() + interval '300 days' ORDER BY check_at LIMIT 500) RETURNING id::text";
        let ids: Vec<String> =
            self.sql.query(fall_due, &[]).await?.iter().map(|row| row.get(0)).collect();
        let ends = "SELECT array_agg(extract(epoch FROM updated_at)::float8 ORDER BY updated_at) FROM games
            WHERE id = ANY($1::text[]::uuid[]) HAVING bool_and(status = 'finished')";
        loop {
            tokio::time::sleep(Duration::from_millis(300)).await;
            if let Some(row) = self.sql.query_opt(ends, &[&ids]).await? {
                let times: Vec<f64> = row.get(0);
                let later = times.iter().filter(|&&time| time > times[0]).count();
                ensure!(later > 0, "one transaction ended them all");
                let span = Duration::from_secs_f64(times[times.len() - 1] - times[0]);
                return Ok(vec![span / later as u32]);
            }
        }
    }
}

pub async fn measure(rig: &Rig) -> Result<()> {
    let mut sites =
        [Site::with_games(rig, 100_000).await?, Site::with_games(rig, 1_000_000).await?];
    for &(name, operation) in OPERATIONS {
        // In turns, so that a change in the machine's speed falls on both.
        let mut latencies = [Vec::new(), Vec::new()];
        for index in (0..2).cycle().take(2 * ROUNDS) {
            latencies[index].extend(sites[index].time(operation).await?);
        }
        let [small, large] = latencies.map(|mut latencies| percentile(&mut latencies, 50));
        let measured = format!("{small:.2} ms, {large:.2} ms: {:.2}×", large / small);
        target(
            &format!("{name}, with 100,000 games and 1,000,000"),
            measured,
            "≤ 1.25×",
            large <= 1.25 * small,
        );
    }
    Ok(())
}
