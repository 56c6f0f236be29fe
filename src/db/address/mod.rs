//! Where a database is, and connecting to it.

mod connect;
mod read;
mod settings;
mod tls;
mod variables;

#[cfg(test)]
mod tests;

use std::net::IpAddr;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::{env, fmt};

use tokio_postgres::Config;
use tokio_postgres::config::TargetSessionAttrs;
use tokio_postgres_rustls::MakeRustlsConnect;

pub use tls::crypto_provider;

/// Where a database is and how to log in. It is displayed without the password.
#[derive(Clone)]
pub struct Address {
    /// The driver's settings, with no host or port.
    config: Config,
    servers: Vec<Server>,
    /// Tried first, so that a dead host costs its time-out once and not for each connection.
    last_reached: Arc<AtomicUsize>,
    tls: MakeRustlsConnect,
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
    /// The URL's `hostaddr`, which saves looking the name up.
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
        self.host.starts_with('/') && self.ip.is_none()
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
