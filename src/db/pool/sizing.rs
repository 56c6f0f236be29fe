//! Finds out at start how many connections the pool can have.

use deadpool::managed::Pool;
use tokio::time::timeout;

use super::connector::{Connector, take};
use crate::db::{DbError, PATIENCE};

/// For the listening connection, and for a command or another instance's start.
const LEFT_FREE: usize = 2;

/// Sets the pool's size to `wanted`, or to less if PostgreSQL or its pooler grants too few connections.
/// Gives that size.
pub async fn fit(pool: &Pool<Connector>, wanted: usize) -> Result<usize, DbError> {
    // One more than the pool, since the instance also has a listening connection.
    pool.resize(wanted + 1);
    let (mut granted, mut size) = (vec![take(pool).await?], wanted);
    while granted.len() <= wanted {
        // A pooler that is full may not refuse, but keep the connection waiting.
        match timeout(PATIENCE, take(pool)).await.unwrap_or(Err(DbError::timed_out())) {
            Ok(another) => granted.push(another),
            Err(cause) => {
                size = granted.len().saturating_sub(LEFT_FREE).max(1);
                tracing::warn!(
                    granted = granted.len(),
                    pool_size = size,
                    %cause,
                    "the database grants too few connections for --pool-size, so fewer are used"
                );
                break;
            }
        }
    }
    drop(granted);
    pool.resize(size);
    Ok(size)
}
