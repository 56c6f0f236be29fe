//! What the team can do to a player, whose row is locked.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::credentials::digest;
use super::identities::void_all;
use super::player::{Kind, kind_is};
use super::profile::set_display_name;
use super::refreshing::{resume_sessions, suspend_sessions};
use super::renaming::{Renamer, rename};
use super::sessions::end_all;
use super::{AccountError, Accounts, DisplayName, Player, PlayerRef, RecoveryCode, Username};
use crate::db::schema::players;
use crate::db::{Conn, Time, now};
use crate::ids::{PlayerId, SessionId};

/// For good, or until a time. Gives the sessions that it ended.
pub async fn suspend(
    conn: &mut Conn,
    player: PlayerId,
    until: Option<Time>,
) -> QueryResult<Vec<SessionId>> {
    let suspended = (players::suspended.eq(true), players::suspended_until.eq(until));
    diesel::update(players::table.find(player)).set(suspended).execute(conn).await?;
    suspend_sessions(conn, player).await
}

pub async fn lift_suspension(conn: &mut Conn, player: &Player) -> QueryResult<()> {
    let lifted = (players::suspended.eq(false), players::suspended_until.eq(None::<Time>));
    diesel::update(players::table.find(player.id)).set(lifted).execute(conn).await?;
    resume_sessions(conn, player).await
}

/// Some of the players whose suspensions have run out.
pub async fn suspended_long_enough(conn: &mut Conn) -> QueryResult<Vec<PlayerId>> {
    let over = players::table.filter(players::suspended_until.le(now().nullable()));
    over.order(players::suspended_until).select(players::id).limit(100).load(conn).await
}

/// Leaves the code as the only way in. A guest becomes an account. Gives the sessions that it ended.
pub async fn reset_credentials(
    conn: &mut Conn,
    player: &Player,
    code: &RecoveryCode,
) -> Result<Vec<SessionId>, AccountError> {
    if player.external_id.is_some() {
        return Err(AccountError::Managed);
    }
    let reset = (
        kind_is(Kind::Account),
        players::password_hash.eq(None::<String>),
        players::recovery_hash.eq(digest(code)),
    );
    diesel::update(players::table.find(player.id)).set(reset).execute(conn).await?;
    super::addresses::forget_all(conn, player.id).await?;
    void_all(conn, player.id).await?;
    Ok(end_all(conn, player.id).await?)
}

pub enum NewNames {
    /// What is `None` stays.
    Given {
        username: Option<Username>,
        display_name: Option<DisplayName>,
    },
    NoDisplayName,
    /// A made-up username, and no display name.
    MadeUp,
}

impl Accounts {
    /// The player cannot take the old username back while it is held.
    pub async fn impose_names(
        &self,
        conn: &mut Conn,
        player: &Player,
        names: NewNames,
    ) -> Result<(), AccountError> {
        let username = match names {
            NewNames::Given { username, display_name } => {
                if let Some(name) = &display_name {
                    self.screen.check_display_name(name)?;
                    set_display_name(conn, player.id, Some(name)).await?;
                }
                username
            }
            NewNames::NoDisplayName => return Ok(set_display_name(conn, player.id, None).await?),
            NewNames::MadeUp => {
                set_display_name(conn, player.id, None).await?;
                Some(free_made_up_name(conn, player.guest).await?)
            }
        };
        match username {
            Some(name) => rename(conn, &self.screen, player.id, &name, Renamer::Team).await,
            None => Ok(()),
        }
    }
}

async fn free_made_up_name(conn: &mut Conn, is_guest: bool) -> QueryResult<Username> {
    loop {
        let name = Username::made_up(is_guest);
        if PlayerRef::Name(name.clone()).find(conn).await?.is_none() {
            return Ok(name);
        }
    }
}
