//! Sends the outbox's pushes, until each is taken, refused for good or out of date.

use std::collections::HashMap;
use std::sync::Arc;

use diesel::QueryResult;
use sha2::{Digest, Sha256};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use super::Pusher;
use super::entry::{Attempt, take_due};
use super::facts::{FindFacts, Subjects};
use super::message::Message;
use super::refusal::{Refusal, Verdict};
use crate::accounts::{PushService, Registration, addressees, forget_dead_tokens};
use crate::db::{Conn, Db, DbError, Named};
use crate::notices::queue::{POLL, Settlement, last_answers};
use crate::notices::retries::Backoff;

/// For each service, so that a slow one holds up no other.
const MOST_UNDER_WAY: usize = 256;
/// Each pause doubles, as the services ask.
const BACKOFF: Backoff = Backoff { growth: 1.0, longest_seconds: 1800.0 };

type Outcome = (Attempt, Registration, Result<(), Refusal>);

pub struct Courier {
    pusher: Arc<Pusher>,
    room: Vec<(PushService, Arc<Semaphore>)>,
    under_way: JoinSet<Outcome>,
    next_poll: Instant,
}

impl Courier {
    /// `None` if there is no service to push to.
    pub fn new(pusher: Arc<Pusher>) -> Option<Self> {
        let with_room = |service| (service, Arc::new(Semaphore::new(MOST_UNDER_WAY)));
        let room = Vec::from_iter(pusher.services().into_iter().map(with_room));
        let courier = Self { pusher, room, under_way: JoinSet::new(), next_poll: Instant::now() };
        Some(courier).filter(|courier| !courier.room.is_empty())
    }

    /// Waits for work, settles what has been answered, and sends what is due. No connection to the
    /// database is held while a service thinks.
    pub async fn round(&mut self, db: &Db, find_facts: impl FindFacts) -> Result<(), DbError> {
        let first = tokio::select! {
            () = sleep_until(self.next_poll) => None,
            Some(answered) = self.under_way.join_next() => Some(answered),
        };
        self.next_poll = Instant::now() + POLL;
        let others = std::iter::from_fn(|| self.under_way.try_join_next());
        let (mut settlement, dead) = judge(first.into_iter().chain(others).flatten());
        let room =
            Vec::from_iter(self.room.iter().map(|(it, room)| (*it, room.available_permits())));
        let take = async |conn: &mut Conn| {
            if !dead.is_empty() {
                forget_dead_tokens(conn, &dead).await?;
            }
            let due = take_due(conn, &room).await?;
            write_messages(conn, due, &self.pusher, find_facts).await
        };
        let sent = db.run(take).await.map(|due| {
            for (attempt, message) in due {
                match message {
                    Some((to, message)) => self.send(attempt, to, message),
                    None => {
                        settlement.done.push(attempt.id);
                        // More may be due, and no answer from a service will begin the next round.
                        self.next_poll = Instant::now();
                    }
                }
            }
        });
        settlement.save(db, "push_outbox").await.and(sent)
    }

    /// Before the instance stops, or another would send again what has been delivered. A dead token is
    /// found again by the next push.
    pub async fn finish(mut self, db: &Db) -> Result<(), DbError> {
        let (settlement, _) = judge(last_answers(&mut self.under_way).await.into_iter());
        settlement.save(db, "push_outbox").await
    }

    fn send(&mut self, attempt: Attempt, to: Registration, message: Message) {
        let (pusher, permit) = (self.pusher.clone(), self.permit(attempt.service));
        self.under_way.spawn(async move {
            let outcome = pusher.send(&to, &message, attempt.seconds_retried).await;
            drop(permit);
            (attempt, to, outcome)
        });
    }

    /// No more pushes are taken than there are permits.
    fn permit(&self, service: Named<PushService>) -> Option<OwnedSemaphorePermit> {
        let (_, room) = self.room.iter().find(|&&(it, _)| service == it.into())?;
        room.clone().try_acquire_owned().ok()
    }
}

/// A push gets no message if its device is gone, its type is muted or its game has moved on.
async fn write_messages(
    conn: &mut Conn,
    due: Vec<Attempt>,
    pusher: &Pusher,
    find_facts: impl FindFacts,
) -> QueryResult<Vec<(Attempt, Option<(Registration, Message)>)>> {
    if due.is_empty() {
        return Ok(Vec::new());
    }
    let subjects = Subjects::of(&due);
    let devices = addressees(conn, &subjects.players).await?;
    let devices: HashMap<_, _> = devices
        .iter()
        .map(|to| ((to.player, Sha256::digest(to.device.token()).to_vec()), to))
        .collect();
    let facts = find_facts(conn, &subjects).await?;
    let write = |attempt: &Attempt| {
        let to = devices.get(&(attempt.player, attempt.device.clone()))?;
        Some((to.device.clone(), Message::new(attempt, to, &facts, &pusher.texts)?))
    };
    let messages = Vec::from_iter(due.iter().map(write));
    Ok(due.into_iter().zip(messages).collect())
}

/// Also gives the tokens that are dead. Of each service's refusals it logs the first.
fn judge(answered: impl Iterator<Item = Outcome>) -> (Settlement, Vec<String>) {
    let (mut settlement, mut dead, mut causes) =
        (Settlement::default(), Vec::new(), HashMap::new());
    for (attempt, to, outcome) in answered {
        let mut pause = None;
        match outcome {
            Ok(()) => {}
            Err(Refusal { verdict: Verdict::DeadToken, .. }) => dead.push(to.token().to_owned()),
            Err(Refusal { cause, verdict }) => {
                if let Verdict::Retry(asked) = verdict {
                    pause = BACKOFF.pause_seconds(attempt.seconds_retried, asked);
                }
                causes
                    .entry((<&str>::from(to.service), pause.is_some()))
                    .or_insert((cause, 0))
                    .1 += 1;
            }
        }
        match pause {
            Some(pause) => settlement.again.push((attempt.id, pause)),
            None => settlement.done.push(attempt.id),
        }
    }
    for ((service, will_retry), (cause, pushes)) in causes {
        tracing::warn!(service, cause, pushes, will_retry, "a push service did not take a push");
    }
    (settlement, dead)
}
