//! Signs as Standard Webhooks (standardwebhooks.com) asks.

use anyhow::{Context, ensure};
use base64::prelude::{BASE64_STANDARD, BASE64_STANDARD_NO_PAD, Engine};
use hmac::{Hmac, KeyInit, Mac};
use secrecy::{ExposeSecret, SecretString};
use sha2::Sha256;

pub struct Signer(Hmac<Sha256>);

impl Signer {
    pub fn new(secret: &SecretString) -> anyhow::Result<Self> {
        const FORM: &str = "--webhook-secret is at least 24 bytes in base64, as from `echo whsec_$(openssl rand -base64 32)`";
        let encoded =
            secret.expose_secret().trim().trim_start_matches("whsec_").trim_end_matches('=');
        let key = BASE64_STANDARD_NO_PAD.decode(encoded).ok().context(FORM)?;
        ensure!(key.len() >= 24, FORM);
        Ok(Self(Hmac::new_from_slice(&key)?))
    }

    pub fn sign(&self, id: &str, timestamp: i64, body: &str) -> String {
        let tag = self.0.clone().chain_update(format!("{id}.{timestamp}.{body}")).finalize();
        format!("v1,{}", BASE64_STANDARD.encode(tag.into_bytes()))
    }
}
