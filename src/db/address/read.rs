//! Makes an address from a connection string: the driver's settings, and the few that hosts add to them.

use std::time::Duration;

use anyhow::{bail, ensure};
use tokio_postgres::Config;
use tokio_postgres::config::Host;

use super::settings::Settings;
use super::{Address, Server, tls, variables};

/// How long a connection may take to open, or stay silent, before it counts as lost.
pub const NETWORK_TIMEOUT: Duration = Duration::from_secs(10);

/// Where Debian, and PostgreSQL's own build, put the socket.
const SOCKET_DIRS: &str = "/var/run/postgresql,/tmp";

/// These ask for what is done anyway. With any other value, the driver refuses them.
const ALWAYS_MET: [(&str, &str); 8] = [
    ("client_encoding", "UTF8"),
    ("gssencmode", "disable"),
    ("gssencmode", "prefer"),
    ("pgbouncer", "false"),
    ("sslaccept", "accept_invalid_certs"),
    ("sslcertmode", "allow"),
    ("sslsni", "1"),
    ("ssl_min_protocol_version", "TLSv1.2"),
];

impl Address {
    /// `variable` gives a variable of the environment.
    pub(crate) fn read(
        text: &str,
        variable: impl Fn(&str) -> Option<String>,
    ) -> anyhow::Result<Self> {
        let mut settings = Settings::split(text)?;
        let used = variables::apply(&mut settings, variable)?;
        Self::from_settings(settings).map_err(|error| match used.as_slice() {
            [] => error,
            used => error.context(format!("with {} from the environment", used.join(", "))),
        })
    }

    fn from_settings(mut settings: Settings) -> anyhow::Result<Self> {
        let servers = servers(&mut settings)?;
        let (ssl_mode, tls) = tls::take_from(&mut settings, servers.iter().all(Server::is_socket))?;
        let wanted_schema = settings.take("schema");
        let is_pooler = settings.take_if("pgbouncer", "true");
        // Supabase's note of where a URL was copied from.
        settings.take("supa");
        for (key, value) in ALWAYS_MET {
            settings.take_if(key, value);
        }
        for key in ["connection_limit", "pool_timeout"] {
            ensure!(
                !settings.has(key),
                "`{key}` is not supported; take it out, and see --pool-size"
            );
        }
        let mut config = driver_config(settings)?;
        config.ssl_mode(ssl_mode);
        let last_reached = Default::default();
        Ok(Self { config, servers, last_reached, tls, schema: None, wanted_schema, is_pooler })
    }
}

fn driver_config(mut settings: Settings) -> anyhow::Result<Config> {
    // libpq's words for what the driver calls otherwise.
    if let Some(count) = settings.take("keepalives_count") {
        settings.fill_in("keepalives_retries", &count);
    }
    for (libpqs, drivers) in [("primary", "read-write"), ("standby", "read-only")] {
        if settings.take_if("target_session_attrs", libpqs) {
            settings.fill_in("target_session_attrs", drivers);
        }
    }
    settings.fill_in("application_name", "hiddenfleet");
    settings.fill_in("keepalives_idle", &NETWORK_TIMEOUT.as_secs().to_string());
    settings.fill_in("tcp_user_timeout", &NETWORK_TIMEOUT.as_millis().to_string());

    let (mut config, base) = (settings.parse(|_| true)?, settings.base);
    if let (None, Some(user)) = (config.get_user(), base.get_user().filter(|user| !user.is_empty()))
    {
        config.user(user);
    }
    if let (None, Some(password)) = (config.get_password(), base.get_password()) {
        config.password(password);
    }
    if let (None, Some(name)) = (config.get_dbname(), base.get_dbname()) {
        config.dbname(name);
    }
    Ok(config)
}

fn servers(settings: &mut Settings) -> anyhow::Result<Vec<Server>> {
    if !settings.has("hostaddr") {
        settings.fill_in("host", SOCKET_DIRS);
    }
    let given = settings.parse(|key| ["host", "hostaddr", "port"].contains(&key))?;
    let (base, ips) = (&settings.base, given.get_hostaddrs());
    let mut hosts: Vec<String> = match (base.get_hosts(), given.get_hosts()) {
        (hosts, []) | ([], hosts) => hosts.iter().map(name_of).collect(),
        // Cloud SQL's form, for parsers that insist on a host.
        ([Host::Tcp(name)], [socket @ Host::Unix(_)]) if name == "localhost" => {
            vec![name_of(socket)]
        }
        _ => bail!("it names one host before its path and another in `host`; keep one"),
    };
    if hosts.is_empty() {
        hosts.extend(ips.iter().map(ToString::to_string));
    }
    let ports = if given.get_ports().is_empty() { base.get_ports() } else { given.get_ports() };
    ensure!(!hosts.contains(&String::new()), "a host is empty");
    ensure!([0, hosts.len()].contains(&ips.len()), "`hostaddr` needs one address for each host");
    ensure!(
        [0, 1, hosts.len()].contains(&ports.len()),
        "`port` needs one port, or one for each host"
    );
    let server = |(index, host)| {
        let port = ports.get(index).or(ports.first()).copied().unwrap_or(5432);
        Server { host, ip: ips.get(index).copied(), port }
    };
    Ok(hosts.into_iter().enumerate().map(server).collect())
}

fn name_of(host: &Host) -> String {
    match host {
        Host::Tcp(name) => name.clone(),
        Host::Unix(dir) => dir.display().to_string(),
    }
}
