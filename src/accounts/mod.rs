//! Players, their passwords, their sessions and the tokens that prove them.

mod password;
mod players;
mod sessions;
mod tokens;
mod username;

use secrecy::{ExposeSecret, SecretString};

pub use password::{BadPassword, Password};
pub use players::Player;
pub use sessions::Session;
pub use tokens::{ACCESS_TOKEN_SECONDS, Caller};
pub use username::{BadUsername, Username};

use self::password::Hasher;
use self::tokens::Tokens;
use crate::db::{Db, DbError, holds_db_error, kept_secret};
use crate::offload::Overloaded;

#[derive(Debug, thiserror::Error)]
pub enum AccountError {
    #[error("the username is taken")]
    UsernameTaken,
    #[error("the username or the password is wrong")]
    InvalidCredentials,
    #[error("the token is not valid")]
    InvalidToken,
    #[error("the token has expired")]
    ExpiredToken,
    #[error("a token or a hash could not be made")]
    Cryptography,
    #[error(transparent)]
    Overloaded(#[from] Overloaded),
    #[error(transparent)]
    Db(#[from] DbError),
}

holds_db_error!(AccountError);

pub struct Accounts {
    db: Db,
    tokens: Tokens,
    hasher: Hasher,
}

impl Accounts {
    pub async fn new(db: Db, jwt_secret: Option<&SecretString>) -> anyhow::Result<Self> {
        let signing_key = match jwt_secret {
            Some(secret) => secret.expose_secret().as_bytes().to_vec().into(),
            None => kept_secret(&db, "jwt").await?,
        };
        let tokens = Tokens::new(&signing_key, &kept_secret(&db, "refresh").await?)?;
        Ok(Self { db, tokens, hasher: Hasher::new() })
    }

    /// Takes no query.
    pub fn authenticate(&self, access_token: &str) -> Result<Caller, AccountError> {
        self.tokens.read_access(access_token)
    }
}
