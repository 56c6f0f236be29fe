//! Games under other rules than the classic ones, and apps that know nothing of them.

use sha2::{Digest, Sha256};

use crate::records::{assert_refused, verify};
use crate::support::*;

fn under(rules: &str, mut body: Value) -> Value {
    body["rules"] = rules.into();
    body
}

#[actix_web::test]
async fn the_rule_sets_are_data_and_their_names_are_read_as_people_type_them() {
    let server = TestServer::start().await;
    let anyone = server.anonymous();
    let sets = anyone.get("/v1/rule-sets").await.ok();
    assert_eq!(pluck(&sets, "name"), ["classic", "five_ships", "quick"]);
    let [classic, five, quick] = items(&sets) else { unreachable!() };
    assert_eq!(five["fleet"][0], json!({"kind": "battleship", "size": 5, "count": 1}));
    assert_eq!(
        ["ships_may_touch", "hit_keeps_turn", "sinking_marks_water"].map(|rule| &five[rule]),
        [true, false, false]
    );
    assert_eq!(
        [items(&quick["rows"]).last().unwrap(), &quick["columns"][7]],
        [&json!("H"), &json!(8)]
    );
    for (typed, set) in
        [("", classic), ("FiveShips", five), ("five-ships", five), ("%20QUICK", quick)]
    {
        assert_eq!(&anyone.get(&format!("/v1/rules?rules={typed}")).await.ok(), set);
    }
    let ana = server.account("ana").await;
    for path in ["rules", "fleets/random", "leaderboard", "players/ana", "games", "me/events"] {
        let problem = ana.get(&format!("/v1/{path}?rules=salvo")).await.invalid("rules");
        assert!(text(&problem["detail"]).contains("`five_ships`"));
    }
    for path in ["/v1/games", "/v1/matchmaking", "/v1/fleets/check"] {
        ana.post(path, json!({"rules": "all"})).await.invalid("rules");
    }
}

#[actix_web::test]
async fn a_fleet_is_checked_by_its_rules_and_the_messages_follow_them() {
    let server = TestServer::start().await;
    let ana = server.guest().await;
    let in_spanish = ana.with_header("accept-language", "es");
    let check = async |client: &Client, rules, fleet| {
        client.post("/v1/fleets/check", under(rules, fleet)).await
    };
    for (rules, english, spanish) in [
        (
            "classic",
            "one ship of 4 cells, two of 3, three of 2 and four of 1.",
            "un barco de 4 casillas, dos de 3, tres de 2 y cuatro de 1.",
        ),
        (
            "five_ships",
            "one ship of 5 cells, one of 4, two of 3 and one of 2.",
            "un barco de 5 casillas, uno de 4, dos de 3 y uno de 2.",
        ),
        (
            "quick",
            "one ship of 4 cells, three of 3 and three of 2.",
            "un barco de 4 casillas, tres de 3 y tres de 2.",
        ),
    ] {
        let fleet = ana.get(&format!("/v1/fleets/random?rules={rules}")).await.ok();
        assert_eq!(check(&ana, rules, fleet.clone()).await.ok(), fleet);
        for (client, words) in [(&ana, english), (&in_spanish, spanish)] {
            let problem = check(client, rules, ships("A1>2")).await.refused("invalid_fleet");
            assert!(text(&problem["violations"][0]["detail"]).ends_with(words), "{problem}");
        }
    }

    let off = check(&ana, "quick", ships("A6>4 C6>3 C1>3 E1>3 G1>2 G4>2 H7v2"))
        .await
        .refused("invalid_fleet");
    assert_eq!(pluck(&off["violations"], "cells"), [json!(["A-6", "A-7", "A-8"]), json!(["H-7"])]);
    let problem = check(&in_spanish, "quick", ships("I1>2")).await.refused("invalid_coordinate");
    assert!(text(&problem["detail"]).contains("de la A a la H y un número del 1 al 8"));
    assert_eq!(
        check(&ana, "quick", json!({"grid": FLEET})).await.invalid("grid")["detail"],
        "A grid has 8 rows, not 10."
    );

    let crossed =
        check(&ana, "five_ships", ships("A1>5 A5v4 B1>3 C1>3 D1>2")).await.refused("invalid_fleet");
    assert_eq!(pluck(&crossed["violations"], "code"), ["overlap"]);
    let touching = check(&ana, "five_ships", usual_fleet("five_ships")).await.ok();
    let problem =
        check(&ana, "five_ships", json!({"grid": touching["grid"]})).await.refused("invalid_fleet");
    assert_eq!(pluck(&problem["violations"], "code"), ["ambiguous_grid"]);
    let by_corners = check(&ana, "five_ships", ships("A1>5 B6>4 C1>3 D4v3 G5>2")).await.ok();
    assert_eq!(
        check(&ana, "five_ships", json!({"grid": by_corners["grid"]})).await.ok(),
        by_corners
    );
}

