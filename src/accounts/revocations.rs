//! Each instance's copy of the sessions that ended lately, so that checking a token takes no query.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use parking_lot::RwLock;

use super::AccountError;
use super::tokens::TICKET_SECONDS;
use crate::db::schema::sessions;
use crate::db::{COMMIT_LAG, Db, DbError, Time, now};
use crate::ids::SessionId;

/// A copy older than this is not trusted.
const FRESH_FOR: Duration = Duration::from_secs(5);

/// Until the last token of a session has expired, with room for clocks that differ.
const KEPT_FOR: Duration = Duration::from_secs(TICKET_SECONDS as u64 + 600);

#[derive(Default)]
pub struct Revocations(RwLock<State>);

#[derive(Default)]
struct State {
    /// When each became known here.
    ended: HashMap<SessionId, Instant>,
    /// When the last reading began, by our clock and by the database's.
    read_at: Option<(Instant, Time)>,
}

impl Revocations {
    pub fn check(&self, session: SessionId) -> Result<(), AccountError> {
        let state = self.0.read();
        if state.ended.contains_key(&session) {
            return Err(AccountError::InvalidToken);
        }
        match state.read_at {
            Some((read_at, _)) if read_at.elapsed() < FRESH_FOR => Ok(()),
            _ => Err(DbError::Unavailable("ended sessions could not be read".to_owned()).into()),
        }
    }

    /// For the instance that ended them, which need not wait for its next reading.
    pub fn note(&self, sessions: &[SessionId]) {
        self.0.write().ended.extend(sessions.iter().map(|&session| (session, Instant::now())));
    }

    /// Gives the sessions that ended since the last reading, and a few from just before.
    pub async fn read(&self, db: &Db) -> Result<Vec<SessionId>, DbError> {
        let (started, previous) = (Instant::now(), self.0.read().read_at);
        let (time, ended) = db
            .run(async |conn| {
                let time: Time = diesel::select(now()).get_result(conn).await?;
                // If the database's clock was set back, the last reading's time says nothing.
                let since = previous
                    .filter(|&(instant, then)| then + instant.elapsed() < time + FRESH_FOR)
                    .map_or(time - KEPT_FOR, |(_, then)| then - COMMIT_LAG);
                let ended: Vec<SessionId> = sessions::table
                    .filter(sessions::ended_at.gt(since))
                    .select(sessions::id)
                    .load(conn)
                    .await?;
                QueryResult::Ok((time, ended))
            })
            .await?;
        self.note(&ended);
        let mut state = self.0.write();
        state.ended.retain(|_, known| started.saturating_duration_since(*known) < KEPT_FOR);
        state.read_at = Some((started, time));
        Ok(ended)
    }
}
