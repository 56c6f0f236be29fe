//! News for one player's open streams that is no change of a game. It is not kept: whoever is not
//! listening reads the list that it belongs to.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Feed, Topic};
use crate::ids::{GameId, PlayerId};
use crate::play::Overview;

#[derive(Serialize, Deserialize)]
pub struct Signal {
    pub(super) to: PlayerId,
    /// The player's streams of this game get it too.
    game: Option<GameId>,
    /// Whether that game is a tournament's, which an app may not know.
    pub is_of_tournament: bool,
    /// The name of the event.
    pub name: String,
    pub data: serde_json::Value,
}

impl Signal {
    pub fn new(to: PlayerId, name: &str, data: &impl Serialize) -> Self {
        Self {
            to,
            game: None,
            is_of_tournament: false,
            name: name.to_owned(),
            data: serde_json::json!(data),
        }
    }

    pub fn about(self, game: &Overview) -> Self {
        Self { game: Some(game.id), is_of_tournament: game.meeting.tournament().is_some(), ..self }
    }
}

impl<Saved: Clone> Feed<Saved> {
    /// Sends these to their players' streams, on every instance.
    pub fn signal(&self, signals: Vec<Signal>) {
        for signal in signals.into_iter().map(Arc::new) {
            self.signal_here(&signal);
            self.unsent_signals.lock().push(signal);
            self.has_unsent.notify_one();
        }
    }

    pub(super) fn signal_here(&self, signal: &Arc<Signal>) {
        let topics = signal.game.map(Topic::Game).into_iter().chain([Topic::Player(signal.to)]);
        self.for_each_watcher(topics, |mailbox| mailbox.signal(signal));
    }
}
