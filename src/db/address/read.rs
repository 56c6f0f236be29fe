//! What each setting means.

use std::net::IpAddr;
use std::time::Duration;

use anyhow::{Context, ensure};
use tokio_postgres::Config;
use tokio_postgres::config::{ChannelBinding, TargetSessionAttrs};

use super::options::Options;
use super::text::Settings;
use super::tls::Tls;
use super::{Address, Server};

/// How long a connection may take to open, or stay silent, before it counts as lost.
const NETWORK_TIMEOUT: Duration = Duration::from_secs(10);

/// Where Debian, and PostgreSQL's own build, put the socket.
const SOCKET_DIRS: [&str; 2] = ["/var/run/postgresql", "/tmp"];

impl Address {
    /// `variable` gives a variable of the environment.
    pub(crate) fn read(
        text: &str,
        variable: impl Fn(&str) -> Option<String>,
    ) -> anyhow::Result<Self> {
        let variable = |name: &str| variable(name).filter(|value| !value.is_empty());
        let Settings { hosts, ports, has_hosts_twice, values } = Settings::read(text)?;
        let mut options = Options::new(values, &variable);
        refuse_unread_variables(&hosts, &ports, &options, &variable)?;
        ensure!(!has_hosts_twice, "it names a host before its path and another in `host`");

        let mut config = Config::new();
        log_in(&mut config, &mut options)?;
        watch_the_link(&mut config, &mut options)?;
        let servers = servers(hosts, &ports, options.take("hostaddr"))?;
        if servers.iter().all(|server| server.is_socket() && server.ip.is_none()) {
            options.turn_tls_off();
        }
        let address = Self {
            servers,
            last_reached: Default::default(),
            shuffles: options.choice("load_balance_hosts", &["disable", "random"])?
                == Some("random"),
            connect_timeout: seconds(&mut options, "connect_timeout")?.unwrap_or(NETWORK_TIMEOUT),
            tls: Tls::take_from(&mut options)?,
            schema: None,
            config,
            wanted_schema: options.take("schema"),
            is_pooler: options.take("pgbouncer").is_some_and(|value| value != "false"),
        };
        // Supabase's note of where a URL was copied from.
        options.take("supa");
        options.refuse_the_rest().map(|()| address)
    }
}

/// These variables would choose another database, or change a session.
fn refuse_unread_variables(
    hosts: &[String],
    ports: &[String],
    options: &Options,
    variable: &impl Fn(&str) -> Option<String>,
) -> anyhow::Result<()> {
    for (name, is_overridden) in [
        ("PGHOST", !hosts.is_empty()),
        ("PGHOSTADDR", options.has("hostaddr")),
        ("PGPORT", ports.iter().any(|port| !port.is_empty())),
        ("PGDATABASE", options.has("dbname")),
        ("PGUSER", options.has("user")),
        ("PGPASSFILE", options.has("password")),
        ("PGOPTIONS", options.has("options")),
        ("PGTARGETSESSIONATTRS", options.has("target_session_attrs")),
        ("PGLOADBALANCEHOSTS", options.has("load_balance_hosts")),
        ("PGSERVICE", false),
        ("PGREQUIREAUTH", false),
        ("PGREQUIREPEER", false),
    ] {
        ensure!(
            is_overridden || variable(name).is_none(),
            "{name} is not read; put what it says into the URL, or unset it"
        );
    }
    Ok(())
}

fn log_in(config: &mut Config, options: &mut Options) -> anyhow::Result<()> {
    options.take("user").map(|user| config.user(user));
    options.take("password").map(|password| config.password(password));
    options.take("dbname").map(|name| config.dbname(name));
    options.take("options").map(|text| config.options(text));
    let fallback = options.take("fallback_application_name").unwrap_or("hiddenfleet".to_owned());
    config.application_name(options.take("application_name").unwrap_or(fallback));
    options.choice("client_encoding", &["UTF8", "UTF-8", "unicode", "auto"])?;
    options.choice("gssencmode", &["disable", "prefer"])?;
    config.channel_binding(
        match options.choice("channel_binding", &["disable", "prefer", "require"])? {
            Some("disable") => ChannelBinding::Disable,
            Some("require") => ChannelBinding::Require,
            _ => ChannelBinding::Prefer,
        },
    );
    let kinds = ["any", "primary", "read-write", "standby", "read-only", "prefer-standby"];
    config.target_session_attrs(match options.choice("target_session_attrs", &kinds)? {
        Some("primary" | "read-write") => TargetSessionAttrs::ReadWrite,
        Some("standby" | "read-only") => TargetSessionAttrs::ReadOnly,
        _ => TargetSessionAttrs::Any,
    });
    Ok(())
}

fn watch_the_link(config: &mut Config, options: &mut Options) -> anyhow::Result<()> {
    config.keepalives(options.number::<u32>("keepalives")? != Some(0));
    config.keepalives_idle(seconds(options, "keepalives_idle")?.unwrap_or(NETWORK_TIMEOUT));
    seconds(options, "keepalives_interval")?.map(|interval| config.keepalives_interval(interval));
    // The second is tokio-postgres's name for the first.
    for name in ["keepalives_count", "keepalives_retries"] {
        options
            .number(name)?
            .filter(|&count| count > 0)
            .map(|count| config.keepalives_retries(count));
    }
    let millis = options.number::<i64>("tcp_user_timeout")?.and_then(positive);
    config.tcp_user_timeout(millis.map_or(NETWORK_TIMEOUT, Duration::from_millis));
    Ok(())
}

/// As in libpq, zero or less asks for the default.
fn seconds(options: &mut Options, key: &str) -> anyhow::Result<Option<Duration>> {
    Ok(options.number::<i64>(key)?.and_then(positive).map(Duration::from_secs))
}

fn positive(number: i64) -> Option<u64> {
    number.try_into().ok().filter(|&number| number > 0)
}

fn servers(
    mut hosts: Vec<String>,
    ports: &[String],
    ips: Option<String>,
) -> anyhow::Result<Vec<Server>> {
    let ips = ips.iter().flat_map(|ips| ips.split(',')).map(|ip| ip.trim().parse());
    let ips: Vec<IpAddr> =
        ips.collect::<Result<_, _>>().context("`hostaddr` is not an IP address")?;
    if hosts.iter().all(String::is_empty) {
        hosts = if ips.is_empty() {
            SOCKET_DIRS.map(str::to_owned).into()
        } else {
            ips.iter().map(IpAddr::to_string).collect()
        };
    }
    ensure!(
        ips.is_empty() || ips.len() == hosts.len(),
        "`hostaddr` needs one address for each host"
    );
    ensure!(
        ports.len() <= 1 || ports.len() == hosts.len(),
        "`port` needs one port, or one for each host"
    );
    let server = |(index, host)| {
        let port = ports.get(index).or(ports.first()).filter(|port| !port.is_empty());
        let port =
            port.map_or(Ok(5432), |port| port.parse()).context("the port is not a number")?;
        Ok(Server { host, ip: ips.get(index).copied(), port })
    };
    hosts.into_iter().enumerate().map(server).collect()
}
