//! Talking to PostgreSQL: its address, the pool, batches, pages, migrations and the schema.

mod address;
mod batch;
mod clock;
mod error;
mod locks;
pub(crate) mod migrations;
mod named;
pub(crate) mod page;
mod panics;
mod pool;
pub(crate) mod schema;
mod secrets;
mod sql;
mod tidy;

pub(crate) use address::ConnectError;
pub use address::{Address, crypto_provider};
pub(crate) use batch::Batcher;
pub use clock::now;
pub(crate) use clock::{DbClock, statement_timestamp};
pub(crate) use error::holds_db_error;
pub use error::{DbError, Failure};
pub(crate) use locks::{Lock, lock, try_lock};
pub use migrations::{MIGRATIONS, migrate};
pub(crate) use named::Named;
pub(crate) use panics::catch_panic;
pub use pool::Db;
pub(crate) use pool::Work;
pub(crate) use secrets::kept_secret;
pub(crate) use sql::{Sql, Values, quoted};
pub(crate) use tidy::delete_oldest;

pub use crate::time::{Time, whole_seconds};

pub type Conn = diesel_async::AsyncPgConnection;

/// The longest that a caller waits for a connection and its work together.
pub(crate) const PATIENCE: std::time::Duration = std::time::Duration::from_secs(4);

/// A row commits after the time that it bears, by less than this. A reader that resumes from a
/// time must look back that far.
pub const COMMIT_LAG: chrono::TimeDelta = chrono::TimeDelta::seconds(30);
