//! What a handler or a background job can reach.

use std::sync::Arc;

use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use secrecy::ExposeSecret;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::accounts::{AccountError, Accounts, Screen};
use crate::admin::{Actor, AdminKeys, Backend, Staff};
use crate::config::ServeConfig;
use crate::daily::DailyFleet;
use crate::db::{Db, DbError};
use crate::games::{Feed, Games, Reviews};
use crate::identity::Providers;
use crate::ids::SessionId;
use crate::lobby::Lobby;
use crate::notices::push::{PushSettings, Pusher};
use crate::notices::{self, Deliveries, Subscription};
use crate::ratings::Ratings;
use crate::reactions::ReactionKeys;
use crate::spectating::Spectating;

pub struct App {
    pub accounts: Accounts,
    pub providers: Providers,
    pub games: Arc<Games>,
    pub lobby: Lobby,
    pub ratings: Ratings,
    pub reviews: Reviews,
    pub daily: DailyFleet,
    pub spectating: Spectating,
    pub reaction_keys: ReactionKeys,
    pub pusher: Arc<Pusher>,
    pub feed: Arc<Feed>,
    pub db: Db,
    pub deliveries: Arc<Deliveries>,
    /// When each background job last succeeded, in Unix time.
    pub job_successes: Family<[(&'static str, &'static str); 1], Gauge>,
    /// Without them and without staff, nothing under `/admin` exists.
    pub admin_keys: Option<AdminKeys>,
    /// Cancelled when the server is to stop, which ends the streams.
    pub stopping: CancellationToken,
    /// Cancelled when a newer program wants to migrate the database. The server then stops.
    pub superseded: CancellationToken,
}

/// The optional settings, with their files read and their values checked, so that a mistake stops the start early.
pub struct TeamSettings {
    screen: Screen,
    admin_keys: Option<AdminKeys>,
    pub providers: Providers,
    pub subscription: Subscription,
    pub push: PushSettings,
    reaction_keys: ReactionKeys,
}

impl TeamSettings {
    pub fn read(config: &ServeConfig, sends_webhooks: bool) -> anyhow::Result<Self> {
        let screen = config.forbidden_names.as_deref().map(Screen::read).transpose()?;
        let providers = config.identity_providers.as_deref().map(Providers::new).transpose()?;
        let subscription = Subscription::new(&config.webhook_events, config.webhook_turn_delay)?;
        Ok(Self {
            subscription: if sends_webhooks { subscription } else { Subscription::default() },
            push: PushSettings::new(config.push.as_ref().map(ExposeSecret::expose_secret))?,
            reaction_keys: ReactionKeys::new(&config.reactions)?,
            screen: screen.unwrap_or_default(),
            providers: providers.unwrap_or_default(),
            admin_keys: config.admin_key.as_ref().map(AdminKeys::new).transpose()?,
        })
    }
}

impl App {
    pub async fn new(
        db: Db,
        config: &ServeConfig,
        team: TeamSettings,
        deliveries: Arc<Deliveries>,
    ) -> anyhow::Result<Self> {
        let accounts = Accounts::new(
            db.clone(),
            config.jwt_secret.as_ref(),
            config.jwt_other_secret.as_ref(),
            team.screen,
        )
        .await?;
        let pusher = Arc::new(Pusher::new(&db, team.push, deliveries.clone()).await?);
        let subscription = pusher.subscribe(team.subscription);
        deliveries.start_at_zero(&subscription);
        notices::note_subscription(&db, &subscription).await?;
        let feed = Arc::new(Feed::default());
        let games = Arc::new(Games::new(db.clone(), feed.clone(), subscription));
        let (lobby, ratings) = (Lobby::new(db.clone(), games.clone()), Ratings::new(db.clone()));
        Ok(Self {
            daily: DailyFleet::new(db.clone()),
            spectating: Spectating::new(db.clone(), games.clone()).await?,
            reaction_keys: team.reaction_keys,
            accounts,
            games,
            lobby,
            ratings,
            reviews: Reviews::new(),
            pusher,
            feed,
            db,
            deliveries,
            job_successes: Family::default(),
            admin_keys: team.admin_keys,
            providers: team.providers,
            stopping: CancellationToken::new(),
            superseded: CancellationToken::new(),
        })
    }

    pub fn backend<'a>(&'a self, actor: &'a Actor) -> Backend<'a> {
        Backend { db: &self.db, accounts: &self.accounts, games: &self.games, actor }
    }

    pub async fn has_admin_area(&self) -> Result<bool, DbError> {
        Ok(self.admin_keys.is_some() || Staff::any(&self.db).await?)
    }

    pub async fn check_ready(&self) -> Result<(), AccountError> {
        self.db.ping().await?;
        // No session has this id, so it fails only while tokens cannot be checked.
        self.accounts.check_session(SessionId(Uuid::nil()))
    }
}
