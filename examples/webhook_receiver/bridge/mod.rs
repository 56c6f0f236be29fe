//! Takes an event, and pushes it to each of the player's devices.

mod delivered;
mod event;
mod fcm;
mod words;

use std::net::TcpListener;
use std::time::Duration;

use actix_web::dev::Server;
use actix_web::web::{self, Bytes, Data};
use actix_web::{App, HttpRequest, HttpResponse, HttpServer};
use anyhow::Context;
use futures_util::future::join_all;
use reqwest::header::HeaderMap;
use serde_json::json;
use standardwebhooks::Webhook;

use self::delivered::Delivered;
use self::event::{Device, Event};
use self::fcm::{Fcm, Outcome};

/// HiddenFleet waits 10 s for the answer, and then sends the event again.
const PATIENCE: Duration = Duration::from_secs(8);
/// A hundred devices, each with the longest token.
const MOST_EVENT_BYTES: usize = 2 << 20;

pub struct Bridge {
    verifier: Webhook,
    http: reqwest::Client,
    fcm: Option<Fcm>,
    hiddenfleet_url: String,
    admin_key: Option<String>,
    delivered: Delivered,
}

impl Bridge {
    pub fn new(variable: impl Fn(&str) -> Option<String>) -> anyhow::Result<Self> {
        // It fails only if a provider is already installed.
        #[expect(deprecated, reason = "the other provider needs CMake to build")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let url = |name, usual: &str| {
            variable(name).as_deref().unwrap_or(usual).trim_end_matches('/').to_owned()
        };
        let secret =
            variable("HIDDENFLEET_WEBHOOK_SECRET").context("set HIDDENFLEET_WEBHOOK_SECRET")?;
        let fcm = variable("GOOGLE_APPLICATION_CREDENTIALS")
            .map(|file| Fcm::new(&file, &url("FCM_URL", "https://fcm.googleapis.com")))
            .transpose()?;
        // While the server's key is rotated, the variable holds two.
        let first = |keys: String| keys.split(',').next().map(|key| key.trim().to_owned());
        Ok(Self {
            verifier: Webhook::new(&secret)?,
            http: reqwest::Client::new(),
            fcm,
            hiddenfleet_url: url("HIDDENFLEET_URL", "http://127.0.0.1:8080"),
            admin_key: variable("HIDDENFLEET_ADMIN_KEY").and_then(first),
            delivered: Delivered::default(),
        })
    }

    pub fn serve(self, listener: TcpListener) -> std::io::Result<Server> {
        let bridge = Data::new(self);
        let app = move || {
            App::new()
                .app_data(bridge.clone())
                .app_data(web::PayloadConfig::new(MOST_EVENT_BYTES))
                .default_service(web::post().to(receive))
        };
        Ok(HttpServer::new(app).workers(1).disable_signals().listen(listener)?.run())
    }

    async fn push(&self, event_id: &str, event: &Event, device: &Device) -> anyhow::Result<()> {
        let Some(text) = words::text(event, device.locale.as_deref()) else { return Ok(()) };
        if self.delivered.has(event_id, &device.push_token) {
            return Ok(());
        }
        match &self.fcm {
            None => println!("to {} on {:?}: {text}", event.data.player.username, device.platform),
            Some(fcm) => match fcm.send(&self.http, event, &device.push_token, &text).await? {
                Outcome::Sent => {}
                Outcome::DeadToken => self.forget(&device.push_token).await?,
                Outcome::Refused(cause) => eprintln!("FCM will never take {event_id}: {cause:?}"),
            },
        }
        self.delivered.note(event_id, &device.push_token);
        Ok(())
    }

    async fn forget(&self, push_token: &str) -> anyhow::Result<()> {
        let Some(key) = &self.admin_key else {
            eprintln!("a push token is dead; set HIDDENFLEET_ADMIN_KEY to have it forgotten");
            return Ok(());
        };
        let request = self.http.post(format!("{}/admin/v1/devices/forget", self.hiddenfleet_url));
        let answer =
            request.bearer_auth(key).json(&json!({"push_tokens": [push_token]})).send().await?;
        answer.error_for_status().map(drop).context("a dead token could not be reported")
    }
}

/// After a 503 HiddenFleet sends the event again, so the bridge needs no queue of its own.
async fn receive(bridge: Data<Bridge>, request: HttpRequest, body: Bytes) -> HttpResponse {
    let header = |name| request.headers().get(name)?.to_str().ok();
    // The library wants another crate's headers.
    let copy = |name: &'static str| Some((name.parse().ok()?, header(name)?.parse().ok()?));
    let headers: HeaderMap = ["webhook-id", "webhook-timestamp", "webhook-signature"]
        .into_iter()
        .filter_map(copy)
        .collect();
    let (Ok(()), Some(id)) = (bridge.verifier.verify(&body, &headers), header("webhook-id")) else {
        return HttpResponse::Unauthorized().finish();
    };
    // The types that are for the team itself have another shape.
    let Ok(event) = serde_json::from_slice::<Event>(&body) else {
        return HttpResponse::NoContent().finish();
    };
    if bridge.fcm.is_none() && event.data.devices.is_empty() {
        println!("{} for {}, who has no device", event.kind, event.data.player.username);
    }
    let pushes = join_all(event.data.devices.iter().map(|device| bridge.push(id, &event, device)));
    let outcomes = tokio::time::timeout(PATIENCE, pushes).await.context("FCM is slow");
    match outcomes.and_then(anyhow::Result::<()>::from_iter) {
        Ok(()) => HttpResponse::NoContent().finish(),
        Err(error) => {
            eprintln!("{id} is to be sent again: {error:#}");
            HttpResponse::ServiceUnavailable().finish()
        }
    }
}
