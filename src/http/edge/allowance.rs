//! One rate limit, counted for each client, in bounded memory.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::time::Duration;

use governor::clock::Clock;
use governor::middleware::StateInformationMiddleware;
use governor::nanos::Nanos;
use governor::state::{InMemoryState, NotKeyed};
use governor::{Quota, RateLimiter};
use parking_lot::Mutex;

#[cfg(not(test))]
type RateClock = governor::clock::DefaultClock;
/// It moves only when told to, so that a test of a rate does not depend on the machine's speed.
#[cfg(test)]
type RateClock = governor::clock::FakeRelativeClock;

type Moment = <RateClock as Clock>::Instant;
type Limiter = RateLimiter<NotKeyed, InMemoryState, RateClock, StateInformationMiddleware>;

/// Beyond so many clients, new ones count against their peer.
const MOST_CLIENTS: usize = 32_768;
/// Beyond so many such peers, new ones share one allowance.
const MOST_PEERS: usize = 1024;
const BETWEEN_SWEEPS: Duration = Duration::from_secs(1);

pub struct Allowance {
    quota: Quota,
    clock: RateClock,
    /// Turns any kind of client into a key. Its own key is random, so nobody can aim at another's entry.
    hasher: RandomState,
    table: Mutex<Table>,
}

struct Table {
    entries: HashMap<u64, Entry>,
    swept_at: Moment,
}

struct Entry {
    admitted: Limiter,
    /// Counts the refused requests that have yet to come back, so that each is told a time of its own.
    refused: Limiter,
    /// From then on the client has its whole burst again, so the entry can be dropped.
    needed_until: Moment,
}

impl Allowance {
    pub fn new(quota: Quota) -> Self {
        let clock = RateClock::default();
        let table = Mutex::new(Table { entries: HashMap::new(), swept_at: clock.now() });
        Self { quota, clock, hasher: RandomState::new(), table }
    }

    /// Counts one request. A refusal says how long to wait, behind those that were refused before it.
    pub fn count(&self, client: impl Hash, peer: impl Hash) -> Result<(), Duration> {
        let (now, mut table) = (self.clock.now(), self.table.lock());
        if now >= table.swept_at + Nanos::from(BETWEEN_SWEEPS) {
            table.entries.retain(|_, entry| entry.needed_until > now);
            table.swept_at = now;
        }
        let entries = &mut table.entries;
        let keys = [
            (self.hasher.hash_one(client), MOST_CLIENTS),
            (self.hasher.hash_one(("peer", peer)), MOST_CLIENTS + MOST_PEERS),
        ];
        let has_room =
            |(key, most): &(u64, usize)| entries.len() < *most || entries.contains_key(key);
        let key = keys.into_iter().find(has_room).map_or(0, |(key, _)| key);
        let limiter = || Limiter::new(self.quota, InMemoryState::default(), self.clock.clone());
        let entry = (entries.entry(key)).or_insert_with(|| Entry {
            admitted: limiter(),
            refused: limiter(),
            needed_until: now,
        });

        let (burst, interval) = (self.quota.burst_size().get(), self.quota.replenish_interval());
        match entry.admitted.check() {
            Ok(state) => {
                let used = burst.saturating_sub(state.remaining_burst_capacity());
                entry.needed_until = now + Nanos::from(interval * (used + 1));
                Ok(())
            }
            Err(refusal) => {
                let places_left =
                    entry.refused.check().map_or(0, |it| it.remaining_burst_capacity());
                Err(refusal.wait_time_from(now) + interval * burst.saturating_sub(places_left + 1))
            }
        }
    }

    #[cfg(test)]
    pub fn let_pass(&self, time: Duration) {
        self.clock.advance(time);
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU32;

    use super::*;

    fn one_every_two_seconds(burst: u32) -> Allowance {
        let count = |count| NonZeroU32::new(count).unwrap();
        Allowance::new(Quota::per_minute(count(30)).allow_burst(count(burst)))
    }

    #[test]
    fn each_of_a_refused_crowd_gets_in_after_the_time_that_it_was_told() {
        let allowance = one_every_two_seconds(400);
        let waits: Vec<Duration> =
            (0..600).filter_map(|_| allowance.count("school", ()).err()).collect();
        assert_eq!((waits.len(), waits[0].as_secs(), waits[199].as_secs()), (200, 2, 400));
        let mut passed = Duration::ZERO;
        for wait in waits {
            allowance.let_pass(wait - passed);
            passed = wait;
            assert_eq!(allowance.count("school", ()), Ok(()), "{wait:?}");
        }
        assert!(allowance.count("school", ()).is_err(), "a sweep keeps an entry that is in use");
    }

    #[test]
    fn clients_share_no_allowance_until_the_table_is_full_and_then_new_ones_share_their_peers() {
        let allowance = one_every_two_seconds(2);
        let admitted = |clients: std::ops::Range<usize>, peer: usize| {
            clients.filter(|&client| allowance.count(client, peer).is_ok()).count()
        };
        let (known, new) = (0..MOST_CLIENTS, MOST_CLIENTS..MOST_CLIENTS + 10);
        assert_eq!(admitted(known.clone(), 0), MOST_CLIENTS);
        assert_eq!([admitted(new.clone(), 0), admitted(new.clone(), 1)], [2, 2]);
        assert_eq!(admitted(known, 0), MOST_CLIENTS);

        (2..5000).for_each(|peer| _ = admitted(new.clone(), peer));
        assert_eq!(allowance.table.lock().entries.len(), MOST_CLIENTS + MOST_PEERS + 1);
        allowance.let_pass(Duration::from_secs(6));
        assert_eq!((admitted(new, 0), allowance.table.lock().entries.len()), (10, 10));
    }
}
