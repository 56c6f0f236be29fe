//! Server-sent events. A stream is woken, sends what its client has not had, and waits again, holding no
//! connection. It reads on only when the client has taken the last piece, so a slow reader costs one
//! piece and a few wake-ups.

mod audience;
mod game;
mod player;
mod resume;
mod spectator;

use std::convert::Infallible;
use std::io::Write;
use std::sync::LazyLock;
use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::web::{Bytes, Data};
use futures_util::{StreamExt, stream};
use serde::Serialize;
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout};

pub use audience::Audiences;
pub use game::GameEvents;
pub use player::PlayerEvents;
pub use resume::Resume;
pub use spectator::Spectator;

use super::codes::Code;
use super::edge::limits::Slot;
use super::problem::Problem;
use crate::accounts::Caller;
use crate::app::App;
use crate::feed::Topic;
use crate::games::{WakeUp, Watch};
use crate::offload::Overloaded;

/// Within the ten seconds for which OkHttp, by default, waits to read something.
const HEARTBEAT: Duration = Duration::from_secs(8);
/// Heartbeats are put off to the next such step, so that one wake-up of a thread serves many.
const HEARTBEAT_STEP: Duration = Duration::from_millis(250);
const HEARTBEAT_COMMENT: &str = ": heartbeat\n\n";
/// A stream that was not read for longer ends, as the end of its session may be forgotten by then.
const LONGEST_STALL: Duration = Duration::from_secs(600);
const USUAL_EVENT_BYTES: usize = 2048;
const AFTER_FAILURE: Duration = Duration::from_secs(1);

/// After a restart every stream comes back at once. They take turns at their first reading, so that they
/// do not crowd out moves, and wait for it, since a browser does not reconnect after a 503.
static OPENING: Semaphore = Semaphore::const_new(32);

fn next_heartbeat(last_sent: Instant) -> Instant {
    static FIRST_STEP: LazyLock<Instant> = LazyLock::new(Instant::now);
    let steps = (last_sent + HEARTBEAT - *FIRST_STEP).div_duration_f64(HEARTBEAT_STEP);
    *FIRST_STEP + HEARTBEAT_STEP * steps.ceil() as u32
}

pub trait Source: 'static {
    /// Writes the next events to `piece`, and says when to ask again. `changes`, if known, are all
    /// that there have been since the last reading.
    async fn read(
        &mut self,
        app: &App,
        caller: Caller,
        changes: Option<Vec<WakeUp>>,
        piece: &mut Piece,
    ) -> Result<Next, Problem>;

    fn knows_tournaments(&self) -> bool {
        true
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    AtOnce,
    WhenWoken,
    Never,
}

#[derive(Default)]
pub struct Piece(Vec<u8>);

impl Piece {
    /// A point to resume from, with no event.
    fn add_id(&mut self, id: i64) {
        self.0.extend(format!("id: {id}\n\n").bytes());
    }

    fn add(
        &mut self,
        id: impl std::fmt::Display,
        name: &str,
        data: &impl Serialize,
    ) -> serde_json::Result<()> {
        self.0.reserve(USUAL_EVENT_BYTES);
        writeln!(self.0, "id: {id}").map_err(serde_json::Error::io)?;
        self.add_without_id(name, data)
    }

    /// For news that is no step in a game's life, and so is not sent again on resuming.
    fn add_without_id(&mut self, name: &str, data: &impl Serialize) -> serde_json::Result<()> {
        write!(self.0, "event: {name}\ndata: ").map_err(serde_json::Error::io)?;
        // JSON has no raw line break, so no text of a user's can start a field.
        serde_json::to_writer(&mut self.0, data)?;
        self.0.extend(b"\n\n");
        Ok(())
    }
}

fn event_stream(first: Bytes, rest: impl stream::Stream<Item = Bytes> + 'static) -> HttpResponse {
    let first = [b"retry: 1000\n\n", &first[..]].concat().into();
    HttpResponse::Ok()
        .content_type("text/event-stream")
        // nginx would otherwise hold events back.
        .insert_header(("x-accel-buffering", "no"))
        .streaming(stream::iter([first]).chain(rest).map(Ok::<_, Infallible>))
}

