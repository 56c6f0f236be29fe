//! The services that this instance pushes to.

use std::sync::Arc;

use futures_util::future::join_all;
use secrecy::ExposeSecret;
use strum::IntoEnumIterator;
use tokio::time::timeout;
use url::Url;

use super::apns::Apns;
use super::fcm::Fcm;
use super::message::Message;
use super::refusal::{Refusal, Verdict};
use super::settings::{PushSettings, client};
use super::texts::Texts;
use super::web::{Web, service_at};
use crate::accounts::{PushService, Registration};
use crate::db::{Db, kept_secret};
use crate::notices::Subscription;
use crate::notices::deliveries::{Attempted, Deliveries, Route};
use crate::notices::queue::PATIENCE;

pub struct Pusher {
    fcm: Option<Fcm>,
    apns: Option<Apns>,
    web: Option<Web>,
    pub(super) texts: Texts,
    delay_seconds: u16,
    deliveries: Arc<Deliveries>,
}

impl Pusher {
    pub async fn new(
        db: &Db,
        settings: PushSettings,
        deliveries: Arc<Deliveries>,
    ) -> anyhow::Result<Self> {
        let PushSettings { fcm, apns, web, texts, delay_seconds } = settings;
        let web = match web {
            // It must never change, since a browser's subscription is bound to it.
            Some(web) => Some(Web::new(
                client().build()?,
                web,
                kept_secret(db, "vapid").await?.expose_secret(),
            )?),
            None => None,
        };
        Ok(Self { fcm, apns, web, texts, delay_seconds, deliveries })
    }

    pub fn services(&self) -> Vec<PushService> {
        let is_set_up = |service: &PushService| match service {
            PushService::Fcm => self.fcm.is_some(),
            PushService::Apns | PushService::ApnsSandbox => self.apns.is_some(),
            _ => self.web.is_some(),
        };
        PushService::iter().filter(is_set_up).collect()
    }

    pub fn subscribe(&self, subscription: Subscription) -> Subscription {
        subscription.with_pushes(self.services(), self.delay_seconds)
    }

    pub fn public_key(&self) -> Option<&str> {
        self.web.as_ref().map(|web| web.public_key.as_str())
    }

    /// `None` if pushes may not go to this endpoint.
    pub fn web_service_at(&self, endpoint: &Url) -> Option<PushService> {
        service_at(endpoint, self.web.as_ref().map(|web| &web.settings))
    }

    /// Sends each device a test at once, past the outbox.
    pub async fn test(&self, devices: &[Registration]) -> Vec<Result<(), Refusal>> {
        let test = async |to: &Registration| {
            self.send(to, &Message::test(to.locale(), &self.texts), 0).await
        };
        join_all(devices.iter().map(test)).await
    }

    pub(super) async fn send(
        &self,
        to: &Registration,
        message: &Message,
        seconds_retried: i32,
    ) -> Result<(), Refusal> {
        let outcome = (timeout(PATIENCE, self.hand_over(to, message, seconds_retried)).await)
            .unwrap_or_else(|_| Err(Refusal::passing("it did not answer in time")));
        let result = match outcome.as_ref().map_err(|refusal| refusal.verdict) {
            Ok(()) => Attempted::Accepted,
            Err(Verdict::DeadToken) => Attempted::DeadToken,
            Err(Verdict::Final) => Attempted::Refused,
            Err(Verdict::Retry(_)) => Attempted::Failed,
        };
        self.deliveries.note(Route::Push(to.service), result);
        outcome
    }

    async fn hand_over(
        &self,
        to: &Registration,
        message: &Message,
        seconds_retried: i32,
    ) -> Result<(), Refusal> {
        let token = to.token();
        let missing = |part| move || Refusal::lasting(format!("--push has no `{part}`"));
        match to.service {
            PushService::Fcm => {
                self.fcm.as_ref().ok_or_else(missing("fcm"))?.send(token, message).await
            }
            PushService::Apns | PushService::ApnsSandbox => {
                let apns = self.apns.as_ref().ok_or_else(missing("apns"))?;
                apns.send(token, to.service == PushService::ApnsSandbox, message, seconds_retried)
                    .await
            }
            _ => self.web.as_ref().ok_or_else(missing("web"))?.send(token, &to.keys, message).await,
        }
    }
}
