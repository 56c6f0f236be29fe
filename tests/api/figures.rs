//! The team's daily figures.

use crate::support::*;

const COUNTS: [&str; 5] =
    ["new_players", "active_players", "games_started", "games_finished", "games_cancelled"];

/// Over the last 30 days, since a test can run through midnight.
async fn totals(server: &TestServer) -> [i64; 5] {
    let days = server.team().get("/admin/v1/stats").await.ok();
    assert_eq!(items(&days).len(), 30);
    COUNTS.map(|count| pluck(&days, count).iter().map(|day| day.as_i64().unwrap()).sum())
}

#[actix_web::test]
async fn each_thing_counts_once_before_and_after_it_is_added_up() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let (ana, ben) = (server.account("ana").await, server.member("ben").await);
    let won = Battle::start(&ana, &ben, json!({})).await.first;
    won.win().await;
    won.ask("resign").await.ok();
    Seat::new(&ana, &won.ask("rematch").await.ok()).ask("resign").await.ok();
    ana.against_bot("easy", "opponent").await;
    Battle::placing(&ana, &ben, json!({})).await;
    server.guest().await.delete("/v1/me").await.expect(204);
    assert_eq!(totals(&server).await, [3, 3, 2, 1, 1]);

    let _both_add_up = tokio::join!(server.sibling(), server.sibling());
    until("it is added up", async || {
        server.database.sql("SELECT what FROM pending_counts").await.is_empty()
    })
    .await;
    assert_eq!(totals(&server).await, [3, 3, 2, 1, 1]);
}

#[actix_web::test]
async fn a_game_that_begins_in_battle_counts_as_started() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let players: [Client; 2] = server.guests().await;
    server.tournament_of(&players, json!({})).await.seat(&players[0]).await;
    let finish_by = chrono::Utc::now() + chrono::Days::new(1);
    server.team().arrange(&players[0], &players[1], json!({"finish_by": finish_by})).await;
    let arena = server.tournament_of(&players, json!({"format": "arena"})).await;
    for player in &players {
        arena.next(player).await.ok();
    }
    assert_eq!(totals(&server).await[2..], [3, 0, 0]);
}

#[actix_web::test]
async fn a_player_is_active_once_a_day_however_often_they_come() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let ana = server.account("ana").await;
    server.database.sql("UPDATE sessions SET refreshed_at = refreshed_at - interval '1 day'").await;
    join_all((0..4).map(async |_| ana.refresh().await.ok())).await;
    ana.delete("/v1/sessions/current").await.expect(204);
    ana.log_in("ana", PASSWORD).await.created();
    let days = "SELECT count(DISTINCT (refreshed_at AT TIME ZONE 'UTC')::date) + 1 FROM sessions";
    assert_eq!([totals(&server).await[1].to_string()], *server.database.sql(days).await);
}

#[actix_web::test]
async fn a_range_has_every_day_from_its_first_to_its_last() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    server
        .database
        .sql("INSERT INTO daily_counts VALUES ('2024-02-29', 'games_finished', 7)")
        .await;
    let stats = async |query: &str| server.team().get(&format!("/admin/v1/stats?{query}")).await;
    let days = stats("from=2024-02-28&to=2024-03-01").await.ok();
    assert_eq!(pluck(&days, "day"), ["2024-02-28", "2024-02-29", "2024-03-01"]);
    assert_eq!(pluck(&days, "games_finished"), [0, 7, 0]);
    assert_eq!(items(&stats("from=2024-01-01&to=2024-12-31").await.ok()).len(), 366);
    for query in
        ["from=2024-01-01&to=2025-01-01", "from=2024-01-02&to=2024-01-01", "from=2023-02-29"]
    {
        stats(query).await.invalid("from");
    }
    stats("to=-9999-01-01").await.invalid("to");
}
