//! Flags and variables, checked once.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::ensure;
use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::{Args, ValueEnum};
use ipnet::IpNet;
use secrecy::{ExposeSecret, SecretString};
use tracing::level_filters::LevelFilter;

/// Where the data is.
#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Database")]
pub struct DatabaseConfig {
    /// A PostgreSQL to use [default: run a private one in the data directory]
    #[arg(long, env = "DATABASE_URL", hide_env_values = true, value_name = "URL")]
    pub database_url: Option<SecretString>,

    /// The same PostgreSQL without its pooler, if the first URL leads to one such as PgBouncer
    #[arg(
        long,
        env = "HIDDENFLEET_DIRECT_DATABASE_URL",
        hide_env_values = true,
        requires = "database_url",
        value_name = "URL"
    )]
    pub direct_database_url: Option<SecretString>,

    #[command(flatten)]
    pub private: PrivateConfig,
}

/// How to run the private PostgreSQL.
#[derive(Args, Clone, Debug)]
pub struct PrivateConfig {
    /// Where the private PostgreSQL keeps its data [default: the platform's data directory]
    #[arg(long, env = "HIDDENFLEET_DATA_DIR", value_parser = OsStringValueParser::new().map(PathBuf::from), value_name = "DIR")]
    pub data_dir: Option<PathBuf>,

    /// Where a fetched PostgreSQL is installed [default: the platform's cache directory]
    #[arg(long, env = "HIDDENFLEET_CACHE_DIR", value_name = "DIR")]
    pub cache_dir: Option<PathBuf>,

    /// The directory that holds `postgres` and `initdb` [default: search for it]
    #[arg(long, env = "HIDDENFLEET_POSTGRES_BIN", value_name = "DIR")]
    pub postgres_bin: Option<PathBuf>,

    /// For new data, fetch the pinned PostgreSQL even if another is installed
    #[arg(long, env = "HIDDENFLEET_POSTGRES_PINNED", conflicts_with = "postgres_bin", value_parser = clap::builder::BoolishValueParser::new())]
    pub postgres_pinned: bool,
}

/// Where notifications go.
#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Webhooks")]
pub struct WebhookConfig {
    /// Where to post notifications [default: send none]
    #[arg(long, env = "HIDDENFLEET_WEBHOOK_URL", hide_env_values = true, value_name = "URL")]
    pub webhook_url: Option<SecretString>,

    /// Signs them: `whsec_` and at least 24 bytes in base64, or two secrets and a comma while one is rotated
    #[arg(long, env = "HIDDENFLEET_WEBHOOK_SECRET", hide_env_values = true, value_name = "SECRET")]
    pub webhook_secret: Option<SecretString>,
}

const OWN_BACKEND: &str = "Your own backend, logins and names";

