//! Deadlines.

use nix::sys::signal::Signal;

use crate::support::*;

#[actix_web::test]
async fn a_five_second_game_left_alone_runs_out() {
    let server = TestServer::start().await;
    let terms = json!({"turn_seconds": 5});
    let battle = Battle::start(&server.guest().await, &server.guest().await, terms).await;
    let last = battle.first.events().await.rest().await.pop().unwrap();
    assert_eq!(last.data["outcome"], json!({"winner": "opponent", "reason": "timeout"}));
}

#[actix_web::test]
async fn a_game_left_alone_ends_once_and_everyone_is_told() {
    let receiver = Receiver::start();
    let server = TestServer::with_flags(&receiver.flags()).await;
    let _second_sweeper = server.sibling().await;
    let (ana, ben) = (server.guest().await, server.guest().await);
    let battle = Battle::start(&ana, &ben, json!({"turn_seconds": 5000})).await;
    server.pass_seconds(4000).await;
    until("she is warned", async || server.database.sql("SELECT warned FROM games").await == ["t"])
        .await;
    server.pass_seconds(2000).await;

    let last = battle.second.events().await.rest().await.pop().unwrap();
    assert_eq!(
        (last.name.as_str(), &last.data["outcome"]),
        ("finished", &json!({"winner": "you", "reason": "timeout"}))
    );
    assert_eq!(
        receiver.types(&server, &ana).await,
        ["joined", "your_turn", "deadline_near", "finished"]
    );
    assert_eq!(receiver.types(&server, &ben).await, ["finished"]);
    battle.first.try_fire("A-1").await.refused("not_playing");
    assert_eq!(
        server.database.sql("SELECT wins || '-' || losses FROM standings ORDER BY wins").await,
        ["0-1", "1-0"]
    );
}

#[actix_web::test]
async fn each_stage_has_its_time_and_each_shot_starts_the_clock_anew() {
    let server = TestServer::start().await;
    let (ana, ben) = (server.guest().await, server.guest().await);
    assert_eq!(seconds_left(&ana.invite().await), 7 * 86_400);
    let battle = Battle::placing(&ana, &ben, json!({"turn_seconds": 50})).await;
    assert_eq!(seconds_left(&battle.first.view().await), 60);
    battle.first.place_usual().await;
    assert_eq!(seconds_left(&battle.second.place_usual().await), 50);
    server.pass_seconds(20).await;
    assert_eq!(seconds_left(&battle.first.fire("A-1").await["game"]), 50);
    assert_eq!(battle.first.ask("resign").await.ok().get("deadline"), None);
}

#[actix_web::test]
async fn a_game_that_runs_out_before_the_battle_is_cancelled() {
    let server = TestServer::start().await;
    let (ana, ben) = (server.guest().await, server.guest().await);
    let invite = ana.invite().await;
    let placing = Battle::placing(&ana, &ben, json!({})).await.first;
    server.pass_seconds(8 * 86_400).await;
    for (seat, reason) in [(Seat::new(&ana, &invite), "expired"), (placing, "timeout")] {
        assert_eq!(seat.events().await.rest().await.pop().unwrap().data["cancel_reason"], reason);
    }
    ben.accept(&invite).await.refused("not_found");
}

#[actix_web::test]
async fn time_in_which_the_service_was_down_is_given_back_once() {
    let mut server = TestServer::start().await;
    let battle =
        Battle::start(&server.guest().await, &server.guest().await, json!({"turn_seconds": 600}))
            .await;
    server.process.stop(Signal::SIGKILL).await;
    let an_hour_passes = "
        UPDATE heartbeat SET beat_at = beat_at - interval '1 hour';
        UPDATE outages SET started_at = started_at - interval '1 hour', ended_at = ended_at - interval '1 hour';
        UPDATE games SET credited_to = credited_to - interval '1 hour'";
    server.database.sql(an_hour_passes).await;
    server.pass_seconds(3600).await;

    let server = server.sibling().await;
    let seat = battle.first.on(&server);
    let game = eventually("the clock is checked", async || {
        Some(seat.view().await).filter(|game| game["version"] != 4)
    })
    .await;
    assert!((540..=600).contains(&seconds_left(&game)), "{game}");
    server.pass_seconds(700).await;
    assert_eq!(
        seat.events().await.rest().await.pop().unwrap().data["outcome"]["reason"],
        "timeout"
    );
}

#[actix_web::test]
async fn an_unreadable_game_does_not_hold_up_the_others() {
    let server = TestServer::start().await;
    let (broken, sound) = (server.battle().await.first, server.battle().await.first);
    server
        .database
        .damage(&format!(
            r"UPDATE games SET shots = '\xff', shot_gaps = '\x00' WHERE id = '{}'",
            broken.id()
        ))
        .await;
    server.pass_seconds(4 * 86_400).await;
    assert_eq!(sound.events().await.rest().await.pop().unwrap().name, "finished");
}
