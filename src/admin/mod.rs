//! What the team does to players and games, with a key or on the command line.

mod actor;
mod audit;
mod command_line;
mod figures;
mod games;
mod keys;
mod moderation;
mod players;
mod reports;
mod role;
mod staff;
mod status;
mod tournaments;

use std::sync::Arc;

pub use actor::Actor;
pub use audit::{AuditEntry, AuditFilter, forget_old_entries};
pub use command_line::{Admin, Connected};
pub use figures::{Counts, add_up_counts};
pub use keys::AdminKeys;
pub use moderation::{MOST_DAYS_SUSPENDED, MOST_REASON_CHARACTERS, Suspension, end_suspensions};
pub use role::Role;
pub use staff::Staff;
pub use status::Status;

use crate::accounts::{AccountError, Accounts, Player};
use crate::db::{Conn, Db, DbError, holds_db_error};
use crate::games::{GameError, Games};
use crate::ids::PlayerId;
use crate::lobby::LobbyError;
use crate::tournaments::TournamentError;

#[derive(Debug, thiserror::Error)]
pub enum AdminError {
    #[error("there is no such player")]
    UnknownPlayer,
    #[error("the deadline is too far ahead")]
    DeadlineTooFar,
    #[error("the game shares its deadline with its round")]
    SharedDeadline,
    #[error("this role can only make a deadline later")]
    EarlierDeadline,
    #[error("a suspension must end in the future, within {MOST_DAYS_SUSPENDED} days")]
    SuspensionEnd,
    #[error(transparent)]
    Tournament(#[from] TournamentError),
    #[error("the player is suspended, but a game is left open; run this again")]
    GameLeftOpen(#[source] GameError),
    #[error(transparent)]
    Account(#[from] AccountError),
    #[error(transparent)]
    Lobby(#[from] LobbyError),
    #[error(transparent)]
    Game(#[from] GameError),
    #[error(transparent)]
    Db(#[from] DbError),
}

holds_db_error!(AdminError);

/// All that a key can change. Each change is audited in its own transaction.
#[derive(Clone, Copy)]
pub struct Backend<'a> {
    pub db: &'a Db,
    pub accounts: &'a Accounts,
    pub games: &'a Arc<Games>,
    pub actor: &'a Actor,
}

async fn lock_player(conn: &mut Conn, id: PlayerId) -> Result<Player, AdminError> {
    Player::locked(conn, id).await?.ok_or(AdminError::UnknownPlayer)
}
