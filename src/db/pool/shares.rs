//! Who gets the next connection. Each kind of work has a share, so that a flood of one kind, or one
//! that is stuck, leaves room for the kinds that matter more.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use strum::{EnumCount, VariantArray};
use tokio::sync::oneshot;

use crate::db::DbError;

/// Of each kind.
const MOST_WAITING: usize = 8192;

/// Work that has waited this long goes before newer work of any kind, so that no kind starves.
const OVERDUE_AFTER: Duration = Duration::from_millis(250);

/// In order of precedence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Work {
    /// What all players depend on: the shared statements of moves, the heartbeat, ended sessions.
    Shared,
    /// A move that needs a transaction of its own.
    Move,
    /// Reads, logins, and all that is not named here.
    Request,
    /// Putting players into games, and taking them out of all.
    Lobby,
    /// Exports and tidying.
    Bulk,
}

pub struct Shares(Mutex<State>);

struct State {
    size: usize,
    busy: [usize; Work::COUNT],
    waiting: [VecDeque<Waiter>; Work::COUNT],
}

struct Waiter {
    sender: oneshot::Sender<Permit>,
    since: Instant,
}

/// The right to one connection, until this is dropped.
pub struct Permit(Option<(Arc<Shares>, Work)>);

impl Shares {
    pub fn new(size: usize) -> Arc<Self> {
        let state = State { size, busy: Default::default(), waiting: Default::default() };
        Arc::new(Self(Mutex::new(state)))
    }

    pub async fn permit(self: &Arc<Self>, work: Work) -> Result<Permit, DbError> {
        let (sender, granted) = oneshot::channel();
        {
            let mut state = self.0.lock();
            let queue = &mut state.waiting[work as usize];
            while queue.pop_front_if(|first| first.sender.is_closed()).is_some() {}
            if queue.len() == MOST_WAITING {
                return Err(DbError::overloaded());
            }
            queue.push_back(Waiter { sender, since: Instant::now() });
            self.grant(&mut state);
        }
        granted.await.map_err(|_| DbError::overloaded())
    }

    pub fn waiting(&self) -> usize {
        self.0.lock().waiting.iter().flatten().filter(|waiter| !waiter.sender.is_closed()).count()
    }

    fn grant(self: &Arc<Self>, state: &mut State) {
        while let Some((work, waiter)) = state.next_in_line() {
            match waiter.sender.send(Permit(Some((self.clone(), work)))) {
                // Its `drop` must not ask for the lock that is held here.
                Err(mut unwanted) => unwanted.0 = None,
                Ok(()) => state.busy[work as usize] += 1,
            }
        }
    }
}

impl State {
    /// Among the kinds that have room: the one that is most overdue, or else the first in precedence.
    fn next_in_line(&mut self) -> Option<(Work, Waiter)> {
        let due_since = |work: Work| {
            let first = self.waiting[work as usize].front().filter(|_| self.has_room_for(work))?;
            let is_overdue = first.since.elapsed() >= OVERDUE_AFTER;
            Some((work, is_overdue.then_some(Reverse(first.since))))
        };
        let (work, _) = (Work::VARIANTS.iter().rev().filter_map(|&work| due_since(work)))
            .max_by_key(|&(_, overdue)| overdue)?;
        Some((work, self.waiting[work as usize].pop_front()?))
    }

    /// Each kind, together with those after it, leaves some connections to the kinds before it.
    fn has_room_for(&self, work: Work) -> bool {
        let all = self.size;
        let unshared = all - all.div_ceil(8).min(2);
        let most = [all, unshared, unshared * 3 / 4, unshared / 2, unshared / 4];
        let fits = |kind: usize| self.busy[kind..].iter().sum::<usize>() < most[kind].max(1);
        // Moves that wait for locked rows must not starve all that comes after them.
        let is_within_own =
            work != Work::Move || self.busy[Work::Move as usize] < unshared.div_ceil(2).max(1);
        is_within_own && (0..=work as usize).all(fits)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        if let Some((shares, work)) = self.0.take() {
            let mut state = shares.0.lock();
            state.busy[work as usize] -= 1;
            shares.grant(&mut state);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn take_all(shares: &Arc<Shares>, work: Work) -> Vec<Permit> {
        std::iter::from_fn(|| shares.permit(work).now_or_never()).map(Result::unwrap).collect()
    }

    #[test]
    fn no_kind_of_work_takes_the_last_connections_from_those_before_it() {
        for (size, expected) in [
            (16, [3, 4, 3, 4, 2]),
            (4, [1, 0, 1, 1, 1]),
            (2, [1, 0, 0, 0, 1]),
            (1, [1, 0, 0, 0, 0]),
        ] {
            let shares = Shares::new(size);
            let held: Vec<_> =
                Work::VARIANTS.iter().rev().map(|&work| take_all(&shares, work)).collect();
            assert_eq!(held.iter().map(Vec::len).collect::<Vec<_>>(), expected, "{size}");
        }
    }

    #[test]
    fn the_lobby_is_served_during_a_flood_of_requests_once_it_is_overdue() {
        let shares = Shares::new(16);
        let mut held = take_all(&shares, Work::Request);
        let (mut lobby, mut request) =
            (shares.permit(Work::Lobby).boxed(), shares.permit(Work::Request).boxed());
        assert!((&mut lobby).now_or_never().is_none() && (&mut request).now_or_never().is_none());
        shares.0.lock().waiting[Work::Lobby as usize][0].since -= OVERDUE_AFTER;
        held.pop();
        assert!((&mut request).now_or_never().is_none() && lobby.now_or_never().is_some());
    }

    #[test]
    fn a_move_goes_before_an_export_that_has_waited_longer_and_a_caller_who_left_gets_nothing() {
        let shares = Shares::new(1);
        let held = take_all(&shares, Work::Request);
        let (mut export, mut shot) =
            (shares.permit(Work::Bulk).boxed(), shares.permit(Work::Move).boxed());
        assert!((&mut export).now_or_never().is_none() && (&mut shot).now_or_never().is_none());
        assert_eq!(shares.waiting(), 2);
        // However slowly this test runs, neither becomes overdue.
        shares
            .0
            .lock()
            .waiting
            .iter_mut()
            .flatten()
            .for_each(|it| it.since += 1000 * OVERDUE_AFTER);
        drop(held);
        assert!((&mut export).now_or_never().is_none());
        assert!(shot.now_or_never().is_some());
        assert!(export.now_or_never().is_some());
    }
}
