//! `--push`. A wrong setting, key or file is found here, with no call to a service.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use reqwest::ClientBuilder;
use serde::Deserialize;
use serde_json::Value;

use super::apns::{Apns, Identity};
use super::fcm::Fcm;
use super::texts::Texts;
use super::web::WebSettings;
use crate::files::{is_json, json_or_file, read_setting};
use crate::outgoing::{self, safe_address};

const USUAL_DELAY_SECONDS: u16 = 20;
const LONGEST_DELAY_SECONDS: u16 = 3600;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
pub(super) struct Written {
    fcm: Option<WrittenFcm>,
    apns: Option<WrittenApns>,
    web: Option<WrittenWeb>,
    texts: Option<String>,
    delay_seconds: Option<Value>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a service_account")]
struct WrittenFcm {
    /// A path, or the file's JSON.
    service_account: Value,
    url: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a key, key_id, team_id and topic")]
struct WrittenApns {
    /// A path, or the file's text.
    key: String,
    key_id: String,
    team_id: String,
    topic: String,
    url: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a contact")]
struct WrittenWeb {
    contact: String,
    #[serde(default)]
    also_to: Vec<String>,
}

pub struct PushSettings {
    pub(super) fcm: Option<Fcm>,
    pub(super) apns: Option<Apns>,
    pub(super) web: Option<WebSettings>,
    pub(super) texts: Texts,
    pub(super) delay_seconds: u16,
}

impl PushSettings {
    /// From JSON, or from the path of a file that holds it. With neither, nothing is pushed.
    pub fn new(setting: Option<&str>) -> anyhow::Result<Self> {
        let setting = setting.map(str::trim).filter(|setting| !setting.is_empty());
        Self::read(setting.unwrap_or("{}")).context("cannot use --push")
    }

    /// The parts that are set.
    pub fn names(&self) -> Vec<&'static str> {
        let parts = [
            ("fcm", self.fcm.is_some()),
            ("apns", self.apns.is_some()),
            ("web", self.web.is_some()),
        ];
        parts.into_iter().filter_map(|(name, is_set)| is_set.then_some(name)).collect()
    }

    fn read(setting: &str) -> anyhow::Result<Self> {
        let written = parsed(&json_or_file(setting)?)?;
        // Paths in a file start from that file, so it works from any directory.
        let base = Path::new(setting).parent().filter(|_| !is_json(setting));
        let base = base.unwrap_or(Path::new(""));
        let delay_seconds = written.delay_seconds.map_or(Some(USUAL_DELAY_SECONDS), |written| {
            serde_json::from_value(written).ok().filter(|&delay| delay <= LONGEST_DELAY_SECONDS)
        });
        let delay_seconds = delay_seconds.with_context(|| {
            format!("`delay_seconds` is a whole number from 0 to {LONGEST_DELAY_SECONDS}, with no quotes")
        })?;
        let web = written.web.map(|web| WebSettings::new(web.contact.trim(), &web.also_to));
        let texts = written.texts.map(|directory| base.join(directory.trim()));
        Ok(Self {
            fcm: written.fcm.map(|fcm| fcm.checked(base)).transpose().context("`fcm`")?,
            apns: written.apns.map(|apns| apns.checked(base)).transpose().context("`apns`")?,
            web: web.transpose().context("`web`")?,
            texts: Texts::new(texts.as_deref()).context("`texts`")?,
            delay_seconds,
        })
    }
}

/// serde repeats a string that it did not expect, and here that may be a key.
pub(super) fn parsed(json: &str) -> anyhow::Result<Written> {
    let value: Value = serde_json::from_str(json).context("it is not JSON")?;
    ensure!(value.is_object(), "it must be a JSON object");
    serde_path_to_error::deserialize(value).map_err(|error| {
        let message = error.inner().to_string();
        let cause = message.rfind(", expected").filter(|_| message.starts_with("invalid type"));
        anyhow::anyhow!("`{}`: {}", error.path(), cause.map_or(&*message, |at| &message[at + 2..]))
    })
}

/// Pings find a connection that has died in silence, which HTTP/2 would otherwise go on using.
pub(super) fn client() -> ClientBuilder {
    outgoing::client()
        .http2_keep_alive_interval(Duration::from_secs(60))
        .http2_keep_alive_timeout(Duration::from_secs(10))
}

impl WrittenFcm {
    fn checked(self, base: &Path) -> anyhow::Result<Fcm> {
        let account = match self.service_account {
            Value::String(json) if is_json(json.trim()) => json,
            Value::String(file) => read_setting(&base.join(file.trim()))?,
            account => account.to_string(),
        };
        let url = self.url.as_deref().unwrap_or("https://fcm.googleapis.com");
        let url = safe_address(url).context("`url`")?;
        Fcm::new(client().build()?, &account, url).context("`service_account`")
    }
}

impl WrittenApns {
    fn checked(self, base: &Path) -> anyhow::Result<Apns> {
        let key = match self.key.trim() {
            // Escaping a key for a variable often doubles its backslashes.
            pem if pem.starts_with("-----BEGIN") => pem.replace("\\n", "\n"),
            file => read_setting(&base.join(file))?,
        };
        let (key_id, team_id, topic) = (self.key_id.trim(), self.team_id.trim(), self.topic.trim());
        let url = self.url.as_deref().map(safe_address).transpose().context("`url`")?;
        Apns::new(client(), &key, Identity { key_id, team_id, topic }, url)
    }
}
