//! The PostgreSQL of a fault run, and the worst that can happen to it.

use std::time::Duration;

use nix::sys::signal::Signal;
use tempfile::TempDir;

use crate::support::*;

pub enum Storage {
    Alone { postgres: PrivatePostgres, _dir: TempDir },
    Replicated { primary: Cluster, standby: Cluster },
    Patroni(Box<Patroni>),
}

/// So that no run passes midnight, when the daily fleet changes.
fn clock_at_noon(database: &str) -> String {
    movable_clock(database) + CLOCK_TO_NOON
}

impl Storage {
    pub async fn alone() -> Self {
        let dir = scratch_dir();
        let postgres = PrivatePostgres::start(program(), dir.path());
        sql_at(postgres.url(), "CREATE DATABASE games").await.unwrap();
        sql_at(&postgres.url_of("games"), &clock_at_noon("games")).await.unwrap();
        Self::Alone { postgres, _dir: dir }
    }

    pub async fn with_synchronous_standby() -> Self {
        let primary = Cluster::running().await;
        primary.sql(&clock_at_noon("postgres")).await;
        // Each standby copies the setting, and so waits for its own once it has taken over.
        primary.sql("ALTER SYSTEM SET synchronous_standby_names = '*'").await;
        primary.sql("SELECT pg_reload_conf()").await;
        Self::Replicated { standby: primary.standby(free_port()).await, primary }
    }

    /// New proxies, and the URL that goes through them under this name.
    pub fn links(&self, name: &str) -> (Vec<Proxy>, String) {
        match self {
            Self::Alone { postgres, .. } => {
                let (link, url) =
                    Proxy::to_private(&postgres.url_of("games"), Duration::ZERO).unwrap();
                (vec![link], format!("{url}&application_name={name}"))
            }
            Self::Replicated { primary, standby } => {
                // The standby first, for an instance that starts to pass over.
                let links = [standby, primary].map(|cluster| {
                    Proxy::start(&format!("127.0.0.1:{}", cluster.port), Duration::ZERO).unwrap()
                });
                let url = url_at(&links.each_ref().map(|link| link.port));
                (links.into(), format!("{url}?application_name={name}"))
            }
            // No proxies, since the recipe's own URL is under test.
            Self::Patroni(cluster) => {
                (Vec::new(), format!("{}&application_name={name}", cluster.url()))
            }
        }
    }

    pub fn url(&self) -> String {
        match self {
            Self::Alone { postgres, .. } => postgres.url_of("games"),
            Self::Replicated { primary, .. } => primary.url(),
            Self::Patroni(cluster) => cluster.url(),
        }
    }

    pub async fn sql(&self) -> tokio_postgres::Client {
        let url = self.url();
        eventually("PostgreSQL is up", async || connect(&url).await.ok()).await
    }

    /// Alone, it recovers. A primary is lost with its disk, and a new standby takes its address.
    /// Under Patroni, the primary's machine is lost for a while.
    pub async fn crash(&mut self, is_killed: bool) {
        match self {
            Self::Alone { postgres, .. } => {
                // SIGQUIT ends every process at once, with no checkpoint.
                let signal = if is_killed { Signal::SIGKILL } else { Signal::SIGQUIT };
                signal_postgres(postgres.data_dir(), signal);
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
            Self::Replicated { primary, standby } => {
                primary.stop(Signal::SIGQUIT);
                standby.promote().await;
                std::mem::swap(primary, standby);
                *standby = primary.standby(standby.port).await;
            }
            Self::Patroni(cluster) => cluster.kill_primary().await,
        }
        self.sql().await;
    }

    pub async fn switch_over(&mut self) {
        let Self::Patroni(cluster) = self else { panic!("only Patroni can switch over") };
        cluster.switch_over().await;
    }
}
