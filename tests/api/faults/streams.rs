//! The streams of a fault run, which resume on any instance.

use std::time::Duration;

use crate::support::*;

/// All that the stream says from the event `after` on, up to the one that `is_last`.
pub async fn follow(
    player: &Client,
    path: &str,
    after: &str,
    any_url: impl Fn() -> String,
    is_last: impl Fn(&Event) -> bool,
) -> Vec<Event> {
    let mut seen = Vec::<Event>::new();
    let given_up = tokio::time::Instant::now() + 5 * PATIENCE;
    while !seen.last().is_some_and(&is_last) {
        assert!(tokio::time::Instant::now() < given_up, "{path} never told of the game's end");
        let last_id = seen.iter().rfind(|it| !it.id.is_empty()).map_or(after, |last| &last.id);
        let resuming = player.at(&any_url()).with_header("last-event-id", last_id);
        match Events::try_open(&resuming, path).await {
            Ok(mut events) => {
                // On a busy machine a game outlasts the patience that a client has with one request.
                let end = tokio::time::Instant::now() + PATIENCE / 2;
                while !seen.last().is_some_and(&is_last)
                    && let Ok(Some(event)) = tokio::time::timeout_at(end, events.try_next()).await
                {
                    seen.push(event);
                }
            }
            // The game has ended, or gone back, without our hearing of it. The checker will say so.
            Err(Some(204 | 422)) => break,
            Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
        }
    }
    seen
}