pub struct Stream<S> {
    app: Data<App>,
    caller: Caller,
    _slot: Slot,
    watch: Watch,
    source: S,
    next: Next,
    polled_at: Instant,
    is_failing: bool,
}

impl<S: Source> Stream<S> {
    /// `subject` is the game or the player whose changes wake it.
    pub fn new(app: Data<App>, (caller, slot): (Caller, Slot), subject: Topic, source: S) -> Self {
        Self {
            watch: Watch::new(
                app.feed.clone(),
                vec![subject, Topic::Session(caller.session())],
                Some(caller.id()),
            ),
            app,
            caller,
            _slot: slot,
            source,
            next: Next::AtOnce,
            polled_at: Instant::now(),
            is_failing: false,
        }
    }

    /// The first piece is read before the answer starts, so that a refusal has its own status.
    pub async fn respond(mut self) -> Result<HttpResponse, Problem> {
        let mut first = Piece::default();
        let turn = timeout(HEARTBEAT, OPENING.acquire()).await.map_err(|_| Overloaded)?;
        // Boxed, so that a stream that waits for its turn does not carry the room that a query needs.
        self.next = Box::pin(self.source.read(&self.app, self.caller, None, &mut first)).await?;
        drop(turn);
        if self.next == Next::Never && first.0.is_empty() {
            // Tells a browser to stop reconnecting.
            return Ok(HttpResponse::NoContent().finish());
        }
        let rest =
            stream::unfold(self, async |mut stream| Some((stream.next_piece().await?, stream)));
        Ok(event_stream(first.0.into(), rest.map(Bytes::from)))
    }

    async fn next_piece(&mut self) -> Option<Vec<u8>> {
        if std::mem::replace(&mut self.polled_at, Instant::now()).elapsed() > LONGEST_STALL {
            return None;
        }
        self.app.accounts.note_seen(self.caller.id());
        let heartbeat = next_heartbeat(self.polled_at);
        while self.next != Next::Never {
            let turn = async {
                if self.next == Next::WhenWoken {
                    return self.watch.woken().await;
                } else if self.is_failing {
                    tokio::time::sleep(AFTER_FAILURE).await;
                }
                None
            };
            let changes = tokio::select! {
                biased;
                () = self.app.stopping.cancelled() => break,
                () = tokio::time::sleep_until(heartbeat) => return Some(HEARTBEAT_COMMENT.into()),
                changes = turn => changes,
            };
            let mut piece = Piece::default();
            // Boxed, so that a waiting stream does not carry the room that a query needs.
            let read = Box::pin(self.read(changes, &mut piece)).await;
            self.next = read.as_ref().copied().unwrap_or_else(|problem| self.after(problem));
            self.is_failing = read.is_err();
            if !piece.0.is_empty() {
                return Some(piece.0);
            }
        }
        None
    }

    async fn read(
        &mut self,
        changes: Option<Vec<WakeUp>>,
        piece: &mut Piece,
    ) -> Result<Next, Problem> {
        self.app.accounts.check_session(self.caller.session())?;
        let next = self.source.read(&self.app, self.caller, changes, piece).await?;
        for signal in self.watch.take_signals() {
            if !signal.is_of_tournament || self.source.knows_tournaments() {
                piece.add_without_id(&signal.name, &signal.data)?;
            }
        }
        Ok(next)
    }

    /// A stream outlasts a fault, because a browser does not reconnect after a 503. Of a run of
    /// faults, the first is logged.
    fn after(&self, problem: &Problem) -> Next {
        if problem.code() == Code::Unauthorized {
            return Next::Never;
        }
        if !self.is_failing {
            let (code, cause) = (problem.code().name(), problem.cause());
            tracing::warn!(code, cause, "a stream could not be read, and will be tried again");
        }
        Next::AtOnce
    }
}
