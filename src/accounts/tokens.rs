//! Access tokens, which are JWTs, and refresh tokens, which are derived and never stored.

use std::net::IpAddr;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use hmac::{Hmac, KeyInit, Mac};
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use secrecy::{ExposeSecret, SecretSlice, SecretString};
use serde::{Deserialize, Serialize};
use sha2::Sha256;
use uuid::Uuid;

use super::AccountError;
use crate::ids::{PlayerId, SessionId};

pub const ACCESS_TOKEN_SECONDS: u32 = 15 * 60;
pub const TICKET_SECONDS: u32 = 60 * 60;

const ALGORITHM: Algorithm = Algorithm::HS256;

/// What a JWT opens. It is the token's audience, so that one cannot pass for the other.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    #[serde(rename = "hiddenfleet:access")]
    Access,
    /// Event streams alone, since it travels in URLs.
    #[serde(rename = "hiddenfleet:events")]
    Ticket,
}

/// Who made a request, and from which session. Only a valid token gives one, so it is proof that
/// this player's fleet may be shown.
#[derive(Clone, Copy, Debug)]
pub struct Caller {
    id: PlayerId,
    session: SessionId,
}

impl Caller {
    pub fn id(self) -> PlayerId {
        self.id
    }

    pub fn session(self) -> SessionId {
        self.session
    }
}

/// What a refresh token holds.
#[derive(Clone, Copy)]
pub struct Refresh {
    /// The session's id, or its `refresh_id` if it has one.
    pub id: SessionId,
    /// How often the session had been refreshed.
    pub generation: i64,
}

#[derive(Serialize, Deserialize)]
struct Claims {
    sub: PlayerId,
    sid: SessionId,
    aud: Purpose,
    exp: u64,
}

pub struct Tokens {
    encoding: EncodingKey,
    /// Ours first, then the one that is accepted while the secret is rotated.
    decoding: Vec<DecodingKey>,
    validation: Validation,
    refresh_mac: Hmac<Sha256>,
}

impl Tokens {
    pub fn new(
        signing_key: &SecretSlice<u8>,
        other_secret: Option<&SecretString>,
        refresh_key: &SecretSlice<u8>,
    ) -> anyhow::Result<Self> {
        let mut validation = Validation::new(ALGORITHM);
        validation.leeway = 0;
        // `read` checks it.
        validation.validate_aud = false;
        let accepted = [signing_key.expose_secret()]
            .into_iter()
            .chain(other_secret.map(|secret| secret.expose_secret().as_bytes()));
        Ok(Self {
            encoding: EncodingKey::from_secret(signing_key.expose_secret())?,
            decoding: accepted.map(DecodingKey::from_secret).collect::<Result<_, _>>()?,
            validation,
            refresh_mac: Hmac::new_from_slice(refresh_key.expose_secret())?,
        })
    }

    pub fn sign(
        &self,
        player: PlayerId,
        session: SessionId,
        purpose: Purpose,
    ) -> Result<String, AccountError> {
        let seconds =
            if purpose == Purpose::Access { ACCESS_TOKEN_SECONDS } else { TICKET_SECONDS };
        let exp = jsonwebtoken::get_current_timestamp() + u64::from(seconds);
        let claims = Claims { sub: player, sid: session, aud: purpose, exp };
        jsonwebtoken::encode(&Header::new(ALGORITHM), &claims, &self.encoding)
            .map_err(|_| AccountError::Cryptography)
    }

    pub fn read(&self, token: &str, purpose: Purpose) -> Result<Caller, AccountError> {
        for key in &self.decoding {
            match jsonwebtoken::decode::<Claims>(token, key, &self.validation) {
                Ok(token) if token.claims.aud == purpose => {
                    return Ok(Caller { id: token.claims.sub, session: token.claims.sid });
                }
                Err(error) if matches!(error.kind(), ErrorKind::ExpiredSignature) => {
                    return Err(AccountError::ExpiredToken);
                }
                _ => {}
            }
        }
        Err(AccountError::InvalidToken)
    }

    /// The id, the generation, and an HMAC of the two.
    pub fn refresh(&self, Refresh { id, generation }: Refresh) -> String {
        let mut token = [id.0.as_bytes().as_slice(), &generation.to_be_bytes()].concat();
        token.extend(self.refresh_mac.clone().chain_update(&token).finalize().into_bytes());
        BASE64_URL_SAFE_NO_PAD.encode(token)
    }

    pub fn read_refresh(&self, token: &str) -> Option<Refresh> {
        let token = BASE64_URL_SAFE_NO_PAD.decode(token.trim()).ok()?;
        let (session, rest) = token.split_first_chunk()?;
        let (generation, tag) = rest.split_first_chunk()?;
        let mac = self.refresh_mac.clone().chain_update(session).chain_update(generation);
        mac.verify_slice(tag).ok()?;
        let id = SessionId(Uuid::from_bytes(*session));
        Some(Refresh { id, generation: i64::from_be_bytes(*generation) })
    }

    /// A keyed hash that differs for each player, so that it does not show who shares an address.
    pub fn address_hash(&self, player: PlayerId, address: IpAddr) -> i64 {
        let mac = self.refresh_mac.clone().chain_update(format!("address {player} {address}"));
        let hash = mac.finalize().into_bytes();
        i64::from_be_bytes(std::array::from_fn(|place| hash[place]))
    }
}
