//! A connection string as hosting providers hand it out, and connecting to it as libpq would.

mod certificates;
mod connect;
#[cfg(fuzzing)]
pub mod fuzz;
mod options;
mod read;
mod text;
mod tls;

#[cfg(test)]
mod tests;

use std::net::IpAddr;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::time::Duration;
use std::{env, fmt};

use tokio_postgres::Config;
use tokio_postgres::config::TargetSessionAttrs;

pub(crate) use connect::ConnectError;
pub use tls::crypto_provider;

use self::tls::Tls;

/// Where a database is and how to log in. It is displayed without the password.
#[derive(Clone)]
pub struct Address {
    /// All but the server to go to.
    config: Config,
    servers: Vec<Server>,
    /// Tried first, so that a dead host costs its time-out once and not for each connection.
    last_reached: Arc<AtomicUsize>,
    shuffles: bool,
    /// For each address of each host.
    connect_timeout: Duration,
    tls: Tls,
    /// Becomes each connection's `search_path`.
    pub(crate) schema: Option<String>,
    /// The URL's `schema`, which takes effect only once the database has been checked.
    pub(crate) wanted_schema: Option<String>,
    /// The URL says `pgbouncer=true`.
    pub(crate) is_pooler: bool,
}

#[derive(Clone)]
struct Server {
    /// A name, an IP address, or the directory of a socket.
    host: String,
    /// Saves looking the name up.
    ip: Option<IpAddr>,
    port: u16,
}

impl Address {
    /// The same address, which passes over a server that takes no writes.
    pub(crate) fn primary(&self) -> anyhow::Result<Self> {
        anyhow::ensure!(
            self.config.get_target_session_attrs() != TargetSessionAttrs::ReadOnly,
            "`target_session_attrs` asks for a standby, which serves only for a backup"
        );
        let mut primary = self.clone();
        primary.config.target_session_attrs(TargetSessionAttrs::ReadWrite);
        Ok(primary)
    }
}

impl FromStr for Address {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        Self::read(text, |name| env::var(name).ok())
    }
}

impl Server {
    fn is_socket(&self) -> bool {
        self.host.starts_with('/')
    }
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_socket() { self.host.fmt(f) } else { write!(f, "{}:{}", self.host, self.port) }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.config.get_dbname().or(self.config.get_user()).unwrap_or_default();
        let servers: Vec<String> = self.servers.iter().map(Server::to_string).collect();
        write!(f, "database \"{name}\" at {}", servers.join(" or "))?;
        self.schema.iter().try_for_each(|schema| write!(f, ", schema \"{schema}\""))
    }
}
