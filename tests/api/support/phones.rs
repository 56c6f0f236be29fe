//! Players' devices, and what they show.

use std::sync::Arc;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use web_push_native::p256::SecretKey;
use web_push_native::p256::elliptic_curve::sec1::ToEncodedPoint;

use super::push_services::{Push, PushServices, Service};
use super::{Client, Seat, TestServer, Value, WITH_KEY, json, text, until};

pub const DEVICE: &str = "/v1/sessions/current/device";
pub const SERVICES: [Service; 3] = [Service::Fcm, Service::Apns, Service::Web];

/// Every browser of the tests has these.
const BROWSER_KEY: [u8; 32] = [7; 32];
const BROWSER_SECRET: [u8; 16] = [251; 16];

pub fn browser_keys() -> Value {
    let key = SecretKey::from_slice(&BROWSER_KEY).unwrap().public_key().to_encoded_point(false);
    json!({"p256dh": BASE64_URL_SAFE_NO_PAD.encode(key), "auth": BASE64_URL_SAFE_NO_PAD.encode(BROWSER_SECRET)})
}

/// A push, whichever service has carried it.
#[derive(Debug, PartialEq)]
pub struct Shown {
    pub token: String,
    pub text: String,
    pub data: Value,
    pub badge: Value,
    /// A later push with the same tag replaces it.
    pub tag: Value,
    pub seconds_to_live: i64,
}

impl Push {
    /// As the app gets it.
    pub fn opened(&self) -> Value {
        if self.service != Service::Web {
            return self.json();
        }
        let key = SecretKey::from_slice(&BROWSER_KEY).unwrap();
        let plain = web_push_native::decrypt(self.body.to_vec(), &key, &BROWSER_SECRET.into());
        serde_json::from_slice(&plain.unwrap()).unwrap()
    }

    pub fn shown(&self) -> Shown {
        let mut payload = self.opened();
        let (words, data, badge, tag, seconds_to_live) = match self.service {
            Service::Fcm => {
                let message = &payload["message"];
                let (android, apple) = (&message["android"], &message["apns"]);
                let (badge, tag) = (
                    apple["payload"]["aps"]["badge"].clone(),
                    android["notification"]["tag"].clone(),
                );
                assert_eq!(apple["headers"]["apns-collapse-id"], tag);
                let ttl = text(&android["ttl"]).trim_end_matches('s').parse().unwrap();
                (message["notification"]["body"].clone(), message["data"].clone(), badge, tag, ttl)
            }
            Service::Apns => {
                let aps = payload.as_object_mut().unwrap().remove("aps").unwrap();
                let tag = Some(self.header("apns-collapse-id")).filter(|tag| !tag.is_empty());
                let expiry: i64 = self.header("apns-expiration").parse().unwrap();
                let ttl = expiry - chrono::Utc::now().timestamp();
                (aps["alert"]["body"].clone(), payload, aps["badge"].clone(), json!(tag), ttl)
            }
            Service::Web => {
                let tag = payload["tag"].take();
                assert_eq!(self.header("topic"), tag.as_str().unwrap_or_default().replace('-', ""));
                let ttl = self.header("ttl").parse().unwrap();
                (payload["body"].take(), payload["data"].take(), payload["badge"].take(), tag, ttl)
            }
        };
        let (token, text) = (self.token.clone(), text(&words).to_owned());
        Shown { token, text, data, badge, tag, seconds_to_live }
    }
}

impl PushServices {
    /// With the admin key.
    pub async fn server(&self, delay_seconds: u16, flags: &[&str]) -> TestServer {
        let setting = self.setting(delay_seconds).to_string();
        TestServer::with_flags(&[&WITH_KEY[..], &["--push", &setting], flags].concat()).await
    }

    /// For APNs, the token must be hexadecimal.
    pub fn device(&self, service: Service, token: &str, locale: &str) -> Value {
        let mut device = json!({"push_token": token, "platform": "phone", "locale": locale});
        device["service"] = format!("{service:?}").to_lowercase().into();
        if service == Service::Web {
            device["push_token"] = format!("{}/push/{token}", self.urls[&service]).into();
            device["keys"] = browser_keys();
        }
        device
    }

    pub async fn register(&self, player: &Client, service: Service, token: &str, locale: &str) {
        player.put(DEVICE, self.device(service, token, locale)).await.expect(204);
    }

    /// As an app that plays tournaments.
    pub async fn register_for_tournaments(&self, player: &Client, token: &str) {
        let mut device = self.device(Service::Fcm, token, "en");
        device["tournaments"] = true.into();
        player.put(DEVICE, device).await.expect(204);
    }

    /// Those since the last call, by token, once the outbox is empty. Waiting pushes fall due at once.
    pub async fn all_taken(&self, server: &TestServer) -> Vec<Push> {
        // One that is under way is due again in 15 s, and must not be sent twice.
        let hurry =
            "UPDATE push_outbox SET send_at = now() WHERE send_at > now() + interval '30 seconds';
            SELECT id FROM push_outbox LIMIT 1";
        until("no push waits", async || server.database.sql(hurry).await.is_empty()).await;
        let mut state = self.state();
        assert_eq!(state.broken, [""; 0]);
        let mut taken = std::mem::take(&mut state.taken);
        taken.sort_by(|one, other| one.token.cmp(&other.token));
        taken
    }

    pub async fn shown(&self, server: &TestServer) -> Vec<Shown> {
        self.all_taken(server).await.iter().map(Push::shown).collect()
    }

    /// Each as `token: text`.
    pub async fn texts(&self, server: &TestServer) -> Vec<String> {
        let shown = self.shown(server).await;
        shown.into_iter().map(|Shown { token, text, .. }| format!("{token}: {text}")).collect()
    }
}

/// A server that pushes after an hour, and two players with a phone each, whose token is their name.
pub struct Phones {
    pub services: Arc<PushServices>,
    pub server: TestServer,
    pub ana: Client,
    pub ben: Client,
}

impl Phones {
    pub async fn start() -> Self {
        Self::with(3600, &[]).await
    }

    pub async fn with(delay_seconds: u16, flags: &[&str]) -> Self {
        let services = PushServices::start().await;
        let server = services.server(delay_seconds, flags).await;
        let player = async |name: &str| {
            let sign_in = json!({"external_id": name, "display_name": name});
            let session = server.team().post("/admin/v1/sessions", sign_in).await.created();
            let player = server.anonymous().with_session(session);
            services.register(&player, Service::Fcm, name, "en").await;
            player
        };
        let (ana, ben) = (player("Ana").await, player("Ben").await);
        Self { services, server, ana, ben }
    }

    pub async fn texts(&self) -> Vec<String> {
        self.services.texts(&self.server).await
    }

    /// Gives Ana one more device, on a session of its own.
    pub async fn add_device(&self, service: Service, token: &str, locale: &str) -> Client {
        let session = self.server.member("Ana").await;
        self.services.register(&session, service, token, locale).await;
        session
    }

    /// Ben challenges Ana, which is pushed at once. Gives her seat.
    pub async fn challenge(&self) -> Seat {
        let game = self.ben.post("/v1/games", json!({"opponent": self.ana.id()})).await.created();
        Seat::new(&self.ana, &game)
    }
}
