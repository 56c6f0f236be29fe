//! `--identity-providers`. A wrong setting is found here, with no call to a provider.

use anyhow::{Context, bail, ensure};
use serde::Deserialize;

use super::Provider;
use super::fetch::KeySource;
use super::key_cache::KeyCache;
use crate::files::json_or_file;
use crate::outgoing::safe_address;

/// Each writes its issuer in two ways. The first is the one that is stored.
const GOOGLE: [&str; 2] = ["https://accounts.google.com", "accounts.google.com"];
const APPLE: [&str; 2] = ["https://appleid.apple.com", "https://account.apple.com"];

const MOST_PROVIDERS: usize = 20;

#[derive(Default)]
pub struct Providers(Vec<Provider>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a name and audiences")]
struct Setting {
    name: String,
    issuer: Option<String>,
    audiences: Vec<String>,
    jwks_uri: Option<String>,
}

impl Providers {
    /// From JSON, or from the path of a file that holds it.
    pub fn new(setting: &str) -> anyhow::Result<Self> {
        Self::read(setting.trim()).context("cannot use --identity-providers")
    }

    fn read(setting: &str) -> anyhow::Result<Self> {
        let settings: Vec<Setting> = serde_json::from_str(&json_or_file(setting)?)
            .context("it must be a JSON list of providers")?;
        ensure!(settings.len() <= MOST_PROVIDERS, "it has more than {MOST_PROVIDERS} providers");
        let mut providers = Self::default();
        for setting in settings {
            let name = setting.name.clone();
            ensure!(providers.named(&name).is_none(), "two providers are called {name:?}");
            providers.0.push(setting.checked().with_context(|| format!("the provider {name:?}"))?);
        }
        Ok(providers)
    }

    pub fn names(&self) -> Vec<&str> {
        self.0.iter().map(|provider| provider.name.as_str()).collect()
    }

    /// In any letter case.
    pub fn named(&self, name: &str) -> Option<&Provider> {
        self.0.iter().find(|provider| provider.name.eq_ignore_ascii_case(name.trim()))
    }

    pub fn has_issuer(&self, issuer: &str) -> bool {
        self.0.iter().any(|provider| provider.issuers[0] == issuer)
    }
}

impl Setting {
    fn checked(self) -> anyhow::Result<Provider> {
        let name = self.name.trim().to_ascii_lowercase();
        ensure!(
            (1..=32).contains(&name.len())
                && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte)),
            "`name` is 1 to 32 ASCII letters, digits, `_` or `-`"
        );
        let audiences: Vec<String> = self.audiences.iter().map(|id| id.trim().to_owned()).collect();
        ensure!(
            !audiences.is_empty() && !audiences.contains(&String::new()),
            "`audiences` must list your app's client ids, and none may be empty"
        );
        let issuer = match (self.issuer.as_deref().map(str::trim), name.as_str()) {
            (Some(issuer), _) => issuer,
            (None, "google") => GOOGLE[0],
            (None, "apple") => APPLE[0],
            (None, _) => bail!("it needs an `issuer`"),
        };
        let known = [GOOGLE, APPLE].into_iter().find(|spellings| spellings.contains(&issuer));
        let issuers: Vec<String> =
            known.map_or(vec![issuer], Vec::from).into_iter().map(str::to_owned).collect();
        let address = safe_address(&issuers[0]).context("`issuer`")?;
        ensure!(
            address.query().or(address.fragment()).is_none(),
            "`issuer` has no query and no fragment"
        );
        let jwks_uri =
            self.jwks_uri.as_deref().map(safe_address).transpose().context("`jwks_uri`")?;
        Ok(Provider {
            needs_hashed_nonce: name == "apple" || known == Some(APPLE),
            keys: KeyCache::new(name.clone(), KeySource::new(issuers.clone(), jwks_uri)?),
            name,
            issuers,
            audiences,
        })
    }
}
