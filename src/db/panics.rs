//! Keeps a panic from ending a task that all players depend on.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;

use super::DbError;

/// Runs `work`, and gives an error if it panics. The log's panic hook says where.
pub fn catch_panic<T>(work: impl Future<Output = T>) -> impl Future<Output = Result<T, DbError>> {
    AssertUnwindSafe(work)
        .catch_unwind()
        .map(|outcome| outcome.map_err(|_| DbError::Broken("the work panicked".to_owned())))
}
