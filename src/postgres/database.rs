//! The PostgreSQL that the configuration asks for.

use std::fmt;

use anyhow::{Context, bail, ensure};
use secrecy::{ExposeSecret, SecretString};

use super::{PrivatePostgres, fitness, private};
use crate::config::{DatabaseConfig, PrivateConfig};
use crate::db::Address;
use crate::db::versions::{applied_versions, first_column};

/// A private PostgreSQL that this started stops when this is dropped.
pub struct Database {
    pub address: Address,
    direct: Option<Address>,
    private: Option<PrivatePostgres>,
}

impl Database {
    /// For a server, which makes a private database if there is none.
    pub async fn open(config: &DatabaseConfig) -> anyhow::Result<Self> {
        match &config.database_url {
            Some(url) => Self::at_url(url, config).await?.checked().await,
            None => Self::start_private(&config.private).await,
        }
    }

    /// `None` for a private PostgreSQL that no server is running.
    pub async fn if_running(config: &DatabaseConfig) -> anyhow::Result<Option<Self>> {
        if config.database_url.is_some() {
            return Self::open(config).await.map(Some);
        }
        Self::running_private(&config.private)
    }

    /// For a restore. A new private database is made only where the operator says, since a shell's
    /// default directory is seldom the service's.
    pub async fn join(config: &DatabaseConfig) -> anyhow::Result<Self> {
        match (&config.database_url, &config.private.data_dir) {
            (Some(_), _) => Self::open(config).await,
            (None, Some(_)) => Self::join_private(&config.private).await,
            (None, None) => bail!("say where the data is to go, with --data-dir or DATABASE_URL"),
        }
    }

    /// For the commands that work on existing data, and so never make a private database.
    pub async fn join_existing(config: &DatabaseConfig) -> anyhow::Result<Self> {
        if config.database_url.is_some() {
            return Self::open(config).await;
        }
        private::ensure_exists(&config.private)?;
        let database = Self::join_private(&config.private).await?;
        if database.private.is_some() && config.private.data_dir.is_none() {
            database.ensure_used().await?;
        }
        Ok(database)
    }

    /// As [`Database::join_existing`], but it also takes a database that a server would refuse.
    pub(super) async fn join_for_backup(config: &DatabaseConfig) -> anyhow::Result<Self> {
        match &config.database_url {
            Some(url) => Self::at_url(url, config).await,
            None => Self::join_existing(config).await,
        }
    }

    async fn at_url(url: &SecretString, config: &DatabaseConfig) -> anyhow::Result<Self> {
        ensure!(
            !is_blank(url),
            "the database URL (DATABASE_URL) is empty; set it, or unset it to run a private PostgreSQL"
        );
        let mut address = read(url).context("the database URL is wrong")?;
        let direct = config.direct_database_url.as_ref().filter(|url| !is_blank(url));
        let direct = direct.map(read).transpose().context("the direct database URL is wrong")?;
        fitness::enter_schema(&mut address, direct.as_ref()).await?;
        Ok(Self { address, direct, private: None })
    }

    async fn checked(self) -> anyhow::Result<Self> {
        fitness::ensure_fit(&self.address, self.direct.as_ref()).await.map(|()| self)
    }

    /// A private PostgreSQL that a server is running is used as it is.
    async fn join_private(config: &PrivateConfig) -> anyhow::Result<Self> {
        match Self::running_private(config)? {
            Some(running) => Ok(running),
            None => Self::start_private(config).await,
        }
    }

    fn running_private(config: &PrivateConfig) -> anyhow::Result<Option<Self>> {
        let address = private::running(config)?.as_deref().map(read_private).transpose()?;
        Ok(address.map(|address| Self { address, direct: None, private: None }))
    }

    async fn start_private(config: &PrivateConfig) -> anyhow::Result<Self> {
        let private = PrivatePostgres::start(config).await?;
        Ok(Self { address: read_private(private.url())?, direct: None, private: Some(private) })
    }

    /// Data in the default directory that has no server and no player is left over from a mistake.
    async fn ensure_used(&self) -> anyhow::Result<()> {
        let client = self.address.bare_client().await?;
        let a_player = "SELECT id FROM players WHERE kind <> 'bot' LIMIT 1";
        ensure!(
            !applied_versions(&client).await?.is_empty()
                && !first_column(&client, a_player).await?.is_empty(),
            "{self} has no player, and no server runs on it; check --data-dir or DATABASE_URL"
        );
        Ok(())
    }

    /// For what a pooler in transaction mode would break: `LISTEN`, migrations and backups.
    pub fn direct(&self) -> &Address {
        self.direct.as_ref().unwrap_or(&self.address)
    }

    pub fn is_run_by_this_process(&self) -> bool {
        self.private.is_some()
    }

    pub fn is_behind_pooler(&self) -> bool {
        self.direct.is_some()
    }
}

fn is_blank(url: &SecretString) -> bool {
    url.expose_secret().trim().is_empty()
}

fn read(url: &SecretString) -> anyhow::Result<Address> {
    url.expose_secret().trim().parse()
}

/// libpq's variables are meant for some other PostgreSQL.
fn read_private(url: &str) -> anyhow::Result<Address> {
    Address::read(url, |_| None)
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.private {
            Some(private) => write!(f, "{} ({})", private.data_dir().display(), private.url()),
            None => self.address.fmt(f),
        }
    }
}