#[derive(Args, Clone, Debug)]
pub struct ServeConfig {
    /// The address and port to serve on; a literal $PORT stands for that variable
    #[arg(
        long,
        env = "HIDDENFLEET_LISTEN",
        default_value = "127.0.0.1:8080",
        value_name = "ADDRESS"
    )]
    pub listen: String,

    /// Signs access tokens; at least 32 bytes [default: made once and kept in the database]
    #[arg(long, env = "HIDDENFLEET_JWT_SECRET", hide_env_values = true, value_name = "SECRET")]
    pub jwt_secret: Option<SecretString>,

    /// A second secret whose tokens are accepted, while the first is rotated
    #[arg(
        long,
        env = "HIDDENFLEET_JWT_OTHER_SECRET",
        hide_env_values = true,
        value_name = "SECRET"
    )]
    pub jwt_other_secret: Option<SecretString>,

    /// The address and port for Prometheus's /metrics [default: serve none]
    #[arg(long, env = "HIDDENFLEET_METRICS_LISTEN", value_name = "ADDRESS")]
    pub metrics_listen: Option<String>,

    /// Whether request rates are limited
    #[arg(long, env = "HIDDENFLEET_RATE_LIMIT", default_value = "on", ignore_case = true)]
    pub rate_limit: Switch,

    /// Whether the web client is served at /
    #[arg(long, env = "HIDDENFLEET_WEB_CLIENT", default_value = "on", ignore_case = true)]
    pub web_client: Switch,

    /// Proxies whose X-Forwarded-For is believed, as addresses or networks, or `none` [default: loopback and the private networks]
    #[arg(long, env = "HIDDENFLEET_TRUSTED_PROXIES", value_delimiter = ',', value_parser = proxy, value_name = "NETWORKS")]
    pub trusted_proxies: Vec<TrustedProxy>,

    /// The only origins whose pages may call the API [default: any]
    #[arg(long, env = "HIDDENFLEET_CORS_ORIGINS", value_delimiter = ',', value_parser = origin, value_name = "ORIGINS")]
    pub cors_origins: Vec<String>,

    /// off, error, warn, info, debug or trace; info logs every request
    #[arg(long, env = "HIDDENFLEET_LOG_LEVEL", default_value = "info", value_name = "LEVEL")]
    pub log_level: LevelFilter,

    /// Push through FCM, APNs and Web Push: JSON, or a file that holds it [default: push nothing]
    #[arg(long, env = "HIDDENFLEET_PUSH", hide_env_values = true, value_name = "JSON")]
    pub push: Option<SecretString>,

    /// The keys of the reactions that players can send, with commas [default: hello, good_luck, nice_shot, ouch, close_one, oops, thanks, good_game]
    #[arg(long, env = "HIDDENFLEET_REACTIONS", value_delimiter = ',', value_name = "KEYS")]
    pub reactions: Vec<String>,

    #[command(flatten)]
    pub webhooks: WebhookConfig,

    #[command(flatten)]
    pub database: DatabaseConfig,

    /// The most connections to PostgreSQL that serve requests
    #[arg(long, env = "HIDDENFLEET_POOL_SIZE", default_value_t = 16, value_parser = clap::value_parser!(u16).range(1..), value_name = "COUNT")]
    pub pool_size: u16,

    /// Opens /admin/v1 to your backend: at least 32 bytes, or two keys and a comma while one is rotated
    #[arg(long, env = "HIDDENFLEET_ADMIN_KEY", hide_env_values = true, value_name = "KEY", help_heading = OWN_BACKEND)]
    pub admin_key: Option<SecretString>,

    /// The OpenID providers whose ID tokens sign players in: a JSON list, or a file that holds it
    #[arg(long, env = "HIDDENFLEET_IDENTITY_PROVIDERS", value_name = "JSON", help_heading = OWN_BACKEND)]
    pub identity_providers: Option<String>,

    /// A file of words that no name may hold: one a line, or `*word*` to match inside other words
    #[arg(long, env = "HIDDENFLEET_FORBIDDEN_NAMES", value_name = "FILE", help_heading = OWN_BACKEND)]
    pub forbidden_names: Option<PathBuf>,

    /// The types to send, with commas [default: those of game.* but game.result]
    #[arg(
        long,
        env = "HIDDENFLEET_WEBHOOK_EVENTS",
        value_delimiter = ',',
        value_name = "TYPES",
        help_heading = "Webhooks"
    )]
    pub webhook_events: Vec<String>,

    /// Hold each game.your_turn this long, and drop it if the game has moved on
    #[arg(long, env = "HIDDENFLEET_WEBHOOK_TURN_DELAY", default_value_t = 0, value_parser = clap::value_parser!(u16).range(..=3600), value_name = "SECONDS", help_heading = "Webhooks")]
    pub webhook_turn_delay: u16,
}

/// The player that an operator's command is about.
#[derive(Args, Clone, Debug)]
pub struct PlayerConfig {
    /// The player's id, or username in any letter case
    #[arg(value_name = "PLAYER")]
    pub username: String,

    #[command(flatten)]
    pub database: DatabaseConfig,

    #[command(flatten)]
    pub webhooks: WebhookConfig,
}

impl ServeConfig {
    /// Checks what clap cannot, or must not because its errors repeat the value.
    pub fn check(&self) -> anyhow::Result<()> {
        for (flag, secret) in
            [("--jwt-secret", &self.jwt_secret), ("--jwt-other-secret", &self.jwt_other_secret)]
        {
            let Some(secret) = secret else { continue };
            let bytes = secret.expose_secret().as_bytes();
            let variety = bytes.iter().collect::<HashSet<_>>().len();
            ensure!(
                bytes.len() >= 32 && variety >= 8,
                "{flag} is too weak: it needs at least 32 random bytes, as from `openssl rand -hex 32`"
            );
        }
        let listen = self.listen.trim();
        ensure!(
            self.metrics_listen.as_deref().map(str::trim) != Some(listen) || listen.ends_with(":0"),
            "--metrics-listen needs another address than --listen"
        );
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

#[derive(Clone, Copy, Debug)]
pub enum TrustedProxy {
    /// It trusts nobody, and only keeps the default from applying.
    None,
    In(IpNet),
}

fn proxy(text: &str) -> Result<TrustedProxy, &'static str> {
    let text = text.trim();
    if text.eq_ignore_ascii_case("none") {
        return Ok(TrustedProxy::None);
    }
    let address = || text.parse::<std::net::IpAddr>().map(IpNet::from);
    let network = text.parse().or_else(|_| address()).map(TrustedProxy::In);
    network.map_err(|_| "expected an address, a network such as 10.0.0.0/8, or `none`")
}

/// Browsers send an origin in lower case, with no default port and no closing slash.
fn origin(text: &str) -> Result<String, &'static str> {
    match url::Url::parse(text.trim()) {
        Ok(url) if url.has_host() => Ok(format!("{}://{}", url.scheme(), url.authority())),
        _ => Err("expected an origin such as https://app.example.com"),
    }
}
