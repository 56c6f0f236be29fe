//! What a handler or a background job can reach.

use std::sync::Arc;

use diesel_async::RunQueryDsl;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::accounts::{AccountError, Accounts};
use crate::config::ServeConfig;
use crate::db::{Db, now};
use crate::feed::Feed;
use crate::games::{self, GameError, Games};
use crate::lobby::{self, Lobby};
use crate::privacy;
use crate::ratings::{Ratings, conduct};
use crate::reviews::Reviews;

pub struct App {
    pub accounts: Accounts,
    pub games: Arc<Games>,
    pub lobby: Lobby,
    pub ratings: Ratings,
    pub reviews: Reviews,
    pub feed: Arc<Feed>,
    pub db: Db,
    /// Cancelled when the server is to stop, which ends the streams.
    pub stopping: CancellationToken,
}

impl App {
    /// `notifies` says whether changes are written to the webhooks' outbox.
    pub async fn new(db: Db, config: &ServeConfig, notifies: bool) -> anyhow::Result<Self> {
        let accounts =
            Accounts::new(db.clone(), config.jwt_secret.as_ref(), config.jwt_other_secret.as_ref())
                .await?;
        let feed = Arc::new(Feed::default());
        let games = Arc::new(Games::new(db.clone(), feed.clone(), notifies));
        let (lobby, ratings) = (Lobby::new(db.clone(), games.clone()), Ratings::new(db.clone()));
        Ok(Self {
            accounts,
            games,
            lobby,
            ratings,
            reviews: Reviews::new(),
            feed,
            db,
            stopping: CancellationToken::new(),
        })
    }

    pub async fn check_ready(&self) -> Result<(), AccountError> {
        self.db.ping().await?;
        // No session has this id, so it fails only while tokens cannot be checked.
        self.accounts.check_session(Uuid::nil())
    }

    /// Clears what has outlived its use.
    pub async fn tidy(&self) -> Result<(), GameError> {
        let time = self.db.run(async |conn| diesel::select(now()).get_result(conn).await).await?;
        while self.accounts.tidy_sessions(time).await? > 0 {}
        while let guests @ [_, ..] = &self.accounts.abandoned_guests(time).await?[..] {
            for &guest in guests {
                privacy::delete_player(&self.accounts, &self.games, guest).await?;
            }
        }
        while self.db.run(async |conn| lobby::forget_old_keys(conn, time).await).await? > 0 {}
        self.db.run(async |conn| conduct::tidy(conn, time).await).await?;
        Ok(self.db.run(async |conn| games::forget_outages(conn, time).await).await?)
    }
}
