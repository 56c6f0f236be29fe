//! Errors, the framework's too, and what browsers may read.

use reqwest::Method;

use crate::support::*;

#[actix_web::test]
async fn a_wrong_path_or_method_is_a_problem() {
    let server = TestServer::start().await;
    let ana = server.guest().await;
    for path in ["/v1/nothing", "/v1/games/42", "/docs/nothing"] {
        ana.get(path).await.refused("not_found");
    }
    let reply = ana.delete("/v1/games").await;
    assert_eq!(reply.header("allow"), "GET, HEAD, POST");
    reply.refused("method_not_allowed");
    assert_eq!(
        ana.request(Method::DELETE, "/v1/sessions/refresh").send().await.unwrap().status(),
        405
    );
    ana.delete("/v1/sessions/nothing").await.refused("not_found");
    ana.delete("/openapi.json").await.refused("method_not_allowed");
    assert_eq!(ana.send(Method::HEAD, "/healthz", "").await.status, 200);
}

#[actix_web::test]
async fn a_body_is_read_as_people_send_it() {
    let server = TestServer::start().await;
    let ana = server.guest().await.with_header("content-type", "application/x-www-form-urlencoded");
    let padded = format!("{{}}{}", " ".repeat(16 * 1024 - 2));
    for body in ["", "\r\n", "\u{feff}{}", r#"{"turn_seconds": null}"#, &padded] {
        ana.send(Method::POST, "/v1/games", body).await.created();
    }
    ana.send(Method::POST, "/v1/games", padded + " ").await.refused("too_large");
    for body in [b"{".as_slice(), b"{} {}", b"\xff", "[".repeat(5000).as_bytes()] {
        ana.send(Method::POST, "/v1/games", body).await.refused("malformed_request");
    }
    ana.post("/v1/games", json!([])).await.invalid("body");
}

#[actix_web::test]
async fn a_typo_is_never_silent() {
    let server = TestServer::start().await;
    let ana = server.guest().await;
    let problem = ana.post("/v1/games", json!({"turn_second": 5})).await.invalid("turn_second");
    assert!(text(&problem["detail"]).contains("`turn_seconds`"));
    let problem = ana.post("/v1/games", json!({"first_shot": "me"})).await.invalid("first_shot");
    assert!(text(&problem["detail"]).contains("`random`, `you`, `opponent`"));
    ana.post("/v1/guests", json!({"username": "ana"})).await.invalid("username");
    ana.post("/v1/accounts", json!({"username": "ana"})).await.invalid("password");
    ana.get("/v1/me?full=1").await.invalid("full");
}

#[actix_web::test]
async fn errors_follow_accept_language() {
    let server = TestServer::start().await;
    for (wish, title) in [
        ("es", "No autorizado"),
        ("fr, en;q=0.5, ES-mx;q=0.8", "No autorizado"),
        ("es_ES", "No autorizado"),
        ("???, es_MX.UTF-8", "No autorizado"),
        ("est", "Unauthorized"),
        ("en, es", "Unauthorized"),
        ("es;q=0", "Unauthorized"),
        ("???", "Unauthorized"),
    ] {
        assert_eq!(
            server.anonymous().with_header("accept-language", wish).get("/v1/me").await.body["title"],
            title,
            "{wish}"
        );
    }
    let ana = server.guest().await.with_header("accept-language", "es");
    let problem = ana.post("/v1/fleets/check", json!({"ships": []})).await.refused("invalid_fleet");
    assert!(text(&problem["violations"][0]["detail"]).starts_with("Una flota"));
}

#[actix_web::test]
async fn a_browser_can_read_errors() {
    let server = TestServer::start().await;
    let page = server.anonymous().with_header("origin", "https://app.example");
    let preflight = page
        .with_header("access-control-request-method", "PUT")
        .with_header("access-control-request-headers", "authorization");
    for (reply, status) in [
        (preflight.send(Method::OPTIONS, "/v1/games/1/fleet", "").await, 200),
        (page.get("/v1/me").await, 401),
        (page.get("/nothing").await, 404),
        (page.send(Method::POST, "/v1/accounts", " ".repeat(17_000)).await, 413),
    ] {
        assert_eq!((reply.status, reply.header("access-control-allow-origin")), (status, "*"));
    }
}

#[actix_web::test]
async fn a_flag_narrows_cors() {
    let server =
        TestServer::with_flags(&["--cors-origins", "https://App.example/, http://localhost:5173"])
            .await;
    for (origin, allowed) in [
        ("https://app.example", true),
        ("http://localhost:5173", true),
        ("https://other.example", false),
    ] {
        let reply = server.anonymous().with_header("origin", origin).get("/v1/rules").await;
        assert_eq!(reply.header("access-control-allow-origin"), if allowed { origin } else { "" });
    }
}

#[actix_web::test]
async fn the_log_has_a_json_line_under_each_requests_id() {
    let server = TestServer::start().await;
    let reply = server
        .anonymous()
        .with_header("x-request-id", "\"forged\"")
        .get("/v1/invites/0123456789")
        .await;
    let line: Value = serde_json::from_str(server.log().lines().last().unwrap()).unwrap();
    assert_eq!(line["request_id"], reply.header("x-request-id"));
    assert_eq!(
        (&line["route"], &line["code"]),
        (&json!("/v1/invites/{invite_code}"), &json!("not_found"))
    );
    assert!(!server.log().contains("forged"));
}

#[actix_web::test]
async fn a_client_that_offers_an_upgrade_is_told_that_the_connection_closes() {
    let server = TestServer::start().await;
    let java = server
        .anonymous()
        .with_header("connection", "Upgrade, HTTP2-Settings")
        .with_header("upgrade", "h2c");
    assert_eq!(java.get("/v1/rules").await.header("connection"), "close");
}

#[actix_web::test]
async fn a_flood_of_503s_is_counted_in_the_log_with_a_line_a_second() {
    let server = TestServer::start().await;
    server.database.set_open(false).await;
    let started = std::time::Instant::now();
    for _ in 0..200 {
        server.anonymous().post("/v1/guests", json!({})).await.refused("unavailable");
    }
    let lines = || {
        let lines = Vec::from_iter(server.log().lines().flat_map(serde_json::from_str::<Value>));
        lines.into_iter().filter(|line| line["status"] == 503 || line["requests"].is_u64())
    };
    let counted = || lines().map(|line| line["requests"].as_u64().unwrap_or(1)).sum::<u64>();
    until("all are counted", async || counted() == 200).await;
    let last = lines().next_back().unwrap();
    let of_its_cause = lines().filter(|line| line["cause"] == last["cause"]).count();
    assert!(of_its_cause as u64 <= 1 + started.elapsed().as_secs(), "{}", server.log());
}
