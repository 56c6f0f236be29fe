//! Streams that all come back at once, to an instance that has just started.

use std::cell::Cell;
use std::time::{Duration, Instant};

use actix_web::rt::Runtime;
use anyhow::Result;
use futures_util::future::try_join_all;

use crate::battle::{Battle, guests};
use crate::http::Connection;
use crate::rig::{Rig, Server};
use crate::stalls::beside;

const TABLES: usize = 100;
const GAMES_EACH: usize = 50;
/// Their first reading is followed by another, when the check for lost wake-ups first finds them.
const AFTERMATH: Duration = Duration::from_secs(10);

pub async fn measure(rig: &Rig) -> Result<()> {
    rig.create("restart").await?;
    let old = Server::start(rig, "restart")?;
    let battles = try_join_all((0..TABLES).map(|_| start_battles(&old))).await?;
    drop(old);

    let streams = battles.into_iter().flatten().flat_map(|Battle { path, tokens, .. }| {
        let of_game = (format!("{path}/events"), tokens.host, "event: started");
        [of_game, ("/me/events".to_owned(), tokens.visitor, "event: game")]
    });
    let server = Server::start(rig, "restart")?;
    let address = server.address.clone();
    // On a thread of its own, or opening them would hold up the shots in this program.
    let come_back = async {
        let work = move || Runtime::new()?.block_on(come_back(&address, streams));
        tokio::task::spawn_blocking(work).await?
    };
    beside(&server, "10,000 streams come back after a restart", come_back).await
}

/// Each stream is a path, a token, and the text that shows it to be open.
async fn come_back(
    address: &str,
    streams: impl Iterator<Item = (String, String, &'static str)>,
) -> Result<(String, bool)> {
    let (started, refusals) = (Instant::now(), Cell::new(0));
    let open = async |(path, token, opening): (String, String, &str)| loop {
        let mut stream = Connection::open(address).await?;
        stream.send("GET", &path, &token, "").await?;
        if stream.is_success().await? {
            return stream.read_past(opening).await.map(|_| stream);
        }
        refusals.update(|refusals| refusals + 1);
        tokio::time::sleep(Duration::from_secs(1)).await;
    };
    let _streams = try_join_all(streams.map(open)).await?;
    let (seconds, refusals) = (started.elapsed().as_secs_f64(), refusals.get());
    tokio::time::sleep(AFTERMATH).await;
    Ok((format!("all are open in {seconds:.1} s, after {refusals} refusals"), seconds < 10.0))
}

/// Each has players of its own.
async fn start_battles(server: &Server) -> Result<Vec<Battle>> {
    let (mut connection, mut battles) = (Connection::open(&server.address).await?, Vec::new());
    for _ in 0..GAMES_EACH {
        let tokens = guests(&mut connection).await?;
        battles.push(Battle::start(&mut connection, &tokens).await?);
    }
    Ok(battles)
}
