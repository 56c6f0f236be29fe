//! A webhook receiver, which checks signatures with the `standardwebhooks` library.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse};
use reqwest::header::HeaderMap;
use standardwebhooks::Webhook;

use super::{Client, TestServer, Value, eventually, serve_mock, text};

pub const WEBHOOK_SECRET: &str = "whsec_c2VjcmV0IG9mIHRoZSB0ZXN0cycgcmVjZWl2ZXI=";

#[derive(Default)]
struct Inbox {
    is_down: AtomicBool,
    /// While it is down it then answers 429, and asks for this pause.
    retry_after: AtomicUsize,
    refusals: AtomicUsize,
    /// Each event once, by its id, which grows with time.
    events: Mutex<BTreeMap<String, String>>,
}

pub struct Receiver {
    inbox: Data<Inbox>,
    url: String,
}

fn receive(inbox: &Inbox, request: &HttpRequest, body: &[u8]) -> HttpResponse {
    if inbox.is_down.load(Ordering::SeqCst) {
        inbox.refusals.fetch_add(1, Ordering::SeqCst);
        return match inbox.retry_after.load(Ordering::SeqCst) {
            0 => HttpResponse::BadGateway().finish(),
            seconds => {
                HttpResponse::TooManyRequests().insert_header(("retry-after", seconds)).finish()
            }
        };
    }
    let copy = |(name, value): (
        &actix_web::http::header::HeaderName,
        &actix_web::http::header::HeaderValue,
    )| { (name.as_str().parse().unwrap(), value.as_bytes().try_into().unwrap()) };
    let headers: HeaderMap = request.headers().iter().map(copy).collect();
    Webhook::new(WEBHOOK_SECRET).unwrap().verify(body, &headers).unwrap();
    let id = headers["webhook-id"].to_str().unwrap().to_owned();
    inbox.events.lock().unwrap().insert(id, String::from_utf8(body.to_vec()).unwrap());
    HttpResponse::NoContent().finish()
}

impl Receiver {
    pub fn start() -> Self {
        let inbox = Data::new(Inbox::default());
        let url = serve_mock(&inbox, receive) + "/hook";
        Self { inbox, url }
    }

    pub fn flags(&self) -> [&str; 4] {
        ["--webhook-url", &self.url, "--webhook-secret", WEBHOOK_SECRET]
    }

    pub fn set_down(&self, is_down: bool) {
        self.inbox.is_down.store(is_down, Ordering::SeqCst);
    }

    pub fn limit_rate(&self, retry_after: usize) {
        self.inbox.retry_after.store(retry_after, Ordering::SeqCst);
        self.set_down(true);
    }

    pub fn refusals(&self) -> usize {
        self.inbox.refusals.load(Ordering::SeqCst)
    }

    /// Every event so far, in the order of its making, once the server's outbox is empty.
    pub async fn all_events(&self, server: &TestServer) -> Vec<Value> {
        let is_empty = async || {
            server.database.sql("SELECT id FROM outbox LIMIT 1").await.is_empty().then_some(())
        };
        eventually("the outbox is empty", is_empty).await;
        let mut events = Vec::new();
        self.for_each(|event| events.push(event));
        events
    }

    pub fn for_each(&self, visit: impl FnMut(Value)) {
        self.inbox
            .events
            .lock()
            .unwrap()
            .values()
            .map(|body| serde_json::from_str(body).unwrap())
            .for_each(visit);
    }

    pub async fn events(&self, server: &TestServer, player: &Client) -> Vec<Value> {
        self.all_events(server)
            .await
            .into_iter()
            .filter(|event| event["data"]["player"]["id"] == player.id())
            .collect()
    }

    pub async fn types(&self, server: &TestServer, player: &Client) -> Vec<String> {
        self.events(server, player)
            .await
            .iter()
            .map(|event| text(&event["type"]).replace("game.", ""))
            .collect()
    }
}
