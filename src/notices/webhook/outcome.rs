//! What follows from the receiver's answer.

use std::time::Duration;

use reqwest::{Response, StatusCode};

use super::attempt::Attempt;
use crate::db::{Db, DbError};
use crate::notices::Deliveries;
use crate::notices::queue::Settlement;
use crate::notices::retries::{Backoff, asked_pause};

const BACKOFF: Backoff = Backoff { growth: 0.25, longest_seconds: 600.0 };

pub type Outcome = (Attempt, Result<(), Failure>);

/// Why an attempt failed.
#[derive(Default)]
pub struct Failure {
    cause: String,
    /// What the receiver's `Retry-After` asks for.
    asked_pause: Duration,
    is_rate_limit: bool,
}

impl Failure {
    pub fn because(cause: String) -> Self {
        Self { cause, ..Self::default() }
    }

    pub fn of(answer: &Response) -> Self {
        Self {
            cause: answer.status().to_string(),
            asked_pause: asked_pause(answer),
            is_rate_limit: answer.status() == StatusCode::TOO_MANY_REQUESTS,
        }
    }

    /// A rate limit is on all events, where another failure may be this event's alone.
    pub fn pause_for_all(&self) -> Duration {
        if self.is_rate_limit { self.asked_pause } else { Duration::ZERO }
    }
}

/// Takes delivered events out of the outbox, and puts off or gives up the others.
pub async fn settle(
    db: &Db,
    deliveries: &Deliveries,
    outcomes: Vec<Outcome>,
) -> Result<(), DbError> {
    let (mut settlement, mut first_cause) = (Settlement::default(), None);
    for (attempt, outcome) in outcomes {
        let Err(Failure { cause, asked_pause, .. }) = outcome else {
            settlement.done.push(attempt.id);
            continue;
        };
        if let Some(pause) = BACKOFF.pause_seconds(attempt.seconds_retried, asked_pause) {
            settlement.again.push((attempt.id, pause));
            first_cause.get_or_insert(cause);
        } else {
            let payload: serde_json::Value = attempt.payload.parse().unwrap_or_default();
            tracing::error!(
                id = %attempt.id,
                r#type = payload["type"].as_str(),
                player = %attempt.player,
                cause,
                "a webhook event was dropped after a day of attempts"
            );
            deliveries.given_up.inc();
            settlement.done.push(attempt.id);
        }
    }
    if let Some(cause) = first_cause {
        let events = settlement.again.len();
        tracing::warn!(cause, events, "the webhook receiver did not take an event");
    }
    settlement.save(db, "outbox").await
}
