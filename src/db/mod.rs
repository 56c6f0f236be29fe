//! PostgreSQL: the pool, the migrations, the schema and the private server.

mod address;
mod batch;
mod error;
mod locks;
mod migrations;
mod pool;
mod private;
pub(crate) mod schema;
mod secrets;
mod tls;

use anyhow::Context;
use secrecy::ExposeSecret;

pub use address::Address;
pub(crate) use batch::Batcher;
pub(crate) use error::holds_db_error;
pub use error::{DbError, Failure};
pub(crate) use locks::{Lock, lock};
pub use migrations::{MIGRATIONS, migrate};
pub use pool::{Conn, Db};
pub use private::PrivatePostgres;
pub(crate) use secrets::kept_secret;
pub use tls::crypto_provider;

use crate::config::DatabaseConfig;

pub type Time = chrono::DateTime<chrono::Utc>;

/// The longest that a caller waits for a connection and its work together.
const PATIENCE: std::time::Duration = std::time::Duration::from_secs(4);

/// A time as it goes out, since some generated clients cannot read fractions of a second.
pub fn whole_seconds(time: Time) -> Time {
    chrono::SubsecRound::trunc_subsecs(time, 0)
}

/// A row commits after the time that it bears, by less than this. A reader that resumes from a
/// time must look back that far.
pub const COMMIT_LAG: chrono::TimeDelta = chrono::TimeDelta::seconds(30);

diesel::define_sql_function! {
    /// The database's clock, which all instances share, at the start of the transaction.
    fn now() -> diesel::sql_types::Timestamptz
}

/// The PostgreSQL that the configuration asks for. A private one stops when this is dropped.
pub struct Database {
    pub address: Address,
    pub private: Option<PrivatePostgres>,
}

impl Database {
    pub async fn open(config: &DatabaseConfig) -> anyhow::Result<Self> {
        let url = config.database_url.as_ref().map(|url| url.expose_secret().trim());
        if let Some(url) = url.filter(|url| !url.is_empty()) {
            let address = url.parse().context("the database URL is wrong")?;
            return Ok(Self { address, private: None });
        }
        let private = PrivatePostgres::start(&config.private).await?;
        Ok(Self { address: private.url().parse()?, private: Some(private) })
    }
}

impl std::fmt::Display for Database {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.private {
            Some(private) => write!(f, "{} ({})", private.data_dir().display(), private.url()),
            None => self.address.fmt(f),
        }
    }
}
