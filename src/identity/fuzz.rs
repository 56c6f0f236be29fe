//! The fuzzer's way to the reading of a provider's keys, of a token and of its claims.

use std::sync::{Arc, LazyLock};

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey};
use serde_json::{Value, json};

use super::key_set::{Key, KeySet};
use super::{Provider, Providers};

fn provider() -> &'static Provider {
    static PROVIDERS: LazyLock<Providers> = LazyLock::new(|| {
        Providers::new(r#"[{"name": "google", "audiences": ["app"]}]"#).expect("a sound setting")
    });
    PROVIDERS.named("google").expect("it was set")
}

/// `published` is a key set in JSON.
pub fn fuzz_token(published: &str, token: &str) {
    let Ok(published) = serde_json::from_str(published) else { return };
    let (Ok(keys), Ok(header)) = (KeySet::new(published), jsonwebtoken::decode_header(token))
    else {
        return;
    };
    let claims = provider().read_by_any(token, &keys.with_id(header.kid.as_deref()));
    // A fuzzer cannot sign, but it could publish one of the Ed25519 keys that take any signature.
    assert!(claims.is_err() || header.alg == Algorithm::EdDSA);
}

/// Signs the claims for the fuzzer. Those that pass must be Google's, for our app, and current.
pub fn fuzz_claims(claims: &str, nonce: Option<&str>) {
    let (secret, algorithm) = ([1; 32], Algorithm::HS256);
    let signed =
        [r#"{"alg":"HS256"}"#, claims].map(|part| BASE64_URL_SAFE_NO_PAD.encode(part)).join(".");
    let encoding = EncodingKey::from_secret(&secret).expect("a sound key");
    let signature = jsonwebtoken::crypto::sign(signed.as_bytes(), &encoding, algorithm);
    let token = format!("{signed}.{}", signature.expect("a sound key"));
    let decoding = DecodingKey::from_secret(&secret).expect("a sound key");
    let key = Key { id: None, algorithms: vec![algorithm], decoding };
    let before = jsonwebtoken::get_current_timestamp() as f64;
    let read = provider().read_by_any(&token, &[Arc::new(key)]);
    if read.is_ok_and(|read| provider().fault_of(&read, nonce).is_none())
        && let Ok(claims @ Value::Object(_)) = serde_json::from_str(claims)
    {
        let audiences = claims["aud"].as_array().map(Vec::as_slice).unwrap_or_default();
        assert!(claims["aud"] == "app" || audiences.contains(&json!("app")));
        assert!(claims["iss"].as_str().is_some_and(|it| it.ends_with("accounts.google.com")));
        assert!(claims["exp"].as_f64().is_some_and(|end| end > before));
    }
}
