//! Strangers meet.

use std::collections::HashMap;

use crate::support::*;

#[actix_web::test]
async fn equal_terms_are_paired_even_across_a_restart() {
    let mut server = TestServer::start().await;
    let (ana, ben) = (server.account("ana").await, server.account("ben").await);
    let waiting = ana.seek(json!({})).await;
    assert_eq!(
        ana.seek(json!({"turn_seconds": 259_200})).await,
        waiting,
        "nobody is matched with themself"
    );
    for terms in [json!({"turn_seconds": 30}), json!({"rated": true})] {
        assert_eq!(ben.seek(terms).await["status"], "waiting");
    }
    server.crash_and_restart().await;
    let ben = ben.on(&server).with_header("idempotency-key", "one");
    let paired = ben.seek(json!({})).await;
    assert_eq!((&paired["id"], &paired["status"]), (&waiting["id"], &json!("placing")));
    assert_eq!(ben.seek(json!({})).await, paired);
}

#[actix_web::test]
async fn other_clocks_and_rated_guests_are_refused() {
    let server = TestServer::start().await;
    let guest = server.guest().await;
    guest.post("/v1/matchmaking", json!({"turn_seconds": 60})).await.invalid("turn_seconds");
    let refused = guest.post("/v1/matchmaking", json!({"rated": true})).await.invalid("rated");
    assert_eq!(refused["reason"], "account_required");
}

#[actix_web::test]
async fn two_hundred_who_ask_at_once_on_two_instances_make_a_hundred_games() {
    let one = TestServer::start().await;
    let servers = [one.sibling().await, one];
    let mut guests = Vec::new();
    for n in 0..200 {
        guests.push(servers[n % 2].guest().await);
    }
    // A busy test machine may answer 503, which a client retries.
    let seek = async |guest: &Client| {
        let guest = guest.with_header("idempotency-key", "match");
        eventually("it is answered", async || {
            Some(guest.post("/v1/matchmaking", json!({})).await).filter(|reply| reply.status != 503)
        })
        .await
        .ok()
    };
    let mut players = HashMap::<String, usize>::new();
    for game in join_all(guests.iter().map(seek)).await {
        *players.entry(game["id"].to_string()).or_default() += 1;
    }
    assert_eq!(players.into_values().collect::<Vec<_>>(), [2; 100]);
}

#[actix_web::test]
async fn a_wait_for_a_live_game_lapses_unless_the_player_asks_again() {
    let server = TestServer::start().await;
    let ana = server.guest().await;
    let terms = json!({"turn_seconds": 30});
    let seat =
        Seat::new(&ana, &ana.with_header("idempotency-key", "one").seek(terms.clone()).await);
    for asker in [ana.with_header("idempotency-key", "one"), ana.clone()] {
        server.pass_seconds(30).await;
        assert_eq!(seconds_left(&asker.seek(terms.clone()).await), 60);
    }
    server.pass_seconds(70).await;
    assert_eq!(seat.events().await.rest().await[0].data["cancel_reason"], "expired");
}

#[actix_web::test]
async fn whoever_keeps_leaving_before_the_battle_must_wait() {
    let server = TestServer::start().await;
    let (patient, leaver) = (server.guest().await, server.guest().await);
    for by_resigning in [true, false, true] {
        let stays = Seat::new(&patient, &patient.seek(json!({})).await);
        let leaves = Seat::new(&leaver, &leaver.seek(json!({})).await);
        if by_resigning {
            leaves.ask("resign").await.ok();
        } else {
            stays.place_usual().await;
            server.pass_seconds(4 * 86_400).await;
            stays.events().await.rest().await;
        }
    }
    let refusal = leaver.post("/v1/matchmaking", json!({})).await;
    assert!((200..=300).contains(&refusal.header("retry-after").parse::<u32>().unwrap()));
    assert_eq!(refusal.refused("rate_limited")["reason"], "left_too_often");
    patient.seek(json!({})).await;
    server.database.sql("UPDATE departures SET left_at = left_at - interval '5 minutes'").await;
    leaver.seek(json!({})).await;
}

#[actix_web::test]
async fn a_player_takes_no_more_matches_than_a_person_can_place() {
    let server = TestServer::start().await;
    for (turn_seconds, placing_makes_room) in [(86_400, true), (30, false)] {
        let (greedy, terms) = (server.guest().await, json!({"turn_seconds": turn_seconds}));
        let mut matches = Vec::new();
        for _ in 0..5 {
            server.guest().await.seek(terms.clone()).await;
            matches.push(Seat::new(&greedy, &greedy.seek(terms.clone()).await));
        }
        let patient = server.guest().await;
        let waiting = Seat::new(&patient, &patient.seek(terms.clone()).await);
        let refused = greedy.post("/v1/matchmaking", terms.clone()).await;
        assert_eq!(refused.refused("too_many_games")["reason"], "place_first");
        assert_eq!(waiting.view().await["status"], "waiting");

        matches[0].place_usual().await;
        assert_eq!(
            greedy.post("/v1/matchmaking", terms.clone()).await.status == 200,
            placing_makes_room
        );
        for seat in &matches[..3] {
            seat.ask("cancel").await.ok();
        }
        let refused = greedy.post("/v1/matchmaking", terms).await;
        assert_eq!(refused.refused("rate_limited")["reason"], "left_too_often");
    }
}

#[actix_web::test]
async fn cancelling_a_wait_that_has_just_been_matched_is_stale() {
    let server = TestServer::start().await;
    let (ana, ben) = (server.guest().await, server.guest().await);
    let cancel = async |wait: &Value| {
        Seat::new(&ana, wait).post("/cancel", json!({"expected_version": wait["version"]})).await
    };
    let unmatched = ana.seek(json!({})).await;
    for _ in 0..2 {
        assert_eq!(cancel(&unmatched).await.ok()["status"], "cancelled");
    }
    let wait = ana.seek(json!({})).await;
    let his = Seat::new(&ben, &ben.seek(json!({})).await);
    cancel(&wait).await.refused("stale");
    assert_eq!(his.view().await["status"], "placing");
    assert_eq!(server.database.sql("SELECT count(*) FROM departures").await, ["0"]);
}
