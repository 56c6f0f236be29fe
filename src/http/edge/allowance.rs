//! One rate, counted for each client.

use std::hash::{BuildHasher, Hash, RandomState};
use std::time::Duration;

use governor::clock::Clock;
use governor::middleware::StateInformationMiddleware;
use governor::state::keyed::DefaultKeyedStateStore;
use governor::{Quota, RateLimiter};

#[cfg(not(test))]
type RateClock = governor::clock::DefaultClock;
/// It moves only when told to, so that a test of a rate does not depend on the machine's speed.
#[cfg(test)]
type RateClock = governor::clock::FakeRelativeClock;

/// Clients are hashed into 65,536 buckets, so memory is bounded however many come.
type Buckets = RateLimiter<u16, DefaultKeyedStateStore<u16>, RateClock, StateInformationMiddleware>;

pub struct Allowance {
    quota: Quota,
    admitted: Buckets,
    /// Counts the refused requests that have yet to come back, so that each is told a time of its own.
    refused: Buckets,
    /// It has a random key, so nobody can aim at another's bucket.
    hasher: RandomState,
}

impl Allowance {
    pub fn new(quota: Quota) -> Self {
        let buckets = || Buckets::new(quota, Default::default(), RateClock::default());
        Self { quota, admitted: buckets(), refused: buckets(), hasher: RandomState::new() }
    }

    /// Counts one request. A refusal says how long to wait, behind those that were refused before it.
    pub fn count(&self, client: impl Hash) -> Result<(), Duration> {
        let key = self.hasher.hash_one(client) as u16;
        let Err(refusal) = self.admitted.check_key(&key) else { return Ok(()) };
        let places_left =
            self.refused.check_key(&key).map_or(0, |queue| queue.remaining_burst_capacity());
        let ahead = self.quota.burst_size().get().saturating_sub(places_left + 1);
        Err(refusal.wait_time_from(self.admitted.clock().now())
            + self.quota.replenish_interval() * ahead)
    }

    #[cfg(test)]
    pub fn let_pass(&self, time: Duration) {
        self.admitted.clock().advance(time);
        self.refused.clock().advance(time);
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU32;

    use super::*;

    #[test]
    fn each_of_a_refused_crowd_gets_in_after_the_time_that_it_was_told() {
        let count = |count| NonZeroU32::new(count).unwrap();
        let allowance = Allowance::new(Quota::per_minute(count(30)).allow_burst(count(400)));
        let waits: Vec<Duration> =
            (0..600).filter_map(|_| allowance.count("school").err()).collect();
        assert_eq!((waits.len(), waits[0].as_secs(), waits[199].as_secs()), (200, 2, 400));
        let mut passed = Duration::ZERO;
        for wait in waits {
            allowance.let_pass(wait - passed);
            passed = wait;
            assert_eq!(allowance.count("school"), Ok(()), "{wait:?}");
        }
    }
}
