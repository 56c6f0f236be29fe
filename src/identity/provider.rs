//! One provider, and the check of its tokens.

use std::sync::Arc;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use jsonwebtoken::Validation;
use jsonwebtoken::errors::ErrorKind;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::key_cache::{KeyCache, NoKeys};
use super::key_set::Key;

/// How far a provider's clock may be ahead of ours.
const SKEW_SECONDS: f64 = 30.0;

pub struct Provider {
    pub(super) name: String,
    /// The spellings of one issuer. The first is the one that is stored.
    pub(super) issuers: Vec<String>,
    pub(super) audiences: Vec<String>,
    /// Apple's tokens hold only the hash of a nonce, so a stolen one is of no use without it.
    pub(super) needs_hashed_nonce: bool,
    pub(super) keys: Arc<KeyCache>,
}

/// A person, as a provider has vouched for them. Only a valid token gives one.
pub struct Identity {
    provider: String,
    issuer: String,
    subject: String,
}

#[derive(Debug, thiserror::Error)]
pub enum IdentityError {
    #[error("the ID token is not valid")]
    Invalid(TokenFault),
    #[error(transparent)]
    NoKeys(#[from] NoKeys),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenFault {
    Form,
    /// It is signed by the provider, but for another purpose than signing in.
    OtherKind,
    Signature,
    Issuer,
    Audience,
    /// It was issued to another app, which named ours as one more audience.
    Party,
    Expired,
    Early,
    Nonce,
}

#[derive(Deserialize)]
pub(super) struct Claims {
    iss: String,
    sub: String,
    exp: f64,
    iat: Option<f64>,
    nbf: Option<f64>,
    nonce: Option<String>,
    #[serde(default)]
    aud: Value,
    azp: Option<String>,
    /// Only a logout token, or another notice of a security event, has it.
    events: Option<IgnoredAny>,
    /// Keycloak gives the token's kind here, and `JWT` in the header of every kind.
    #[serde(default)]
    typ: Value,
}

impl Provider {
    pub async fn verify(
        &self,
        token: &str,
        nonce: Option<&str>,
    ) -> Result<Identity, IdentityError> {
        let invalid = IdentityError::Invalid;
        let header = jsonwebtoken::decode_header(token).map_err(|_| invalid(TokenFault::Form))?;
        if header.typ.as_deref().is_some_and(names_other_kind) {
            return Err(invalid(TokenFault::OtherKind));
        }
        let keys = self.keys.with_id(header.kid.as_deref()).await?;
        let mut reading = self.read_by_any(token, &keys);
        if matches!(reading, Err(TokenFault::Signature)) && !keys.is_empty() {
            reading =
                self.read_by_any(token, &self.keys.anew_with_id(header.kid.as_deref()).await?);
        }
        let claims = reading.map_err(invalid)?;
        match self.fault_of(&claims, nonce) {
            Some(fault) => Err(invalid(fault)),
            None => Ok(Identity {
                provider: self.name.clone(),
                issuer: self.issuers[0].clone(),
                subject: claims.sub,
            }),
        }
    }

    pub(super) fn read_by_any(&self, token: &str, keys: &[Arc<Key>]) -> Result<Claims, TokenFault> {
        let mut readings = keys.iter().map(|key| self.read(token, key));
        let signed = readings.find(|reading| !matches!(reading, Err(TokenFault::Signature)));
        signed.unwrap_or(Err(TokenFault::Signature))
    }

    /// Checks the signature and the audience.
    fn read(&self, token: &str, key: &Key) -> Result<Claims, TokenFault> {
        let mut validation = Validation::default();
        validation.algorithms.clone_from(&key.algorithms);
        validation.set_audience(&self.audiences);
        validation.set_required_spec_claims(&["aud"]);
        validation.validate_exp = false;
        let read = jsonwebtoken::decode(token, &key.decoding, &validation);
        read.map(|token| token.claims).map_err(|error| match error.kind() {
            ErrorKind::InvalidAudience | ErrorKind::MissingRequiredClaim(_) => TokenFault::Audience,
            ErrorKind::Json(_) | ErrorKind::InvalidClaimFormat(_) => TokenFault::Form,
            _ => TokenFault::Signature,
        })
    }

    pub(super) fn fault_of(&self, claims: &Claims, sent_nonce: Option<&str>) -> Option<TokenFault> {
        let now = jsonwebtoken::get_current_timestamp() as f64;
        let is_early =
            [claims.iat, claims.nbf].into_iter().flatten().any(|start| start > now + SKEW_SECONDS);
        // With one audience, `azp` can differ: on Android, Google's is the app and `aud` its backend.
        let is_for_another_party = claims.aud.as_array().is_some_and(|all| all.len() > 1)
            && claims.azp.as_ref().is_some_and(|party| !self.audiences.contains(party));
        let has_subject =
            (1..=255).contains(&claims.sub.len()) && !claims.sub.contains(char::is_control);
        let checks = [
            (claims.events.is_none() && claims.typ != "Bearer", TokenFault::OtherKind),
            (self.issuers.contains(&claims.iss), TokenFault::Issuer),
            (!is_for_another_party, TokenFault::Party),
            (now < claims.exp, TokenFault::Expired),
            (!is_early, TokenFault::Early),
            (self.nonce_fits(claims.nonce.as_deref(), sent_nonce), TokenFault::Nonce),
            (has_subject, TokenFault::Form),
        ];
        checks.into_iter().find(|(holds, _)| !holds).map(|(_, fault)| fault)
    }

    fn nonce_fits(&self, signed: Option<&str>, sent: Option<&str>) -> bool {
        match (signed.filter(|nonce| !nonce.is_empty()), sent) {
            (Some(signed), Some(sent)) => {
                let hash = Sha256::digest(sent);
                signed == hex::encode(hash)
                    || signed.trim_end_matches('=') == BASE64_URL_SAFE_NO_PAD.encode(hash)
                    || signed == sent && !self.needs_hashed_nonce
            }
            (None, None) => true,
            // Google's SDK makes a nonce that the app never sees, and Firebase leaves the app's out.
            _ => !self.needs_hashed_nonce,
        }
    }
}

/// Whether a header's `typ` is that of a special kind of JWT, such as `at+jwt` or `logout+jwt`.
fn names_other_kind(typ: &str) -> bool {
    let typ = typ.to_ascii_lowercase();
    let kind = typ.trim_start_matches("application/").strip_suffix("+jwt");
    kind.is_some_and(|kind| !matches!(kind, "id" | "id_token"))
}

impl Identity {
    pub fn provider(&self) -> &str {
        &self.provider
    }

    /// What tells one person from another: the issuer and the subject.
    pub fn key(&self) -> (&str, &str) {
        (&self.issuer, &self.subject)
    }
}
