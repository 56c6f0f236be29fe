//! Every route of the team's API, with a million players and a million games.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::http::{Connection, field};
use crate::report::{percentile, target};
use crate::rig::{Rig, Server};
use crate::scale::{ADMIN_KEY, fill};

const ROUNDS: usize = 40;

/// The rows of our large tables that PostgreSQL has read, by scans and through indexes.
const ROWS_READ: &str =
    "SELECT sum(seq_tup_read)::int8, (SELECT sum(idx_tup_read)::int8 FROM pg_stat_user_indexes)
    FROM pg_stat_user_tables WHERE pg_relation_size(relid) > 1e6";

struct Backend {
    connection: Connection,
    latencies: BTreeMap<String, Vec<Duration>>,
}

impl Backend {
    /// `route` is a method and a path, whose `{}` stands for `value`.
    async fn call(&mut self, route: &str, value: &str, body: &str) -> Result<String> {
        let (method, path) = route.split_once(' ').unwrap_or_default();
        let (path, started) = (format!("/admin/v1{}", path.replace("{}", value)), Instant::now());
        let answer = self.connection.call(method, &path, ADMIN_KEY, body).await?.to_owned();
        self.latencies.entry(route.to_owned()).or_default().push(started.elapsed());
        Ok(answer)
    }

    /// Each round is about other players, so that it does not find their rows where the last left them.
    async fn round(&mut self, round: usize, regular: &str) -> Result<()> {
        let number = 20_000 * round + 9;
        let known = self
            .call("POST /sessions", "", &format!(r#"{{"external_id":"user-{number}"}}"#))
            .await?;
        let new = self
            .call("POST /sessions", "", &format!(r#"{{"external_id":"new-{number}"}}"#))
            .await?;
        let other =
            self.call("GET /players?username=player{}", &(number / 10 + 7).to_string(), "").await?;
        let (known, new, other) = (field(&known, "id")?, field(&new, "id")?, field(&other, "id")?);
        let game = self
            .call("POST /games", "", &format!(r#"{{"players":["{known}","{new}"],"tag":"final"}}"#))
            .await?;
        let reports = self.call("GET /reports?player_id={}", known, "").await?;
        let (game, report, number) =
            (field(&game, "id")?, field(&reports, "id")?, &*number.to_string());
        let dead_token = format!(r#"{{"push_tokens":["user-{number}"]}}"#);
        for (route, value, body) in [
            ("GET /players", "", ""),
            ("GET /players?external_id=user-{}", number, ""),
            ("GET /players?q=member{}", &round.to_string(), ""),
            ("GET /players?q=name+{}", &round.to_string(), ""),
            ("GET /players?q={}", number, ""),
            ("GET /players/{}", known, ""),
            ("GET /players/{}/sessions", known, ""),
            ("GET /players/{}/games", regular, ""),
            ("GET /players/{}/export", other, ""),
            ("POST /players/{}/rename", known, ""),
            ("POST /players/{}/suspend", other, ""),
            ("POST /players/{}/unsuspend", other, ""),
            ("POST /players/{}/recovery-code", other, ""),
            ("GET /games", "", ""),
            ("GET /games?tag=cup-{}", &round.to_string(), ""),
            ("GET /games/{}", game, ""),
            ("PUT /games/{}/deadline", game, r#"{"deadline":"2001-01-01T00:00:00Z"}"#),
            ("GET /reports?resolved=false", "", ""),
            ("GET /reports/{}", report, ""),
            ("POST /reports/{}/resolve", report, ""),
            ("POST /devices/forget", "", &dead_token),
            ("GET /stats", "", ""),
            ("GET /retention", "", ""),
            ("GET /plot?of=retention", "", ""),
            ("GET /today", "", ""),
            ("GET /audit", "", ""),
            ("GET /audit?player_id={}", known, ""),
            ("DELETE /players/{}", known, ""),
        ] {
            self.call(route, value, body).await?;
        }
        Ok(())
    }
}

pub async fn measure(rig: &Rig) -> Result<()> {
    let sql = rig.create("team").await?;
    let start = || Server::start_with(rig, "team", &["--admin-key", ADMIN_KEY]);
    let (_, regular) = fill(&start()?, &sql, 1_000_000).await?;
    let rows_read = async || -> Result<(i64, i64)> {
        // A connection reports as it closes, and this one when it has been idle.
        sql.batch_execute("SELECT pg_stat_force_next_flush()").await?;
        tokio::time::sleep(Duration::from_secs(2)).await;
        let row = sql.query_one(ROWS_READ, &[]).await?;
        Ok((row.get(0), row.get(1)))
    };

    let (before, server) = (rows_read().await?, start()?);
    let mut backend = Backend {
        connection: Connection::open(&server.address).await?,
        latencies: BTreeMap::new(),
    };
    for round in 1..=ROUNDS {
        backend.round(round, &regular).await?;
    }
    drop(server);
    let after = rows_read().await?;

    let requests: usize = backend.latencies.values().map(Vec::len).sum();
    let (scanned, indexed) = (after.0 - before.0, (after.1 - before.1) / requests as i64);
    let medians =
        backend.latencies.iter_mut().map(|(route, latencies)| (percentile(latencies, 50), route));
    let (slowest, route) =
        medians.fold(
            (0.0, ""),
            |slowest, (median, route)| if median > slowest.0 { (median, route) } else { slowest },
        );
    target(
        "the team's API with 1,000,000 players and games: rows read",
        format!("{scanned} by scans, and {indexed} a request through indexes"),
        "no scan",
        scanned == 0,
    );
    target(
        "its slowest route, by the median",
        format!("{slowest:.1} ms: `{route}`"),
        "< 50 ms",
        slowest < 50.0,
    );
    Ok(())
}
