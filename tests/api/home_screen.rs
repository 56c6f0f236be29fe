//! What an app's home screen does with its games: listing, cancelling, asking again and retrying.

use crate::support::*;

#[actix_web::test]
async fn cancelling_is_never_a_defeat_even_when_it_races_the_start() {
    let server = TestServer::start().await;
    let (ana, ben) = (server.guest().await, server.guest().await);
    let invite = Seat::new(&ana, &ana.invite().await);
    let cancelled = invite.ask("cancel").await.ok();
    assert_eq!(cancelled["status"], "cancelled");
    assert_eq!(invite.ask("cancel").await.ok(), cancelled);

    let Battle { first, .. } = Battle::start(&ana, &ben, json!({})).await;
    let before = first.view().await;
    first.ask("cancel").await.refused("battle_begun");
    assert_eq!(first.view().await, before);
    first.win().await;
    first.ask("cancel").await.refused("battle_begun");

    for _ in 0..10 {
        let Battle { first, second } = Battle::placing(&ana, &ben, json!({})).await;
        first.place_usual().await;
        let (placed, cancelled) =
            tokio::join!(second.place(json!({"grid": FLEET})), first.ask("cancel"));
        assert_eq!(placed.status + cancelled.status, 200 + 409);
        assert_ne!(first.view().await["status"], "finished");
    }
}

#[actix_web::test]
async fn both_who_name_a_cancelled_rematch_get_one_new_game() {
    let server = TestServer::start().await;
    let Battle { first, second } = server.battle().await;
    first.ask("resign").await.ok();
    let after =
        async |seat: &Seat, game: &Value| seat.post("/rematch", json!({"after": game["id"]})).await;
    let declined = first.ask("rematch").await.ok();
    after(&first, &declined).await.invalid("after");
    Seat::new(&second.client, &declined).ask("decline").await.ok();
    assert_eq!(second.ask("rematch").await.ok()["status"], "cancelled");
    let strangers = server.battle().await.first.view().await;
    let own = Seat::new(&first.client, &first.client.invite().await).ask("cancel").await.ok();
    for other in [&strangers, &own, &json!({"id": first.client.id()})] {
        after(&first, other).await.invalid("after");
    }

    let (hers, his) = tokio::join!(after(&first, &declined), after(&second, &declined));
    let again = hers.ok();
    assert!(again["id"] == his.ok()["id"] && again["id"] != declined["id"]);
    assert_eq!(first.view().await["rematch_id"], again["id"]);
    assert_eq!(after(&first, &declined).await.ok()["status"], "placing");

    Seat::new(&first.client, &again).ask("cancel").await.ok();
    assert_eq!(
        after(&first, &declined).await.ok()["id"],
        again["id"],
        "a late retry makes no game"
    );
    assert_eq!(after(&second, &again).await.ok()["status"], "waiting");

    let against_bot = first.client.against_bot("easy", "you").await;
    against_bot.ask("resign").await.ok();
    let withdrawn =
        Seat::new(&first.client, &against_bot.ask("rematch").await.ok()).ask("cancel").await.ok();
    assert_eq!(after(&against_bot, &withdrawn).await.ok()["status"], "placing");
}

#[actix_web::test]
async fn a_key_gives_its_game_to_the_same_request_and_to_no_other() {
    let server = TestServer::start().await;
    server.account("Muñóz").await;
    let ana = server.account("ana").await;
    let requests = [
        ("/v1/games", json!({}), json!({"turn_seconds": 259200, "first_shot": "Random"})),
        ("/v1/games", json!({"first_shot": "you"}), json!({"first_shot": "YOU", "bot": null})),
        ("/v1/games", json!({"opponent": "Muñóz"}), json!({"opponent": " MUÑOZ "})),
        ("/v1/games", json!({"bot": "easy"}), json!({"bot": "Easy"})),
        ("/v1/matchmaking", json!({}), json!({"rated": false})),
        ("/v1/matchmaking", json!({"rated": true}), json!({"rated": true, "turn_seconds": 0})),
    ];
    for (number, (path, body, retyped)) in requests.iter().enumerate() {
        let keyed = ana.with_header("idempotency-key", &number.to_string());
        let id = keyed.post(path, body.clone()).await.body["id"].take();
        assert_eq!(text(&keyed.post(path, retyped.clone()).await.body["id"]), text(&id));
        for (other_path, other, _) in
            requests.iter().filter(|other| (other.0, &other.1) != (*path, body))
        {
            keyed.post(other_path, other.clone()).await.refused("idempotency_key_reused");
        }
    }
    assert_eq!(items(&ana.get("/v1/games").await.ok()).len(), requests.len());

    server.database.sql("UPDATE idempotency_keys SET request = 'any request'").await;
    let from_0_1 = ana.with_header("idempotency-key", "3").post("/v1/games", json!({})).await;
    assert_eq!(from_0_1.created()["bot"], "easy");
}

