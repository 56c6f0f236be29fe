//! How work on a game can fail.

use super::row::Damaged;
use crate::db::{DbError, holds_db_error};
use crate::offload::Overloaded;
use crate::play::Refused;

#[derive(Debug, thiserror::Error)]
pub enum GameError {
    #[error("there is no such game")]
    NotFound,
    #[error(transparent)]
    Damaged(#[from] Damaged),
    /// The transaction must be undone.
    #[error("the game changed after it was read")]
    Outdated,
    /// Nothing has been changed, so the caller can try again in a moment.
    #[error("another transaction has locked the game or one of its players")]
    Locked,
    /// Trying again has not helped.
    #[error("too many others are changing the game")]
    Busy,
    #[error(transparent)]
    Refused(#[from] Refused),
    #[error(transparent)]
    Overloaded(#[from] Overloaded),
    #[error("an event could not be written: {0}")]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Db(#[from] DbError),
}

holds_db_error!(GameError);

/// For work on many games: a damaged one is logged and skipped, so that it does not stop the rest.
pub fn unless_damaged<T>(outcome: Result<T, GameError>) -> Result<Option<T>, GameError> {
    match outcome {
        Err(GameError::Damaged(damaged)) => Ok(damaged.pass_over()),
        other => other.map(Some),
    }
}
