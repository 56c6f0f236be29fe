//! Carries wake-ups between instances by `NOTIFY`. That takes a global lock at commit, so wake-ups are
//! batched, and sent outside the games' transactions. A payload is ids in threes, a game and its players,
//! or else a JSON list of signals.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use diesel::sql_types::Text;
use diesel_async::RunQueryDsl;
use futures_util::StreamExt;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::{Change, Feed, Signal};
use crate::db::{Address, Channels, Conn, DbError, hold_schema};
use crate::ids::{GameId, PlayerId};

/// A payload ends at 8,000 bytes.
const CHANGES_PER_PAYLOAD: usize = 80;
/// A signal names one player at most, and so stays under 1,300 bytes.
const SIGNALS_PER_PAYLOAD: usize = 6;
const BETWEEN_BATCHES: Duration = Duration::from_millis(20);
const PATIENCE: Duration = Duration::from_secs(5);

diesel::define_sql_function! {
    /// Really returns `void`, which is never read.
    fn pg_notify(channel: Text, payload: Text) -> diesel::sql_types::Integer
}
diesel::define_sql_function!(fn pg_backend_pid() -> diesel::sql_types::Integer);

impl<Saved: Clone> Feed<Saved> {
    /// Runs until its connection is lost. Cancels `superseded` when a newer program wants the database.
    /// `note_change` hears of each game that another instance has changed, before its streams do.
    pub async fn relay(
        &self,
        address: &Address,
        superseded: &CancellationToken,
        note_change: impl Fn(GameId),
    ) -> Result<(), DbError> {
        // What gathered while there was no connection is left to the others' periodic check.
        self.unsent.lock().clear();
        self.unsent_signals.lock().clear();
        let mut conn = address.connect().await?;
        if !hold_schema(&mut conn).await? {
            superseded.cancel();
        }
        let channels = Channels::listen(&mut conn).await?;
        let own_process: i32 = diesel::select(pg_backend_pid()).get_result(&mut conn).await?;
        let mut next_batch = Instant::now();
        loop {
            let batch_due = async {
                sleep_until(next_batch).await;
                self.has_unsent.notified().await;
            };
            let heard = tokio::select! {
                heard = async { pin!(conn.notifications_stream()).next().await } => Some(heard.ok_or_else(lost)??),
                () = batch_due => None,
            };
            match heard {
                Some(heard) if heard.process_id == own_process => {}
                Some(heard) if heard.channel == channels.stop => superseded.cancel(),
                Some(heard) => self.hear(&heard.payload, &note_change),
                None => {
                    timeout(PATIENCE, self.send_batch(&mut conn, &channels.changes))
                        .await
                        .map_err(|_| lost())??;
                    next_batch = Instant::now() + BETWEEN_BATCHES;
                }
            }
        }
    }

    fn hear(&self, payload: &str, note_change: impl Fn(GameId)) {
        if let Ok(signals) = serde_json::from_str::<Vec<Signal>>(payload) {
            return signals.into_iter().for_each(|signal| self.signal_here(&Arc::new(signal)));
        }
        let ids: Vec<Uuid> = payload.split(' ').filter_map(|id| id.parse().ok()).collect();
        for &[game, one, other] in ids.as_chunks().0 {
            note_change(GameId(game));
            self.announce_here(
                Change { game: GameId(game), players: [one, other].map(PlayerId) },
                None,
            );
        }
    }

    async fn send_batch(&self, conn: &mut Conn, channel: &str) -> Result<(), DbError> {
        let changes: Vec<Change> = self.unsent.lock().drain().collect();
        for changes in changes.chunks(CHANGES_PER_PAYLOAD) {
            let mut payload = String::new();
            for id in changes.iter().flat_map(|it| [it.game.0, it.players[0].0, it.players[1].0]) {
                payload.push(' ');
                payload.push_str(id.simple().encode_lower(&mut Uuid::encode_buffer()));
            }
            diesel::select(pg_notify(channel, payload)).execute(conn).await?;
        }
        let signals = std::mem::take(&mut *self.unsent_signals.lock());
        for signals in signals.chunks(SIGNALS_PER_PAYLOAD) {
            let payload = serde_json::json!(Vec::from_iter(signals.iter().map(Arc::as_ref)));
            diesel::select(pg_notify(channel, payload.to_string())).execute(conn).await?;
        }
        Ok(())
    }
}

fn lost() -> DbError {
    DbError::Unavailable("the listening connection was lost".to_owned())
}
