//! Rate limits. Each instance counts on its own.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;

use actix_web::HttpRequest;
use actix_web::http::header::{RETRY_AFTER, X_FORWARDED_FOR};
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use ipnet::IpNet;

use super::codes::Code;
use super::problem::Problem;
use crate::config::{ServeConfig, Switch};

/// Beyond this many keys a limiter forgets those that have rested.
const KEYS_BEFORE_CLEARING: usize = 10_000;

pub struct Limits {
    enabled: bool,
    trusted_proxies: Vec<IpNet>,
    logins: DefaultKeyedRateLimiter<IpAddr>,
    sign_ups: DefaultKeyedRateLimiter<IpAddr>,
}

impl Limits {
    pub fn new(config: &ServeConfig) -> Self {
        let limiter = |burst, per_minute| {
            let count = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
            DefaultKeyedRateLimiter::keyed(
                Quota::per_minute(count(per_minute)).allow_burst(count(burst)),
            )
        };
        Self {
            enabled: config.rate_limit == Switch::On,
            trusted_proxies: config.trusted_proxies.clone(),
            logins: limiter(100, 30),
            sign_ups: limiter(100, 30),
        }
    }

    pub fn login(&self, request: &HttpRequest) -> Result<(), Problem> {
        self.check(&self.logins, request)
    }

    pub fn sign_up(&self, request: &HttpRequest) -> Result<(), Problem> {
        self.check(&self.sign_ups, request)
    }

    fn check(
        &self,
        limiter: &DefaultKeyedRateLimiter<IpAddr>,
        request: &HttpRequest,
    ) -> Result<(), Problem> {
        if !self.enabled {
            return Ok(());
        }
        if limiter.len() > KEYS_BEFORE_CLEARING {
            limiter.retain_recent();
        }
        limiter.check_key(&self.address(request)).map_err(|refusal| {
            let wait = refusal.wait_time_from(limiter.clock().now());
            Problem::from(Code::RateLimited).with_header(RETRY_AFTER, wait.as_secs() + 1)
        })
    }

    /// The nearest hop that is not a trusted proxy; a client can forge all that lie beyond it.
    fn address(&self, request: &HttpRequest) -> IpAddr {
        let lists = request.headers().get_all(X_FORWARDED_FOR).rev();
        let mut hops =
            lists.flat_map(|list| list.to_str().unwrap_or_default().rsplit(',')).map(str::trim);
        let mut address = request
            .peer_addr()
            .map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip().to_canonical());
        while self.trusted_proxies.iter().any(|proxy| proxy.contains(&address)) {
            let read = |hop: &str| {
                hop.parse::<IpAddr>().or_else(|_| hop.parse().map(|hop: SocketAddr| hop.ip())).ok()
            };
            let Some(hop) = hops.next().and_then(read) else { break };
            address = hop.to_canonical();
        }
        match address {
            // One subscriber has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }
    }
}
