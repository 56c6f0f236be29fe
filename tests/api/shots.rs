//! The battle.

use crate::support::*;

#[actix_web::test]
async fn a_hit_keeps_the_turn_and_a_miss_passes_it() {
    let server = TestServer::start().await;
    let battle = server.battle().await;
    let hit = battle.first.fire(" 1a ").await;
    assert_eq!((&hit["shot"]["at"], &hit["shot"]["result"]), (&json!("A-1"), &json!("hit")));
    assert_eq!((&hit["game"]["your_turn"], hit["shot"].get("ship")), (&json!(true), None));

    assert_eq!(battle.first.fire("J-10").await["game"]["your_turn"], false);
    let other = battle.second.view().await;
    assert_eq!(
        (&other["action"], &other["last_shot"]["by"]),
        (&json!("shoot"), &json!("opponent"))
    );
    assert_eq!(
        (&other["you"]["grid"][0], &other["you"]["grid"][9]),
        (&json!("x###.###.."), &json!(".........o"))
    );
}

#[actix_web::test]
async fn a_sinking_shows_the_ship_and_marks_the_water_around_it() {
    let server = TestServer::start().await;
    let battle = server.battle().await;
    battle.first.fire("H-1").await;
    battle.second.fire("J-1").await;
    let answer = battle.first.fire("G-1").await;
    assert_eq!(answer["shot"]["ship"]["kind"], "frigate");
    assert_eq!(answer["shot"]["water"], json!(["F-1", "F-2", "G-2", "H-2"]));
    let opponent = &answer["game"]["opponent"];
    assert_eq!(items(&opponent["grid"])[5..8], ["~~........", "X~........", "o~........"]);
    assert_eq!(opponent["afloat"], json!([4, 3, 3, 2, 2, 2, 1, 1, 1]));
}

#[actix_web::test]
async fn a_refused_shot_changes_nothing() {
    let server = TestServer::start().await;
    let battle = server.battle().await;
    let before = battle.first.fire("G-1").await["game"].clone();
    let row = server.database.sql("SELECT xmin FROM games").await;
    battle.second.try_fire("A-1").await.refused("not_your_turn");
    battle.first.try_fire("F-1").await.refused("known_water");
    battle.first.try_fire("A-11").await.refused("invalid_coordinate");
    battle.first.post("/shots", json!({"at": "A-1", "expected_version": 1})).await.refused("stale");
    assert_eq!(battle.first.view().await, before);
    assert_eq!(server.database.sql("SELECT xmin FROM games").await, row);
}

#[actix_web::test]
async fn a_repeated_shot_gives_the_first_answer_and_sinks_nothing() {
    let server = TestServer::start().await;
    let battle = server.battle().await;
    let mut first = battle.first.fire("E-1").await;
    first["repeated"] = true.into();
    assert_eq!(
        battle.first.post("/shots", json!({"at": "e1", "expected_version": 1})).await.ok(),
        first
    );

    battle.first.fire("J-1").await;
    assert_eq!(battle.first.fire("E-1").await["shot"], first["shot"]);
    battle.second.ask("resign").await.ok();
    assert_eq!(battle.first.fire("E-1").await["shot"], first["shot"]);
    battle.first.try_fire("E-2").await.refused("not_playing");
}

#[actix_web::test]
async fn a_whole_game_is_won_on_a_pool_of_one_connection() {
    let server = TestServer::with_flags(&["--pool-size", "1"]).await;
    let battle = server.battle().await;
    assert_eq!(
        battle.first.win().await["game"]["outcome"],
        json!({"winner": "you", "reason": "all_sunk"})
    );
    let lost = battle.second.ask("resign").await.ok();
    assert_eq!(lost["outcome"], json!({"winner": "opponent", "reason": "all_sunk"}));
    assert_eq!(lost["opponent"]["grid"], json!([".........."; 10].to_vec()));
    assert_eq!(pluck(&battle.second.history().await, "at"), ship_cells());
    assert_eq!(pluck(&battle.second.get("/shots?after=18").await.ok(), "number"), [19, 20]);
    assert_eq!(battle.second.get("/shots?after=99").await.ok(), json!({"items": []}));
}

#[actix_web::test]
async fn resigning_loses_a_battle_and_cancels_a_game_before_it() {
    let server = TestServer::start().await;
    let battle = server.battle().await;
    let resigned = battle.second.ask("resign").await.ok();
    assert_eq!(resigned["outcome"], json!({"winner": "opponent", "reason": "resigned"}));
    assert_eq!(battle.second.ask("resign").await.ok(), resigned);

    let early = Battle::placing(&battle.first.client, &battle.second.client, json!({})).await;
    early.first.try_fire("A-1").await.refused("not_playing");
    let cancelled = early.first.ask("resign").await.ok();
    assert_eq!((&cancelled["status"], cancelled.get("outcome")), (&json!("cancelled"), None));
}

#[actix_web::test]
async fn the_etag_changes_with_the_game_and_the_viewer() {
    let server = TestServer::start().await;
    let battle = server.battle().await;
    for (path, cell) in [(battle.first.path.as_str(), "A-1"), ("/v1/games", "A-2")] {
        let tag = battle.first.client.get(path).await.header("etag").to_owned();
        let holding =
            |seat: &Seat| seat.client.with_header("if-none-match", &format!("\"0\", W/{tag}"));
        holding(&battle.first).get(path).await.expect(304);
        holding(&battle.second).get(path).await.ok();
        battle.first.fire(cell).await;
        holding(&battle.first).get(path).await.ok();
    }
}

#[actix_web::test]
async fn each_shot_keeps_its_time() {
    let server = TestServer::start().await;
    let battle = server.battle().await;
    let early = battle.first.fire("A-1").await["shot"]["fired_at"].clone();
    server.database.sql("UPDATE games SET created_at = created_at - interval '2 days'").await;
    let late = battle.first.fire("A-2").await["shot"]["fired_at"].clone();
    let time = |value: &Value| text(value).parse::<chrono::DateTime<chrono::Utc>>().unwrap();
    let times = pluck(&battle.first.history().await, "fired_at");
    assert_eq!(((time(&early) - time(&times[0])).num_seconds(), &times[1]), (2 * 86_400, &late));
}

#[actix_web::test]
async fn the_schema_refuses_what_the_rules_do() {
    let server = TestServer::start().await;
    server.battle().await.first.fire("A-1").await;
    for change in [
        "status = 'finished'",
        "visitor_id = host_id",
        "first_side = 'nobody'",
        "turn_seconds = -5",
        "host_placement = NULL",
        "shot_gaps = ''",
        "host_placement = set_bit(host_placement, 0, 1)",
    ] {
        let error =
            server.database.try_sql(&format!("UPDATE games SET {change}")).await.unwrap_err();
        assert_eq!(
            error.code(),
            Some(&tokio_postgres::error::SqlState::CHECK_VIOLATION),
            "{change}"
        );
    }
}
