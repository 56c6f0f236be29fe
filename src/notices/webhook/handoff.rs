//! The way from the writer straight to this instance's courier. An entry that takes it is written as
//! taken already, which saves updating its row. If it gets lost here, it falls due like any other.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::WebhookEntry;
use super::attempt::Attempt;
use crate::db::{Pace, Time};

/// To be worth a round of the courier.
const ENOUGH: usize = 32;
const MOST_WAITING: usize = 256;
/// An entry that waits longer is left to fall due: this copy would miss its player's deletion.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

/// It is shut until a courier opens it.
#[derive(Default)]
pub struct Handoff {
    is_open: AtomicBool,
    waiting: Mutex<Vec<(Instant, Attempt)>>,
    bell: Notify,
}

impl Handoff {
    /// Before the entries are written: marks those that the courier can send at once.
    pub fn reserve(&self, entries: &mut [WebhookEntry], now: Time) {
        for entry in entries {
            if self.is_open.load(Ordering::Relaxed) && self.waiting.lock().len() < MOST_WAITING {
                entry.mark_taken(now);
            }
        }
    }

    /// After they are committed. Those at leisure wait for the courier's next poll, or until they are enough.
    pub fn give(&self, entries: impl IntoIterator<Item = WebhookEntry>, pace: Pace) {
        for attempt in entries.into_iter().filter_map(WebhookEntry::into_attempt) {
            let mut waiting = self.waiting.lock();
            waiting.push((Instant::now(), attempt));
            if pace == Pace::Hurried || waiting.len() >= ENOUGH {
                self.bell.notify_one();
            }
        }
    }

    pub(super) fn set_open(&self, is_open: bool) {
        self.is_open.store(is_open, Ordering::Relaxed);
    }

    pub(super) async fn is_pressing(&self) {
        self.bell.notified().await;
    }

    pub(super) fn take(&self) -> Vec<Attempt> {
        let waiting = std::mem::take(&mut *self.waiting.lock());
        let fresh = waiting.into_iter().filter(|(given, _)| given.elapsed() < LONGEST_WAIT);
        fresh.map(|(_, attempt)| attempt).collect()
    }
}
