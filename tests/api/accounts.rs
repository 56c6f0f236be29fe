//! Registering, logging in, refreshing and logging out.

use jsonwebtoken::{Algorithm, EncodingKey, Header};

use crate::support::*;

const SECRET: &str = "0123456789abcdef0123456789abcdef";

async fn register(server: &TestServer, username: &str, password: &str) -> Reply {
    server
        .anonymous()
        .post("/v1/accounts", json!({"username": username, "password": password}))
        .await
}

#[actix_web::test]
async fn a_player_logs_in_however_they_type_their_name_and_password() {
    let server = TestServer::start().await;
    let player = register(&server, " Muñóz ", "contraseña\0 ").await.created()["player"].clone();
    assert_eq!((&player["username"], &player["guest"]), (&json!("Muñóz"), &json!(false)));

    let session =
        server.anonymous().log_in("MUN\u{303}OZ\n", "contrasen\u{303}a\0 ").await.created();
    assert_eq!(session["expires_in"], 900);
    assert_eq!(server.anonymous().with_session(session).get("/v1/me").await.ok(), player);
    let hashes =
        server.database.sql("SELECT password_hash FROM players WHERE kind = 'account'").await;
    assert!(hashes[0].starts_with("$argon2id$v=19$m=19456,t=2,p=1$"));
}

#[actix_web::test]
async fn names_that_differ_in_case_or_look_alike_are_refused() {
    let server = TestServer::start().await;
    server.account("Ana").await;
    register(&server, "ANA", PASSWORD).await.refused("username_taken");
    register(&server, "Aná", PASSWORD).await.refused("username_taken");
    register(&server, "An\u{430}", PASSWORD).await.invalid("username");
    register(&server, "Aña", PASSWORD).await.created();
}

#[actix_web::test]
async fn a_password_has_8_to_128_characters() {
    let server = TestServer::start().await;
    for length in [7, 129] {
        register(&server, "ana", &"n\u{303}".repeat(length)).await.invalid("password");
    }
    for length in [8, 128] {
        register(&server, &format!("ana{length}"), &"n\u{303}".repeat(length)).await.created();
    }
}

#[actix_web::test]
async fn a_nul_byte_is_refused_by_field() {
    let server = TestServer::start().await;
    register(&server, "ana\0", PASSWORD).await.invalid("username");
    server.anonymous().log_in("ana\0", PASSWORD).await.invalid("username");
    server
        .anonymous()
        .post("/v1/sessions/refresh", json!({"refresh_token": "\0"}))
        .await
        .invalid("refresh_token");
    server.anonymous().get("/v1/invites/ABCDEFGH%00J").await.refused("not_found");
    assert_eq!(
        server.battle().await.first.try_fire("A\u{0}1").await.refused("invalid_coordinate")["field"],
        "at"
    );
}

#[actix_web::test]
async fn an_unknown_name_looks_like_a_wrong_password() {
    let server = TestServer::start().await;
    let guest = server.guest().await;
    let wrong = server
        .account("ana")
        .await
        .log_in("ana", "not the password")
        .await
        .refused("invalid_credentials");
    for name in ["nobody", "?", text(&guest.session["player"]["username"])] {
        assert_eq!(server.anonymous().log_in(name, PASSWORD).await.body, wrong);
    }
}

#[actix_web::test]
async fn parallel_refreshes_get_the_same_successor() {
    let server = TestServer::start().await;
    let ana = server.account("ana").await;
    let sessions: Vec<Value> =
        join_all((0..10).map(|_| ana.refresh())).await.into_iter().map(Reply::ok).collect();
    assert!(
        sessions.iter().all(|session| session["refresh_token"] == sessions[0]["refresh_token"])
    );
    assert_ne!(sessions[0]["refresh_token"], ana.session["refresh_token"]);
    ana.with_session(sessions[0].clone()).refresh().await.ok();
}

#[actix_web::test]
async fn a_spent_refresh_token_ends_an_accounts_session() {
    let server = TestServer::start().await;
    let first = server.account("ana").await;
    let second = first.with_session(first.refresh().await.ok());
    let third = first.with_session(second.refresh().await.ok());
    first.refresh().await.refused("unauthorized");
    third.refresh().await.refused("unauthorized");
}

#[actix_web::test]
async fn logging_out_ends_that_session_alone() {
    let server = TestServer::start().await;
    let phone = server.account("ana").await;
    let laptop = phone.with_session(phone.log_in("ana", PASSWORD).await.created());
    phone.delete("/v1/sessions/current").await.expect(204);
    phone.refresh().await.refused("unauthorized");
    laptop.refresh().await.ok();
}

#[actix_web::test]
async fn only_a_current_access_token_of_ours_is_accepted() {
    let server = TestServer::with_flags(&["--jwt-secret", SECRET]).await;
    let ana = server.guest().await;
    let token = text(&ana.session["access_token"]);
    let claims: Value = jsonwebtoken::dangerous::insecure_decode(token).unwrap().claims;
    let sign = |algorithm, key: &str, claims: &Value| {
        jsonwebtoken::encode(
            &Header::new(algorithm),
            claims,
            &EncodingKey::from_secret(key.as_bytes()).unwrap(),
        )
        .unwrap()
    };
    ana.with_token(&sign(Algorithm::HS256, SECRET, &claims)).get("/v1/me").await.ok();

    let mut old = claims.clone();
    old["exp"] = (jsonwebtoken::get_current_timestamp() - 2).into();
    ana.with_token(&sign(Algorithm::HS256, SECRET, &old))
        .get("/v1/me")
        .await
        .refused("token_expired");

    let unsigned =
        format!("eyJhbGciOiJub25lIiwidHlwIjoiSldUIn0.{}.", token.split('.').nth(1).unwrap());
    let (other_algorithm, other_key) = (
        sign(Algorithm::HS384, SECRET, &claims),
        sign(Algorithm::HS256, &SECRET.to_uppercase(), &claims),
    );
    for forged in [&unsigned, &other_algorithm, &other_key, text(&ana.session["refresh_token"]), ""]
    {
        ana.with_token(forged).get("/v1/me").await.refused("unauthorized");
    }
    ana.post("/v1/sessions/refresh", json!({"refresh_token": token})).await.refused("unauthorized");
    server.anonymous().get("/v1/me").await.refused("unauthorized");
}

#[actix_web::test]
async fn a_browser_can_read_why_it_is_limited() {
    let server = TestServer::with_flags(&["--rate-limit", "on"]).await;
    let page = server.anonymous().with_header("origin", "https://app.example");
    let guess = json!({"username": "\0", "recovery_code": "", "password": PASSWORD});
    let replies = join_all((0..60).map(|_| page.post("/v1/recoveries", guess.clone()))).await;
    let refused = replies.iter().find(|reply| reply.status == 429).unwrap();
    assert_eq!(refused.header("access-control-allow-origin"), "*");
    assert!(refused.header("access-control-expose-headers").contains("retry-after"));
}
