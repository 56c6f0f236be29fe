//! When a notice that was not taken is tried again, and when it is given up.

use std::time::Duration;

use chrono::{DateTime, Utc};
use rand::RngExt;
use reqwest::Response;
use reqwest::header::RETRY_AFTER;

const SHORTEST_PAUSE_SECONDS: f64 = 1.0;
/// A `Retry-After` counts up to this, so that a mistaken one does not use up a notice's day.
const LONGEST_ASKED_PAUSE: Duration = Duration::from_secs(3600);
const GIVE_UP_AFTER_SECONDS: i32 = 24 * 3600;

/// How the pauses between attempts grow.
pub struct Backoff {
    /// A pause is this share of all before it.
    pub growth: f64,
    pub longest_seconds: f64,
}

impl Backoff {
    /// `None` once the pauses add up to a day. Up to a quarter more, at random, keeps notices that
    /// failed together from coming back together.
    pub fn pause_seconds(&self, seconds_retried: i32, asked: Duration) -> Option<f64> {
        let usual = (f64::from(seconds_retried) * self.growth)
            .clamp(SHORTEST_PAUSE_SECONDS, self.longest_seconds);
        (seconds_retried < GIVE_UP_AFTER_SECONDS)
            .then(|| usual.max(asked.as_secs_f64()) * rand::rng().random_range(1.0..1.25))
    }
}

/// What the answer's `Retry-After` asks for.
pub fn asked_pause(answer: &Response) -> Duration {
    let asked = answer.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok());
    asked.and_then(read_retry_after).unwrap_or_default().min(LONGEST_ASKED_PAUSE)
}

/// The header holds a number of seconds, or a date.
pub fn read_retry_after(text: &str) -> Option<Duration> {
    let until_date =
        || (DateTime::parse_from_rfc2822(text).ok()?.to_utc() - Utc::now()).to_std().ok();
    text.trim().parse().ok().map(Duration::from_secs).or_else(until_date)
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
