//! Passwords, and hashing them with Argon2id.

use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use argon2::{Algorithm, Argon2, Params, Version};
use secrecy::{ExposeSecret, SecretString};
use unicode_normalization::UnicodeNormalization;

use super::AccountError;
use crate::offload::Offload;

/// OWASP's parameters: 19 MiB, two passes, one lane.
const PARAMS: Params = match Params::new(19 * 1024, 2, 1, None) {
    Ok(params) => params,
    Err(_) => panic!("invalid Argon2 parameters"),
};

/// A password in one Unicode form, so that every keyboard types the same one.
#[derive(Clone, Debug)]
pub struct Password(SecretString);

#[derive(Debug, thiserror::Error)]
#[error("a password is 8 to 128 characters")]
pub struct BadPassword;

impl Password {
    /// One that a player chooses.
    pub fn new(typed: &SecretString) -> Result<Self, BadPassword> {
        let length = typed.expose_secret().nfc().count();
        (8..=128).contains(&length).then(|| Self::attempt(typed)).ok_or(BadPassword)
    }

    /// One that a player offers as proof, which is simply wrong if its length is.
    pub fn attempt(typed: &SecretString) -> Self {
        Self(typed.expose_secret().nfkc().collect::<String>().into())
    }

    /// For two that one request holds, so the time taken tells its sender nothing new.
    pub fn is(&self, other: &Self) -> bool {
        self.bytes() == other.bytes()
    }

    fn bytes(&self) -> &[u8] {
        self.0.expose_secret().as_bytes()
    }
}

pub struct Hasher(Offload);

impl Hasher {
    pub fn new() -> Self {
        Self(Offload::new(250))
    }

    pub async fn hash(&self, password: Password) -> Result<String, AccountError> {
        let hash = self.0.run(move || argon2().hash_password(password.bytes())).await?;
        hash.map(|hash| hash.to_string()).map_err(|_| AccountError::Cryptography)
    }

    /// Does the same work when there is no hash, so that the time taken does not tell.
    pub async fn check(&self, password: Password, hash: Option<&str>) -> Result<(), AccountError> {
        let matches = match hash.and_then(|hash| PasswordHash::new(hash).ok()) {
            Some(hash) => {
                self.0
                    .run(move || argon2().verify_password(password.bytes(), &hash).is_ok())
                    .await?
            }
            None => self.hash(password).await.map(|_| false)?,
        };
        matches.then_some(()).ok_or(AccountError::InvalidCredentials)
    }
}

fn argon2() -> Argon2<'static> {
    Argon2::new(Algorithm::Argon2id, Version::V0x13, PARAMS)
}
