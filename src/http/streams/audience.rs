//! The spectators of one game on this instance share one task, which reads and renders each change
//! once. They are handed the same bytes.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use actix_web::web::{Bytes, Data};
use parking_lot::Mutex;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until};

use super::{AFTER_FAILURE, Piece};
use crate::app::App;
use crate::feed::{News, Topic};
use crate::games::{GameError, WakeUp, Watch};
use crate::ids::GameId;
use crate::play::SpectatorView;
use crate::spectating::Lineup;
use crate::wire::WatchedGame;

/// A player can hide or be suspended with no change to the game.
const BETWEEN_CHECKS: Duration = Duration::from_secs(5);

/// A whole game, as an event.
#[derive(Clone, Default)]
pub struct Frame {
    pub version: i32,
    pub event: Bytes,
    /// How many were watching when it was made.
    pub audience: usize,
}

impl Frame {
    pub fn of(view: &SpectatorView, audience: usize) -> serde_json::Result<Self> {
        let mut piece = Piece::default();
        piece.add(view.version, "game", &WatchedGame::from(view))?;
        Ok(Self { version: view.version, event: piece.0.into(), audience })
    }
}

#[derive(Default)]
pub struct Audiences(Mutex<HashMap<GameId, watch::Sender<Frame>>>);

impl Audiences {
    /// The channel closes after the game's last frame, or when it may no longer be watched.
    pub fn join(self: &Arc<Self>, app: &Data<App>, view: &SpectatorView) -> watch::Receiver<Frame> {
        let mut all = self.0.lock();
        let frames = all.entry(view.id).or_insert_with(|| {
            let frames = watch::Sender::default();
            let broadcast = Broadcast {
                audiences: self.clone(),
                app: app.clone(),
                game: view.id,
                lineup: view.into(),
                frames: frames.clone(),
            };
            actix_web::rt::spawn(broadcast.run());
            frames
        });
        frames.subscribe()
    }
}

struct Broadcast {
    audiences: Arc<Audiences>,
    app: Data<App>,
    game: GameId,
    lineup: Lineup,
    frames: watch::Sender<Frame>,
}

impl Broadcast {
    async fn run(mut self) {
        let watch = Watch::new(self.app.feed.clone(), vec![Topic::Game(self.game)], None);
        let (game, frames) = (self.game, self.frames.clone());
        let anew = || Some(WakeUp { game, news: News::Changed });
        let mut change = anew();
        loop {
            match self.look(change).await {
                Ok(true) => {}
                Ok(false) | Err(GameError::NotFound | GameError::Damaged(_)) => return,
                // The players' requests fail too, and are logged.
                Err(_) if !self.leave_if_empty() => {
                    sleep(AFTER_FAILURE).await;
                    change = anew();
                    continue;
                }
                Err(_) => return,
            }
            let next_check = Instant::now() + BETWEEN_CHECKS;
            change = loop {
                tokio::select! {
                    changes = watch.woken() => {
                        let change = changes.map_or_else(anew, |mut changes| changes.pop());
                        let sent = frames.borrow().version;
                        if change.as_ref().is_some_and(|change| !change.is_covered_by(sent)) {
                            break change;
                        }
                    }
                    () = sleep_until(next_check) => break None,
                    () = frames.closed() => if self.leave_if_empty() { return },
                }
            };
        }
    }

    /// Shows the change, if there is one. Says whether more can follow.
    async fn look(&mut self, change: Option<WakeUp>) -> Result<bool, GameError> {
        let Some(change) = change else {
            return Ok(self.app.spectating.is_watchable(self.lineup.clone()).await?);
        };
        let Some(view) = self.app.spectating.view(change).await? else { return Ok(false) };
        if view.version > self.frames.borrow().version {
            self.lineup = (&view).into();
            self.frames.send_replace(Frame::of(&view, self.frames.receiver_count())?);
        }
        Ok(view.status.is_open())
    }

    /// Under the lock, so that nobody joins in between.
    fn leave_if_empty(&self) -> bool {
        let mut all = self.audiences.0.lock();
        self.frames.is_closed() && all.remove(&self.game).is_some()
    }
}

impl Drop for Broadcast {
    fn drop(&mut self) {
        let mut all = self.audiences.0.lock();
        if all.get(&self.game).is_some_and(|listed| listed.same_channel(&self.frames)) {
            all.remove(&self.game);
        }
    }
}
