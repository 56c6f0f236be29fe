//! A panic fails the work that it happened in, and nothing else. Here a damaged row causes it: a time so
//! late that adding to it overflows.

use crate::support::*;

const END_OF_TIME: &str = "262142-12-31 23:59:59+00";

#[actix_web::test]
async fn a_game_that_makes_the_sweeper_panic_stops_no_other_games_clock() {
    let server = TestServer::start().await;
    let (damaged, sound) = (server.battle().await.first, server.battle().await.first);
    let damage = format!(
        "INSERT INTO outages VALUES (now() - interval '1 hour', now() - interval '1 minute');
        UPDATE games SET deadline = now(), check_at = now(), credited_to = now();
        UPDATE games SET deadline = '{END_OF_TIME}', credited_to = '2020-01-01' WHERE id = '{}'",
        damaged.id()
    );
    server.database.sql(&damage).await;
    until("the other game has run out", async || sound.view().await["status"] == "finished").await;
    server.anonymous().get("/readyz").await.ok();
    let log = server.log();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["message"] == "a panic"), "{log}");
}

#[actix_web::test]
async fn a_request_that_makes_matchmaking_panic_keeps_nobody_else_from_a_match() {
    let server = TestServer::start().await;
    let (ana, ben) = (server.guest().await, server.guest().await);
    let damage = format!(
        "INSERT INTO departures SELECT '{}', gen_random_uuid(), '{END_OF_TIME}' FROM generate_series(1, 3)",
        ana.id()
    );
    server.database.sql(&damage).await;
    let answer = ana.post("/v1/matchmaking", json!({})).await;
    assert_eq!(ben.seek(json!({})).await["status"], "waiting");
    answer.refused("internal");
}
