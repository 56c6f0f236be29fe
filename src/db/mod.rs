//! Talking to PostgreSQL: its address, the pool, batches, pages, migrations and the schema.

mod address;
mod batch;
mod clock;
mod error;
mod locks;
pub mod migrations;
mod named;
pub mod page;
mod panics;
mod pool;
pub mod schema;
mod secrets;
mod sql;
mod takeover;
mod tidy;
pub mod versions;

pub use address::{Address, crypto_provider};
pub use batch::{Batcher, Pace};
pub use clock::now;
pub use clock::{DbClock, statement_timestamp};
pub(crate) use error::holds_db_error;
pub use error::{DbError, Failure};
pub use locks::{Lock, lock, try_lock};
pub use migrations::migrate;
pub use named::Named;
pub use panics::catch_panic;
pub use pool::Db;
pub use pool::Work;
pub use secrets::kept_secret;
pub use sql::{Sql, Values, quoted};
pub use takeover::{Channels, hold_schema};
pub use tidy::delete_oldest;

pub use crate::time::{Time, whole_seconds};

pub type Conn = diesel_async::AsyncPgConnection;

/// The longest that a caller waits for a connection and its work together.
pub const PATIENCE: std::time::Duration = std::time::Duration::from_secs(4);

/// A row commits after the time that it bears, by less than this. A reader that resumes from a
/// time must look back that far.
pub const COMMIT_LAG: chrono::TimeDelta = chrono::TimeDelta::seconds(30);
