//! What a handler can reach.

use crate::accounts::Accounts;
use crate::config::ServeConfig;
use crate::db::Db;
use crate::games::Games;
use crate::lobby::Lobby;

pub struct App {
    pub accounts: Accounts,
    pub games: Games,
    pub lobby: Lobby,
    db: Db,
}

impl App {
    pub async fn new(db: Db, config: &ServeConfig) -> anyhow::Result<Self> {
        let accounts = Accounts::new(db.clone(), config.jwt_secret.as_ref()).await?;
        let games = Games::new(db.clone());
        Ok(Self { accounts, lobby: Lobby::new(games.clone()), games, db })
    }

    pub async fn check_ready(&self) -> Result<(), crate::db::DbError> {
        self.db.ping().await
    }
}
