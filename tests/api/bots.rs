//! Games against bots.

use crate::support::*;

#[actix_web::test]
async fn a_bot_replies_within_the_request_and_a_retry_gets_the_same_replies() {
    let one = TestServer::with_flags(&["--pool-size", "1"]).await;
    let two = one.sibling().await;
    let seat = one.guest().await.against_bot("hard", "you").await;
    let mut answers = Vec::new();
    while answers.len() < 3 {
        let cell = unknown_cell(&seat.view().await);
        let seats = [seat.on(&one), seat.on(&two)];
        let copies = join_all((0..6).map(|n| seats[n % 2].fire(&cell))).await;
        let answer = copies[0].clone();
        assert!(
            copies
                .iter()
                .all(|copy| copy["replies"] == answer["replies"]
                    && copy["game"]["your_turn"] == true)
        );
        assert_eq!(items(&answer["replies"]).is_empty(), answer["shot"]["result"] != "miss");
        answers.extend((answer["shot"]["result"] == "miss").then_some(answer));
    }
    let retry = seat.fire(text(&answers[0]["shot"]["at"])).await;
    assert_eq!((&retry["repeated"], &retry["replies"]), (&json!(true), &answers[0]["replies"]));
}

#[actix_web::test]
async fn a_bot_commits_first_and_opens_fire_when_the_fleet_is_in() {
    let server = TestServer::start().await;
    let ana = server.account("ana").await;
    let game =
        ana.post("/v1/games", json!({"bot": "easy", "first_shot": "opponent"})).await.created();
    assert_eq!(
        (&game["action"], &game["opponent"]["player"]["username"]),
        (&json!("place"), &json!("Easy bot"))
    );
    let seat = Seat::new(&ana, &game);
    let started = seat.place_usual().await;
    assert_eq!(
        (&started["your_turn"], &started["last_shot"]["by"]),
        (&json!(true), &json!("opponent"))
    );

    seat.ask("resign").await.ok();
    assert_eq!(
        seat.get("/record").await.ok()["opponent"]["commitment"],
        game["opponent"]["commitment"]
    );
    assert_eq!(ana.get("/v1/players/ana").await.ok()["losses"], 0);
    let rematch = seat.ask("rematch").await.ok();
    assert_eq!(
        (&rematch["bot"], &seat.ask("rematch").await.ok()["id"]),
        (&json!("easy"), &rematch["id"])
    );
    assert_eq!(Seat::new(&ana, &rematch).place_usual().await["shot_count"], 0);
    ana.post("/v1/games", json!({"bot": "easy", "opponent": "ana"})).await.invalid("bot");
    ana.post("/v1/games", json!({"bot": "admiral"})).await.invalid("bot");
}

#[actix_web::test]
async fn a_bot_of_a_later_release_is_not_played_with_older_code() {
    let server = TestServer::start().await;
    let seat = server.guest().await.against_bot("easy", "you").await;
    server.database.sql("UPDATE games SET bot_version = 999").await;
    let miss = eventually("a shot misses", async || {
        let reply = seat.try_fire(&unknown_cell(&seat.view().await)).await;
        Some(reply).filter(|reply| reply.body["shot"]["result"] == "miss" || reply.status != 200)
    });
    miss.await.refused("internal");
    assert!(!pluck(&seat.history().await, "result").contains(&json!("miss")));
}

#[actix_web::test]
async fn a_review_is_the_same_every_time_and_from_both_sides() {
    let one = TestServer::start().await;
    let two = one.sibling().await;
    let Battle { first, second } = one.battle().await;
    for cell in ["A-1", "A-2", "A-3", "B-2"] {
        first.fire(cell).await;
    }
    first.get("/review").await.refused("not_finished");
    second.ask("resign").await.ok();

    let review = first.get("/review?before=4").await.ok();
    assert_eq!(first.on(&two).get("/review?before=4").await.ok(), review);
    assert_eq!(second.get("/review").await.ok()["opponent"], review["you"]);
    let number = |value: &Value| value.as_f64().unwrap();
    assert!((number(&review["shots"][0]["chance"]) - 0.2363).abs() < 0.03);
    assert_eq!(
        (number(&review["shots"][3]["chance"]), &review["shots"][3]["best_at"]),
        (0.0, &json!("A-4"))
    );
    assert_eq!(
        review["heat_map"]["chances"][0][3], 1.0,
        "three hits that sank nothing are the battleship"
    );
    let expected: f64 = pluck(&review["shots"], "chance").iter().map(number).sum();
    assert!((number(&review["you"]["luck"]) - (3.0 - expected)).abs() < 0.001);
    first.get("/review?before=5").await.invalid("before");

    let Battle { first, .. } = one.battle().await;
    first.ask("resign").await.ok();
    let problem = first.get("/review?before=1").await.invalid("before");
    assert_eq!(problem["detail"], "This game has no shots.");
}
