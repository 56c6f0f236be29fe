//! Shots that are fired before their turn.

use crate::support::*;

#[actix_web::test]
async fn a_shot_ahead_shows_its_result_at_once_and_is_played_when_the_turn_comes() {
    let server = TestServer::start().await;
    let Battle { first, second } = server.battle().await;
    let (before, mut tags) =
        (second.view().await, vec![second.get("").await.header("etag").to_owned()]);
    let mut answer = Value::Null;
    for (at, result) in [("a1", "hit"), ("J-1", "miss"), ("G-1", "sunk")] {
        answer = second.fire_ahead(at).await;
        assert_eq!(
            json!([answer["result"], answer["repeated"], answer["replies"]]),
            json!([result, false, []])
        );
        let tag = second.get("").await.header("etag").to_owned();
        assert!(!tags.contains(&tag));
        tags.push(tag);
    }
    assert_eq!((&answer["ship"]["size"], items(&answer["water"]).len()), (&json!(1), 5));
    let mut game = answer["game"].take();
    let ahead = game.as_object_mut().unwrap().shift_remove("ahead").unwrap();
    assert_eq!(game, before);
    assert_eq!(pluck(&ahead["shots"], "at"), ["A-1", "J-1", "G-1"]);
    assert_eq!([&ahead["grid"][0], &ahead["grid"][6]], ["x.........", "X~........"]);
    assert_eq!((items(&ahead["sunk"]).len(), items(&ahead["afloat"]).len()), (1, 9));
    assert_eq!(second.client.get("/v1/games").await.ok()["items"][0]["ahead"], ahead);
    assert_eq!(second.client.get("/v1/me/export").await.ok()["games"][0]["game"]["ahead"], ahead);

    assert_eq!(first.fire("A-1").await["replies"], json!([]));
    let answer = first.fire("J-1").await;
    assert_eq!(pluck(&answer["replies"], "at"), ["A-1", "J-1"]);
    assert_eq!(answer["game"]["your_turn"], true);
    assert_eq!(first.fire("J-1").await["replies"], json!([]), "a repeat");
    let answer = first.fire_ahead("J-2").await;
    assert_eq!(pluck(&answer["replies"], "at"), ["G-1"]);
    let game = second.view().await;
    assert!(game["your_turn"] == true && game["shot_count"] == 6 && game.get("ahead").is_none());
}

#[actix_web::test]
async fn a_repeat_comes_first_and_then_each_refusal_in_its_order() {
    let server = TestServer::start().await;
    let battle = Battle::placing(&server.guest().await, &server.guest().await, json!({})).await;
    let at_version = async |seat: &Seat, at: &str| {
        seat.post("/shots/ahead", json!({"at": at, "expected_version": 1})).await
    };
    at_version(&battle.second, "A-1").await.refused("stale");
    battle.second.try_fire_ahead("A-1").await.refused("not_playing");
    let Battle { first, second } = battle.placed().await;
    second.try_fire_ahead("K-1").await.refused("invalid_coordinate");
    second.fire_ahead("G-1").await;
    assert_eq!(at_version(&second, "G-1").await.ok()["repeated"], true);
    second.try_fire("G-1").await.refused("not_your_turn");
    at_version(&second, "G-2").await.refused("stale");
    second.try_fire_ahead("G-2").await.refused("known_water");

    second.fire_ahead("J-1").await;
    for cell in ship_cells() {
        second.fire_ahead(&cell).await;
    }
    for cell in ["J-2", "G-2"] {
        second.try_fire_ahead(cell).await.refused("fleet_cleared");
    }
    first.fire("J-1").await;
    first.ask("resign").await.ok();
    let played = second.fire_ahead("J-1").await;
    assert!(played["repeated"] == true && played["game"].get("ahead").is_none());
    assert_eq!(second.fire("J-1").await["shot"]["number"], 3);
    second.try_fire_ahead("A-1").await.refused("not_playing");
    assert_eq!(items(&second.history().await).len(), 3);
    assert_eq!(server.database.sql("SELECT length(shots_ahead) FROM games").await, ["0"]);
}

#[actix_web::test]
async fn against_a_bot_it_is_a_plain_shot() {
    let server = TestServer::start().await;
    let seat = server.guest().await.against_bot("easy", "you").await;
    let (mut answer, mut at) = (json!({"result": "hit"}), String::new());
    while answer["result"] != "miss" {
        at = unknown_cell(&seat.view().await);
        answer = seat.fire_ahead(&at).await;
    }
    assert!(!items(&answer["replies"]).is_empty() && answer["game"].get("ahead").is_none());
    assert_eq!(seat.fire_ahead(&at).await["replies"], answer["replies"]);
}

/// Fires in reading order for as long as there is anything to fire at.
async fn fire_all(seat: &Seat) {
    let mut game = seat.view().await;
    while game["status"] == "playing" && game["ahead"]["afloat"] != json!([]) {
        game = seat.fire_ahead(&unknown_cell(&game)).await["game"].take();
    }
}

#[actix_web::test]
async fn a_whole_game_takes_two_visits_each_and_one_call_to_the_turn() {
    let receiver = Receiver::start();
    let server = TestServer::with_flags(&receiver.flags()).await;
    for first_shot in ["you", "opponent"] {
        let (ana, ben) = (server.guest().await, server.guest().await);
        let game = ana.post("/v1/games", json!({"first_shot": first_shot})).await.created();
        let (hers, his) = (Seat::new(&ana, &game), Seat::new(&ben, &game));
        hers.place(json!({"auto": true})).await.ok();

        ben.accept(&game).await.ok();
        his.place(json!({"auto": true})).await.ok();
        fire_all(&his).await;

        fire_all(&hers).await;

        for seat in [&hers, &his] {
            assert_eq!(seat.view().await["outcome"]["reason"], "all_sunk");
            hiddenfleet::verify::verify(seat.get("/record").await.text.as_bytes()).unwrap();
            let types = receiver.types(&server, &seat.client).await;
            assert!(types.iter().filter(|kind| *kind == "your_turn").count() <= 1, "{types:?}");
        }
    }
}

#[actix_web::test]
async fn shots_ahead_that_race_each_other_and_the_turn_are_each_played_once() {
    let server = TestServer::start().await;
    let (sibling, Battle { first, second }) = (server.sibling().await, server.battle().await);
    let (cells, seats) = (&water_cells()[..12], [second.clone(), second.on(&sibling)]);
    let twice_each =
        cells.iter().flat_map(|cell| seats.iter().map(move |seat| seat.fire_ahead(cell)));
    let turns = async {
        for cell in cells {
            first.on(&sibling).fire_ahead(cell).await;
        }
    };
    let (answers, ()) = tokio::join!(join_all(twice_each), turns);
    assert_eq!(answers.iter().filter(|answer| answer["repeated"] == false).count(), 12);
    assert_eq!(pluck(&first.history().await, "by"), ["you", "opponent"].repeat(12));
}
