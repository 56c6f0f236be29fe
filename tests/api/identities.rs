//! Players who sign in through a provider: their first time, linking and leaving.

use std::collections::HashSet;

use crate::support::*;

const OURS: &str = "/v1/me/identities/ours";

async fn signed_in(server: &TestServer, issuer: &Issuer, subject: &str) -> Client {
    server
        .anonymous()
        .with_session(server.anonymous().sign_in("ours", &issuer.token(subject)).await.created())
}

async fn linked(player: &Client) -> Vec<Value> {
    pluck(&player.get("/v1/me/identities").await.ok(), "provider")
}

#[actix_web::test]
async fn a_subject_is_one_account_that_needs_no_password_even_to_leave() {
    let issuer = Issuer::start();
    let server = issuer.server().await;
    let ana = signed_in(&server, &issuer, "subject-1").await;
    assert_eq!(
        [&ana.session["player"]["guest"], &ana.session["player"]["has_password"]],
        [false, false]
    );
    assert_eq!(signed_in(&server, &issuer, "subject-1").await.id(), ana.id());
    assert_ne!(signed_in(&server, &issuer, "SUBJECT-1").await.id(), ana.id());
    ana.seek(json!({"rated": true})).await;
    ana.log_in(text(&ana.session["player"]["username"]), "").await.refused("invalid_credentials");
    let export = ana.get("/v1/me/export").await.ok();
    assert_eq!(pluck(&export["identities"], "subject"), ["subject-1"]);
    assert!(!export.to_string().contains("example.com"));

    server.team().post(&ana.admin_path("/suspend"), json!({})).await.ok();
    ana.sign_in("ours", &issuer.token("subject-1")).await.refused("suspended");
    server.team().post(&ana.admin_path("/unsuspend"), json!({})).await.ok();
    signed_in(&server, &issuer, "subject-1").await.delete("/v1/me").await.expect(204);
    assert_eq!(server.database.sql("SELECT subject FROM identities").await, ["SUBJECT-1"]);
    assert_ne!(signed_in(&server, &issuer, "subject-1").await.id(), ana.id());
}

#[actix_web::test]
async fn an_account_changes_its_username_with_a_password_only_if_it_has_one() {
    let issuer = Issuer::start();
    let server = issuer.server().await;
    let (ana, ben) = (signed_in(&server, &issuer, "ana").await, server.account("ben").await);
    let rename = async |player: &Client, username, password: Option<&str>| {
        player
            .put("/v1/me/username", json!({"username": username, "current_password": password}))
            .await
    };
    rename(&ana, "BEN", None).await.refused("username_taken");
    for _ in 0..2 {
        let me = rename(&ana, " Ana ", None).await.ok();
        assert_eq!((text(&me["username"]), &me["has_password"]), ("Ana", &json!(false)));
    }
    rename(&ben, "benito", None).await.invalid("current_password");
    rename(&ben, "benito", Some("a guess")).await.refused("invalid_credentials");
    rename(&ben, "benito", Some(PASSWORD)).await.ok();
    ben.refresh().await.ok();
    rename(&ana, "ben", None).await.refused("username_taken");
    assert_eq!(
        rename(&server.guest().await, "cleo", None).await.invalid("username")["reason"],
        "account_required"
    );
    rename(&server.member("user-1").await, "cleo", None).await.refused("managed_account");
}

#[actix_web::test]
async fn twelve_first_sign_ins_at_once_over_two_instances_make_one_player() {
    let issuer = Issuer::start();
    let server = issuer.server().await;
    let instances = [&server, &server.sibling().await];
    for subject in ["a", "b", "c", "d", "e"] {
        let players =
            join_all(instances.repeat(6).into_iter().map(|at| signed_in(at, &issuer, subject)))
                .await;
        assert_eq!(players.iter().map(Client::id).collect::<HashSet<_>>().len(), 1);
    }
    assert_eq!(
        server.database.sql("SELECT count(*) FROM players WHERE kind <> 'bot'").await,
        ["5"]
    );
}

