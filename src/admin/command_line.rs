//! The operator's commands about a player or the staff, which work whether or not a server runs.

use std::sync::Arc;

use anyhow::Context;

use super::moderation::{Moderator, Suspension};
use crate::accounts::PlayerRef;
use crate::config::{DatabaseConfig, PlayerConfig};
use crate::db::Db;
use crate::db::migrations::ensure_current;
use crate::games::Games;
use crate::ids::PlayerId;
use crate::notices;
use crate::postgres::Database;

pub struct Connected {
    pub db: Db,
    // Last, so that a private PostgreSQL stops after its connections have closed.
    _database: Database,
}

impl Connected {
    pub async fn to(config: &DatabaseConfig) -> anyhow::Result<Self> {
        let database = Database::join_existing(config).await?;
        ensure_current(database.direct()).await?;
        Ok(Self { db: Db::open(database.direct(), 1, true).await?, _database: database })
    }
}

pub struct Admin {
    games: Arc<Games>,
    player: PlayerId,
    _connected: Connected,
}

impl Admin {
    pub async fn open(config: &PlayerConfig) -> anyhow::Result<Self> {
        let typed = config.username.trim();
        let sought = PlayerRef::new(typed).context("that is neither an id nor a username")?;
        let connected = Connected::to(&config.database).await?;
        let db = connected.db.clone();
        let player = db.run(async |conn| sought.find(conn).await).await?;
        let player = player.with_context(|| format!("no player is called {typed}"))?.id;
        let subscription =
            notices::noted_subscription(&db, config.webhooks.webhook_url.is_some()).await?;
        // Streams learn of a resigned game by their periodic check.
        let games = Games::new(db, Arc::default(), subscription);
        Ok(Self { games: Arc::new(games), player, _connected: connected })
    }

    pub async fn suspend(&self, terms: &Suspension) -> anyhow::Result<()> {
        Moderator::on_command_line(&self.games).suspend(self.player, terms).await?;
        Ok(())
    }

    pub async fn unsuspend(&self) -> anyhow::Result<()> {
        Moderator::on_command_line(&self.games).unsuspend(self.player).await?;
        Ok(())
    }

    /// Gives the recovery code to hand to the player.
    pub async fn reset_credentials(&self) -> anyhow::Result<String> {
        Ok(Moderator::on_command_line(&self.games).reset_credentials(self.player).await?.grouped())
    }
}
