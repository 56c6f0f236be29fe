//! A connection that is lent out, and what becomes of it if its work is given up.

use std::pin::pin;
use std::time::{Duration, Instant};

use deadpool::managed::Object;
use diesel_async::SimpleAsyncConnection;
use tokio::time::{timeout, timeout_at};

use super::connector::Connector;
use super::shares::Permit;
use crate::db::Conn;

/// Most statements end within this, and a cancellation costs PostgreSQL a process.
const BEFORE_CANCELLING: Duration = Duration::from_millis(50);

/// From the start of a loan, as long as a statement can take. After that the link itself is in doubt.
const BEFORE_CLOSING: Duration = Duration::from_secs(5);

/// Work can be dropped half done, by a time-out or a client that hangs up. Its connection may then be
/// inside a transaction, so it is closed and not used again. It keeps its place in the pool until its
/// statement has ended or [`BEFORE_CLOSING`] is up, or PostgreSQL would come to have many more
/// connections than the pool.
pub struct Loan {
    held: Option<(Object<Connector>, Permit)>,
    since: Instant,
    /// False whenever a commit may be under way. Cancelling one that waits for a synchronous standby
    /// would show a move that the standby lacks, and a retry would then acknowledge it.
    pub may_cancel: bool,
}

impl Loan {
    pub fn new(pooled: Object<Connector>, permit: Permit) -> Self {
        Self { held: Some((pooled, permit)), since: Instant::now(), may_cancel: false }
    }

    pub fn conn(&mut self) -> &mut Conn {
        let (pooled, _) = self.held.as_mut().expect("only `end` and `drop` take the connection");
        &mut pooled.conn
    }

    pub fn end(mut self, has_failed: bool) {
        if let Some((mut pooled, _permit)) = self.held.take() {
            (pooled.has_failed, pooled.idle_since) = (has_failed, Instant::now());
            // Before the permit, so that its next holder finds this connection.
            drop(pooled);
        }
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        let Some((pooled, permit)) = self.held.take() else { return };
        let pool = Object::pool(&pooled).filter(|_| self.may_cancel);
        let mut conn = Object::take(pooled).conn;
        let wind_up = async move {
            let query = conn.cancel_token();
            // It is answered once the statement before it has been.
            let mut ended = pin!(conn.batch_execute(""));
            if timeout(BEFORE_CANCELLING, &mut ended).await.is_ok() {
                return;
            }
            if let Some(pool) = pool
                && let Err(error) = pool.manager().address.cancel(query).await
            {
                tracing::warn!(%error, "a query that was given up could not be cancelled");
            }
            // Nobody waits for its outcome.
            let _ = ended.await;
        };
        if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            let deadline = (self.since + BEFORE_CLOSING).into();
            runtime.spawn(async move { (timeout_at(deadline, wind_up).await, drop(permit)) });
        }
    }
}