#[actix_web::test]
async fn touching_ships_sink_one_by_one_and_the_record_binds_each_of_them() {
    let mut server = TestServer::start().await;
    let battle = Battle::under("five_ships", &server.guest().await, &server.guest().await).await;
    server.crash_and_restart().await;
    let (first, second) = (battle.first.on(&server), battle.second.on(&server));
    for cell in water_cells() {
        second.fire_ahead(&cell).await;
    }
    let mut sunk = Vec::new();
    for cell in "A5 A6 B5 A4 A7 A3 A2 B1 B2 B3 B4 A1 C5 D5 C1 C2 C3".split(' ') {
        let answer = first.fire(cell).await;
        assert_eq!(answer["shot"]["water"], json!([]));
        assert_eq!(
            items(&answer["replies"]).len(),
            usize::from(cell != "C3"),
            "a hit passes the turn"
        );
        sunk.extend(
            answer["shot"]
                .get("ship")
                .map(|ship| format!("{cell} {} {}", text(&ship["at"]), ship["size"])),
        );
    }
    assert_eq!(sunk, ["A7 A-6 2", "B4 B-1 4", "A1 A-1 5", "D5 B-5 3", "C3 C-1 3"]);
    assert_eq!(pluck(&first.view().await["opponent"]["sunk"], "size"), [5, 2, 4, 3, 3]);

    let record = first.get("/record").await.ok();
    assert!(verify(&record).unwrap().contains("33 shots"));
    let revealed = &record["opponent"];
    let opened = format!(
        "hiddenfleet:2:{}:five_ships:A1-A5,A6-A7,B1-B4,B5-D5,C1-C3:{}",
        first.id(),
        text(&revealed["salt"])
    );
    assert_eq!(revealed["commitment"], hex::encode(Sha256::digest(opened)));

    // The same grid, and nobody has fired at it: the ships of five and of two have changed ends.
    let swapped = first
        .client
        .post("/v1/fleets/check", under("five_ships", ships("A1>2 A3>5 B1>4 B5v3 C1>3")))
        .await
        .ok();
    assert_eq!(swapped["grid"], record["you"]["grid"]);
    assert_refused(&record, "do not match its commitment", |record| {
        record["you"]["ships"] = swapped["ships"].clone()
    });
    assert_refused(&record, "not legal", |record| {
        record["you"]["ships"][0]["cells"][4] = "A-6".into();
        record["you"]["ships"][4]["cells"][0] = "A-5".into();
    });
    assert_refused(&record, "`ships` are missing", |record| record["you"]["ships"] = Value::Null);
    assert_refused(&record, "do not agree", |record| {
        record["you"]["grid"][9] = "#.........".into()
    });
    assert_refused(&record, "does not hold", |record| record["rules"] = "classic".into());

    let review = first.get("/review?before=1").await.ok();
    let chance =
        |row: usize, column: usize| review["heat_map"]["chances"][row][column].as_f64().unwrap();
    assert!((chance(0, 0) - 0.08).abs() < 0.01 && (chance(4, 4) - 0.2136).abs() < 0.01);
    assert_eq!(first.ask("rematch").await.ok()["rules"], "five_ships");
    assert_eq!(second.ask("rematch").await.ok()["status"], "placing");
}

