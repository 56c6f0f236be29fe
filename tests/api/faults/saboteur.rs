//! Instances on a PostgreSQL of their own, and the ways to break them.

use nix::sys::signal::Signal;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::storage::Storage;
use super::world::{Fault, World};
use crate::support::*;

/// Long enough for a `COMMIT` that was on its way to have arrived.
const HOLDERS: &str = "
    SELECT FROM pg_stat_activity JOIN pg_locks USING (pid)
    WHERE application_name = $1 AND locktype IN ('transactionid', 'advisory')
        AND state = 'idle in transaction' AND state_change < pg_catalog.clock_timestamp() - interval '10 ms'";

/// The instance of a transaction that waits for this table.
const TRAPPED: &str = "
    SELECT right(application_name, 1)::int FROM pg_stat_activity JOIN pg_locks USING (pid)
    WHERE application_name LIKE 'instance-_' AND relation = $1::text::regclass AND NOT granted";

/// The heartbeat is on time, and no game's clock lies in the future.
const FOLLOWED: &str = "
    SELECT FROM heartbeat WHERE beat_at BETWEEN now() - interval '1 minute' AND now() + interval '1 second'
        AND NOT EXISTS (SELECT FROM games WHERE credited_to > now() + interval '1 minute')";

/// The end of a game, and the steps of its tournament, write to these.
const TOURNAMENT_TABLES: [&str; 4] = ["pairings", "entries", "seats", "tournament_results"];

pub struct Instance {
    pub process: Process,
    /// Its own ways to PostgreSQL.
    links: Vec<Proxy>,
}

pub struct Site<'a> {
    pub instances: Vec<Instance>,
    flags: Vec<String>,
    pub storage: Storage,
    world: &'a World,
}

fn application_name(index: usize) -> String {
    format!("instance-{index}")
}

async fn trapped_at(sql: &tokio_postgres::Client, table: &str) -> Option<usize> {
    Some(sql.query(TRAPPED, &[&table]).await.unwrap().first()?.get::<_, i32>(0) as usize)
}

impl Instance {
    fn set_quiet(&self, fault: Fault, is_quiet: bool) {
        match fault {
            Fault::Frozen if is_quiet => self.process.signal(Signal::SIGSTOP),
            Fault::Frozen => self.process.signal(Signal::SIGCONT),
            _ => self.links.iter().for_each(|link| link.set_silent(is_quiet)),
        }
    }
}

impl<'a> Site<'a> {
    pub async fn start(
        storage: Storage,
        instances: usize,
        flags: &[&str],
        world: &'a World,
    ) -> Self {
        let flags = flags.iter().chain(&WITH_KEY).map(ToString::to_string).collect();
        world.database_url.replace(storage.url());
        let mut site = Self { instances: Vec::new(), flags, storage, world };
        for index in 0..instances {
            let instance = site.instance(index).await;
            site.instances.push(instance);
        }
        site
    }

    async fn instance(&self, index: usize) -> Instance {
        let ((links, url), mut command) = (self.storage.links(&application_name(index)), program());
        command
            .env("DATABASE_URL", url)
            .args(["--log-level", "error", "--pool-size", "8"])
            .args(&self.flags);
        let process = Process::start(&mut command).await;
        self.world.set_url(index, Some(&process.url));
        Instance { process, links }
    }

    /// Spreads the faults over the shots, and ends the run when both counts are reached.
    pub async fn break_things(&mut self, seed: u64, shots: u64, faults: &[Fault]) {
        let (world, mut rng) = (self.world, ChaCha8Rng::seed_from_u64(seed));
        for (number, &fault) in (1..).zip(faults) {
            world.until_shots(shots * number / (faults.len() as u64 + 1)).await;
            world.begin(fault);
            match fault {
                Fault::Killed => {
                    let index = rng.random_range(0..self.instances.len());
                    self.kill(index).await;
                    self.instances[index] = self.instance(index).await;
                }
                Fault::Crashed => {
                    self.storage.crash(rng.random()).await;
                    world.database_url.replace(self.storage.url());
                }
                Fault::Cut => {
                    // Some are caught between their commit and its answer.
                    let cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name LIKE 'instance-_'";
                    self.storage.sql().await.batch_execute(cut).await.unwrap();
                }
                Fault::Frozen | Fault::Silent => self.quieten(fault, &mut rng).await,
                Fault::Jumped => self.jump().await,
                Fault::Switchover => self.storage.switch_over().await,
            }
            world.recover().await;
        }
        world.until_shots(shots).await;
        world.is_over.set(true);
    }

