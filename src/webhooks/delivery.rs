//! Posts the outbox's events until each is acknowledged or a day old.

use std::time::Duration;

use anyhow::{Context, ensure};
use chrono::TimeDelta;
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use futures_util::future::join_all;
use secrecy::ExposeSecret;
use serde_json::{Value, json};
use url::Url;
use uuid::Uuid;

use super::signature::Signer;
use crate::accounts::{Device, devices_of};
use crate::config::WebhookConfig;
use crate::db::schema::outbox;
use crate::db::{Conn, Db, DbError, Time, now};

const AT_ONCE: usize = 64;
const RECEIVER_PATIENCE: Duration = Duration::from_secs(10);
/// An event that an instance took and never settled is taken again after this.
const LEASE: TimeDelta = TimeDelta::seconds(15);
const GIVE_UP_AFTER: TimeDelta = TimeDelta::days(1);

pub struct Courier {
    url: Url,
    signer: Signer,
    client: reqwest::Client,
}

#[derive(Queryable)]
struct Parcel {
    id: Uuid,
    player: Uuid,
    payload: String,
    created_at: Time,
    taken_at: Time,
}

impl Courier {
    pub fn new(config: &WebhookConfig) -> anyhow::Result<Option<Self>> {
        let url = config.webhook_url.as_ref().map(|url| url.expose_secret().trim());
        let Some(url) = url.filter(|url| !url.is_empty()) else { return Ok(None) };
        let url = Url::parse(url).context("--webhook-url is not a URL")?;
        ensure!(
            matches!(url.scheme(), "http" | "https"),
            "--webhook-url starts with https:// or http://"
        );
        let signer = Signer::new(
            config.webhook_secret.as_ref().context("--webhook-url needs --webhook-secret")?,
        )?;
        let client = reqwest::Client::builder()
            .user_agent(concat!("HiddenFleet/", env!("CARGO_PKG_VERSION")))
            .redirect(reqwest::redirect::Policy::none())
            .timeout(RECEIVER_PATIENCE);
        Ok(Some(Self { url, signer, client: client.build()? }))
    }

    /// Sends all that is due. No connection to the database is held while a receiver thinks.
    pub async fn deliver(&self, db: &Db) -> Result<(), DbError> {
        loop {
            let (parcels, devices) = db.transaction(take_due).await?;
            if parcels.is_empty() {
                return Ok(());
            }
            let outcomes = join_all(parcels.iter().map(|parcel| self.post(parcel, &devices))).await;
            if let Some(cause) = outcomes.iter().find_map(|outcome| outcome.as_ref().err()) {
                tracing::warn!(cause, "the webhook receiver did not take an event");
            }
            let settled =
                parcels.iter().zip(outcomes).map(|(parcel, outcome)| (parcel, outcome.is_ok()));
            db.transaction(async |conn| settle(conn, settled).await).await?;
        }
    }

    async fn post(&self, parcel: &Parcel, devices: &[(Uuid, Device)]) -> Result<(), String> {
        let mut payload: Value =
            serde_json::from_str(&parcel.payload).map_err(|error| error.to_string())?;
        let own: Vec<_> = devices
            .iter()
            .filter(|(player, _)| *player == parcel.player)
            .map(|(_, device)| device)
            .collect();
        payload["data"]["devices"] = json!(own);
        let (id, timestamp, body) = (
            format!("msg_{}", parcel.id.simple()),
            parcel.taken_at.timestamp(),
            payload.to_string(),
        );
        let request = (self.client.post(self.url.clone()))
            .header("content-type", "application/json")
            .header("webhook-signature", self.signer.sign(&id, timestamp, &body))
            .header("webhook-id", id)
            .header("webhook-timestamp", timestamp);
        // The URL can hold a secret.
        let answer = request
            .body(body)
            .send()
            .await
            .map_err(|error| format!("{:#}", anyhow::Error::from(error.without_url())))?;
        answer.status().is_success().then_some(()).ok_or_else(|| answer.status().to_string())
    }
}

async fn take_due(conn: &mut Conn) -> QueryResult<(Vec<Parcel>, Vec<(Uuid, Device)>)> {
    let parcels: Vec<Parcel> = outbox::table
        .filter(outbox::send_at.le(now()))
        .order(outbox::send_at)
        .select((outbox::id, outbox::player_id, outbox::payload, outbox::created_at, now()))
        .limit(AT_ONCE as i64)
        .for_update()
        .skip_locked()
        .load(conn)
        .await?;
    let Some(first) = parcels.first() else { return Ok((parcels, Vec::new())) };
    let (ids, players): (Vec<Uuid>, Vec<Uuid>) =
        parcels.iter().map(|parcel| (parcel.id, parcel.player)).unzip();
    diesel::update(outbox::table.filter(outbox::id.eq_any(ids)))
        .set(outbox::send_at.eq(first.taken_at + LEASE))
        .execute(conn)
        .await?;
    Ok((parcels, devices_of(conn, &players).await?))
}

async fn settle(
    conn: &mut Conn,
    outcomes: impl Iterator<Item = (&Parcel, bool)>,
) -> QueryResult<()> {
    let mut done = Vec::new();
    for (parcel, delivered) in outcomes {
        let age = parcel.taken_at - parcel.created_at;
        if delivered {
            done.push(parcel.id);
        } else if age > GIVE_UP_AFTER {
            tracing::error!(id = %parcel.id, "a webhook event was dropped after a day of attempts");
            done.push(parcel.id);
        } else {
            let pause = (age / 4).clamp(TimeDelta::seconds(1), TimeDelta::minutes(10));
            diesel::update(outbox::table.find(parcel.id))
                .set(outbox::send_at.eq(parcel.taken_at + pause))
                .execute(conn)
                .await?;
        }
    }
    diesel::delete(outbox::table.filter(outbox::id.eq_any(done))).execute(conn).await.map(drop)
}
