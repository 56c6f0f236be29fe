//! A player reports another, and the team deals with it.

use crate::support::*;

async fn report(by: &Client, body: Value) -> Reply {
    by.post("/v1/reports", body).await
}

async fn listed(server: &TestServer, query: &str) -> Value {
    server.team().get(&format!("/admin/v1/reports?{query}")).await.ok()
}

#[actix_web::test]
async fn a_report_keeps_the_names_of_its_time_and_is_open_once() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let (ana, rude) = (server.account("ana").await, server.account("rude").await);
    rude.put("/v1/me/profile", json!({"display_name": "Ruder"})).await.ok();
    let game = Battle::start(&rude, &ana, json!({})).await.first;
    let body = json!({"player": "RUDE", "reason": "Name", "game_id": game.id(), "note": " <b>See</b>\r\nthis "});
    let mut ids: Vec<Value> =
        join_all((0..4).map(async |_| report(&ana, body.clone()).await.created()["id"].take()))
            .await;
    ids.dedup();
    let [id] = &ids[..] else { panic!("{ids:?}") };
    rude.put("/v1/me/profile", json!({})).await.ok();
    let rude = rude.with_session(rude.rename("sweet").await.ok());

    let open = listed(&server, "resolved=false").await["items"][0].take();
    assert_eq!(
        open,
        json!({"id": id, "player": {"id": rude.id(), "username": "rude", "display_name": "Ruder"},
            "reporter": {"id": ana.id(), "username": "ana"}, "reason": "name", "game_id": game.id(),
            "note": "<b>See</b>\nthis", "created_at": open["created_at"], "resolved": false})
    );
    assert_eq!(ana.get("/v1/me/export").await.ok()["reports"], json!([open]));
    assert_eq!(rude.get("/v1/me/export").await.ok()["reports"], json!([]));

    let resolve = format!("/admin/v1/reports/{}/resolve", text(id));
    let resolved = server.team().post(&resolve, json!({})).await.ok();
    assert_eq!(resolved["resolved"], true);
    assert_eq!(server.team().post(&resolve, json!({})).await.ok(), resolved);
    assert_eq!(
        pluck(&server.team().get("/admin/v1/audit").await.ok(), "action"),
        ["resolve_report"]
    );
    let again = json!({"player": rude.id(), "reason": "name", "game_id": game.id()});
    let again = report(&ana, again).await.created()["id"].take();
    let back =
        report(&rude, json!({"player": "ana", "reason": "other"})).await.created()["id"].take();
    for (query, expected) in [
        (String::new(), vec![&back, &again, id]),
        ("resolved=true".to_owned(), vec![id]),
        ("resolved=false".to_owned(), vec![&back, &again]),
        (format!("player_id={}", rude.id()), vec![&again, id]),
        (format!("player_id={}&resolved=false", rude.id()), vec![&again]),
        (format!("player_id={}&resolved=true", rude.id()), vec![id]),
    ] {
        assert_eq!(json!(pluck(&listed(&server, &query).await, "id")), json!(expected), "{query}");
    }
}

#[actix_web::test]
async fn a_report_that_is_filed_again_keeps_each_new_note_and_tells_the_team() {
    let receiver = Receiver::start();
    let flags = [&receiver.flags()[..], &WITH_KEY, &["--webhook-events", "player.reported"]];
    let server = TestServer::with_flags(&flags.concat()).await;
    let (ana, rude) = (server.guest().await, server.guest().await);
    let with_note = async |note: &str| {
        report(&ana, json!({"player": rude.id(), "reason": "other", "note": note})).await
    };
    let first = with_note("").await.created();
    for note in ["He stalls", "He stalls", "", "stalls", "He stalls"] {
        assert_eq!(with_note(note).await.created(), first);
    }
    assert_eq!(pluck(&listed(&server, "").await, "note"), ["He stalls\n\nstalls"]);
    let told = receiver.all_events(&server).await;
    let notes: Vec<_> = told.iter().map(|event| &event["data"]["report"]["note"]).collect();
    assert_eq!(json!(notes), json!([null, "He stalls", "He stalls\n\nstalls"]));

    for letter in ["a", "b", "c", "d"] {
        with_note(&letter.repeat(1000)).await.created();
    }
    with_note(&"e".repeat(1000)).await.invalid("note");
}

#[actix_web::test]
async fn a_bad_report_names_its_fault() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let (ana, ben, cleo) = (server.guest().await, server.guest().await, server.guest().await);
    let others = Battle::placing(&ben, &cleo, json!({})).await.first;
    let with_cleo = Battle::placing(&ana, &cleo, json!({})).await.first;
    for (field, value) in [
        ("player", ana.id()),
        ("reason", "spite"),
        ("game_id", others.id()),
        ("game_id", with_cleo.id()),
        ("game_id", ana.id()),
        ("note", "a\0"),
        ("note", &"é".repeat(1001)),
    ] {
        let mut body = json!({"player": ben.id(), "reason": "cheating"});
        body[field] = value.into();
        report(&ana, body).await.invalid(field);
    }
    report(&ana, json!({"player": "nobody", "reason": "name"})).await.refused("unknown_player");
    assert_eq!(listed(&server, "").await["items"], json!([]));
}

#[actix_web::test]
async fn a_player_may_have_a_hundred_open_reports() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let ana = server.guest().await;
    let mut last = Value::Null;
    for _ in 0..25 {
        let player = server.guest().await;
        for reason in ["name", "cheating", "harassment", "other"] {
            last = json!({"player": player.id(), "reason": reason});
            report(&ana, last.clone()).await.created();
        }
    }
    let one_more = json!({"player": server.guest().await.id(), "reason": "name"});
    report(&ana, one_more.clone()).await.refused("too_many_reports");
    let id = report(&ana, last).await.created()["id"].take();
    server.team().post(&format!("/admin/v1/reports/{}/resolve", text(&id)), json!({})).await.ok();
    report(&ana, one_more).await.created();
}

#[actix_web::test]
async fn deletion_takes_the_reports_about_a_player_and_their_words_in_others() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let (ana, ben) = (server.account("ana").await, server.account("ben").await);
    report(&ana, json!({"player": "ben", "reason": "harassment", "note": "I am Ana"}))
        .await
        .created();
    report(&ben, json!({"player": "ana", "reason": "name"})).await.created();
    ana.delete("/v1/me").await.expect(204);
    let left = listed(&server, "").await;
    assert_eq!(pluck(&left, "reason"), ["harassment"]);
    assert!(left["items"][0]["reporter"]["deleted"] == true && left["items"][0]["note"].is_null());
}