#[actix_web::test]
async fn the_small_board_ends_at_h_8() {
    let server = TestServer::start().await;
    let Battle { first, second } =
        Battle::under("quick", &server.guest().await, &server.guest().await).await;
    for cell in ["I-1", "A-9", "K-1"] {
        for refusal in [
            first.try_fire(cell).await,
            second.try_fire(cell).await,
            second.try_fire_ahead(cell).await,
        ] {
            let problem = refusal.refused("invalid_coordinate");
            assert!(
                problem["field"] == "at" && text(&problem["detail"]).contains("A to H"),
                "{problem}"
            );
        }
    }
    Seat::new(&server.guest().await, &first.view().await)
        .try_fire("I-1")
        .await
        .refused("not_found");
    for cell in ["A-6", "A-7"] {
        first.fire(cell).await;
    }
    let answer = first.fire("A-8").await;
    assert_eq!(answer["shot"]["water"], json!(["A-5", "B-5", "B-6", "B-7", "B-8"]));
    assert_eq!(
        json!(items(&answer["game"]["opponent"]["grid"])[..2]),
        json!(["....~XXX", "....~~~~"])
    );
    second.ask("resign").await.ok();
    let chances = first.get("/review?before=3").await.ok()["heat_map"]["chances"].take();
    assert_eq!(items(&chances).iter().map(|row| items(row).len()).collect::<Vec<_>>(), [8; 8]);
    verify(&first.get("/record").await.ok()).unwrap();
}

#[actix_web::test]
async fn an_app_that_knows_only_the_classic_game_is_handed_no_other() {
    let receiver = Receiver::start();
    let server = TestServer::with_flags(&receiver.flags()).await;
    let (old, new) = (server.account("old").await, server.account("new").await);
    let mut streams = [
        Events::open(&old, "/v1/me/events").await,
        Events::open(&old, "/v1/me/events?rules=quick").await,
    ];
    let challenge =
        async |rules| new.post("/v1/games", json!({"opponent": "old", "rules": rules})).await;
    let five = Seat::new(&old, &challenge("five_ships").await.created());
    for _ in 1..10 {
        challenge("five_ships").await.created();
    }
    challenge("five_ships").await.refused("too_many_games");
    Seat::new(&new, &challenge("quick").await.created()).ask("cancel").await.ok();
    challenge("quick").await.created();
    let classic = Seat::new(&old, &challenge("classic").await.created());
    assert_eq!(streams[0].next().await.data["id"], classic.id());
    assert_eq!(streams[1].next().await.data["rules"], "quick");
    for (query, count) in [
        ("", 1),
        ("needs_you=true", 1),
        ("order=deadline", 1),
        ("status=cancelled", 0),
        ("rules=ALL", 13),
        ("rules=quick,%20classic", 3),
    ] {
        assert_eq!(
            items(&old.get(&format!("/v1/games?{query}")).await.ok()).len(),
            count,
            "{query}"
        );
    }
    let told = receiver.events(&server, &old).await;
    assert!(told.iter().any(|event| event["data"]["game"]["rules"] == "five_ships"));
    assert!(told.iter().any(|event| event["data"]["player"]["badge"] == 12));

    five.ask("accept").await.refused("other_rules");
    five.post("/accept", json!({"rules": "quick"})).await.refused("other_rules");
    classic.post("/accept", json!({"rules": "quick"})).await.refused("other_rules");
    assert_eq!(five.view().await["status"], "waiting");
    assert_eq!(
        five.post("/accept", json!({"rules": "five_ships"})).await.ok()["status"],
        "placing"
    );
    let invite = new.post("/v1/games", json!({"rules": "quick"})).await.created();
    old.accept(&invite).await.refused("other_rules");
    assert_eq!(
        old.get(&format!("/v1/invites/{}", text(&invite["invite_code"]))).await.ok()["rules"],
        "quick"
    );

    let keyed = new.with_header("idempotency-key", "one");
    assert_eq!(keyed.seek(json!({"rules": "quick"})).await["status"], "waiting");
    keyed.post("/v1/matchmaking", json!({})).await.refused("idempotency_key_reused");
    assert_eq!(old.seek(json!({})).await["status"], "waiting");
}

