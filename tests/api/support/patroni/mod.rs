//! The recipe in `docs/deploy/patroni`: a cluster of three machines, and what can happen to it.

mod machine;

use std::time::Duration;

use nix::sys::signal::Signal;

use self::machine::{Machine, signal};
use super::{eventually, succeeds, until};

/// Longer than the server waits for a commit, so that clients retry moves that only the primary has.
const CUT_OFF_FOR: Duration = Duration::from_secs(6);

pub struct Patroni {
    machines: [Machine; 3],
}

impl Patroni {
    pub async fn start() -> Self {
        // On addresses of their own, the machines can keep the recipe's ports.
        let subnet = format!("127.{}.{}", rand::random_range(1..255), rand::random::<u8>());
        let mut cluster = Self { machines: [1, 2, 3].map(|number| Machine::new(&subnet, number)) };
        cluster.mend().await;
        cluster
    }

    /// The recipe's `DATABASE_URL`.
    pub fn url(&self) -> String {
        let variables = self.machines[0].variables("hiddenfleet.env");
        variables.into_iter().find(|(name, _)| name == "DATABASE_URL").unwrap().1
    }

    /// Starts all that is down, and waits until the cluster could lose its primary again.
    pub async fn mend(&mut self) {
        self.machines.iter_mut().for_each(Machine::boot);
        let streaming = "SELECT pid FROM pg_stat_replication WHERE state = 'streaming'";
        until("both standbys follow the primary", async || {
            let Some(primary) = self.with_role("leader").await else { return false };
            let standbys = self.machines[primary].sql(streaming).await;
            standbys.is_ok_and(|standbys| standbys.len() == 2)
                && self.with_role("sync_standby").await.is_some()
        })
        .await;
    }

    /// As an operator does before maintenance.
    pub async fn switch_over(&mut self) {
        let (old, new) = (self.primary().await, self.with_role("sync_standby").await.unwrap());
        let mut patronictl = self.machines[old].command("patronictl");
        patronictl.args(["-c", "patroni.yml", "switchover", "--force", "--candidate"]);
        patronictl.arg(self.machines[new].name());
        succeeds(patronictl).await;
        self.until_replaced(old).await;
        self.mend().await;
    }

    /// The primary's machine is lost, and comes back once Patroni has replaced it. It is first cut off
    /// from its standbys, since on loopback even an asynchronous one would seldom miss a commit.
    pub async fn kill_primary(&mut self) {
        let old = self.primary().await;
        let machine = &mut self.machines[old];
        let senders = machine.sql("SELECT pid FROM pg_stat_replication").await.unwrap();
        senders.iter().for_each(|pid| signal(pid, Signal::SIGSTOP));
        tokio::time::sleep(CUT_OFF_FOR).await;
        machine.lose_power();
        senders.iter().for_each(|pid| signal(pid, Signal::SIGKILL));
        self.until_replaced(old).await;
        self.mend().await;
    }

    /// Returns once Patroni has decided what the primary does without them.
    pub async fn stop_standbys(&mut self) {
        let primary = self.primary().await;
        for standby in (0..3).filter(|&index| index != primary) {
            self.machines[standby].stop_patroni(Signal::SIGTERM);
        }
        until("the primary waits for neither by name", async || {
            let names = self.machines[primary].sql("SHOW synchronous_standby_names").await;
            !names.unwrap()[0].contains("db")
        })
        .await;
    }

    async fn primary(&self) -> usize {
        eventually("there is a primary", async || self.with_role("leader").await).await
    }

    async fn until_replaced(&self, old: usize) {
        until("another machine is the primary", async || self.primary().await != old).await;
    }

    /// By the word of the first Patroni that answers.
    async fn with_role(&self, role: &str) -> Option<usize> {
        // Asked without a pause, Patroni would take the processor from the games.
        tokio::time::sleep(Duration::from_millis(200)).await;
        for machine in &self.machines {
            if let Some(members) = machine.members().await {
                let member = members.iter().find(|member| member["role"] == role)?;
                return self.machines.iter().position(|it| member["name"] == it.name());
            }
        }
        None
    }
}
