//! The keys with which a provider signs.

use std::sync::Arc;

use jsonwebtoken::jwk::{AlgorithmParameters, EllipticCurve, Jwk, PublicKeyUse};
use jsonwebtoken::{Algorithm, AlgorithmFamily, DecodingKey};
use serde::Deserialize;
use serde_json::Value;

/// Each key is read on its own, so that one of an unknown kind does not fail the rest.
#[derive(Deserialize)]
pub struct Published {
    keys: Vec<Value>,
}

#[derive(Clone, Default)]
pub struct KeySet(Vec<Arc<Key>>);

pub struct Key {
    pub id: Option<String>,
    /// The only ones that a token of this key may have.
    pub algorithms: Vec<Algorithm>,
    pub decoding: DecodingKey,
}

impl KeySet {
    pub fn new(published: Published) -> anyhow::Result<Self> {
        let keys: Vec<_> =
            published.keys.into_iter().filter_map(Key::for_signing).map(Arc::new).collect();
        anyhow::ensure!(!keys.is_empty(), "it publishes no key for signatures");
        Ok(Self(keys))
    }

    /// A token with no `kid` may be of any.
    pub fn with_id(&self, id: Option<&str>) -> Vec<Arc<Key>> {
        self.0.iter().filter(|key| id.is_none() || key.id.as_deref() == id).cloned().collect()
    }
}

impl Key {
    fn for_signing(mut published: Value) -> Option<Self> {
        // RFC 7518 wants base64url without padding, but some providers publish plain base64.
        for part in ["n", "e", "x", "y"] {
            if let Some(Value::String(digits)) = published.get_mut(part) {
                *digits = digits.trim_end_matches('=').replace('+', "-").replace('/', "_");
            }
        }
        let jwk: Jwk = serde_json::from_value(published).ok()?;
        if jwk.common.public_key_use.as_ref().is_some_and(|it| *it != PublicKeyUse::Signature) {
            return None;
        }
        let usual = match &jwk.algorithm {
            AlgorithmParameters::RSA(_) => Algorithm::RS256,
            AlgorithmParameters::EllipticCurve(key) if key.curve == EllipticCurve::P256 => {
                Algorithm::ES256
            }
            AlgorithmParameters::EllipticCurve(key) if key.curve == EllipticCurve::P384 => {
                Algorithm::ES384
            }
            AlgorithmParameters::OctetKeyPair(key) if key.curve == EllipticCurve::Ed25519 => {
                Algorithm::EdDSA
            }
            // A shared secret above all, with which anyone who read it could sign.
            _ => return None,
        };
        let algorithm = jwk.common.key_algorithm.map_or(Ok(usual), Algorithm::try_from).ok()?;
        let decoding =
            DecodingKey::from_jwk(&jwk).ok().filter(|_| algorithm.family() == usual.family())?;
        // jsonwebtoken panics at a shorter one.
        if algorithm == Algorithm::EdDSA && decoding.try_get_as_bytes().ok()?.len() != 32 {
            return None;
        }
        // An RSA key, unlike a curve, does not imply one algorithm.
        let algorithms = match (jwk.common.key_algorithm, usual.family()) {
            (None, family @ AlgorithmFamily::Rsa) => family.algorithms().to_vec(),
            _ => vec![algorithm],
        };
        Some(Self { id: jwk.common.key_id, algorithms, decoding })
    }
}
