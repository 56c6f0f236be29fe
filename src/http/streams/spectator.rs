//! One spectator's stream. Each event is the whole game, so a slow reader skips to the newest.

use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::web::{Bytes, Data};
use futures_util::stream;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until};

use super::audience::{Audiences, Frame};
use super::{HEARTBEAT_COMMENT, event_stream, next_heartbeat};
use crate::app::App;
use crate::http::edge::limits::Slot;
use crate::http::problem::Problem;
use crate::play::SpectatorView;

/// A frame's writes are spread over this much time for each spectator, or a player's request would
/// wait behind all of them.
const TIME_FOR_EACH: Duration = Duration::from_micros(250);

pub struct Spectator {
    app: Data<App>,
    _slots: [Slot; 2],
    frames: watch::Receiver<Frame>,
    sent: i32,
}

impl Spectator {
    /// `known` is the version that the client has.
    pub fn respond(
        app: Data<App>,
        audiences: &Data<Audiences>,
        slots: [Slot; 2],
        view: &SpectatorView,
        known: Option<i32>,
    ) -> Result<HttpResponse, Problem> {
        let first = Frame::of(view, 1)?.event;
        if !view.status.is_open() {
            // 204 tells a browser to stop reconnecting.
            return Ok(match known == Some(view.version) {
                true => HttpResponse::NoContent().finish(),
                false => event_stream(first, stream::empty()),
            });
        }
        let mut frames = audiences.join(&app, view);
        // The game may have moved on since it was read.
        frames.mark_changed();
        let spectator = Self { app, _slots: slots, frames, sent: view.version };
        Ok(event_stream(
            first,
            stream::unfold(spectator, async |mut it| Some((it.next().await?, it))),
        ))
    }

    async fn next(&mut self) -> Option<Bytes> {
        let heartbeat = next_heartbeat(Instant::now());
        loop {
            tokio::select! {
                biased;
                () = self.app.stopping.cancelled() => return None,
                changed = self.frames.changed() => changed.ok()?,
                () = sleep_until(heartbeat) => return Some(HEARTBEAT_COMMENT.into()),
            }
            let audience = self.frames.borrow().audience as u32;
            sleep((TIME_FOR_EACH * audience).mul_f64(rand::random())).await;
            let frame = self.frames.borrow_and_update();
            if frame.version > self.sent {
                self.sent = frame.version;
                return Some(frame.event.clone());
            }
        }
    }
}
