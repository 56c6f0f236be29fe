//! An owner puts an intruder out for good, and a stolen session does not take the account.

use crate::support::*;

const NEW_PASSWORD: &str = "otra flota invencible";
const OURS: &str = "/v1/me/identities/ours";
const OTHER: &str = "/v1/me/identities/other";

async fn link(player: &Client, issuer: &Issuer, subject: &str, password: &str) {
    let body = json!({"id_token": issuer.token(subject), "current_password": password});
    player.put(OURS, body).await.expect(204);
}

async fn recovery_code(player: &Client) -> Value {
    player.post("/v1/me/recovery-code", json!({"password": PASSWORD})).await.created()
        ["recovery_code"]
        .take()
}

async fn recover(server: &TestServer, username: &str, code: &Value) -> Reply {
    let body = json!({"username": username, "recovery_code": code, "password": NEW_PASSWORD});
    server.anonymous().post("/v1/recoveries", body).await
}

#[track_caller]
fn assert_must_sign_in_again(reply: Reply) {
    assert_eq!(reply.refused("invalid_credentials")["reason"], "sign_in_again");
}

#[actix_web::test]
async fn a_new_password_or_a_recovery_voids_the_identities_and_the_code_that_were_left_behind() {
    let issuer = Issuer::start();
    let server = issuer.server().await;
    for name in ["changes", "recovers"] {
        let owner = server.account(name).await;
        let intruder = owner.with_session(owner.log_in(name, PASSWORD).await.created());
        link(&intruder, &issuer, name, PASSWORD).await;
        let code = recovery_code(&intruder).await;

        let change =
            json!({"username": name, "password": NEW_PASSWORD, "current_password": PASSWORD});
        let secured = match name {
            "changes" => owner.put("/v1/me/credentials", change).await.ok(),
            _ => recover(&server, name, &code).await.created(),
        };
        assert_eq!(secured["link_again"], json!(["ours"]));
        intruder.refresh().await.refused("unauthorized");
        recover(&server, name, &code).await.refused("invalid_credentials");
        let refused = intruder.sign_in("ours", &issuer.token(name)).await;
        assert_eq!(refused.refused("invalid_identity")["reason"], "link_again");

        let owner = owner.with_session(secured.clone());
        assert_eq!(owner.get("/v1/me/identities").await.ok()["items"], json!([]));
        assert!(owner.get("/v1/me/export").await.ok()["identities"][0]["voided_at"].is_string());
        link(&owner, &issuer, name, NEW_PASSWORD).await;
        let again = owner.sign_in("ours", &issuer.token(name)).await.created();
        assert_eq!(again["player"]["id"], owner.id());
        recover(&server, name, &secured["recovery_code"]).await.created();
    }
    let people = "SELECT count(*) FROM players WHERE kind <> 'bot'";
    assert_eq!(server.database.sql(people).await, ["2"]);
}

#[actix_web::test]
async fn a_first_password_or_a_rename_voids_nothing() {
    let issuer = Issuer::start();
    let server = issuer.server().await;
    let sign_in = async || server.anonymous().sign_in("ours", &issuer.token("ana")).await.created();
    let ana = server.anonymous().with_session(sign_in().await);
    let first = ana.rename("ana").await.ok();
    let code = recovery_code(&ana).await;
    for session in [first, ana.rename("anita").await.ok()] {
        assert_eq!([session.get("link_again"), session.get("recovery_code")], [None, None]);
    }
    assert_eq!(sign_in().await["player"]["id"], ana.id());
    recover(&server, "anita", &code).await.created();
}

