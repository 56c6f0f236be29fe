//! Database failures, reduced to what is safe to log.

use diesel::result::Error;

/// `lock_not_available` and `deadlock_detected`.
const LOCK_STATES: [&str; 2] = ["55P03", "40P01"];

/// The classes of SQLSTATE that pass: a lost connection, a read-only or timed-out transaction, a
/// rollback, a lack of resources, a state such as recovery, a shutdown, a failing disk.
const PASSING_CLASSES: [&str; 7] = ["08", "25", "40", "53", "55", "57", "58"];

/// Only an error's first line is kept: its detail can hold a whole row, fleets included.
#[derive(Clone, Debug, thiserror::Error)]
pub enum DbError {
    /// Down, full, busy or slow. Trying again later can work.
    #[error("the database is unavailable: {0}")]
    Unavailable(String),
    /// The work was undone because it met another transaction's lock. Trying again can work.
    #[error("the database is unavailable: a lock was held for too long")]
    LockedOut,
    /// Trying again will not help: it is a fault of ours, or data that was changed behind our back.
    #[error("the database refused or held something unexpected: {0}")]
    Broken(String),
}

impl DbError {
    pub(crate) fn timed_out() -> Self {
        Self::Unavailable("it did not answer in time".to_owned())
    }

    pub(super) fn overloaded() -> Self {
        Self::Unavailable("too much work is waiting for it".to_owned())
    }
}

impl From<Error> for DbError {
    fn from(error: Error) -> Self {
        match error {
            Error::DatabaseError(_, info) => match info.sqlstate() {
                Some(state) if LOCK_STATES.iter().any(|code| code.parse().ok() == Some(state)) => {
                    Self::LockedOut
                }
                Some(state) if !PASSING_CLASSES.contains(&state.class().as_str()) => {
                    Self::Broken(info.message().to_owned())
                }
                // With no SQLSTATE, the connection failed.
                _ => Self::Unavailable(info.message().to_owned()),
            },
            Error::BrokenTransactionManager | Error::RollbackErrorOnCommit { .. } => {
                Self::Unavailable("the transaction was lost".to_owned())
            }
            other => Self::Broken(other.to_string()),
        }
    }
}

/// How work on a connection can fail: with diesel's error, or with one that can hold ours.
pub trait Failure: From<Error> {
    type Lifted: From<DbError>;

    fn lift(self) -> Self::Lifted;
}

impl Failure for Error {
    type Lifted = DbError;

    fn lift(self) -> DbError {
        self.into()
    }
}

/// Lets an error type that holds a [`DbError`] be the error of work on a connection.
macro_rules! holds_db_error {
    ($error:ty) => {
        impl From<diesel::result::Error> for $error {
            fn from(error: diesel::result::Error) -> Self {
                $crate::db::DbError::from(error).into()
            }
        }

        impl $crate::db::Failure for $error {
            type Lifted = Self;

            fn lift(self) -> Self {
                self
            }
        }
    };
}
pub(crate) use holds_db_error;

impl Failure for DbError {
    type Lifted = Self;

    fn lift(self) -> Self {
        self
    }
}
