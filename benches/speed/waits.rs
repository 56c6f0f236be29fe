//! Many waits whose ranges of ratings come to meet at the same moment.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;

use crate::http::{Connection, field};
use crate::report::target;
use crate::rig::{Rig, Server};

const CONNECTIONS: usize = 50;
const WAITS: usize = 2000;

/// No two are within a point of each other.
const RATE_ALL: &str = "
    INSERT INTO standings (player_id, wins, losses, shots, hits, rated_games, rating, rated_at)
    SELECT id, 1, 0, 60, 20, 1, 2 * row_number() OVER (ORDER BY random()), now() FROM players WHERE kind = 'guest'";

pub async fn measure(rig: &Rig) -> Result<()> {
    let (sql, server) = (rig.create("waits").await?, Server::start(rig, "waits")?);
    let sign_up = async |_| {
        let (mut connection, mut tokens) = (Connection::open(&server.address).await?, Vec::new());
        for _ in 0..WAITS / CONNECTIONS {
            let session = connection.call("POST", "/guests", "", "").await?;
            tokens.push(field(session, "access_token")?.to_owned());
        }
        anyhow::Ok((connection, tokens))
    };
    let crowds = try_join_all((0..CONNECTIONS).map(sign_up)).await?;
    sql.batch_execute(RATE_ALL).await?;
    let ask = async |(mut connection, tokens): (Connection, Vec<String>)| {
        for token in tokens {
            let terms = r#"{"turn_seconds":86400,"rating_range":1}"#;
            connection.call("POST", "/matchmaking", &token, terms).await?;
        }
        anyhow::Ok(())
    };
    try_join_all(crowds.into_iter().map(ask)).await?;

    let waiting = async || {
        let count = "SELECT count(*) FROM games WHERE status = 'waiting'";
        anyhow::Ok(sql.query_one(count, &[]).await?.get::<_, i64>(0) as usize)
    };
    ensure!(waiting().await? == WAITS, "some were paired too early");
    sql.batch_execute("UPDATE wishes SET since = since - interval '1 day', look_at = now()")
        .await?;
    let due = Instant::now();
    while waiting().await? > 0 {
        ensure!(due.elapsed() < Duration::from_secs(60), "some are never paired");
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    let seconds = due.elapsed().as_secs_f64();
    target(
        "2,000 waits whose ranges come to meet together: until the last is paired",
        format!("{seconds:.2} s"),
        "< 3 s",
        seconds < 3.0,
    );
    Ok(())
}
