//! Wakes the streams that watch a game, a player or a session. A wake-up may say which game has
//! changed, and hand over what was saved, which spares the stream a reading. A stream that is told
//! less reads the database, so a lost wake-up delays an event and cannot lose it.

mod relay;
mod signal;
mod watch;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::Notify;

pub use signal::Signal;
pub use watch::{News, WakeUp, Watch};

use self::watch::Mailbox;
use crate::ids::{GameId, PlayerId, SessionId};

/// What a stream can watch: a game, a player or a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Game(GameId),
    Player(PlayerId),
    Session(SessionId),
}

/// A game that has changed, and those who have it in their lists. With one player, both are that one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Change {
    pub game: GameId,
    pub players: [PlayerId; 2],
}

/// `Saved` is a game's state, into which the feed cannot look.
pub struct Feed<Saved> {
    watchers: Mutex<HashMap<Topic, Vec<Arc<Mailbox<Saved>>>>>,
    /// What the other instances have yet to be told.
    unsent: Mutex<HashSet<Change>>,
    unsent_signals: Mutex<Vec<Arc<Signal>>>,
    has_unsent: Notify,
}

impl<Saved> Default for Feed<Saved> {
    fn default() -> Self {
        Self {
            watchers: Mutex::default(),
            unsent: Mutex::default(),
            unsent_signals: Mutex::default(),
            has_unsent: Notify::new(),
        }
    }
}

impl<Saved: Clone> Feed<Saved> {
    /// Wakes the streams of these games and their players, on every instance.
    pub fn announce(&self, changes: impl IntoIterator<Item = (Change, Option<Saved>)>) {
        for (change, saved) in changes {
            self.announce_here(change, saved);
            self.unsent.lock().insert(change);
            self.has_unsent.notify_one();
        }
    }

    fn announce_here(&self, Change { game, players: [one, other] }: Change, saved: Option<Saved>) {
        let topics = [Topic::Game(game), Topic::Player(one)].into_iter();
        let topics = topics.chain((other != one).then_some(Topic::Player(other)));
        let news = saved.map_or(News::Changed, News::Saved);
        self.for_each_watcher(topics, |mailbox| mailbox.put(WakeUp { game, news: news.clone() }));
    }

    /// To this topic's streams on this instance.
    pub fn tell_version(&self, topic: Topic, game: GameId, version: i32) {
        let tell =
            |mailbox: &Mailbox<_>| mailbox.put(WakeUp { game, news: News::Version(version) });
        self.for_each_watcher([topic], tell);
    }

    /// Has these topics' streams on this instance read all that they follow.
    pub fn wake_here(&self, topics: impl IntoIterator<Item = Topic>) {
        self.for_each_watcher(topics, Mailbox::ring);
    }

    pub fn is_watched(&self, Change { game, players: [one, other] }: Change) -> bool {
        let watchers = self.watchers.lock();
        [Topic::Game(game), Topic::Player(one), Topic::Player(other)]
            .iter()
            .any(|topic| watchers.contains_key(topic))
    }

    pub fn watched(&self) -> Vec<Topic> {
        self.watchers.lock().keys().copied().collect()
    }

    fn for_each_watcher(
        &self,
        topics: impl IntoIterator<Item = Topic>,
        tell: impl Fn(&Mailbox<Saved>),
    ) {
        let watchers = self.watchers.lock();
        topics
            .into_iter()
            .filter_map(|topic| watchers.get(&topic))
            .flatten()
            .for_each(|it| tell(it));
    }
}
