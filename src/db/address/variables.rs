//! libpq's `PG…` variables. Each fills in its setting or is refused, unless the URL has that setting.

use anyhow::ensure;

use super::settings::Settings;

/// These count as if they were in the URL, so one whose setting is not supported is refused.
const READ: [(&str, &str); 18] = [
    ("PGPASSWORD", "password"),
    ("PGCONNECT_TIMEOUT", "connect_timeout"),
    ("PGCHANNELBINDING", "channel_binding"),
    ("PGGSSENCMODE", "gssencmode"),
    ("PGSSLMODE", "sslmode"),
    ("PGSSLROOTCERT", "sslrootcert"),
    ("PGSSLCERT", "sslcert"),
    ("PGSSLKEY", "sslkey"),
    ("PGSSLCERTMODE", "sslcertmode"),
    ("PGSSLCRL", "sslcrl"),
    ("PGSSLCRLDIR", "sslcrldir"),
    ("PGSSLSNI", "sslsni"),
    ("PGSSLNEGOTIATION", "sslnegotiation"),
    ("PGSSLMINPROTOCOLVERSION", "ssl_min_protocol_version"),
    ("PGSSLMAXPROTOCOLVERSION", "ssl_max_protocol_version"),
    ("PGREQUIRESSL", "requiressl"),
    ("PGREQUIREAUTH", "require_auth"),
    ("PGREQUIREPEER", "requirepeer"),
];

/// These choose the database or the login. They are often set for `psql`, so obeying one could be as
/// wrong as ignoring it.
const REFUSED: [(&str, &str); 10] = [
    ("PGHOST", "host"),
    ("PGHOSTADDR", "hostaddr"),
    ("PGPORT", "port"),
    ("PGDATABASE", "dbname"),
    ("PGUSER", "user"),
    ("PGPASSFILE", "password"),
    ("PGOPTIONS", "options"),
    ("PGTARGETSESSIONATTRS", "target_session_attrs"),
    ("PGLOADBALANCEHOSTS", "load_balance_hosts"),
    ("PGSERVICE", "service"),
];

/// Gives the names of the variables that were used.
pub fn apply(
    settings: &mut Settings,
    variable: impl Fn(&str) -> Option<String>,
) -> anyhow::Result<Vec<&'static str>> {
    let variable = |name| variable(name).filter(|value| !value.is_empty());
    let mut used = Vec::new();
    for (name, key) in READ {
        if variable(name).is_some_and(|value| settings.fill_in(key, &value)) {
            used.push(name);
        }
    }
    for (name, key) in REFUSED {
        ensure!(
            variable(name).is_none() || settings.has(key),
            "{name} is set, but is not read; put what it says into the URL, or unset it"
        );
    }
    Ok(used)
}
