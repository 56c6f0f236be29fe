//! The changes that need no transaction of their own, and share one statement and its commit.

use std::sync::Arc;
use std::time::Duration;

use super::statement::{self, Assumed, Write, Written};
use super::{Writer, to_announce};
use crate::db::{Db, DbError, Pace};
use crate::feed::Change;
use crate::games::error::GameError;
use crate::games::recent::Recent;
use crate::games::stamps::Stamps;
use crate::games::store::Snapshot;
use crate::games::viewing::{Feed, Saved};
use crate::notices::Subscription;
use crate::notices::webhook::Handoff;
use crate::play::{Draft, Effect, Revision, Transition};

/// No person moves so soon after their game was read or saved. A program that does is waiting for each
/// answer, and must not wait for others' moves too.
const PROGRAMS_PACE: Duration = Duration::from_millis(250);

/// Where the row came from that a change was decided on.
#[derive(Clone, Copy, PartialEq)]
pub enum Basis {
    Read,
    Memory,
}

/// Whether these effects need no table but `games` and the outbox.
pub fn fits_one_statement(effects: &[Effect]) -> bool {
    effects.iter().all(|effect| match effect {
        Effect::Notify(..) | Effect::Wake => true,
        Effect::OpenSeat(_)
        | Effect::CloseSeat(_)
        | Effect::CountResult(_)
        | Effect::CountDeparture(_) => false,
    })
}

pub type SharedWrite = (Write<Revision>, Sequel);

/// What follows once a write is saved.
pub struct Sequel {
    from: Snapshot,
    pace: Pace,
    news: Option<(Change, Option<Saved>)>,
}

impl Writer {
    /// Saves a change that [`fits_one_statement`]. It returns only once the commit is durable. `None`
    /// means that the game was not saved.
    pub async fn save_shared(
        &self,
        from: Snapshot,
        basis: Basis,
        draft: Draft,
    ) -> Result<Option<Transition>, GameError> {
        let time = from.clock.now();
        let transition = draft.dated(time);
        let recalled = from.stamps.filter(|_| basis == Basis::Memory);
        let mut write = Write {
            read: Some(from.row.clone()),
            assumed: recalled.map(|stamps| Assumed { stamps, time }),
            ..self.write(&transition, from.row.revision())?
        };
        self.handoff.reserve(&mut write.notices.webhooks, transition.at);
        let copy = || Saved(Arc::new(transition.next.clone()));
        let news = to_announce(&transition).map(|it| (it, self.feed.is_watched(it).then(copy)));
        let pace = if from.clock.age() < PROGRAMS_PACE { Pace::Hurried } else { Pace::Leisurely };
        match self.shared.call_at(pace, (write, Sequel { from, pace, news })).await {
            Ok(true) => Ok(Some(transition)),
            // The statement fails as a whole, so the fault may lie in another game's row.
            Ok(false) | Err(DbError::Broken(_)) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }
}

pub struct SharedStatement {
    pub db: Db,
    pub feed: Arc<Feed>,
    pub recent: Arc<Recent>,
    pub subscription: Subscription,
    pub handoff: Arc<Handoff>,
}

impl SharedStatement {
    /// Says of each write whether it was saved.
    pub async fn run(&self, batch: Vec<SharedWrite>) -> Result<Vec<bool>, DbError> {
        let (writes, sequels): (Vec<_>, Vec<_>) = batch.into_iter().unzip();
        let update =
            async |conn: &mut _| statement::update(conn, &writes, &self.subscription).await;
        let outcomes = self.db.run(update).await?;
        for ((write, sequel), written) in writes.into_iter().zip(sequels).zip(&outcomes) {
            if let Some(written) = *written {
                self.follow_up(write, sequel, written);
            }
        }
        Ok(outcomes.iter().map(Option::is_some).collect())
    }

    fn follow_up(&self, write: Write<Revision>, sequel: Sequel, written: Written) {
        let Sequel { from, pace, news } = sequel;
        let saved = from.row.changed_to(write.changing, written.at);
        let stamps = from.stamps.map(|stamps| Stamps { game: written.stamp, ..stamps });
        self.recent.keep(Snapshot::new(saved, stamps), news.is_some());
        self.feed.announce(news);
        self.handoff.give(write.notices.webhooks, pace);
    }
}
