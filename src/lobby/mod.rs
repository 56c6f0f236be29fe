//! How two players meet.

mod idempotency;
mod invites;
mod seating;

use serde::Deserialize;
use utoipa::ToSchema;

pub use idempotency::IdempotencyKey;
pub use invites::InviteCode;
pub use seating::MOST_OPEN_GAMES;

use crate::db::{DbError, holds_db_error};
use crate::games::{GameError, Games};
use crate::rules::Side;

pub const TURN_SECONDS: std::ops::RangeInclusive<i32> = 5..=14 * DAY;
pub const DEFAULT_TURN_SECONDS: i32 = 3 * DAY;

const DAY: i32 = 24 * 60 * 60;

#[derive(Debug, thiserror::Error)]
pub enum LobbyError {
    #[error("the player has too many open games")]
    TooManyGames,
    #[error("someone else has accepted the invite")]
    InviteTaken,
    #[error("the invite is the player's own")]
    OwnInvite,
    #[error(transparent)]
    Game(#[from] GameError),
}

impl From<DbError> for LobbyError {
    fn from(error: DbError) -> Self {
        Self::Game(error.into())
    }
}

holds_db_error!(LobbyError);

/// Who fires first, as the game's creator sees it.
#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FirstShot {
    #[default]
    Random,
    You,
    Opponent,
}

impl FirstShot {
    fn side(self) -> Side {
        match self {
            Self::Random if rand::random() => Side::Host,
            Self::You => Side::Host,
            Self::Random | Self::Opponent => Side::Visitor,
        }
    }
}

/// What the creator of a game chooses.
#[derive(Clone, Copy)]
pub struct Settings {
    pub turn_seconds: i32,
    pub first_shot: FirstShot,
}

pub struct Lobby {
    games: Games,
}

impl Lobby {
    pub fn new(games: Games) -> Self {
        Self { games }
    }
}
