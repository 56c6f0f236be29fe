//! Where some players of a fault run sit: their seeded choices, and their requests, which are retried as
//! the guide says.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use reqwest::Method;
use tokio::io::AsyncWriteExt;

use super::world::World;
use crate::support::*;

/// For an instance that has been taken out of service.
const PATIENCE_WITH_THE_ABSENT: Duration = Duration::from_millis(200);

pub struct Table<'a> {
    pub world: &'a World,
    rng: RefCell<ChaCha8Rng>,
}

impl<'a> Table<'a> {
    pub fn new(world: &'a World, seed: u64) -> Self {
        Self { world, rng: ChaCha8Rng::seed_from_u64(seed).into() }
    }

    pub fn any_below(&self, bound: usize) -> usize {
        self.rng.borrow_mut().random_range(0..bound)
    }

    /// Some cells of these waters that may be fired at.
    pub fn any_cells(&self, waters: &Value, count: usize) -> Vec<Value> {
        let grid: String = items(&waters["grid"]).iter().map(text).collect();
        let side = grid.len().isqrt() as u8;
        let cells = grid
            .match_indices('.')
            .map(|(cell, _)| cell as u8)
            .sample(&mut *self.rng.borrow_mut(), count);
        let body = |cell: u8| json!({"at": format!("{}-{}", char::from(b'A' + cell / side), cell % side + 1)});
        cells.into_iter().map(body).collect()
    }

    pub fn one_in(&self, count: u32) -> bool {
        self.rng.borrow_mut().random_ratio(1, count)
    }

    pub fn any_url(&self) -> String {
        self.world.urls().into_iter().choose(&mut *self.rng.borrow_mut()).unwrap()
    }

    pub async fn guest(&self) -> Client {
        let session = self.call(&Client::new(""), Method::POST, "/v1/guests", json!({})).await;
        Client::new("").with_session(session.created())
    }

    pub async fn call(&self, player: &Client, method: Method, path: &str, body: Value) -> Reply {
        let (reply, pause) = self.retry(player, method, path, body).await;
        self.world.note_pause(pause);
        reply
    }

    /// Sends a request to one instance after another until it is answered, and gives the time that those
    /// in service took.
    pub async fn retry(
        &self,
        player: &Client,
        method: Method,
        path: &str,
        body: Value,
    ) -> (Reply, Duration) {
        let (_under_way, mut since) = (self.world.start_request(), Instant::now());
        let attempt = async || {
            let url = self.any_url();
            let request = player.at(&url).request(method.clone(), path).body(body.to_string());
            let hangs_up = self.one_in(40);
            let answered = async {
                if hangs_up {
                    self.send_and_hang_up(request.try_clone()?.build().ok()?).await;
                }
                // It lives on when it is given up, so an instance that wakes carries it out.
                let sent = async { Reply::read(request.send().await.ok()?).await.ok() };
                // A 408 comes on a connection that was open for 5 s with no request read from it.
                let is_final = |reply: &Reply| ![408, 503].contains(&reply.status);
                tokio::task::spawn_local(sent).await.unwrap().filter(is_final)
            };
            let given_up = async {
                self.world.until_away(&url).await;
                tokio::time::sleep(PATIENCE_WITH_THE_ABSENT).await;
                None
            };
            let reply = tokio::select! { reply = answered => reply, reply = given_up => reply };
            if !self.world.urls().contains(&url) {
                since = Instant::now();
            }
            reply
        };
        let reply = eventually("the request is answered", attempt).await;
        assert!(reply.status < 500, "{path}: {}", reply.text);
        (reply, since.elapsed())
    }

    /// In mid-request, as soon as it is sent, or when the answer is ready, which is after the commit.
    async fn send_and_hang_up(&self, request: reqwest::Request) -> Option<()> {
        let mut stream = tokio::net::TcpStream::connect(request.url().authority()).await.ok()?;
        let body = String::from_utf8_lossy(request.body()?.as_bytes()?);
        let headers: String = request
            .headers()
            .iter()
            .map(|(name, value)| format!("{name}: {}\r\n", value.to_str().unwrap()))
            .collect();
        let whole = format!(
            "{} {} HTTP/1.1\r\nhost: x\r\n{headers}content-length: {}\r\n\r\n{body}",
            request.method(),
            request.url().path(),
            body.len()
        );
        let when = self.rng.borrow_mut().random_range(0..3);
        stream.write_all(&whole.as_bytes()[..whole.len() - usize::from(when == 0)]).await.ok()?;
        if when == 2 {
            stream.peek(&mut [0]).await.ok()?;
        }
        self.world.hang_ups.update(|count| count + 1);
        Some(())
    }
}
