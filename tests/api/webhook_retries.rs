//! What becomes of an event that the receiver does not take at once.

use crate::support::*;

async fn behind(receiver: &Receiver, flags: &[&str]) -> TestServer {
    receiver.set_down(true);
    TestServer::with_flags(&[&receiver.flags()[..], flags].concat()).await
}

/// Makes one event, `game.joined`.
async fn join_a_game(server: &TestServer) {
    Battle::placing(&server.guest().await, &server.guest().await, json!({})).await;
}

/// An attempt that fails meanwhile writes the row too, so this is repeated until it has had its effect.
async fn set_until(server: &TestServer, columns: &str, has_effect: impl AsyncFn() -> bool) {
    let update =
        format!("UPDATE outbox SET {columns} WHERE send_at < now() + interval '5 seconds'");
    until("the change has had its effect", async || {
        server.database.sql(&update).await;
        has_effect().await
    })
    .await;
}

#[actix_web::test]
async fn a_receiver_that_was_down_through_a_crash_gets_every_event_that_still_holds() {
    let receiver = Receiver::start();
    let mut server = behind(&receiver, &[]).await;
    let (over, open) = (server.battle().await, server.battle().await);
    for battle in [&over, &open] {
        battle.first.fire("J-1").await;
    }
    let untried = "SELECT id FROM outbox WHERE seconds_retried = 0";
    until("all have been tried", async || server.database.sql(untried).await.is_empty()).await;
    server.crash_and_restart().await;
    over.second.on(&server).ask("resign").await.ok();

    receiver.set_down(false);
    server.database.sql("UPDATE outbox SET send_at = now()").await;
    let expected: [&[&str]; 4] =
        [&["joined", "finished"], &["finished"], &["joined"], &["your_turn"]];
    for (seat, types) in [over.first, over.second, open.first, open.second].iter().zip(expected) {
        assert_eq!(receiver.types(&server, &seat.client).await, types);
    }
}

#[actix_web::test]
async fn a_warning_of_a_deadline_is_dropped_once_the_player_has_moved() {
    let receiver = Receiver::start();
    let server = behind(&receiver, &["--webhook-events", "game.deadline_near"]).await;
    let (moving, idle) = (server.battle().await.first, server.battle().await.first);
    server.pass_seconds(60 * 3600).await;
    let tried = "SELECT id FROM outbox WHERE seconds_retried > 0";
    until("both have been tried", async || server.database.sql(tried).await.len() == 2).await;
    moving.fire("A-1").await;

    receiver.set_down(false);
    assert_eq!(receiver.types(&server, &idle.client).await, ["deadline_near"]);
    assert_eq!(receiver.types(&server, &moving.client).await, [""; 0]);
}

#[actix_web::test]
async fn an_event_gets_its_day_of_attempts_however_long_the_server_was_stopped() {
    let receiver = Receiver::start();
    let mut server = behind(&receiver, &["--webhook-events", "player.deleted"]).await;
    server.guest().await.delete("/v1/me").await.expect(204);
    server.process.stop(nix::sys::signal::Signal::SIGTERM).await;
    let two_days_ago = "now() - interval '2 days'";
    server
        .database
        .sql(&format!("UPDATE outbox SET created_at = {two_days_ago}, send_at = {two_days_ago}"))
        .await;
    let server = server.sibling().await;
    until("an attempt has failed", async || server.log().contains("the webhook receiver")).await;

    receiver.set_down(false);
    assert_eq!(pluck(&json!(receiver.all_events(&server).await), "type"), ["player.deleted"]);
}

#[actix_web::test]
async fn attempts_grow_rarer_and_what_is_given_up_after_a_day_is_logged_and_counted() {
    let receiver = Receiver::start();
    let server = behind(&receiver, &["--metrics-listen", "127.0.0.1:0"]).await;
    join_a_game(&server).await;
    let waits_long = "SELECT id FROM outbox WHERE send_at > now() + interval '9 minutes'";
    set_until(&server, "seconds_retried = 23 * 3600", async || {
        server.database.sql(waits_long).await.len() == 1
    })
    .await;
    assert!(server.metrics().await.contains("webhooks_given_up_total 0"));

    server.database.sql("UPDATE outbox SET seconds_retried = 24 * 3600, send_at = now()").await;
    assert_eq!(receiver.all_events(&server).await.len(), 0);
    let log = server.log();
    assert!(
        log.lines()
            .any(|line| line.contains("dropped after a day") && line.contains("game.joined"))
    );
    assert!(server.metrics().await.contains("webhooks_given_up_total 1"));
}

#[actix_web::test]
async fn a_receivers_retry_after_is_heeded_for_every_event() {
    let receiver = Receiver::start();
    receiver.limit_rate(300);
    let server = behind(&receiver, &[]).await;
    join_a_game(&server).await;
    let put_off = "SELECT id FROM outbox WHERE send_at > now() + interval '200 seconds'";
    until("it is put off", async || server.database.sql(put_off).await.len() == 1).await;

    // The clock's job ends this game, which shows that the background jobs have had their turn.
    let battle = server.battle().await;
    server.pass_seconds(4 * 86_400).await;
    battle.first.events().await.rest().await;
    assert_eq!(receiver.refusals(), 1);
}

#[actix_web::test]
async fn events_that_fail_together_do_not_come_back_together() {
    let receiver = Receiver::start();
    let server = behind(&receiver, &[]).await;
    join_all((0..10).map(|_| join_a_game(&server))).await;
    let waiting = "SELECT id FROM outbox WHERE send_at > now() + interval '5 minutes'";
    set_until(&server, "seconds_retried = 3600", async || {
        server.database.sql(waiting).await.len() == 10
    })
    .await;
    let spread = "SELECT count(DISTINCT seconds_retried) > 3 FROM outbox";
    assert_eq!(server.database.sql(spread).await, ["t"]);
}
