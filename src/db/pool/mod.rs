//! The connection pool, and the two ways to use it.

mod connector;
mod loan;
mod shares;
mod sizing;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use deadpool::managed::{Pool, QueueMode};
use diesel_async::{AnsiTransactionManager, TransactionManager};
use futures_util::FutureExt;
use tokio::time::timeout;

pub use shares::Work;

use self::connector::{Connector, ensure_writable, take};
use self::loan::Loan;
use self::shares::Shares;
use super::{Address, Conn, DbError, Failure, PATIENCE, catch_panic};

/// A move waits this long for a lock, and then tries again with no connection held.
const MOVES_LOCK_TIMEOUT: &str = "SET LOCAL lock_timeout = '50ms'";

const IDLE_LIMIT: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Db {
    pool: Pool<Connector>,
    shares: Arc<Shares>,
    work: Work,
}

impl Db {
    /// Through a pooler `owns_sessions` must be false, or our settings would land on other clients.
    pub async fn open(address: &Address, size: usize, owns_sessions: bool) -> anyhow::Result<Self> {
        let connector = Connector::new(address.primary()?, owns_sessions);
        // The connection used last has the warmest caches.
        let pool = Pool::builder(connector).queue_mode(QueueMode::Lifo).build()?;
        let size = sizing::fit(&pool, size)
            .await
            .with_context(|| format!("cannot connect to {address}"))?;
        Ok(Self { pool, shares: Shares::new(size), work: Work::Request })
    }

    /// The same pool, in the share of another kind of work.
    pub(crate) fn for_work(&self, work: Work) -> Self {
        Self { work, ..self.clone() }
    }

    /// Lends a connection to `work`, which must not ask for a second one.
    pub async fn run<T, E: Failure>(
        &self,
        work: impl AsyncFnOnce(&mut Conn) -> Result<T, E>,
    ) -> Result<T, E::Lifted> {
        self.lend(async |loan| {
            if !self.pool.manager().has_unsafe_defaults() {
                return work(loan.conn()).await;
            }
            self.begin(loan).await?;
            let result = work(loan.conn()).await;
            // Whatever the result, as if each statement had been on its own.
            let commit = commit(loan).await;
            result.and_then(|answer| Ok(commit.map(|()| answer)?))
        })
        .await
    }

    /// Commits what `work` did if it succeeds, and undoes it if not.
    pub async fn transaction<T, E: Failure>(
        &self,
        work: impl AsyncFnOnce(&mut Conn) -> Result<T, E>,
    ) -> Result<T, E::Lifted> {
        self.lend(async |loan| -> Result<T, E> {
            self.begin(loan).await?;
            let result = work(loan.conn()).await;
            if result.is_ok() {
                commit(loan).await?;
            } else {
                // If this fails the pool drops the connection, which also rolls back.
                let _ = AnsiTransactionManager::rollback_transaction(loan.conn()).await;
            }
            result
        })
        .await
    }

    pub fn status(&self) -> deadpool::Status {
        deadpool::Status { waiting: self.shares.waiting(), ..self.pool.status() }
    }

    /// Fails unless the database answers and takes writes.
    pub async fn ping(&self) -> Result<(), DbError> {
        self.for_work(Work::Shared).lend(async |loan| ensure_writable(loan.conn()).await).await
    }

    /// Leaves them to other instances, where connections are limited.
    pub(crate) fn close_idle_connections(&self) {
        self.pool.retain(|_, metrics| metrics.last_used() < IDLE_LIMIT);
    }

    async fn begin(&self, loan: &mut Loan) -> diesel::QueryResult<()> {
        loan.may_cancel = true;
        let mut sql = self.pool.manager().begin.clone();
        if self.work == Work::Move {
            sql = format!("{sql}; {MOVES_LOCK_TIMEOUT}");
        }
        AnsiTransactionManager::begin_transaction_sql(loan.conn(), &sql).await
    }

    async fn lend<T, E: Failure>(
        &self,
        work: impl AsyncFnOnce(&mut Loan) -> Result<T, E>,
    ) -> Result<T, E::Lifted> {
        let attempt = async {
            let mut loan = self.borrow().await?;
            // After a panic the loan is dropped, which closes the connection and undoes its transaction.
            let result = catch_panic(work(&mut loan)).await?;
            loan.end(result.is_err());
            result.map_err(E::lift)
        };
        timeout(PATIENCE, attempt).await.map_err(|_| DbError::timed_out())?
    }

    /// If the caller gives up, a connection that is being opened keeps its permit, for [`PATIENCE`] at
    /// most, and joins the pool. Otherwise each caller of a queue that is timing out would open another.
    async fn borrow(&self) -> Result<Loan, DbError> {
        let (permit, pool) = (self.shares.permit(self.work).await?, self.pool.clone());
        let mut taking = Box::pin(async move { take(&pool).await.map(|pooled| (pooled, permit)) });
        let taken = match (&mut taking).now_or_never() {
            Some(idle) => idle,
            None => (tokio::spawn(timeout(PATIENCE, taking)).await)
                .map_err(|error| DbError::Unavailable(error.to_string()))?
                .map_err(|_| DbError::timed_out())?,
        };
        taken.map(|(pooled, permit)| Loan::new(pooled, permit))
    }
}

async fn commit(loan: &mut Loan) -> diesel::QueryResult<()> {
    loan.may_cancel = false;
    AnsiTransactionManager::commit_transaction(loan.conn()).await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[actix_web::test]
    async fn callers_who_give_up_while_it_connects_do_not_each_open_a_connection() {
        let slow = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("postgres://ana@{}/games", slow.local_addr().unwrap());
        let _ = crate::db::crypto_provider().install_default();
        let connector = Connector::new(Address::read(&url, |_| None).unwrap(), true);
        let pool = Pool::builder(connector).build().unwrap();
        let db = Db { pool, shares: Shares::new(1), work: Work::Request };
        for _ in 0..20 {
            timeout(Duration::from_millis(5), db.ping()).await.unwrap_err();
        }
        slow.set_nonblocking(true).unwrap();
        // One more for every four seconds that a busy machine has taken.
        let opened = slow.incoming().map_while(Result::ok).count();
        assert!((1..=3).contains(&opened), "{opened}");
    }
}
