//! One caller. Every answer that it gets is held to the OpenAPI document.

use reqwest::header::HeaderMap;
use reqwest::{Method, RequestBuilder};

use super::{PASSWORD, PATIENCE, Process, Value, contract, json, text};

#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    url: String,
    headers: Vec<(String, String)>,
    /// The last release's answers lack what the document has gained since.
    checks_answers: bool,
    pub session: Value,
}

impl Client {
    pub fn new(url: &str) -> Self {
        #[expect(deprecated, reason = "the other provider needs CMake to build")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        // With no certificates to load, a client is cheap.
        let http = reqwest::Client::builder()
            .no_proxy()
            .tls_certs_only([])
            .timeout(PATIENCE)
            .build()
            .unwrap();
        Self {
            http,
            url: url.to_owned(),
            headers: Vec::new(),
            checks_answers: true,
            session: Value::Null,
        }
    }

    pub fn with_session(&self, session: Value) -> Self {
        Self { session: session.clone(), ..self.with_token(text(&session["access_token"])) }
    }

    pub fn with_token(&self, token: &str) -> Self {
        self.with_header("authorization", &format!("Bearer {token}"))
    }

    pub fn with_header(&self, name: &str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.retain(|(held, _)| held != name);
        client.headers.push((name.to_owned(), value.to_owned()));
        client
    }

    /// The same caller, at another instance.
    pub fn on(&self, server: &Process) -> Self {
        Self { checks_answers: !server.is_last_release, ..self.at(&server.url) }
    }

    pub fn at(&self, url: &str) -> Self {
        Self { url: url.to_owned(), ..self.clone() }
    }

    pub fn id(&self) -> &str {
        text(&self.session["player"]["id"])
    }

    pub async fn get(&self, path: &str) -> Reply {
        self.send(Method::GET, path, "").await
    }

    pub async fn post(&self, path: &str, body: Value) -> Reply {
        self.send(Method::POST, path, body.to_string()).await
    }

    pub async fn put(&self, path: &str, body: Value) -> Reply {
        self.send(Method::PUT, path, body.to_string()).await
    }

    pub async fn patch(&self, path: &str, body: Value) -> Reply {
        self.send(Method::PATCH, path, body.to_string()).await
    }

    pub async fn delete(&self, path: &str) -> Reply {
        self.send(Method::DELETE, path, "").await
    }

    pub async fn refresh(&self) -> Reply {
        self.post("/v1/sessions/refresh", json!({"refresh_token": self.session["refresh_token"]}))
            .await
    }

    pub async fn log_in(&self, username: &str, password: &str) -> Reply {
        self.post("/v1/sessions", json!({"username": username, "password": password})).await
    }

    /// For a guest, or an account with the usual password.
    pub async fn rename(&self, username: &str) -> Reply {
        let body =
            json!({"username": username, "password": PASSWORD, "current_password": PASSWORD});
        self.put("/v1/me/credentials", body).await
    }

    /// With no body, and sent again for as long as a busy machine makes it a 503.
    pub async fn patiently(&self, method: Method, path: &str) -> Reply {
        let client = self.with_header("idempotency-key", &uuid::Uuid::new_v4().to_string());
        let answered = async || {
            Some(client.send(method.clone(), path, "").await).filter(|reply| reply.status != 503)
        };
        super::eventually("it is answered", answered).await
    }

    pub async fn send(&self, method: Method, path: &str, body: impl Into<Vec<u8>>) -> Reply {
        self.try_send(method, path, body).await.unwrap()
    }

    pub async fn try_send(
        &self,
        method: Method,
        path: &str,
        body: impl Into<Vec<u8>>,
    ) -> reqwest::Result<Reply> {
        let reply =
            Reply::read(self.request(method.clone(), path).body(body.into()).send().await?).await?;
        if self.checks_answers {
            contract::check(&method, path, &reply);
        }
        Ok(reply)
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.http.request(method, format!("{}{path}", self.url));
        self.headers.iter().fold(request, |request, (name, value)| request.header(name, value))
    }
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    pub body: Value,
}

impl Reply {
    pub async fn read(response: reqwest::Response) -> reqwest::Result<Self> {
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = response.text().await?;
        Ok(Self { status, headers, body: serde_json::from_str(&text).unwrap_or_default(), text })
    }

    /// Empty if it is absent.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn expect(self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        self.body
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        self.expect(200)
    }

    #[track_caller]
    pub fn created(self) -> Value {
        self.expect(201)
    }

    /// The contract has already checked that the status goes with the code.
    #[track_caller]
    pub fn refused(self, code: &str) -> Value {
        assert_eq!(self.body["code"], code, "{} {}", self.status, self.text);
        self.body
    }

    #[track_caller]
    pub fn invalid(self, field: &str) -> Value {
        let problem = self.refused("invalid_request");
        assert_eq!(problem["field"], field, "{problem}");
        problem
    }
}
