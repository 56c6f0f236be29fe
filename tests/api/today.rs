//! The team's view of the present.

use std::rc::Rc;

use crate::support::*;

async fn state(server: &TestServer) -> Value {
    server.team().get("/admin/v1/today").await.ok()
}

#[actix_web::test]
async fn waits_are_counted_by_how_they_end_and_how_long_they_took() {
    let database = TestDatabase::with_movable_clock().await;
    database.set_to_noon().await;
    let server = TestServer::on(Rc::new(database), &WITH_KEY).await;
    let [ana, ben, cleo, dan, eve] = server.guests().await;
    let began_ago = async |game: &Value, seconds: u32| {
        let earlier = format!("created_at = now() - interval '{seconds} s'");
        server
            .database
            .sql(&format!("UPDATE games SET {earlier} WHERE id = '{}'", text(&game["id"])))
            .await;
    };
    began_ago(&ana.seek(json!({})).await, 60).await;
    ben.seek(json!({})).await;
    Seat::new(&cleo, &cleo.seek(json!({})).await).ask("cancel").await.ok();
    let with_bot = dan.seek(json!({"bot_after_seconds": 600})).await;
    began_ago(&with_bot, 600).await;
    server.pass_seconds(600).await;
    until("the bot steps in", async || Seat::new(&dan, &with_bot).view().await["bot"].is_string())
        .await;
    began_ago(&eve.seek(json!({})).await, 7200).await;
    ana.invite().await;

    let mut now = state(&server).await;
    let longest = now["waits"].as_object_mut().unwrap().remove("longest_seconds").unwrap();
    assert!((7200..7500).contains(&longest.as_i64().unwrap()));
    let within = [(5, 0), (30, 0), (300, 1), (3600, 2)]
        .map(|(seconds, count)| json!({"seconds": seconds, "count": count}));
    assert_eq!(
        now["waits"],
        json!({"waiting": 1, "met_a_person": 1, "met_a_bot": 1, "given_up": 1, "met_within": within})
    );
    assert_eq!(now["games_under_way"], 2);
    assert_eq!([now.get("webhooks"), now.get("pushes")], [None, None]);
}

#[actix_web::test]
async fn players_are_online_on_whichever_instance_until_ninety_seconds_have_passed() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let (other, [ana, ben, _never_asks]) = (server.sibling().await, server.guests().await);
    ana.get("/v1/me").await.ok();
    ben.on(&other).get("/v1/me").await.ok();
    until("both are online", async || state(&server).await["players_online"] == 2).await;
    let left = format!(
        "UPDATE presence SET seen_at = now() - interval '91 s' WHERE player_id = '{}'",
        ana.id()
    );
    server.database.sql(&left).await;
    assert_eq!(state(&server).await["players_online"], 1);
}

#[actix_web::test]
async fn it_shows_when_webhooks_do_not_get_through_and_when_they_do_again() {
    let receiver = Receiver::start();
    receiver.set_down(true);
    let phones = Phones::with(3600, &receiver.flags()).await;
    phones.challenge().await;
    let shows = async |what: &str, holds: fn(&Value) -> bool| {
        until(what, async || holds(&state(&phones.server).await)).await
    };
    shows("a webhook is stuck, and a push was taken", |now| {
        let (webhooks, pushes) = (&now["webhooks"], &now["pushes"]);
        webhooks["waiting"] == 1
            && webhooks["late_seconds"] != 0
            && webhooks["failed"] != 0
            && webhooks["accepted"] == 0
            && *pushes == json!({"waiting": 0, "late_seconds": 0, "accepted": 1, "failed": 0})
    })
    .await;
    receiver.set_down(false);
    shows("it is delivered", |now| {
        now["webhooks"]["waiting"] == 0 && now["webhooks"]["accepted"] == 1
    })
    .await;
}
