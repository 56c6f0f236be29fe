//! Splits a connection string's parameters off, so that we can take out those that the driver does not
//! know. The driver parses all the rest, and refuses an unknown parameter by name.

use std::collections::BTreeMap;

use anyhow::{Context, ensure};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use tokio_postgres::Config;

const USAGE: &str = "it should look like postgres://user:password@host:5432/database, \
    with any @, / or ? in the password written as %40, %2F or %3F";

/// A plain comma separates hosts.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b',');

/// No error shows a value, since it may be part of the password.
#[derive(Default)]
pub struct Settings {
    /// What a URL says before its parameters.
    pub base: Config,
    /// The values are percent-encoded.
    parameters: BTreeMap<String, String>,
}

impl Settings {
    /// `text` is a URL, or libpq's `key=value` form.
    pub fn split(text: &str) -> anyhow::Result<Self> {
        let mut settings = Self::default();
        if let Some(url) = text.strip_prefix("postgres://").or(text.strip_prefix("postgresql://")) {
            // A `?` in the password does not begin the parameters.
            let host = url.split('/').next().and_then(|start| start.find('@')).unwrap_or(0);
            let (base, query) =
                url.split_at(url[host..].find('?').map_or(url.len(), |at| host + at));
            ensure!(base.matches('@').count() <= 1, USAGE);
            settings.base = format!("postgres://{base}").parse()?;
            for pair in query.trim_start_matches('?').split('&').filter(|pair| !pair.is_empty()) {
                let (key, value) = pair.split_once('=').context(USAGE)?;
                settings.add(key, value.replace('@', "%40"))?;
            }
            return Ok(settings);
        }
        let mut rest = text.trim_start();
        while !rest.is_empty() {
            let (key, after) = rest.split_once('=').context(USAGE)?;
            let (value, after) = split_value(after.trim_start())?;
            settings.add(key.trim_end(), utf8_percent_encode(&value, ESCAPED).to_string())?;
            rest = after.trim_start();
        }
        Ok(settings)
    }

    /// As in libpq, the last value of a name counts.
    fn add(&mut self, key: &str, encoded: String) -> anyhow::Result<()> {
        ensure!(key.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_'), USAGE);
        // A template may have lost the value.
        ensure!(!encoded.is_empty() || key == "password", "`{key}` is empty");
        let is_repeated = self.parameters.insert(key.to_owned(), encoded).is_some();
        ensure!(!is_repeated || key != "host", "`host` is given twice; list hosts with commas");
        Ok(())
    }

    pub fn has(&self, key: &str) -> bool {
        self.parameters.contains_key(key)
            || match key {
                "user" => self.base.get_user().is_some(),
                "password" => self.base.get_password().is_some(),
                "dbname" => self.base.get_dbname().is_some(),
                "host" | "port" => !self.base.get_hosts().is_empty(),
                _ => false,
            }
    }

    /// Sets a parameter that is not given, and says whether it did.
    pub fn fill_in(&mut self, key: &str, value: &str) -> bool {
        let encoded = utf8_percent_encode(value, ESCAPED).to_string();
        !self.has(key) && self.parameters.insert(key.to_owned(), encoded).is_none()
    }

    pub fn take(&mut self, key: &str) -> Option<String> {
        let encoded = self.parameters.remove(key)?;
        Some(percent_decode_str(&encoded).decode_utf8_lossy().into_owned())
    }

    /// Takes a parameter only if it has this value, in any letter case.
    pub fn take_if(&mut self, key: &str, value: &str) -> bool {
        let has_value = |given: &String| {
            percent_decode_str(given).decode_utf8_lossy().eq_ignore_ascii_case(value)
        };
        self.parameters.get(key).is_some_and(has_value) && self.take(key).is_some()
    }

    /// Takes the parameters whose names are chosen, and has the driver parse them.
    pub fn parse(&mut self, is_chosen: impl Fn(&str) -> bool) -> anyhow::Result<Config> {
        let pair = |(key, value): (String, String)| match key.as_str() {
            // The driver takes one host from each parameter.
            "host" => format!("host={}&", value.replace(',', "&host=")),
            _ => format!("{key}={value}&"),
        };
        let query: String =
            self.parameters.extract_if(.., |key, _| is_chosen(key)).map(pair).collect();
        Ok(format!("postgres://?{query}").parse()?)
    }
}

/// A value ends at white space unless it is in single quotes. A backslash escapes what follows it.
fn split_value(text: &str) -> anyhow::Result<(String, &str)> {
    let quoted = text.strip_prefix('\'');
    let (mut value, mut chars) = (String::new(), quoted.unwrap_or(text).chars());
    while let Some(c) = chars.next() {
        match c {
            '\\' => value.extend(chars.next()),
            '\'' if quoted.is_some() => return Ok((value, chars.as_str())),
            _ if c.is_whitespace() && quoted.is_none() => return Ok((value, chars.as_str())),
            _ => value.push(c),
        }
    }
    ensure!(quoted.is_none(), "a quote is not closed");
    Ok((value, ""))
}