#[actix_web::test]
async fn the_game_that_is_about_to_be_lost_is_on_top() {
    let server = TestServer::start().await;
    let (ana, ben) = (server.guest().await, server.guest().await);
    let mut ids = Vec::new();
    for (is_hers, turn_seconds) in [(true, 9000), (false, 600), (true, 3000), (false, 9000)] {
        let (first, second) = if is_hers { (&ana, &ben) } else { (&ben, &ana) };
        ids.push(json!(
            Battle::start(first, second, json!({"turn_seconds": turn_seconds})).await.first.id()
        ));
    }
    Battle::start(&ana, &ben, json!({})).await.first.ask("resign").await.ok();

    for (query, expected) in [
        ("order=deadline", &[2, 0, 1, 3][..]),
        ("order=Deadline&needs_you=true", &[2, 0]),
        ("open=true", &[3, 2, 1, 0]),
        ("open=true&status=finished", &[]),
    ] {
        let (mut listed, mut cursor) = (Vec::new(), Some(String::new()));
        while let Some(at) = cursor {
            let page = ana.get(&format!("/v1/games?{query}&limit=3&cursor={at}")).await.ok();
            listed.extend(pluck(&page, "id"));
            cursor = page["next_cursor"].as_str().map(str::to_owned);
        }
        assert_eq!(
            listed,
            expected.iter().map(|&place| ids[place].clone()).collect::<Vec<_>>(),
            "{query}"
        );
    }
    ana.get("/v1/games?order=age").await.invalid("order");
}

#[actix_web::test]
async fn the_newest_event_spares_the_app_a_read_of_the_game() {
    let server = TestServer::start().await;
    let Battle { first, second } = server.battle().await;
    let state = |game: &Value| json!([game["version"], game["your_turn"], game["deadline"]]);
    let mut events = second.events().await;
    for _ in ["joined", "ready"] {
        assert_eq!(events.next().await.state, json!([null, null, null]));
    }
    assert_eq!(events.next().await.state, state(&second.view().await));
    first.fire("J-1").await;
    let shot = events.next().await;
    assert!(shot.state == state(&second.view().await) && shot.state[1] == true);
    let ended = second.ask("resign").await.ok();
    assert_eq!(events.next().await.state, json!([ended["version"], false, null]));
}

#[actix_web::test]
async fn recent_opponents_come_with_the_score_against_each() {
    let server = TestServer::start().await;
    let (ana, ben) = (server.account("ana").await, server.account("ben").await);
    let (cleo, dan) = (server.account("cleo").await, server.guest().await);
    rated_battle(&ana, &ben).await[1].ask("resign").await.ok();
    Battle::start(&cleo, &ana, json!({})).await.second.ask("resign").await.ok();
    Battle::start(&ben, &ana, json!({})).await.first.ask("resign").await.ok();
    let last = Battle::start(&ana, &ben, json!({})).await.first.ask("resign").await.ok();
    ana.against_bot("easy", "you").await.ask("resign").await.ok();
    Battle::placing(&ana, &cleo, json!({})).await.first.ask("cancel").await.ok();
    Battle::start(&ana, &dan, json!({})).await;
    cleo.delete("/v1/me").await.expect(204);

    let page = ana.get("/v1/me/opponents?limit=1").await.ok();
    let expected = json!({"id": ben.id(), "username": "ben", "rating": 1338, "wins": 2, "losses": 1, "last_played_at": last["updated_at"]});
    assert_eq!(items(&page), [expected]);
    let rest =
        ana.get(&format!("/v1/me/opponents?cursor={}", text(&page["next_cursor"]))).await.ok();
    assert_eq!(
        json!(["deleted", "wins", "losses"].map(|field| pluck(&rest, field))),
        json!([[true], [0], [1]])
    );
    assert_eq!(dan.get("/v1/me/opponents").await.ok(), json!({"items": []}));
}
