//! The one writer. It saves transitions with all that must happen exactly once with them, and wakes
//! the streams after the commit.

mod notices;
mod shared;
mod statement;

use std::sync::Arc;

pub use self::shared::{Basis, fits_one_statement};
use self::shared::{SharedStatement, SharedWrite};
use self::statement::Write;
use super::columns::{Changing, Fixed};
use super::error::GameError;
use super::recent::Recent;
use super::viewing::Feed;
use super::{results, seats, tournament_results};
use crate::db::{Batcher, Conn, Db, DbError, Failure, Work};
use crate::feed::{Change, Signal};
use crate::notices::Subscription;
use crate::notices::webhook::Handoff;
use crate::play::{Effect, Save, Transition};
use crate::ratings::{self, Rated, conduct};

pub struct Writer {
    db: Db,
    feed: Arc<Feed>,
    recent: Arc<Recent>,
    pub subscription: Subscription,
    pub handoff: Arc<Handoff>,
    shared: Batcher<SharedWrite, bool>,
}

/// What the streams are told once a transaction has committed.
#[derive(Default)]
pub struct AfterCommit {
    changes: Vec<Change>,
    pub signals: Vec<Signal>,
}

impl Writer {
    pub fn new(db: Db, feed: Arc<Feed>, recent: Arc<Recent>, subscription: Subscription) -> Self {
        let handoff = Arc::<Handoff>::default();
        let statement = SharedStatement {
            db: db.for_work(Work::Shared),
            feed: feed.clone(),
            recent: recent.clone(),
            subscription: subscription.clone(),
            handoff: handoff.clone(),
        };
        let shared = Batcher::spawn(async move |batch| statement.run(batch).await);
        Self { db, feed, recent, subscription, handoff, shared }
    }

    /// Runs `work` in a transaction, and then tells the streams what [`Writer::save`] has noted.
    pub async fn transaction<T, E: Failure>(
        &self,
        kind: Work,
        work: impl AsyncFnOnce(&mut Conn, &mut AfterCommit) -> Result<T, E>,
    ) -> Result<T, E::Lifted> {
        let mut after = AfterCommit::default();
        let answer =
            self.db.for_work(kind).transaction(async |conn| work(conn, &mut after).await).await?;
        // With no state, since the transaction may have changed a player as well.
        self.feed.announce(after.changes.into_iter().map(|change| (change, None)));
        self.feed.signal(after.signals);
        Ok(answer)
    }

    /// Saves any transitions of locked or new games, each game at most once, in a few statements
    /// however many they are. If a game has moved on it fails, and the transaction must be undone.
    pub async fn save(
        &self,
        conn: &mut Conn,
        transitions: &mut [Transition],
        after: &mut AfterCommit,
    ) -> Result<(), GameError> {
        // First, since the rows and the webhooks hold the changes of rating.
        count_results(conn, transitions).await?;

        let (mut inserts, mut updates) = (Vec::new(), Vec::new());
        let (mut opened, mut closed, mut departures) = (Vec::new(), Vec::new(), Vec::new());
        for transition in transitions.iter() {
            let game = &transition.next;
            match transition.save {
                Save::Nothing => {}
                Save::New => inserts.push(self.write(transition, Fixed::from(game))?),
                Save::Replacing(revision) => updates.push(self.write(transition, revision)?),
            }
            for effect in &transition.effects {
                match *effect {
                    Effect::OpenSeat(player) => opened.push((player, &game.overview)),
                    Effect::CloseSeat(player) => closed.push((player, &game.overview)),
                    Effect::CountDeparture(player) => departures.push((player, game.overview.id)),
                    Effect::CountResult(_) | Effect::Notify(..) | Effect::Wake => {}
                }
            }
            self.recent.forget(game.overview.id);
            after.changes.extend(to_announce(transition));
            after.signals.extend(notices::signals(transition));
        }

        statement::insert(conn, &inserts, &self.subscription).await?;
        if statement::update(conn, &updates, &self.subscription).await?.contains(&None) {
            return Err(GameError::Outdated);
        }
        seats::open(conn, &opened).await?;
        seats::close(conn, &closed).await?;
        results::add(conn, transitions).await?;
        tournament_results::add(conn, transitions).await?;
        Ok(conduct::record_departures(conn, &departures).await?)
    }

    fn write<Key>(&self, transition: &Transition, key: Key) -> Result<Write<Key>, GameError> {
        let game = &transition.next;
        Ok(Write {
            id: game.overview.id,
            key,
            changing: Changing::from(game),
            read: None,
            assumed: None,
            notices: notices::caused_by(transition, &self.subscription)?,
        })
    }
}

fn to_announce(transition: &Transition) -> Option<Change> {
    let overview = &transition.next.overview;
    let players = [overview.host.id, overview.seated().visitor.unwrap_or(overview.host.id)];
    transition.effects.contains(&Effect::Wake).then_some(Change { game: overview.id, players })
}

async fn count_results(conn: &mut Conn, transitions: &mut [Transition]) -> Result<(), DbError> {
    let (results, finished): (Vec<_>, Vec<_>) = transitions
        .iter_mut()
        .filter_map(|transition| Some(((transition.result()?, transition.at), transition)))
        .unzip();
    let rated = ratings::record_results(conn, &results).await?;
    for (transition, rated) in finished.into_iter().zip(rated) {
        if let Some(Rated { after, changes }) = rated {
            transition.set_ratings(after, changes);
        }
    }
    Ok(())
}
