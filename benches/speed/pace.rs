//! Games at a person's pace, beside the peer at that pace and pgbench at that rate.

use std::time::Duration;

use anyhow::Result;

use crate::app::{App, Receiver};
use crate::costs::at_most;
use crate::load::{Load, Style};
use crate::others;
use crate::report::{Run, target};
use crate::rig::{Rig, Server};

const BETWEEN_SHOTS: Duration = Duration::from_secs(8);
const GAMES: usize = 5000;
/// The peer cannot keep up with [`GAMES`].
const PEERS_GAMES: usize = 1000;
/// Enough for the rate. More would have colder caches, and so raise the floor.
const PGBENCH_CLIENTS: usize = 4;

pub struct Paced {
    ours: Run,
    beside: Option<Beside>,
}

struct Beside {
    ours_with_few: Run,
    peer: Run,
    floor: Run,
}

fn rate(games: usize) -> f64 {
    games as f64 / BETWEEN_SHOTS.as_secs_f64()
}

fn shown(name: &str, at_once: usize, run: Run) -> Run {
    println!("| {name}, at a person's pace | {at_once} | {run} |");
    run
}

/// On a database of its own, so that its open games burden no other part.
async fn ours(rig: &Rig, games: usize, length: Duration) -> Result<Run> {
    let database = format!("pace_{games}");
    let (sql, receiver) = (rig.create(&database).await?, Receiver::start().await?);
    let server = Server::start_with(rig, &database, &receiver.flags())?;
    let app = Style::App(App { inbox: Some(receiver.inbox.clone()), other_games: 0 });
    let run = Load::new(rig, &sql, &server, length, app).run(games, Some(rate(games))).await?;
    Ok(shown("as an app", games, run))
}

impl Paced {
    pub async fn measure(rig: &Rig, length: Duration, with_others: bool) -> Result<Self> {
        let mut paced = Self { ours: ours(rig, GAMES, length).await?, beside: None };
        if with_others {
            let floor = others::floor(rig, PGBENCH_CLIENTS, Some(rate(GAMES)), length).await?;
            let peer = others::peer(rig, PEERS_GAMES, Some(BETWEEN_SHOTS), length);
            paced.beside = Some(Beside {
                floor: shown("pgbench", PGBENCH_CLIENTS, floor),
                ours_with_few: ours(rig, PEERS_GAMES, length).await?,
                peer: shown("boardgame.io", PEERS_GAMES, peer.await?),
            });
        }
        Ok(paced)
    }

    pub fn print_targets(&self) {
        let Self { ours, beside } = self;
        let (what, micros) = ("CPU for an app's shot at a person's pace", ours.micros);
        if let Some(Beside { ours_with_few, peer, floor }) = beside {
            let against_floor = format!("{what}, and for pgbench's read and write at that rate");
            at_most(&against_floor, (micros, floor.micros), "µs", 2.0);
            for (games, ours) in [(GAMES, ours), (PEERS_GAMES, ours_with_few)] {
                let what = format!(
                    "shots a CPU-second at that pace with {games} games, against the peer with {PEERS_GAMES}"
                );
                let ratio = peer.micros / ours.micros;
                target(&what, format!("{ratio:.1}×"), "≥ 10×", ratio >= 10.0);
            }
        }
        let megabytes = ours.megabytes.unwrap_or(f64::NAN);
        let what = format!("memory for {GAMES} live games with their streams");
        target(&what, format!("{megabytes:.0} MB"), "< 250 MB", megabytes < 250.0);
    }
}
