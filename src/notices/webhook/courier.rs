//! Posts the outbox's events until each is acknowledged or given up.

use std::future::ready;
use std::sync::Arc;

use anyhow::{Context, ensure};
use reqwest::RequestBuilder;
use secrecy::ExposeSecret;
use serde_json::Value;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};
use url::Url;

use super::Handoff;
use super::attempt::{Attempt, take_due};
use super::letter::{Letter, write_letters};
use super::outcome::{Failure, Outcome, settle};
use super::signature::Signer;
use crate::config::WebhookConfig;
use crate::db::{Conn, Db, DbError};
use crate::notices::Subscription;
use crate::notices::deliveries::{Attempted, Deliveries, Route};
use crate::notices::need::FindNeeds;
use crate::notices::queue::{PATIENCE, POLL};
use crate::outgoing;

/// So a receiver that takes a second to answer still gets this many events a second.
const MOST_UNDER_WAY: usize = 1024;
const TAKEN_AT_ONCE: usize = 256;

pub struct Courier {
    url: Url,
    signer: Signer,
    client: reqwest::Client,
    deliveries: Arc<Deliveries>,
    under_way: JoinSet<Outcome>,
    next_poll: Instant,
    /// Until then nothing is sent, as the receiver's rate limit has asked.
    paused_until: Instant,
    /// From a failure until the outbox has been read again.
    is_failing: bool,
}

impl Courier {
    pub fn new(
        config: &WebhookConfig,
        deliveries: Arc<Deliveries>,
    ) -> anyhow::Result<Option<Self>> {
        let url = config.webhook_url.as_ref().map(|url| url.expose_secret().trim());
        let Some(url) = url.filter(|url| !url.is_empty()) else { return Ok(None) };
        let url = Url::parse(url).context("--webhook-url is not a URL")?;
        ensure!(
            matches!(url.scheme(), "http" | "https"),
            "--webhook-url starts with https:// or http://"
        );
        let signer = Signer::new(
            config.webhook_secret.as_ref().context("--webhook-url needs --webhook-secret")?,
        )?;
        // HTTP/2 would hold the events under way to the receiver's limit for one connection.
        let client = outgoing::client().http1_only().timeout(PATIENCE);
        Ok(Some(Self {
            url,
            signer,
            client: client.build()?,
            deliveries,
            under_way: JoinSet::new(),
            next_poll: Instant::now(),
            paused_until: Instant::now(),
            is_failing: false,
        }))
    }

    /// The rest of its URL can hold a secret.
    pub fn host(&self) -> &str {
        self.url.host_str().unwrap_or_default()
    }

    /// Waits for work, sends what is new or due, and settles what has been answered. A slow answer
    /// holds up no other event, and no connection to the database is held while the receiver thinks.
    pub async fn round(
        &mut self,
        db: &Db,
        subscription: &Subscription,
        handoff: &Handoff,
        find_needs: impl FindNeeds,
    ) -> Result<(), DbError> {
        let first = tokio::select! {
            () = handoff.was_given() => None,
            () = sleep_until(self.next_poll) => None,
            Some(answered) = self.under_way.join_next() => Some(answered),
        };
        let others = std::iter::from_fn(|| self.under_way.try_join_next());
        let answered: Vec<Outcome> = first.into_iter().chain(others).flatten().collect();
        for failure in answered.iter().filter_map(|(_, outcome)| outcome.as_ref().err()) {
            self.paused_until = self.paused_until.max(Instant::now() + failure.pause_for_all());
        }
        if self.paused_until > Instant::now() {
            self.next_poll = self.paused_until;
            // What was handed over meanwhile is in the outbox too.
            handoff.set_open(false);
            handoff.take();
            return settle(db, &self.deliveries, answered).await;
        }
        let sent = self.send_new_and_due(db, subscription, handoff, find_needs).await;
        self.is_failing |= sent.is_err();
        // Half of the room is for a backlog. A courier that fails leaves new entries to the others.
        handoff.set_open(!self.is_failing && self.under_way.len() < MOST_UNDER_WAY / 2);
        settle(db, &self.deliveries, answered).await.and(sent)
    }

    async fn send_new_and_due(
        &mut self,
        db: &Db,
        subscription: &Subscription,
        handoff: &Handoff,
        find_needs: impl FindNeeds,
    ) -> Result<(), DbError> {
        let mut attempts = handoff.take();
        if self.next_poll <= Instant::now() {
            self.next_poll = Instant::now() + POLL;
            let room = MOST_UNDER_WAY.saturating_sub(self.under_way.len() + attempts.len());
            let wanted = TAKEN_AT_ONCE.min(room);
            let due = match wanted {
                0 => Vec::new(),
                _ => db.run(async |conn| take_due(conn, wanted).await).await?,
            };
            self.is_failing = false;
            if due.len() == wanted {
                self.next_poll = Instant::now();
            }
            attempts.extend(due);
        }
        if !attempts.is_empty() {
            let write = async |conn: &mut Conn| {
                write_letters(conn, &attempts, subscription, &find_needs).await
            };
            for (letter, attempt) in db.run(write).await?.into_iter().zip(attempts) {
                self.send(attempt, letter);
            }
        }
        Ok(())
    }

    fn send(&mut self, attempt: Attempt, letter: Letter) {
        match letter {
            Letter::Ready(payload) => {
                let (request, deliveries) =
                    (self.request(&attempt, &payload), self.deliveries.clone());
                self.under_way.spawn(async move {
                    let outcome = post(request).await;
                    let result =
                        if outcome.is_ok() { Attempted::Accepted } else { Attempted::Failed };
                    deliveries.note(Route::Webhook, result);
                    (attempt, outcome)
                })
            }
            Letter::Overtaken => self.under_way.spawn(ready((attempt, Ok(())))),
            Letter::Damaged => {
                let failure = Failure::because("the outbox is damaged".to_owned());
                self.under_way.spawn(ready((attempt, Err(failure))))
            }
        };
    }

    fn request(&self, attempt: &Attempt, payload: &Value) -> RequestBuilder {
        let (id, timestamp, body) = (
            format!("msg_{}", attempt.id.simple()),
            attempt.taken_at.timestamp(),
            payload.to_string(),
        );
        (self.client.post(self.url.clone()))
            .header("content-type", "application/json")
            .header("webhook-signature", self.signer.sign(&id, timestamp, &body))
            .header("webhook-id", id)
            .header("webhook-timestamp", timestamp)
            .body(body)
    }
}

async fn post(request: RequestBuilder) -> Result<(), Failure> {
    let (answer, _) = outgoing::call(request).await.map_err(Failure::because)?;
    answer.status().is_success().then_some(()).ok_or_else(|| Failure::of(&answer))
}