    /// Kills an instance every few tournament games, until the run is over. Every other one is first
    /// caught in the middle of a transaction, which a random moment seldom hits.
    pub async fn keep_killing(&mut self, seed: u64) {
        let (world, mut rng) = (self.world, ChaCha8Rng::seed_from_u64(seed));
        let (trap, sql) = (self.storage.sql().await, self.storage.sql().await);
        for table in TOURNAMENT_TABLES.into_iter().flat_map(|table| [Some(table), None]).cycle() {
            let due = world.tournament_games.get() + rng.random_range(1..6);
            let is_due = async || world.is_over.get() || world.tournament_games.get() >= due;
            until("more games have ended", is_due).await;
            let mut index = rng.random_range(0..self.instances.len());
            if let Some(table) = table {
                trap.batch_execute(&format!("BEGIN; LOCK {table} IN SHARE MODE")).await.unwrap();
                let trapped =
                    async || trapped_at(&sql, table).await.or(world.is_over.get().then_some(index));
                index = eventually("an instance writes to the table", trapped).await;
            }
            if world.is_over.get() {
                return;
            }
            world.begin(Fault::Killed);
            self.kill(index).await;
            trap.batch_execute("ROLLBACK").await.unwrap();
            self.instances[index] = self.instance(index).await;
        }
    }

    /// Each jump is longer than a live turn. It ends further ahead, so that nothing waits for a time that
    /// it has put off.
    async fn jump(&self) {
        let sql = self.storage.sql().await;
        for by in ["-2 minutes", "4 minutes"] {
            sql.batch_execute(&move_clock(by)).await.unwrap();
            let has_followed = async || !sql.query(FOLLOWED, &[]).await.unwrap().is_empty();
            until("the instances have followed the clock", has_followed).await;
            self.world.until_shots(self.world.shots.get() + 50).await;
        }
    }

    async fn kill(&mut self, index: usize) {
        self.world.set_url(index, None);
        self.instances[index].process.stop(Signal::SIGKILL).await;
    }

    /// Catches an instance while it begins or ends a game, and so holds locks. Mostly it stays away until
    /// PostgreSQL has given up on it, and otherwise it comes back in time to commit.
    async fn quieten(&self, fault: Fault, rng: &mut ChaCha8Rng) {
        let (trap, sql) = (self.storage.sql().await, self.storage.sql().await);
        let holds_a_lock = async |index| {
            sql.batch_execute("SELECT pg_sleep(0.05)").await.unwrap();
            !sql.query(HOLDERS, &[&application_name(index)]).await.unwrap().is_empty()
        };
        let catch = async || {
            trap.batch_execute("BEGIN; LOCK seats IN SHARE MODE").await.unwrap();
            let index =
                eventually("a game begins or ends", async || trapped_at(&sql, "seats").await).await;
            self.instances[index].set_quiet(fault, true);
            trap.batch_execute("ROLLBACK").await.unwrap();
            let is_caught = holds_a_lock(index).await;
            self.instances[index].set_quiet(fault, is_caught);
            is_caught.then_some(index)
        };
        let index = eventually("an instance is caught with a lock", catch).await;
        let instance = &self.instances[index];
        self.world.set_url(index, None);
        if rng.random_ratio(3, 4) {
            until("PostgreSQL has taken the lock away", async || !holds_a_lock(index).await).await;
        }
        self.world.until_shots(self.world.shots.get() + 20).await;
        // What was held up arrives late, or never.
        if fault == Fault::Silent && rng.random() {
            instance.links.iter().for_each(Proxy::lose_open_connections);
        }
        instance.set_quiet(fault, false);
        // Just after a freeze actix's cached clock is behind, so it may answer 408 or hang up at once.
        let is_ready = async || {
            let probe = instance.process.anonymous().request(reqwest::Method::GET, "/readyz");
            probe.send().await.is_ok_and(|response| response.status() == 200)
        };
        until("it is ready again", is_ready).await;
        self.world.set_url(index, Some(&instance.process.url));
    }
}
