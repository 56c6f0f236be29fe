//! When an event that the receiver did not take is tried again, and when it is given up.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use chrono::{DateTime, Utc};
use rand::RngExt;
use reqwest::header::RETRY_AFTER;
use reqwest::{Response, StatusCode};

use super::queue::{self, Attempt};
use crate::db::{Db, DbError};

const SHORTEST_PAUSE_SECONDS: f64 = 1.0;
const LONGEST_PAUSE_SECONDS: f64 = 600.0;
/// A `Retry-After` counts up to this, so that a mistaken one does not use up an event's day.
const LONGEST_ASKED_PAUSE: Duration = Duration::from_secs(3600);
const GIVE_UP_AFTER_SECONDS: i32 = 24 * 3600;

static GIVEN_UP: AtomicU64 = AtomicU64::new(0);

/// How many events this instance has given up.
pub fn given_up() -> u64 {
    GIVEN_UP.load(Ordering::Relaxed)
}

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
        let asked = answer.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok());
        Self {
            cause: answer.status().to_string(),
            asked_pause: asked
                .and_then(read_retry_after)
                .unwrap_or_default()
                .min(LONGEST_ASKED_PAUSE),
            is_rate_limit: answer.status() == StatusCode::TOO_MANY_REQUESTS,
        }
    }

    /// A rate limit is on all events, where another failure may be this event's alone.
    pub fn pause_for_all(&self) -> Duration {
        if self.is_rate_limit { self.asked_pause } else { Duration::ZERO }
    }

    /// Pauses grow by a quarter. Up to a quarter more, at random, keeps events that failed together
    /// from coming back together.
    fn pause_seconds(&self, seconds_retried: i32) -> f64 {
        let usual =
            (f64::from(seconds_retried) / 4.0).clamp(SHORTEST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS);
        usual.max(self.asked_pause.as_secs_f64()) * rand::rng().random_range(1.0..1.25)
    }
}

/// The header holds a number of seconds, or a date.
fn read_retry_after(text: &str) -> Option<Duration> {
    let until_date =
        || (DateTime::parse_from_rfc2822(text).ok()?.to_utc() - Utc::now()).to_std().ok();
    text.trim().parse().ok().map(Duration::from_secs).or_else(until_date)
}

/// Takes delivered events out of the outbox, and puts off or gives up the others.
pub async fn settle(db: &Db, outcomes: Vec<Outcome>) -> Result<(), DbError> {
    let (mut done, mut again, mut first_cause) = (Vec::new(), Vec::new(), None);
    for (attempt, outcome) in outcomes {
        match outcome {
            Ok(()) => done.push(attempt.id),
            Err(Failure { cause, .. }) if attempt.seconds_retried >= GIVE_UP_AFTER_SECONDS => {
                let payload: serde_json::Value = attempt.payload.parse().unwrap_or_default();
                tracing::error!(
                    id = %attempt.id,
                    r#type = payload["type"].as_str(),
                    player = %attempt.player,
                    cause,
                    "a webhook event was dropped after a day of attempts"
                );
                GIVEN_UP.fetch_add(1, Ordering::Relaxed);
                done.push(attempt.id);
            }
            Err(failure) => {
                again.push((attempt.id, failure.pause_seconds(attempt.seconds_retried)));
                first_cause.get_or_insert(failure.cause);
            }
        }
    }
    if let Some(cause) = first_cause {
        tracing::warn!(cause, events = again.len(), "the webhook receiver did not take an event");
    }
    if done.is_empty() && again.is_empty() {
        return Ok(());
    }
    db.run(async |conn| queue::remove(conn, &done).await.and(queue::put_off(conn, &again).await))
        .await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retry_after_is_seconds_or_a_date() {
        assert_eq!(read_retry_after(" 30"), Some(Duration::from_secs(30)));
        let in_a_day = (Utc::now() + chrono::TimeDelta::days(1)).format("%a, %d %b %Y %T GMT");
        assert!(
            (86_000..=86_400).contains(&read_retry_after(&in_a_day.to_string()).unwrap().as_secs())
        );
        for useless in ["", "-1", "soon", "Sun, 06 Nov 1994 08:49:37 GMT"] {
            assert_eq!(read_retry_after(useless), None, "{useless}");
        }
    }
}
