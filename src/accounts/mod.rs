//! Players, their passwords, their sessions and the tokens that prove them.

mod addresses;
pub mod blocks;
mod credentials;
mod devices;
mod directory;
mod forgetting;
mod identities;
mod lookup;
mod membership;
pub mod moderation;
mod muting;
mod names;
mod outsiders;
mod participant;
mod password;
mod player;
mod presence;
mod profile;
mod refreshing;
mod renaming;
pub mod reports;
mod revocations;
pub mod service_days;
mod sessions;
pub mod tidying;
mod tokens;

use secrecy::{ExposeSecret, SecretString};

pub use credentials::{RecoveryCode, Secured};
pub use devices::{
    Addressee, Device, MOST_PUSHED_DEVICES, PushService, Registration, addressees,
    forget_dead_tokens, forget_push_tokens, pushed_devices,
};
#[cfg(fuzzing)]
pub use directory::{Arrival, Match};
pub use forgetting::forget_player;
pub use identities::Link;
pub use lookup::PlayerRef;
pub use names::{BadDisplayName, BadUsername, DisplayName, NameField, Screen, UnfitName, Username};
pub use outsiders::{ExternalId, Newcomer};
pub use participant::{PARTICIPANT_WITH_ID, ParticipantIn, ParticipantType, participants};
pub use password::{BadPassword, Password};
pub use player::{Challengers, Player};
pub use presence::{count_online, online};
pub use profile::{Avatar, ProfileChange};
pub use renaming::free_old_names;
pub use sessions::{MOST_SESSIONS, Session, SessionInfo};
pub use tokens::{ACCESS_TOKEN_SECONDS, Caller, Purpose, TICKET_SECONDS};

use self::password::Hasher;
use self::presence::Sightings;
use self::revocations::Revocations;
use self::tokens::Tokens;
use crate::db::{Db, DbError, Time, Work, holds_db_error, kept_secret};
use crate::ids::SessionId;
use crate::offload::Overloaded;

#[derive(Debug, thiserror::Error)]
pub enum AccountError {
    #[error("the username is taken")]
    UsernameTaken,
    #[error("the username was given up lately")]
    UsernameHeld,
    #[error(transparent)]
    UnfitName(#[from] UnfitName),
    #[error("the username or the password is wrong")]
    InvalidCredentials,
    #[error("the player is suspended")]
    Suspended { until: Option<Time> },
    #[error("the current password is needed")]
    PasswordNeeded,
    #[error("the current password is wrong")]
    WrongCurrentPassword,
    #[error("a guest cannot choose a username")]
    GuestsName,
    #[error("the session signed in too long ago to change the ways in")]
    SignInAgain,
    #[error("the identity was voided with a change of password, and has not been linked again")]
    VoidIdentity,
    #[error("the team's own backend manages this player, who can have no other way in")]
    Managed,
    #[error(transparent)]
    BadUsername(#[from] BadUsername),
    #[error(transparent)]
    BadDisplayName(#[from] BadDisplayName),
    #[error("the identity is another player's")]
    IdentityTaken,
    #[error("the player has another identity of this provider")]
    ProviderLinked,
    #[error("the player would have no way in")]
    LastWayIn,
    #[error("the guest's token is not valid")]
    InvalidGuestToken { has_expired: bool },
    #[error("the guest's token is an account's")]
    NotAGuest,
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
    screen: Screen,
    revocations: Revocations,
    sightings: Sightings,
}

impl Accounts {
    pub async fn new(
        db: Db,
        jwt_secret: Option<&SecretString>,
        other_secret: Option<&SecretString>,
        screen: Screen,
    ) -> anyhow::Result<Self> {
        let signing_key = match jwt_secret {
            Some(secret) => secret.expose_secret().as_bytes().to_vec().into(),
            None => kept_secret(&db, "jwt").await?,
        };
        let tokens = Tokens::new(&signing_key, other_secret, &kept_secret(&db, "refresh").await?)?;
        let accounts = Self {
            db,
            tokens,
            hasher: Hasher::new(),
            screen,
            revocations: Revocations::default(),
            sightings: Sightings::default(),
        };
        accounts.read_ended().await?;
        Ok(accounts)
    }

    /// Takes no query.
    pub fn authenticate(&self, token: &str, purpose: Purpose) -> Result<Caller, AccountError> {
        let caller = self.tokens.read(token, purpose)?;
        self.check_session(caller.session())?;
        self.note_seen(caller.id());
        Ok(caller)
    }

    /// Fails if the session has ended, or if that cannot be known.
    pub fn check_session(&self, session: SessionId) -> Result<(), AccountError> {
        self.revocations.check(session)
    }

    pub fn ticket(&self, caller: Caller) -> Result<String, AccountError> {
        self.tokens.sign(caller.id(), caller.session(), Purpose::Ticket)
    }

    /// Learns of the sessions that other instances ended, and gives the latest.
    pub async fn read_ended(&self) -> Result<Vec<SessionId>, DbError> {
        self.revocations.read(&self.db.for_work(Work::Shared)).await
    }

    pub fn note_ended(&self, sessions: &[SessionId]) {
        self.revocations.note(sessions);
    }
}
