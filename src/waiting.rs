//! Says what a slow start is waiting for, and ends one that would wait for ever.

use std::convert::Infallible;
use std::io::Write;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

const FIRST_NOTICE: Duration = Duration::from_secs(10);
const BETWEEN_NOTICES: Duration = Duration::from_secs(60);
const LIMIT: Duration = Duration::from_secs(30 * 60);

/// The wait lasts until this is dropped. A thread of its own watches it, so the step may block.
#[must_use]
pub struct Waiting {
    _until_dropped: Sender<Infallible>,
}

impl Waiting {
    /// The process exits with status 1 if the wait outlasts [`LIMIT`].
    pub fn on(what: impl Into<String>) -> Self {
        Self::watch(what.into(), LIMIT)
    }

    /// For our own work, which takes as long as the data is large.
    pub fn without_limit(what: &str) -> Self {
        Self::watch(what.to_owned(), Duration::MAX)
    }

    fn watch(what: String, limit: Duration) -> Self {
        let ((sender, dropped), started) = (channel(), Instant::now());
        std::thread::spawn(move || {
            let mut pause = FIRST_NOTICE;
            while dropped.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                let waited = started.elapsed();
                let state = if waited < limit { "still waiting" } else { "gave up waiting" };
                // Not `eprintln`, whose panic on a closed pipe would lift the limit.
                let seconds = waited.as_secs();
                let _ = writeln!(
                    std::io::stderr(),
                    "hiddenfleet: {state} after {seconds} s for {what}"
                );
                if waited >= limit {
                    std::process::exit(1);
                }
                pause = BETWEEN_NOTICES;
            }
        });
        Self { _until_dropped: sender }
    }
}