#[actix_web::test]
async fn only_a_fresh_session_changes_the_ways_in_without_a_password() {
    let (issuer, other) = (Issuer::start(), Issuer::start());
    let server =
        TestServer::with_providers(json!([issuer.setting("ours"), other.setting("other")])).await;
    let sign_in = async || {
        let session = server.anonymous().sign_in("ours", &issuer.token("ana")).await.created();
        server.anonymous().with_session(session)
    };
    let (stolen, ben, guest) = (sign_in().await, server.account("ben").await, server.guest().await);
    link(&ben, &issuer, "ben", PASSWORD).await;
    server.age_sessions("11 minutes").await;
    let stolen = stolen.with_session(stolen.refresh().await.ok());

    let thiefs = json!({"id_token": other.token("thief")});
    assert_must_sign_in_again(stolen.put(OTHER, thiefs).await);
    assert_must_sign_in_again(stolen.rename("thief").await);
    assert_must_sign_in_again(ben.delete(OURS).await);
    guest.put(OTHER, json!({"id_token": other.token("guest")})).await.expect(204);

    let ana = sign_in().await;
    server.age_sessions("9 minutes").await;
    ana.put(OTHER, json!({"id_token": other.token("ana")})).await.expect(204);
    assert_must_sign_in_again(stolen.delete(OURS).await);
    ben.with_session(ben.log_in("ben", PASSWORD).await.created()).delete(OURS).await.expect(204);
}

#[actix_web::test]
async fn unlinking_an_identity_ends_the_sessions_that_it_signed_in() {
    let issuer = Issuer::start();
    let server = issuer.server().await;
    let phone = server.account("ana").await;
    link(&phone, &issuer, "shared", PASSWORD).await;
    let sign_in =
        async || phone.with_session(phone.sign_in("ours", &issuer.token("shared")).await.created());
    let upgraded = sign_in().await;
    server
        .database
        .sql("UPDATE sessions SET provider = 'any provider' WHERE provider = 'ours'")
        .await;
    let (intruder, laptop) = (sign_in().await, sign_in().await);
    laptop.delete(OURS).await.expect(204);
    intruder.get("/v1/me").await.refused("unauthorized");
    intruder.refresh().await.refused("unauthorized");
    upgraded.refresh().await.refused("unauthorized");
    join_all([&phone, &laptop].map(async |kept| kept.refresh().await.ok())).await;
}

#[actix_web::test]
async fn guesses_from_many_addresses_are_limited_and_never_lock_the_owner_out() {
    let issuer = Issuer::start();
    let providers = json!([issuer.setting("ours")]).to_string();
    let server =
        TestServer::with_flags(&["--rate-limit", "on", "--identity-providers", &providers]).await;
    let from =
        |host: u8| server.anonymous().with_header("x-forwarded-for", &format!("192.0.2.{host}"));
    let credentials = json!({"username": "ana", "password": PASSWORD});
    let at_home =
        from(200).with_session(from(200).post("/v1/accounts", credentials).await.created());
    link(&at_home, &issuer, "ana", PASSWORD).await;
    let code = recovery_code(&at_home).await;

    for name in ["ANA", "nobody"] {
        let mut statuses = Vec::new();
        for host in 0..30 {
            statuses.push(from(host).log_in(name, "a guess").await.status);
        }
        assert!(statuses[..20] == [401; 20] && statuses.contains(&429), "{name}: {statuses:?}");
    }
    at_home.log_in("ana", PASSWORD).await.created();
    from(201).sign_in("ours", &issuer.token("ana")).await.created();
    recover(&server, "ana", &code).await.created();
}

#[actix_web::test]
async fn an_intruders_address_is_exempt_from_the_limit_only_until_the_password_changes() {
    let server = TestServer::with_flags(&["--rate-limit", "on"]).await;
    let at = |client: &Client, host: u8| {
        client.with_header("x-forwarded-for", &format!("192.0.2.{host}"))
    };
    let (owner, intruder) = (server.account("ana").await, at(&server.anonymous(), 66));
    intruder.log_in("ana", PASSWORD).await.created();
    let change = json!({"username": "ana", "current_password": PASSWORD, "password": "otra flota"});
    let owner = owner.with_session(owner.put("/v1/me/credentials", change).await.ok());

    let mut statuses = Vec::new();
    for _ in 0..30 {
        statuses.push(intruder.log_in("ana", "a guess").await.status);
    }
    assert!(statuses.contains(&429), "{statuses:?}");

    let travelling = at(&owner, 7);
    travelling.refresh().await.ok();
    travelling.log_in("ana", "otra flota").await.created();
}
