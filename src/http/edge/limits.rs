//! How much one client may ask. Each instance counts on its own. `docs/operations.md` has the table.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::http::header::RETRY_AFTER;
use actix_web::web::Data;
use governor::Quota;
use parking_lot::Mutex;
use strum::{EnumIter, IntoEnumIterator};

use super::allowance::Allowance;
use super::proxies::{Proxies, peer};
use crate::config::{ServeConfig, Switch};
use crate::http::codes::Code;
use crate::http::language::Text;
use crate::http::problem::Problem;
use crate::ids::PlayerId;

/// A peer that is trusted only by default gets the allowance of so many addresses, whatever its header says.
const ADDRESSES_OF_A_PRESUMED_PROXY: u32 = 20;

#[derive(Clone, Copy, EnumIter)]
pub enum Rate {
    AddressRequests,
    Logins,
    /// Of one account's password, from addresses that it has not used.
    Guesses,
    SignUps,
    Recoveries,
    InviteCodes,
    PlayerRequests,
    BotGames,
    Reviews,
    Exports,
    /// Shared games, and the top of the leaderboard.
    PublicPages,
    Profiles,
    Reports,
    WrongKeys,
    Reactions,
    Cups,
    /// Asking for friends, saving data, and entering and leaving tournaments.
    Changes,
    /// In place of `AddressRequests`, so that spectators use up nothing of the players' beside them.
    SpectatorRequests,
}

impl Rate {
    /// The bursts of an address are large enough for a school of 300.
    fn quota(self, times: u32) -> Quota {
        let (at_once, per_minute) = match self {
            Self::AddressRequests => (3_000, 36_000),
            Self::Logins => (400, 30),
            Self::Guesses => (20, 2),
            Self::SignUps => (400, 30),
            Self::Recoveries => (30, 5),
            Self::InviteCodes => (600, 120),
            Self::PlayerRequests => (400, 1_200),
            Self::BotGames => (30, 6),
            Self::Reviews => (100, 60),
            Self::Exports => (20, 6),
            Self::PublicPages => (400, 120),
            Self::Profiles => (100, 30),
            Self::Reports => (20, 6),
            Self::WrongKeys => (20, 6),
            Self::Reactions => (10, 6),
            Self::Cups => (20, 2),
            Self::Changes => (100, 60),
            Self::SpectatorRequests => (1_000, 6_000),
        };
        let count = |count: u32| NonZeroU32::new(count * times).unwrap_or(NonZeroU32::MIN);
        Quota::per_minute(count(per_minute)).allow_burst(count(at_once))
    }
}

pub struct Limits {
    enabled: bool,
    proxies: Proxies,
    /// For each rate.
    of_clients: Vec<Allowance>,
    of_presumed_proxies: Vec<Allowance>,
    held: Mutex<HashMap<Holding, usize>>,
}

impl Limits {
    pub fn new(config: &ServeConfig) -> Self {
        let allowances =
            |times| Rate::iter().map(|rate| Allowance::new(rate.quota(times))).collect();
        Self {
            enabled: config.rate_limit == Switch::On,
            proxies: Proxies::new(&config.trusted_proxies),
            of_clients: allowances(1),
            of_presumed_proxies: allowances(ADDRESSES_OF_A_PRESUMED_PROXY),
            held: Mutex::default(),
        }
    }

    pub fn are_on(&self) -> bool {
        self.enabled
    }

    pub fn count(&self, rate: Rate, player: PlayerId) -> Result<(), Problem> {
        self.count_client(rate, player, ())
    }

    /// `peer` is what a new client counts against while the limiter is full.
    pub fn count_client(
        &self,
        rate: Rate,
        client: impl Hash,
        peer: impl Hash,
    ) -> Result<(), Problem> {
        if !self.enabled {
            return Ok(());
        }
        self.of_clients[rate as usize].count(client, peer).map_err(too_often)
    }

    #[cfg(test)]
    pub fn let_pass(&self, time: Duration) {
        let all = self.of_clients.iter().chain(&self.of_presumed_proxies);
        all.for_each(|allowance| allowance.let_pass(time));
    }

    pub fn count_address(&self, rate: Rate, request: &HttpRequest) -> Result<(), Problem> {
        // First, so that a client who is refused uses up nothing of the others' behind its proxy.
        self.count_client(rate, self.address(request), peer(request))?;
        match self.proxies.presumed(request).filter(|_| self.enabled) {
            Some(peer) => {
                self.of_presumed_proxies[rate as usize].count(peer, ()).map_err(too_often)
            }
            None => Ok(()),
        }
    }

    pub fn open_streams(&self) -> usize {
        self.held
            .lock()
            .iter()
            .filter(|(holding, _)| matches!(holding, Holding::Streams(_)))
            .map(|(_, held)| held)
            .sum()
    }

    pub fn spectators(&self) -> usize {
        self.held.lock().get(&Holding::Spectators).copied().unwrap_or(0)
    }

    pub fn address(&self, request: &HttpRequest) -> IpAddr {
        self.proxies.client(request)
    }
}

fn too_often(wait: Duration) -> Problem {
    Problem::from(Code::RateLimited).with_header(RETRY_AFTER, wait.as_secs() + 1)
}

/// What a client may have only so many of at a time.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Holding {
    Streams(PlayerId),
    RequestsUnderWay(IpAddr),
    /// In place of `RequestsUnderWay`, since they can wait long for their turn.
    StreamsOpening(IpAddr),
    SpectatorsAt(IpAddr),
    /// Those of the whole instance.
    Spectators,
}

/// One of them, until this is dropped.
pub struct Slot {
    limits: Data<Limits>,
    holding: Holding,
}

impl Slot {
    pub fn take(limits: &Data<Limits>, holding: Holding) -> Result<Self, Problem> {
        let held = *limits.held.lock().entry(holding).and_modify(|held| *held += 1).or_insert(1);
        let slot = Self { limits: limits.clone(), holding };
        let (most, english, spanish) = match holding {
            Holding::Streams(_) => (20, "open streams for a player", "flujos abiertos por jugador"),
            Holding::RequestsUnderWay(_) => {
                (512, "requests at a time from an address", "peticiones a la vez por dirección")
            }
            Holding::StreamsOpening(_) => (
                2048,
                "streams that open at a time from an address",
                "flujos que se abren a la vez por dirección",
            ),
            Holding::SpectatorsAt(_) => {
                (500, "spectators at an address", "espectadores por dirección")
            }
            Holding::Spectators => (10_000, "spectators on a server", "espectadores por servidor"),
        };
        if limits.enabled && held > most {
            let detail = Text::new(
                format!("The limit is {most} {english}."),
                format!("El límite es de {most} {spanish}."),
            );
            return Err(Problem::new(Code::RateLimited, detail));
        }
        Ok(slot)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut all = self.limits.held.lock();
        if let Some(held) = all.remove(&self.holding).filter(|&held| held > 1) {
            all.insert(self.holding, held - 1);
        }
    }
}
