//! The connection pool, and the two ways to use it.

mod connector;
mod loan;
mod shares;

use std::sync::Arc;
use std::time::Duration;

use deadpool::managed::{Object, Pool, PoolError, QueueMode};
use diesel_async::{AnsiTransactionManager, TransactionManager};
use futures_util::FutureExt;
use tokio::time::timeout;

pub use shares::Work;

use self::connector::{Connector, ensure_writable};
use self::loan::Loan;
use self::shares::{Permit, Shares};
use super::{Address, Conn, DbError, Failure, PATIENCE, catch_panic};

/// A move waits this long for a lock, and then tries again with no connection held.
const MOVES_LOCK_TIMEOUT: &str = "SET LOCAL lock_timeout = '50ms'";

const IDLE_LIMIT: Duration = Duration::from_secs(60);
const WHILE_FULL: Duration = Duration::from_millis(50);

/// Dropped in this order, so that the permit's next holder finds the connection.
type Taken = (Object<Connector>, Permit);

#[derive(Clone)]
pub struct Db {
    pool: Pool<Connector>,
    shares: Arc<Shares>,
    work: Work,
}

impl Db {
    /// Through a pooler `owns_sessions` must be false, or our settings would land on other clients.
    pub fn new(address: Address, size: usize, owns_sessions: bool) -> anyhow::Result<Self> {
        let connector = Connector::new(address.primary()?, owns_sessions);
        // The connection used last has the warmest caches.
        let pool = Pool::builder(connector).queue_mode(QueueMode::Lifo).max_size(size).build()?;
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
            loan.end(result.is_err(), self.pool.status().size > self.shares.capacity());
            result.map_err(E::lift)
        };
        timeout(PATIENCE, attempt).await.map_err(|_| DbError::timed_out())?
    }

    async fn borrow(&self) -> Result<Loan, DbError> {
        loop {
            let permit = self.shares.permit(self.work).await?;
            if let Some((pooled, permit)) = self.take_to_the_end(permit).await? {
                return Ok(Loan::new(pooled, permit));
            }
            tokio::time::sleep(WHILE_FULL).await;
        }
    }

    /// If the caller gives up, a connection that is being opened keeps its permit, for [`PATIENCE`] at
    /// most, and joins the pool. Otherwise each caller of a queue that is timing out would start another.
    async fn take_to_the_end(&self, permit: Permit) -> Result<Option<Taken>, DbError> {
        let mut taking = Box::pin(self.clone().take(permit));
        if let Some(idle) = (&mut taking).now_or_never() {
            return idle;
        }
        tokio::spawn(timeout(PATIENCE, taking))
            .await
            .map_err(|error| DbError::Unavailable(error.to_string()))?
            .map_err(|_| DbError::timed_out())?
    }

    /// `None` if PostgreSQL allows no more.
    async fn take(self, permit: Permit) -> Result<Option<Taken>, DbError> {
        match self.pool.get().await {
            Ok(pooled) => Ok(Some((pooled, permit))),
            // Queue for the connections that there are, and leave a few for the listening
            // connection, a command or an instance that starts.
            Err(PoolError::Backend(error)) if error.is_full => {
                let open = self.pool.status().size;
                if open < self.shares.capacity() {
                    self.shares.shrink_to(open - open / 4);
                }
                Ok(None)
            }
            Err(PoolError::Backend(error)) => Err(error.cause),
            Err(_) => Err(DbError::Unavailable("the pool is closed".to_owned())),
        }
    }
}

async fn commit(loan: &mut Loan) -> diesel::QueryResult<()> {
    loan.may_cancel = false;
    AnsiTransactionManager::commit_transaction(loan.conn()).await
}
