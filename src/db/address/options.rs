//! The settings of a connection string and libpq's variables. Whoever honours one takes it, and what
//! is left at the end is refused by name, so that none is dropped in silence.

use std::collections::BTreeMap;
use std::str::FromStr;

use anyhow::{Context, bail};

/// The variables that stand in for a setting which the string lacks.
const VARIABLES: [(&str, &str); 15] = [
    ("password", "PGPASSWORD"),
    ("connect_timeout", "PGCONNECT_TIMEOUT"),
    ("channel_binding", "PGCHANNELBINDING"),
    ("gssencmode", "PGGSSENCMODE"),
    ("sslmode", "PGSSLMODE"),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("sslcert", "PGSSLCERT"),
    ("sslkey", "PGSSLKEY"),
    ("sslcertmode", "PGSSLCERTMODE"),
    ("sslcrl", "PGSSLCRL"),
    ("sslcrldir", "PGSSLCRLDIR"),
    ("sslsni", "PGSSLSNI"),
    ("sslnegotiation", "PGSSLNEGOTIATION"),
    ("ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION"),
    ("ssl_max_protocol_version", "PGSSLMAXPROTOCOLVERSION"),
];

pub struct Options {
    /// Each setting's value, and the name under which it was given.
    left: BTreeMap<String, (String, String)>,
}

impl Options {
    pub fn new(
        values: BTreeMap<String, String>,
        variable: &impl Fn(&str) -> Option<String>,
    ) -> Self {
        let mut left: BTreeMap<_, _> =
            values.into_iter().map(|(key, value)| (key.clone(), (value, key))).collect();
        for (key, name) in VARIABLES {
            if let Some(value) = variable(name) {
                left.entry(key.to_owned()).or_insert((value, name.to_owned()));
            }
        }
        if variable("PGREQUIRESSL").is_some_and(|value| value.starts_with('1')) {
            left.entry("sslmode".to_owned())
                .or_insert(("require".to_owned(), "PGREQUIRESSL".to_owned()));
        }
        Self { left }
    }

    pub fn has(&self, key: &str) -> bool {
        self.left.contains_key(key)
    }

    pub fn take(&mut self, key: &str) -> Option<String> {
        self.left.remove(key).map(|(value, _)| value)
    }

    pub fn number<T: FromStr>(&mut self, key: &str) -> anyhow::Result<Option<T>> {
        let read = |(value, name): (String, String)| {
            value
                .trim()
                .parse()
                .ok()
                .with_context(|| format!("`{name}` is not a whole number in range"))
        };
        self.left.remove(key).map(read).transpose()
    }

    /// `choices` are the values that can be honoured, which are read in any letter case.
    pub fn choice(
        &mut self,
        key: &str,
        choices: &[&'static str],
    ) -> anyhow::Result<Option<&'static str>> {
        let read = |(value, name): (String, String)| {
            let choice =
                choices.iter().copied().find(|choice| choice.eq_ignore_ascii_case(value.trim()));
            choice.with_context(|| format!("`{name}` can only be {}", choices.join(", ")))
        };
        self.left.remove(key).map(read).transpose()
    }

    /// As in libpq, a Unix socket is never encrypted, whatever is asked for.
    pub fn turn_tls_off(&mut self) {
        let keys = VARIABLES.map(|(key, _)| key).into_iter().filter(|key| key.starts_with("ssl"));
        keys.chain(["ssl", "sslaccept"]).for_each(|key| _ = self.left.remove(key));
        self.left.insert("sslmode".to_owned(), ("disable".to_owned(), "sslmode".to_owned()));
    }

    pub fn refuse_the_rest(self) -> anyhow::Result<()> {
        match self.left.into_values().next() {
            Some((_, name)) => bail!("the setting `{name}` is not supported"),
            None => Ok(()),
        }
    }
}
