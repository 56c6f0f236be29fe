//! Notifications.

use crate::support::*;

#[actix_web::test]
async fn each_player_is_told_of_what_concerns_them_on_their_own_devices() {
    let receiver = Receiver::start();
    let server = TestServer::with_flags(&receiver.flags()).await;
    let (ana, ben) = (server.account("ana").await, server.account("ben").await);
    let device = json!({"push_token": "phone", "platform": "ios", "locale": "es"});
    for player in [&ana, &ben] {
        player.put("/v1/sessions/current/device", device.clone()).await.expect(204);
    }
    let game =
        ana.post("/v1/games", json!({"opponent": "ben", "first_shot": "you"})).await.created();
    let (first, second) = (Seat::new(&ana, &game), Seat::new(&ben, &game));
    second.ask("accept").await.ok();
    first.place_usual().await;
    second.place_usual().await;
    for cell in ["A-1", "J-1", "J-1"] {
        first.fire(cell).await;
    }
    second.win().await;

    assert_eq!(receiver.types(&server, &ana).await, ["joined", "your_turn", "finished"]);
    assert_eq!(receiver.types(&server, &ben).await, ["challenged", "your_turn", "finished"]);
    let last = receiver.events(&server, &ben).await.pop().unwrap();
    assert_eq!(
        (&last["data"]["devices"], &last["data"]["game"]["outcome"]["winner"]),
        (&json!([device]), &json!("you"))
    );
    assert_eq!(
        receiver.events(&server, &ana).await[0]["data"]["devices"],
        json!([]),
        "the phone changed hands"
    );
}

#[actix_web::test]
async fn a_receiver_that_hangs_delays_no_move_and_no_url_writes_nothing() {
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", silent.local_addr().unwrap());
    let hanging = TestServer::with_flags(&[
        "--pool-size",
        "1",
        "--webhook-url",
        &url,
        "--webhook-secret",
        &"A".repeat(32),
    ])
    .await;
    for (server, unsent) in [(hanging, "4"), (TestServer::start().await, "0")] {
        server.battle().await.first.win().await;
        assert_eq!(server.database.sql("SELECT count(*) FROM outbox").await, [unsent]);
    }
}

#[actix_web::test]
async fn an_event_that_hangs_holds_up_no_other() {
    let silent = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", silent.local_addr().unwrap());
    let server =
        TestServer::with_flags(&["--webhook-url", &url, "--webhook-secret", &"A".repeat(32)]).await;
    let mut unanswered = Vec::new();
    for _ in 0..2 {
        Battle::placing(&server.guest().await, &server.guest().await, json!({})).await;
        unanswered.push(silent.accept().await.unwrap());
    }
    assert!(
        !server.log().contains("did not take"),
        "the second was sent before the first timed out"
    );
}

#[actix_web::test]
async fn a_shots_event_that_dies_with_its_instance_is_sent_by_another() {
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", silent.local_addr().unwrap());
    let dying =
        TestServer::with_flags(&["--webhook-url", &url, "--webhook-secret", &"A".repeat(32)]).await;
    let (battle, database) = (dying.battle().await, dying.database.clone());
    database.sql("DELETE FROM outbox").await;
    battle.first.fire("J-1").await;
    let as_written = "SELECT extract(epoch FROM send_at - created_at)::int FROM outbox";
    assert_eq!(database.sql(as_written).await, ["15"]);
    drop(dying);

    let receiver = Receiver::start();
    let other = TestServer::on(database, &receiver.flags()).await;
    assert_eq!(receiver.types(&other, &battle.second.client).await, ["your_turn"]);
}

#[actix_web::test]
async fn a_courier_that_fails_is_handed_no_new_event() {
    let receiver = Receiver::start();
    let server = TestServer::with_flags(&receiver.flags()).await;
    let battle = server.battle().await;
    receiver.all_events(&server).await;
    let refuse_to_take = "
        CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''refused''; END';
        CREATE TRIGGER refuse BEFORE UPDATE ON outbox EXECUTE FUNCTION refuse()";
    server.database.sql(refuse_to_take).await;
    until("the courier fails", async || server.log().contains("refused")).await;
    battle.first.fire("J-1").await;
    assert_eq!(server.database.sql("SELECT send_at = created_at FROM outbox").await, ["t"]);

    server.database.sql("DROP TRIGGER refuse ON outbox").await;
    assert_eq!(receiver.types(&server, &battle.second.client).await, ["your_turn"]);
}

#[actix_web::test]
async fn while_the_secret_is_rotated_a_receiver_with_either_one_accepts_an_event() {
    let other = format!("whsec_{}", "A".repeat(32));
    for secrets in [format!("{WEBHOOK_SECRET},{other}"), format!("{other}, {WEBHOOK_SECRET}")] {
        let receiver = Receiver::start();
        let server = TestServer::with_flags(&[&receiver.flags()[..3], &[&secrets]].concat()).await;
        let battle = Battle::placing(&server.guest().await, &server.guest().await, json!({})).await;
        assert_eq!(receiver.types(&server, &battle.first.client).await, ["joined"]);
    }
}

#[actix_web::test]
async fn an_instance_that_stops_leaves_nothing_for_another_to_send_again() {
    let receiver = Receiver::start();
    let mut server = TestServer::with_flags(&receiver.flags()).await;
    let battle = server.battle().await;
    receiver.all_events(&server).await;
    battle.first.fire("J-1").await;
    assert!(server.process.stop(nix::sys::signal::Signal::SIGTERM).await.success());
    assert_eq!(server.database.sql("SELECT id FROM outbox").await, [""; 0]);
    assert_eq!(receiver.types(&server, &battle.second.client).await, ["your_turn"]);
}
