//! FCM, APNs and a Web Push service, on loopback. Each refuses what its maker's docs or the RFCs refuse.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::service::service_fn;
use hyper::{HeaderMap, Request, Response, Version};
use hyper_util::rt::{TokioExecutor, TokioIo};
use hyper_util::server::conn::auto::Builder;
use jsonwebtoken::jwk::Jwk;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Validation};
use parking_lot::{Mutex, MutexGuard};
use serde_json::{Value, json};
use tokio::net::TcpListener;

const ACCOUNT_KEY: &str = include_str!("../../certificates/server.key");
const MOST_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Service {
    Fcm,
    Apns,
    Web,
}

pub struct Push {
    pub service: Service,
    /// For Web Push, the last part of the endpoint.
    pub token: String,
    pub headers: HeaderMap,
    pub body: Bytes,
}

/// A status, a body, and the seconds of `Retry-After`.
pub type Answer = (u16, Value, Option<u32>);

#[derive(Default)]
pub struct State {
    pub taken: Vec<Push>,
    /// The token of each request that was in order, taken or not.
    pub attempts: Vec<String>,
    /// The rules that requests have broken.
    pub broken: Vec<&'static str>,
    /// What the next pushes to a token are answered.
    pub scripts: HashMap<String, VecDeque<Answer>>,
    pub delays: HashMap<Service, Duration>,
    pub grants: usize,
    /// The `Authorization` headers that FCM takes. A new grant leaves the earlier ones good.
    pub access: HashSet<String>,
    pub refuses_grants: bool,
    /// The `Authorization` headers of APNs and Web Push that were found good.
    pub signatures: HashSet<(Service, String)>,
}

pub struct PushServices {
    pub urls: HashMap<Service, String>,
    apns_key: String,
    state: Mutex<State>,
}

fn must(holds: bool, rule: &'static str) -> Result<(), &'static str> {
    holds.then_some(()).ok_or(rule)
}

fn claims(token: &str, key: &DecodingKey, algorithm: Algorithm) -> Result<Value, &'static str> {
    let mut validation = Validation::new(algorithm);
    validation.validate_aud = false;
    validation.required_spec_claims.clear();
    jsonwebtoken::decode(token, key, &validation).map(|it| it.claims).or(Err("a wrong signature"))
}

fn public_half(key: &EncodingKey, algorithm: Algorithm) -> DecodingKey {
    DecodingKey::from_jwk(&Jwk::from_encoding_key(key, algorithm).unwrap()).unwrap()
}

fn seconds_ahead(time: &Value) -> i64 {
    time.as_i64().unwrap_or(0) - chrono::Utc::now().timestamp()
}

impl Push {
    /// Empty if it is absent.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_default()
    }
}

