//! What the players and the saboteur of a fault run share.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use tokio::sync::watch;

use crate::support::*;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Fault {
    #[strum(to_string = "an instance is killed")]
    Killed,
    #[strum(to_string = "PostgreSQL crashes")]
    Crashed,
    #[strum(to_string = "an instance freezes with a lock, and wakes")]
    Frozen,
    #[strum(to_string = "all connections to PostgreSQL are cut")]
    Cut,
    #[strum(to_string = "an instance's link falls silent with a lock")]
    Silent,
    #[strum(to_string = "the database's clock jumps back, and then ahead")]
    Jumped,
    #[strum(to_string = "another PostgreSQL is made the primary")]
    Switchover,
}

impl Fault {
    /// Those that need no Patroni.
    pub const USUAL: [Self; 6] =
        [Self::Killed, Self::Crashed, Self::Frozen, Self::Jumped, Self::Cut, Self::Silent];
}

#[derive(Default)]
pub struct World {
    /// As a load balancer has them: an instance that is away has no URL.
    urls: watch::Sender<[Option<String>; 3]>,
    /// It changes with a failover.
    pub database_url: RefCell<String>,
    /// Outside tournaments.
    pub shots: Cell<u64>,
    pub tournament_games: Cell<u64>,
    pub faults: Cell<u64>,
    pub hang_ups: Cell<u64>,
    pub follows_players: Cell<bool>,
    pub is_over: Cell<bool>,
    /// Two who ask one after the other are paired with each other.
    pub matchmaking: tokio::sync::Mutex<()>,
    last_fault: Cell<Option<Fault>>,
    /// Each request holds a copy until it is answered.
    under_way: RefCell<Rc<()>>,
    pub longest_pauses: RefCell<BTreeMap<Fault, Duration>>,
}

impl World {
    pub fn set_url(&self, index: usize, url: Option<&str>) {
        self.urls.send_modify(|urls| urls[index] = url.map(str::to_owned));
    }

    pub fn urls(&self) -> Vec<String> {
        self.urls.borrow().iter().flatten().cloned().collect()
    }

    pub async fn until_away(&self, url: &str) {
        let is_away = |urls: &[Option<String>; 3]| urls.iter().flatten().all(|it| it != url);
        self.urls.subscribe().wait_for(is_away).await.unwrap();
    }

    pub async fn until_shots(&self, count: u64) {
        until("more shots are acknowledged", async || self.shots.get() >= count).await;
    }

    /// The statement may run twice, if its answer is lost.
    pub async fn execute(&self, statement: &str) {
        let is_done = async || {
            let url = self.database_url.borrow().clone();
            sql_at(&url, statement).await.is_ok()
        };
        until("PostgreSQL takes the statement", is_done).await;
    }

    /// Whether open games' deadlines, and so their versions, may be moving with the database's clock.
    pub fn has_clock_jumped(&self) -> bool {
        self.last_fault.get() == Some(Fault::Jumped)
    }

    pub fn begin(&self, fault: Fault) {
        self.last_fault.set(Some(fault));
        self.faults.update(|faults| faults + 1);
    }

    /// Waits for the requests that the fault may have held up, so that the next is not blamed for them.
    pub async fn recover(&self) {
        let held_up = self.under_way.take();
        until("they are answered", async || Rc::strong_count(&held_up) == 1).await;
    }

    pub fn start_request(&self) -> Rc<()> {
        self.under_way.borrow().clone()
    }

    /// How long the instances that were in service took to answer a request, retries included.
    pub fn note_pause(&self, pause: Duration) {
        if let Some(fault) = self.last_fault.get() {
            let mut pauses = self.longest_pauses.borrow_mut();
            let longest = pauses.entry(fault).or_default();
            *longest = pause.max(*longest);
        }
    }
}
