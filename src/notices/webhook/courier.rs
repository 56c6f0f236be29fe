//! Posts the outbox's events until each is acknowledged or given up.

use std::future::ready;
use std::sync::Arc;

use anyhow::{Context, ensure};
use reqwest::RequestBuilder;
use secrecy::ExposeSecret;
use serde_json::Value;
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout_at};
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
use crate::notices::queue::{PATIENCE, POLL, last_answers};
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
    /// They are settled with the next poll, many in one statement.
    answered: Vec<Outcome>,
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
            answered: Vec::new(),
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
        // Answers wait for the next round, which is at most a poll away.
        let _ = timeout_at(self.next_poll, handoff.is_pressing()).await;
        for (attempt, outcome) in std::iter::from_fn(|| self.under_way.try_join_next()).flatten() {
            if let Err(failure) = &outcome {
                self.paused_until = self.paused_until.max(Instant::now() + failure.pause_for_all());
            }
            self.answered.push((attempt, outcome));
        }
        if self.paused_until > Instant::now() {
            self.next_poll = Instant::now() + POLL;
            // What was handed over meanwhile is in the outbox too.
            handoff.set_open(false);
            handoff.take();
            return self.settle(db).await;
        }
        let polls = self.next_poll <= Instant::now();
        let send = async {
            let mut attempts = handoff.take();
            if polls {
                attempts.extend(self.poll(db, attempts.len()).await?);
            }
            self.send_all(db, attempts, subscription, find_needs).await
        };
        let sent = send.await;
        self.is_failing |= sent.is_err();
        // Half of the room is for a backlog. A courier that fails leaves new entries to the others.
        handoff.set_open(!self.is_failing && self.under_way.len() < MOST_UNDER_WAY / 2);
        if polls { self.settle(db).await.and(sent) } else { sent }
    }

    /// Before the instance stops, or another would send again what has been delivered, and send late what
    /// was handed over.
    pub async fn finish(
        mut self,
        db: &Db,
        subscription: &Subscription,
        handoff: &Handoff,
        find_needs: impl FindNeeds,
    ) -> Result<(), DbError> {
        let sent = self.send_all(db, handoff.take(), subscription, find_needs).await;
        self.answered.extend(last_answers(&mut self.under_way).await);
        self.settle(db).await.and(sent)
    }

    async fn settle(&mut self, db: &Db) -> Result<(), DbError> {
        settle(db, &self.deliveries, std::mem::take(&mut self.answered)).await
    }

    /// Takes what is due, as far as there is room beside the entries that were `handed_over`.
    async fn poll(&mut self, db: &Db, handed_over: usize) -> Result<Vec<Attempt>, DbError> {
        self.next_poll = Instant::now() + POLL;
        let room = MOST_UNDER_WAY.saturating_sub(self.under_way.len() + handed_over);
        let wanted = TAKEN_AT_ONCE.min(room);
        let due = match wanted {
            0 => Vec::new(),
            _ => db.run(async |conn| take_due(conn, wanted).await).await?,
        };
        self.is_failing = false;
        if due.len() == wanted {
            self.next_poll = Instant::now();
        }
        Ok(due)
    }

    async fn send_all(
        &mut self,
        db: &Db,
        attempts: Vec<Attempt>,
        subscription: &Subscription,
        find_needs: impl FindNeeds,
    ) -> Result<(), DbError> {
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
        let (id, body) = (format!("msg_{}", attempt.id.simple()), payload.to_string());
        // Not the database's time: while that is off, a receiver would refuse every event as a replay.
        let timestamp = chrono::Utc::now().timestamp();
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
