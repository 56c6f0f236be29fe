//! One stream's place in the feed.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::{Feed, Signal, Topic};
use crate::ids::{GameId, PlayerId};

/// A stream that falls further behind reads for itself, so a slow reader holds on to few states.
const MOST_CHANGES: usize = 8;
/// Further ones are dropped.
const MOST_SIGNALS: usize = 16;

pub struct WakeUp<Saved> {
    pub game: GameId,
    pub news: News<Saved>,
}

/// What is known of a game that has changed. A newer state has a wake-up of its own.
#[derive(Clone, Debug, PartialEq)]
pub enum News<Saved> {
    /// As it was saved, on this instance.
    Saved(Saved),
    Version(i32),
    Changed,
}

impl<Saved> WakeUp<Saved> {
    /// Whether a stream that has sent this version of the game is sure to have nothing to add.
    pub fn is_covered_by(&self, sent: i32) -> bool {
        matches!(self.news, News::Version(version) if version <= sent)
    }
}

pub(super) struct Mailbox<Saved> {
    /// `None` if anything may have changed.
    changes: Mutex<Option<Vec<WakeUp<Saved>>>>,
    /// Whose signals it takes.
    listener: Option<PlayerId>,
    signals: Mutex<Vec<Arc<Signal>>>,
    bell: Notify,
}

impl<Saved> Mailbox<Saved> {
    pub fn put(&self, wake_up: WakeUp<Saved>) {
        let mut changes = self.changes.lock();
        if let Some(held) = changes.as_mut() {
            match held.iter().position(|held| held.game == wake_up.game) {
                // Wake-ups can overtake each other, so neither is sure to be the newer.
                Some(place) => held[place].news = News::Changed,
                None if held.len() < MOST_CHANGES => held.push(wake_up),
                None => *changes = None,
            }
        }
        self.bell.notify_one();
    }

    pub fn signal(&self, signal: &Arc<Signal>) {
        let mut signals = self.signals.lock();
        if self.listener == Some(signal.to) && signals.len() < MOST_SIGNALS {
            signals.push(signal.clone());
            self.bell.notify_one();
        }
    }

    pub fn ring(&self) {
        *self.changes.lock() = None;
        self.bell.notify_one();
    }
}

/// A stream's interest in some topics, which lasts until this is dropped.
pub struct Watch<Saved> {
    feed: Arc<Feed<Saved>>,
    topics: Vec<Topic>,
    mailbox: Arc<Mailbox<Saved>>,
}

impl<Saved> Watch<Saved> {
    pub fn new(feed: Arc<Feed<Saved>>, topics: Vec<Topic>, listener: Option<PlayerId>) -> Self {
        let changes = Mutex::new(Some(Vec::new()));
        let mailbox =
            Arc::new(Mailbox { changes, listener, signals: Mutex::default(), bell: Notify::new() });
        for &topic in &topics {
            feed.watchers.lock().entry(topic).or_default().push(mailbox.clone());
        }
        Self { feed, topics, mailbox }
    }

    /// Returns at once if there was a wake-up since the last call. Gives the games that have changed
    /// since then, if they are all that has.
    pub async fn woken(&self) -> Option<Vec<WakeUp<Saved>>> {
        self.mailbox.bell.notified().await;
        self.mailbox.changes.lock().replace(Vec::new())
    }

    pub fn take_signals(&self) -> Vec<Arc<Signal>> {
        std::mem::take(&mut self.mailbox.signals.lock())
    }
}

impl<Saved> Drop for Watch<Saved> {
    fn drop(&mut self) {
        let mut watchers = self.feed.watchers.lock();
        for topic in &self.topics {
            if let Some(mailboxes) = watchers.get_mut(topic) {
                mailboxes.retain(|mailbox| !Arc::ptr_eq(mailbox, &self.mailbox));
                if mailboxes.is_empty() {
                    watchers.remove(topic);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use uuid::Uuid;

    use super::*;
    use crate::feed::Change;

    const PLAYER: PlayerId = PlayerId(Uuid::max());

    /// What a player's stream learns from announcements of games, by their numbers, with their states.
    fn learnt(
        announced: impl IntoIterator<Item = (u128, Option<char>)>,
        is_rung: bool,
    ) -> Option<Vec<(u128, News<char>)>> {
        let feed = Arc::new(Feed::default());
        let watch = Watch::new(feed.clone(), vec![Topic::Player(PLAYER)], None);
        feed.wake_here(is_rung.then_some(Topic::Player(PLAYER)));
        let change = |game| Change { game: GameId(Uuid::from_u128(game)), players: [PLAYER; 2] };
        feed.announce(announced.into_iter().map(|(game, saved)| (change(game), saved)));
        let changes = watch.woken().now_or_never().expect("a wake-up");
        assert!(watch.woken().now_or_never().is_none());
        Some(changes?.into_iter().map(|it| (it.game.0.as_u128(), it.news)).collect())
    }

    #[test]
    fn a_state_is_handed_over_only_if_it_is_the_games_one_change() {
        let announced = [(1, Some('a')), (2, None), (2, Some('b')), (3, Some('c')), (3, Some('d'))];
        assert_eq!(
            learnt(announced, false).unwrap(),
            [(1, News::Saved('a')), (2, News::Changed), (3, News::Changed)]
        );
    }

    #[test]
    fn a_stream_that_is_rung_or_far_behind_is_told_to_read_everything() {
        assert_eq!(learnt([(1, Some('a'))], true), None);
        assert_eq!(learnt((1..=MOST_CHANGES as u128 + 1).map(|game| (game, None)), false), None);
    }
}