#[actix_web::test]
async fn each_rule_set_has_its_own_ratings_which_are_exported_and_deleted() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let (ana, ben) = (server.account("ana").await, server.account("ben").await);
    let mut games = Vec::new();
    for (rules, loser) in
        [("classic", 0), ("five_ships", 1), ("quick", 1), ("quick", 1), ("quick", 1)]
    {
        let seats = rated_battle_under(rules, &ana, &ben).await;
        seats[1 - loser].make_real().await;
        games.push(seats[loser].clone());
    }
    ana.seek(json!({"rules": "quick", "rated": true})).await;
    assert_eq!(ben.seek(json!({"rules": "quick", "rated": true})).await["status"], "waiting");
    let ended = join_all(games.iter().map(async |seat| seat.ask("resign").await.ok())).await;
    assert_eq!(ended[1]["opponent"]["player"]["rating"], 1662);

    for (rules, rank, wins) in [("", 2, 0), ("five_ships", 1, 1), ("quick", 1, 3)] {
        let profile = ben.get(&format!("/v1/players/ana?rules={rules}")).await.ok();
        assert_eq!(
            [&profile["rank"], &profile["wins"], &profile["rated_wins"]],
            [rank, wins, wins]
        );
        assert_eq!(
            ana.get(&format!("/v1/leaderboard?rules={rules}&around=me")).await.ok()["items"]
                [rank - 1],
            profile
        );
    }
    let arranged = server.team().arrange(&ana, &ben, json!({"rules": "five_ships"})).await.first;
    assert_eq!(server.team().get(&arranged.admin_path("")).await.ok()["rules"], "five_ships");
    assert_eq!(arranged.view().await["opponent"]["player"]["rating"], 1338);

    let export = ana.get("/v1/me/export").await.ok();
    assert_eq!(pluck(&export["other_profiles"], "rules"), ["five_ships", "quick"]);
    assert_eq!(items(&export["games"]).len(), 7);
    ana.delete("/v1/me").await.expect(204);
    assert_eq!(server.database.sql("SELECT DISTINCT player_id FROM standings").await, [ben.id()]);
}

#[actix_web::test]
async fn the_database_holds_each_game_to_its_own_rules() {
    let server = TestServer::start().await;
    let known = "SELECT concat_ws(' ', name, ships, ship_cells, length(cells)) FROM rule_sets ORDER BY name";
    let row = |rules: hiddenfleet::rules::RuleSet| {
        format!(
            "{rules} {} {} {}",
            rules.sizes().len(),
            rules.sizes().iter().sum::<u8>(),
            rules.board().len()
        )
    };
    assert_eq!(
        server.database.sql(known).await,
        Vec::from_iter(hiddenfleet::rules::RuleSet::all().map(row))
    );

    Battle::under("quick", &server.guest().await, &server.guest().await)
        .await
        .first
        .fire("H-8")
        .await;
    let sql = connect(&server.database.url()).await.unwrap();
    for change in [
        "rules = 'classic'",
        "rules = 'five_ships'",
        "rules = 'salvo'",
        r"shots = '\x08'",
        "host_placement = substr(host_placement, 1, 33)",
        // From A-1 to A-9.
        "host_placement = set_byte(set_byte(host_placement, 15, get_byte(host_placement, 15) - 1), 14, 1)",
    ] {
        let refusal = sql.batch_execute(&format!("UPDATE games SET {change}")).await.unwrap_err();
        assert!(
            refusal.as_db_error().unwrap().message().contains("would break the rules"),
            "{change}"
        );
    }
}
