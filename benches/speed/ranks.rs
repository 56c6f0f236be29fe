//! A player's rank among a million, by rating and on the week's board.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tokio_postgres::Client;

use crate::battle::guests;
use crate::http::Connection;
use crate::report::{percentile, target};
use crate::rig::{Rig, Server};

/// A third have the rating of one won game, and one in 200 is suspended.
const FILL: &str = "
    INSERT INTO players (id, kind, username, username_key, suspended, created_at)
    SELECT md5(n::text)::uuid, 'guest', 'player' || n, 'player' || n, n % 200 = 0, '2001-01-01'
    FROM generate_series(1, 1000000) n;
    INSERT INTO standings (player_id, wins, losses, shots, hits, rated_games, rating, rated_at)
    SELECT md5(n::text)::uuid, 1, 0, 60, 20, 1, CASE WHEN n % 3 = 0 THEN 1662.3 ELSE 1000 + 1000 * random() END, now()
    FROM generate_series(1, 1000000) n";

const TRUE_RANKS: &str = "
    SELECT username, rank FROM (
        SELECT username, rank() OVER (ORDER BY score DESC), row_number() OVER (ORDER BY score DESC, player_id DESC) place
        FROM standings JOIN players ON id = player_id WHERE NOT suspended
    ) ranked WHERE place % 1999 = 0";

/// An instance counts the ranks twice a minute, asked or not. So after this it is as after an idle hour.
const IDLE: Duration = Duration::from_secs(35);

pub async fn measure(rig: &Rig) -> Result<()> {
    let (sql, server) = (rig.create("ranks").await?, Server::start(rig, "ranks")?);
    for statement in [FILL, "VACUUM ANALYZE", "CHECKPOINT"] {
        sql.batch_execute(statement).await?;
    }
    let players = sql.query(TRUE_RANKS, &[]).await?;
    tokio::time::sleep(IDLE).await;
    let mut connection = Connection::open(&server.address).await?;
    let token = guests(&mut connection).await?.host;
    let mut latencies = Vec::new();
    for player in players {
        let (path, rank) =
            (format!("/players/{}", player.get::<_, &str>(0)), player.get::<_, i64>(1));
        let started = Instant::now();
        let answer = connection.call("GET", &path, &token, "").await?;
        latencies.push(started.elapsed());
        ensure!(
            answer.contains(&format!(r#""rank":{rank},"#)),
            "expected rank {rank}, got {answer}"
        );
    }
    let first = latencies.remove(0).as_secs_f64() * 1e3;
    let (p50, p99) = (percentile(&mut latencies, 50), percentile(&mut latencies, 99));
    let measured = format!("{p50:.1} ms, p99 {p99:.1}");
    target("a player's rank among 1,000,000", measured, "< 5 ms", p50 < 5.0);
    target("the first, on an idle instance", format!("{first:.1} ms"), "< 20 ms", first < 20.0);
    on_the_weeks_board(rig, &server, &sql).await
}

async fn on_the_weeks_board(rig: &Rig, large: &Server, large_sql: &Client) -> Result<()> {
    let (small_sql, small) = (rig.create("few_ranks").await?, Server::start(rig, "few_ranks")?);
    small_sql.batch_execute(&FILL.replace("1000000", "1000")).await?;
    let mut viewers = Vec::new();
    for (server, sql) in [(&small, &small_sql), (large, large_sql)] {
        let mut connection = Connection::open(&server.address).await?;
        let token = guests(&mut connection).await?.host;
        for statement in [include_str!("fill_board.sql"), "VACUUM ANALYZE"] {
            sql.batch_execute(statement).await?;
        }
        viewers.push((connection, token));
    }
    for (page, query) in [("top", ""), ("middle", "?around=me")] {
        let mut latencies = [Vec::new(), Vec::new()];
        for index in (0..2).cycle().take(1000) {
            let ((connection, token), started) = (&mut viewers[index], Instant::now());
            connection.call("GET", &format!("/leaderboards/week{query}"), token, "").await?;
            latencies[index].push(started.elapsed());
        }
        let [few, many] = latencies.map(|mut latencies| percentile(&mut latencies, 50));
        let measured = format!("{few:.2} ms, {many:.2} ms: {:.2}×", many / few);
        let what = format!("the {page} of a week's board, of 1,000 players and 1,000,000");
        target(&what, measured, "≤ 1.25×", many <= 1.25 * few);
    }
    Ok(())
}
