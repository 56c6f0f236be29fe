//! A session: one login on one device, from its start to its end.

use chrono::TimeDelta;
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use super::devices::{self, DeviceColumns, Registration};
use super::tokens::Refresh;
use super::{AccountError, Accounts, Caller, Player, Purpose};
use crate::db::page::Page;
use crate::db::schema::sessions;
use crate::db::{Conn, Time, now};
use crate::ids::{PlayerId, SessionId};

/// One more login ends the session that was refreshed longest ago.
pub const MOST_SESSIONS: usize = 100;

/// For so long after signing in, a session can change the ways in without a password.
const FRESH_FOR: TimeDelta = TimeDelta::minutes(10);

pub struct Session {
    pub id: SessionId,
    pub player: Player,
    pub access_token: String,
    pub refresh_token: String,
}

/// A session whose transaction has yet to commit, and those that it ended.
pub struct Started {
    pub(super) session: Session,
    pub(super) ended: Vec<SessionId>,
}

impl Started {
    pub fn player(&self) -> PlayerId {
        self.session.player.id
    }
}

#[derive(Queryable)]
pub struct SessionInfo {
    pub id: SessionId,
    pub created_at: Time,
    pub refreshed_at: Time,
    pub device: Option<Registration>,
}

pub(super) fn live() -> diesel::dsl::Filter<sessions::table, diesel::dsl::IsNull<sessions::ended_at>>
{
    sessions::table.filter(sessions::ended_at.is_null())
}

impl Accounts {
    /// Gives false if the player has no such session.
    pub async fn end_session(
        &self,
        player: PlayerId,
        session: SessionId,
    ) -> Result<bool, AccountError> {
        let own = sessions::table
            .find(session)
            .filter(sessions::player_id.eq(player))
            .select(sessions::id);
        let end_own = async |conn: &mut Conn| {
            let found = own.load(conn).await?;
            end(conn, found).await
        };
        let ended = self.db.run(end_own).await?;
        self.revocations.note(&ended);
        Ok(!ended.is_empty())
    }

    /// The player's live sessions, newest first.
    pub async fn sessions(
        &self,
        player: PlayerId,
        after: Option<SessionId>,
        limit: usize,
    ) -> Result<Page<SessionInfo, SessionId>, AccountError> {
        let query = live()
            .filter(
                sessions::player_id
                    .eq(player)
                    .and(sessions::id.lt(after.unwrap_or(SessionId(Uuid::max())))),
            )
            .order(sessions::id.desc())
            .select((
                sessions::id,
                sessions::created_at,
                sessions::refreshed_at,
                devices::columns().nullable(),
            ))
            .limit(limit as i64 + 1);
        let found: Vec<SessionInfo> = self.db.run(async |conn| query.load(conn).await).await?;
        Ok(Page::by_key(found, limit, |session| session.id))
    }

    /// A push token belongs to its newest session, so a phone's last user is no longer told.
    pub async fn set_device(
        &self,
        caller: Caller,
        device: Option<Registration>,
    ) -> Result<(), AccountError> {
        let set = async |conn: &mut Conn| -> Result<(), AccountError> {
            if let Some(device) = &device {
                devices::claim_token(conn, device.token()).await?;
            }
            let own = diesel::update(live().find(caller.session()));
            Ok(own.set(DeviceColumns::from(device)).execute(conn).await.map(drop)?)
        };
        self.db.transaction(set).await
    }

    pub fn committed(&self, started: Started) -> Session {
        self.revocations.note(&started.ended);
        started.session
    }

    pub(super) async fn start_session(
        &self,
        conn: &mut Conn,
        player: Player,
        device: Option<Registration>,
    ) -> Result<Session, AccountError> {
        if player.suspended {
            return Err(AccountError::Suspended { until: player.suspended_until });
        }
        let others =
            live().filter(sessions::player_id.eq(player.id)).order(sessions::refreshed_at.desc());
        let surplus =
            others.offset(MOST_SESSIONS as i64 - 1).select(sessions::id).load(conn).await?;
        end(conn, surplus).await?;
        let id = SessionId(Uuid::now_v7());
        diesel::insert_into(sessions::table)
            .values((
                sessions::id.eq(id),
                sessions::player_id.eq(player.id),
                DeviceColumns::from(device),
            ))
            .execute(conn)
            .await?;
        self.issue(player, id, Refresh { id, generation: 0 })
    }

    pub(super) fn issue(
        &self,
        player: Player,
        session: SessionId,
        refresh: Refresh,
    ) -> Result<Session, AccountError> {
        Ok(Session {
            id: session,
            access_token: self.tokens.sign(player.id, session, Purpose::Access)?,
            refresh_token: self.tokens.refresh(refresh),
            player,
        })
    }
}

/// The caller's session, as it is now.
pub(super) struct OwnSession {
    pub refresh: Refresh,
    pub device: Option<Registration>,
    age: TimeDelta,
}

impl OwnSession {
    /// `None` if it has ended.
    pub async fn of(conn: &mut Conn, caller: Caller) -> QueryResult<Option<Self>> {
        let columns = (
            sessions::refresh_id,
            sessions::generation,
            devices::columns().nullable(),
            sessions::created_at,
            now(),
        );
        let row: Option<(Option<SessionId>, _, _, Time, Time)> =
            live().find(caller.session()).select(columns).first(conn).await.optional()?;
        Ok(row.map(|(refresh_id, generation, device, created_at, time)| Self {
            refresh: Refresh { id: refresh_id.unwrap_or(caller.session()), generation },
            device,
            age: time - created_at,
        }))
    }

    /// Whoever steals a session must not be able to take the account with it. A guest has no way to
    /// sign in again, and so is exempt.
    pub fn ensure_fresh(&self, player: &Player) -> Result<(), AccountError> {
        (player.guest || self.age <= FRESH_FOR).then_some(()).ok_or(AccountError::SignInAgain)
    }
}

/// Ends them for good, those that a suspension has ended too. Gives the ids of those that were live.
pub(super) async fn end_all(conn: &mut Conn, player: PlayerId) -> QueryResult<Vec<SessionId>> {
    let suspended =
        sessions::table.filter(sessions::player_id.eq(player).and(sessions::is_suspended));
    diesel::update(suspended).set(sessions::is_suspended.eq(false)).execute(conn).await?;
    let ids = live().filter(sessions::player_id.eq(player)).select(sessions::id).load(conn).await?;
    end(conn, ids).await
}

pub(super) async fn end(conn: &mut Conn, ids: Vec<SessionId>) -> QueryResult<Vec<SessionId>> {
    if !ids.is_empty() {
        let ending = (sessions::ended_at.eq(now().nullable()), DeviceColumns::default());
        diesel::update(live().filter(sessions::id.eq_any(&ids))).set(ending).execute(conn).await?;
    }
    Ok(ids)
}