impl PushServices {
    pub async fn start() -> Arc<Self> {
        let (mut urls, mut listeners) = (HashMap::new(), Vec::new());
        for service in [Service::Fcm, Service::Apns, Service::Web] {
            let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
            urls.insert(service, format!("http://{}", listener.local_addr().unwrap()));
            listeners.push((service, listener));
        }
        let apns_key =
            rcgen::KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256).unwrap().serialize_pem();
        let services = Arc::new(Self { urls, apns_key, state: Mutex::default() });
        for (service, listener) in listeners {
            tokio::spawn(services.clone().serve(service, listener));
        }
        services
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }

    /// The value of `--push`.
    pub fn setting(&self, delay_seconds: u16) -> Value {
        let account = json!({"type": "service_account", "project_id": "fleet", "client_email": "push@example.com",
            "private_key": ACCOUNT_KEY, "token_uri": format!("{}/token", self.urls[&Service::Fcm])});
        json!({
            "fcm": {"service_account": account, "url": self.urls[&Service::Fcm]},
            "apns": {"key": self.apns_key, "key_id": "KEY4567890", "team_id": "TEAM567890",
                "topic": "com.example.fleet", "url": self.urls[&Service::Apns]},
            "web": {"contact": "mailto:ops@example.com", "also_to": [self.urls[&Service::Web]]},
            "delay_seconds": delay_seconds,
        })
    }

    async fn serve(self: Arc<Self>, service: Service, listener: TcpListener) {
        while let Ok((stream, _)) = listener.accept().await {
            let services = self.clone();
            let answer = service_fn(move |request| services.clone().answer(service, request));
            let server = Builder::new(TokioExecutor::new());
            tokio::spawn(server.serve_connection(TokioIo::new(stream), answer).into_owned());
        }
    }

    async fn answer(
        self: Arc<Self>,
        service: Service,
        request: Request<Incoming>,
    ) -> hyper::Result<Response<Full<Bytes>>> {
        let (head, body) = request.into_parts();
        let (path, body) = (head.uri.path(), body.collect().await?.to_bytes());
        let token = path.rsplit('/').next().unwrap().to_owned();
        let mut push = Push { service, token, headers: head.headers, body };
        let checked = match service {
            Service::Fcm if path == "/token" => self.grant(&push.body).map(Some),
            Service::Fcm => self.check_fcm(path, &mut push),
            Service::Apns => self.check_apns(path, head.version, &push).map(|()| None),
            Service::Web => self.check_web(&push).map(|()| None),
        };
        let (status, body, retry_after) = match checked {
            Ok(Some(answer)) => answer,
            Ok(None) => self.take(push).await,
            Err(rule) => {
                self.state().broken.push(rule);
                (400, json!({"reason": rule}), None)
            }
        };
        let mut response = Response::builder().status(status).header("location", "/elsewhere");
        if let Some(seconds) = retry_after {
            response = response.header("retry-after", seconds);
        }
        Ok(response.body(body.to_string().into()).unwrap())
    }

    async fn take(&self, push: Push) -> Answer {
        let delay = self.state().delays.get(&push.service).copied();
        self.state().attempts.push(push.token.clone());
        tokio::time::sleep(delay.unwrap_or_default()).await;
        let mut state = self.state();
        state.scripts.get_mut(&push.token).and_then(VecDeque::pop_front).unwrap_or_else(|| {
            let status = if push.service == Service::Web { 201 } else { 200 };
            state.taken.push(push);
            (status, json!({}), None)
        })
    }

    fn grant(&self, form: &[u8]) -> Result<Answer, &'static str> {
        let form: HashMap<_, _> = url::form_urlencoded::parse(form).collect();
        must(form["grant_type"] == "urn:ietf:params:oauth:grant-type:jwt-bearer", "grant_type")?;
        let key = EncodingKey::from_rsa_pem(ACCOUNT_KEY.as_bytes()).unwrap();
        let claims =
            claims(&form["assertion"], &public_half(&key, Algorithm::RS256), Algorithm::RS256)?;
        must(claims["iss"] == "push@example.com", "the assertion's iss")?;
        must(
            claims["aud"] == format!("{}/token", self.urls[&Service::Fcm]),
            "the assertion's aud",
        )?;
        must(claims["scope"] == "https://www.googleapis.com/auth/firebase.messaging", "scope")?;
        must((1..=3600).contains(&seconds_ahead(&claims["exp"])), "an assertion lasts an hour")?;
        let mut state = self.state();
        if state.refuses_grants {
            let error =
                json!({"error": "invalid_grant", "error_description": "Invalid JWT Signature."});
            return Ok((400, error, None));
        }
        state.grants += 1;
        let token = format!("grant-{}", state.grants);
        state.access.insert(format!("Bearer {token}"));
        Ok((200, json!({"access_token": token, "expires_in": 3599}), None))
    }

    fn check_fcm(&self, path: &str, push: &mut Push) -> Result<Option<Answer>, &'static str> {
        must(path == "/v1/projects/fleet/messages:send", "FCM's path")?;
        if !self.state().access.contains(push.header("authorization")) {
            return Ok(Some((401, json!({"error": {"status": "UNAUTHENTICATED"}}), None)));
        }
        let message = push.json()["message"].take();
        push.token = message["token"].as_str().ok_or("a message needs a token")?.to_owned();
        let data = message["data"].as_object().ok_or("data")?;
        must(data.values().all(Value::is_string), "data holds strings")?;
        let is_reserved = |key: &String| {
            ["from", "message_type", "google.", "gcm."].iter().any(|word| key.starts_with(word))
        };
        must(!data.keys().any(is_reserved), "a reserved key")?;
        let mut apple = message["apns"]["headers"].as_object().into_iter().flatten();
        must(apple.all(|(_, value)| value.is_string()), "headers are strings")?;
        let ttl = message["android"]["ttl"].as_str().and_then(|ttl| ttl.strip_suffix('s'));
        let ttl: u32 = ttl.and_then(|ttl| ttl.parse().ok()).ok_or("ttl is a duration")?;
        must(ttl <= 2_419_200, "ttl is at most four weeks")?;
        must(push.body.len() <= MOST_BYTES, "FCM's size").map(|()| None)
    }

    fn check_apns(&self, path: &str, version: Version, push: &Push) -> Result<(), &'static str> {
        must(version == Version::HTTP_2, "APNs speaks HTTP/2 alone")?;
        let token = path.strip_prefix("/3/device/").ok_or("BadPath")?;
        must(hex::decode(token).is_ok(), "BadDeviceToken")?;
        must(push.header("apns-topic") == "com.example.fleet", "BadTopic")?;
        must(push.header("apns-push-type") == "alert", "InvalidPushType")?;
        must(push.header("apns-collapse-id").len() <= 64, "BadCollapseId")?;
        must(push.header("apns-expiration").parse::<u32>().is_ok(), "BadExpirationDate")?;
        must(push.json()["aps"].is_object(), "PayloadEmpty")?;
        must(push.body.len() <= MOST_BYTES, "PayloadTooLarge")?;
        self.check_once(push, |signature| {
            let token = signature.strip_prefix("bearer ").ok_or("MissingProviderToken")?;
            let key = EncodingKey::from_ec_pem(self.apns_key.as_bytes()).unwrap();
            let claims = claims(token, &public_half(&key, Algorithm::ES256), Algorithm::ES256)?;
            let key_id = jsonwebtoken::decode_header(token).unwrap().kid;
            must(key_id.as_deref() == Some("KEY4567890"), "InvalidProviderToken")?;
            must(claims["iss"] == "TEAM567890", "InvalidProviderToken")?;
            must((-3600..=0).contains(&seconds_ahead(&claims["iat"])), "ExpiredProviderToken")
        })
    }

    fn check_web(&self, push: &Push) -> Result<(), &'static str> {
        must(push.token != "elsewhere", "a redirect was followed")?;
        must(push.header("ttl").parse::<u32>().is_ok(), "RFC 8030 needs a TTL")?;
        let topic = push.header("topic");
        must(topic.len() <= 32 && BASE64_URL_SAFE_NO_PAD.decode(topic).is_ok(), "BadWebPushTopic")?;
        must(push.header("content-encoding") == "aes128gcm", "RFC 8291's encoding")?;
        must((104..=MOST_BYTES).contains(&push.body.len()), "a Web Push's size")?;
        let record_size = u32::from_be_bytes(push.body[16..20].try_into().unwrap());
        must(
            push.body[20] == 65 && record_size as usize > push.body.len() - 86,
            "RFC 8291's header",
        )?;
        self.check_once(push, |signature| {
            let parts = signature.strip_prefix("vapid t=").and_then(|rest| rest.split_once(", k="));
            let (token, key) = parts.ok_or("BadAuthorizationHeader")?;
            let key = BASE64_URL_SAFE_NO_PAD.decode(key).or(Err("BadVapidPublicKey"))?;
            let claims = claims(token, &DecodingKey::from_ec_der(&key), Algorithm::ES256)?;
            must(claims["aud"] == self.urls[&Service::Web], "aud is the endpoint's origin")?;
            must(claims["sub"] == "mailto:ops@example.com", "sub is the contact")?;
            must((1..86_400).contains(&seconds_ahead(&claims["exp"])), "exp is under 24 hours")
        })
    }

    /// Checking a signature is slow, and the same one comes with many pushes.
    fn check_once(
        &self,
        push: &Push,
        check: impl Fn(&str) -> Result<(), &'static str>,
    ) -> Result<(), &'static str> {
        let signature = (push.service, push.header("authorization").to_owned());
        if !self.state().signatures.contains(&signature) {
            check(&signature.1)?;
            self.state().signatures.insert(signature);
        }
        Ok(())
    }
}