#[actix_web::test]
async fn a_guest_keeps_its_games_whether_it_signs_in_or_links() {
    let issuer = Issuer::start();
    let server = issuer.server().await;
    let Battle { first, second } = server.battle().await;
    let body = json!({"provider": "ours", "id_token": issuer.token("ana"), "guest_token": first.client.session["access_token"]});
    server.anonymous().post("/v1/sessions/identity", body).await.created();
    first.get("").await.refused("unauthorized");
    second.client.put(OURS, json!({"id_token": issuer.token("ben")})).await.expect(204);
    assert_eq!(second.client.get("/v1/me").await.ok()["guest"], false);

    for (subject, seat) in [("ana", &first), ("ben", &second)] {
        let game = signed_in(&server, &issuer, subject).await.get(&seat.path).await.ok();
        assert_eq!(game["you"]["player"]["id"], seat.client.id());
    }
}

#[actix_web::test]
async fn linking_needs_the_password_and_an_identity_that_is_free() {
    let issuer = Issuer::start();
    let server = issuer.server().await;
    let ana = server.account("ana").await;
    signed_in(&server, &issuer, "ben").await;
    let link = async |subject, password: Option<&str>| {
        ana.put(OURS, json!({"id_token": issuer.token(subject), "current_password": password}))
            .await
    };
    link("ana", None).await.invalid("current_password");
    assert_eq!(
        link("ana", Some("a guess")).await.refused("invalid_credentials")["reason"],
        "wrong_current_password"
    );
    link("ben", Some(PASSWORD)).await.refused("identity_taken");
    ana.put(OURS, json!({"id_token": "a.b.c", "current_password": PASSWORD}))
        .await
        .refused("invalid_identity");
    assert_eq!(linked(&ana).await, [""; 0]);

    for _ in 0..2 {
        link("ana", Some(PASSWORD)).await.expect(204);
    }
    link("ana-2", Some(PASSWORD)).await.refused("identity_taken");
    assert_eq!(linked(&ana).await, ["ours"]);
    assert_eq!(signed_in(&server, &issuer, "ana").await.id(), ana.id());
    let managed = server.member("user-1").await;
    managed.put(OURS, json!({"id_token": issuer.token("cleo")})).await.refused("managed_account");

    server.team().post(&ana.admin_path("/recovery-code"), json!({})).await.created();
    let after_the_reset = ana.sign_in("ours", &issuer.token("ana")).await;
    assert_eq!(after_the_reset.refused("invalid_identity")["reason"], "link_again");
}

#[actix_web::test]
async fn the_last_way_in_stays_even_when_two_are_unlinked_at_once() {
    let (issuer, other) = (Issuer::start(), Issuer::start());
    let server =
        TestServer::with_providers(json!([issuer.setting("ours"), other.setting("other")])).await;
    for subject in ["a", "b", "c", "d"] {
        let ana = signed_in(&server, &issuer, subject).await;
        ana.put("/v1/me/identities/other", json!({"id_token": other.token(subject)}))
            .await
            .expect(204);
        let (one, two) = tokio::join!(ana.delete(OURS), ana.delete("/v1/me/identities/other"));
        assert_eq!(one.status + two.status, 204 + 409);
    }

    let ben = signed_in(&server, &issuer, "ben").await;
    ben.put("/v1/me/identities/other", json!({"id_token": other.token("ben")})).await.expect(204);
    let only_ours = json!([issuer.setting("ours")]).to_string();
    let without_other =
        TestServer::on(server.database.clone(), &["--identity-providers", &only_ours]).await;
    ben.on(&without_other).delete(OURS).await.refused("last_way_in");

    let cleo = ben.with_session(ben.sign_in("other", &other.token("cleo")).await.created());
    cleo.on(&without_other).delete("/v1/me/identities/other").await.expect(204);

    ben.put("/v1/me/credentials", json!({"username": "ben", "password": PASSWORD})).await.ok();
    for path in [OURS, OURS, "/v1/me/identities/other"] {
        ben.on(&without_other).delete(path).await.expect(204);
    }
    ben.delete("/v1/me/identities/none").await.refused("not_found");
    assert_eq!(linked(&ben).await, [""; 0]);
}
