//! Keeps the log of 503s to one line a second for each cause. They come in floods, when the instance has
//! least to spare.

use std::collections::BTreeMap;
use std::time::Duration;

use parking_lot::Mutex;

const BETWEEN_LINES: Duration = Duration::from_secs(1);

/// By their cause, the 503s since its last line. A cause is removed once a second has passed with none.
static UNLOGGED: Mutex<BTreeMap<String, u64>> = Mutex::new(BTreeMap::new());

/// Whether this 503 begins a flood, and so gets a line of its own. Otherwise it is counted for the next.
pub fn is_first(cause: &str) -> bool {
    let mut unlogged = UNLOGGED.lock();
    if let Some(requests) = unlogged.get_mut(cause) {
        *requests += 1;
        return false;
    }
    unlogged.insert(cause.to_owned(), 0);
    actix_web::rt::spawn(log_the_rest(cause.to_owned()));
    true
}

async fn log_the_rest(cause: String) {
    loop {
        tokio::time::sleep(BETWEEN_LINES).await;
        let mut unlogged = UNLOGGED.lock();
        let Some(requests) = unlogged.remove(&cause).filter(|&count| count > 0) else { return };
        unlogged.insert(cause.clone(), 0);
        drop(unlogged);
        tracing::error!(requests, cause, "more requests got 503");
    }
}
