//! Whom a player meets in matchmaking, and waits that end by themselves.

use crate::support::*;

async fn rated_at(server: &TestServer, name: &str, rating: u32) -> Client {
    let player = server.account(name).await;
    let id = player.id();
    let insert =
        format!("INSERT INTO standings VALUES ('{id}', 1, 0, 0, 0, 1, {rating}, 100, 0.06, now())");
    server.database.sql(&insert).await;
    player
}

/// Makes every wish older, and waits until the server has looked at them all.
async fn wait_longer(server: &TestServer, interval: &str) {
    let older =
        format!("UPDATE wishes SET since = since - interval '{interval}', look_at = '2001-01-01'");
    server.database.sql(&older).await;
    let due = "SELECT count(*) FROM wishes WHERE look_at = '2001-01-01'";
    until("each was looked at", async || server.database.sql(due).await == ["0"]).await;
}

#[actix_web::test]
async fn both_players_ranges_must_hold() {
    let server = TestServer::start().await;
    let strong = rated_at(&server, "strong", 2000).await;
    let strongs = strong.seek(json!({"rated": true, "rating_range": 300})).await;
    let newcomer = server.account("newcomer").await;
    let newcomers = newcomer.seek(json!({"rated": true})).await;
    let choosy = rated_at(&server, "choosy", 1750).await;
    assert_eq!(choosy.seek(json!({"rated": true, "rating_range": 249})).await["status"], "waiting");
    let low = rated_at(&server, "low", 1699).await;
    assert_eq!(low.seek(json!({"rated": true})).await["id"], newcomers["id"]);
    let high = rated_at(&server, "high", 2300).await;
    let wishes = async || strong.get("/v1/me/export").await.ok()["wishes"].take();
    assert_eq!(pluck(&wishes().await, "rating_range"), [300]);
    assert_eq!(high.seek(json!({"rated": true, "rating_range": 300})).await["id"], strongs["id"]);
    assert_eq!(wishes().await, json!([]));
    assert_eq!(
        Seat::new(&strong, &strongs).events().await.next().await.data["opponent"]["rating"],
        2300
    );
    for range in [json!(-1), json!(10_001), json!("near")] {
        low.post("/v1/matchmaking", json!({"rating_range": range})).await.invalid("rating_range");
    }
}

#[actix_web::test]
async fn the_server_pairs_those_who_wait_as_a_range_widens() {
    let receiver = Receiver::start();
    let server = TestServer::with_flags(&receiver.flags()).await;
    let _sibling = server.sibling().await;
    let ana = rated_at(&server, "ana", 1900).await.with_header("idempotency-key", "tap");
    let (ben, terms) = (server.account("ben").await, json!({"rated": true, "rating_range": 100}));
    let hers = Seat::new(&ana, &ana.seek(terms.clone()).await);
    let his = Seat::new(&ben, &ben.seek(json!({"rated": true})).await);
    let wishes = ana.get("/v1/me/export").await.ok()["wishes"].take();
    assert_eq!(wishes, json!([{"game_id": hers.id(), "rating_range": 100, "new_opponent": false}]));
    ana.post("/v1/matchmaking", json!({"rated": true})).await.refused("idempotency_key_reused");

    wait_longer(&server, "1 hour").await;
    assert_eq!(
        ana.with_header("idempotency-key", "again").seek(terms.clone()).await["id"],
        hers.id()
    );
    wait_longer(&server, "1 hour").await;
    let ended = hers.events().await.rest().await.remove(0).data;
    for left in [ended, hers.view().await] {
        assert_eq!([&left["cancel_reason"], &left["matched_game_id"]], ["matched", his.id()]);
    }
    let matched = ana.seek(terms).await;
    assert_eq!([&matched["id"], &matched["status"]], [his.id(), "placing"], "her key follows her");
    for player in [&ana, &ben] {
        assert_eq!(receiver.types(&server, player).await, ["joined"]);
    }
    assert_eq!(server.database.sql("SELECT count(*) FROM rated_pairings").await, ["2"]);
    assert_eq!(hers.ask("cancel").await.ok()["id"], his.id(), "and so does a late Cancel");
    assert_eq!(his.view().await["status"], "cancelled");
}

#[actix_web::test]
async fn two_waits_that_widen_together_give_a_pair_no_fourth_rated_game() {
    let server = TestServer::start().await;
    let (ana, ben) = (server.account("ana").await, server.account("ben").await);
    for _ in 0..2 {
        rated_battle(&ana, &ben).await[1].ask("resign").await.ok();
    }
    for turn_seconds in [86_400, 259_200] {
        ana.seek(json!({"rated": true, "turn_seconds": turn_seconds, "rating_range": 1})).await;
        ben.seek(json!({"rated": true, "turn_seconds": turn_seconds})).await;
    }
    wait_longer(&server, "12 hours").await;
    assert_eq!(
        server.database.sql("SELECT count(DISTINCT game_id) FROM rated_pairings").await,
        ["3"]
    );
}

#[actix_web::test]
async fn other_wishes_replace_those_of_a_wait() {
    let server = TestServer::start().await;
    let (ana, ben) = (rated_at(&server, "ana", 1900).await, server.guest().await);
    let wait = ana.seek(json!({"rating_range": 1000})).await;
    assert_eq!(ana.seek(json!({"rating_range": 10})).await, wait);
    let his = Seat::new(&ben, &ben.seek(json!({})).await);
    assert_eq!(his.ask("cancel").await.ok().get("opponent"), None);
    assert_eq!(ana.seek(json!({})).await, wait);
    assert_eq!(ben.seek(json!({})).await["id"], wait["id"]);
}

#[actix_web::test]
async fn forty_whose_ranges_widen_at_once_on_two_instances_make_twenty_games() {
    let one = TestServer::start().await;
    let servers = [one.sibling().await, one];
    for n in 0..40 {
        let guest = servers[n % 2].guest().await;
        let rate = format!(
            "INSERT INTO standings VALUES ('{}', 1, 0, 0, 0, 1, 1000 + {n} * 20, 100, 0.06, now())",
            guest.id()
        );
        servers[0].database.sql(&rate).await;
        assert_eq!(guest.seek(json!({"rating_range": 1})).await["status"], "waiting");
    }
    wait_longer(&servers[0], "12 hours").await;
    let open = "SELECT status || ' ' || count(DISTINCT id) || ' ' || count(DISTINCT player_id)
        FROM seats JOIN games ON id = game_id WHERE end_reason IS NULL GROUP BY status";
    assert_eq!(servers[0].database.sql(open).await, ["placing 20 40"]);
}

#[actix_web::test]
async fn a_new_opponent_is_not_the_one_just_left_nor_a_present_one() {
    let server = TestServer::start().await;
    let new = json!({"new_opponent": true});
    for (is_left, hers, his) in
        [(true, &new, &new), (false, &new, &json!({})), (true, &json!({}), &new)]
    {
        let (ana, ben) = (server.guest().await, server.guest().await);
        ana.seek(json!({})).await;
        let game = Seat::new(&ben, &ben.seek(json!({})).await);
        if is_left {
            game.ask("cancel").await.ok();
        }
        for (player, terms) in [(&ana, hers), (&ben, his)] {
            assert_eq!(player.seek(terms.clone()).await["status"], "waiting");
        }
        game.ask("cancel").await.ok();
        for (minutes, status) in [(9, "waiting"), (1, "placing")] {
            let earlier = format!(
                "UPDATE seats SET ended_at = ended_at - interval '{minutes} minutes' WHERE cancelled"
            );
            server.database.sql(&earlier).await;
            wait_longer(&server, "1 minute").await;
            for player in [&ana, &ben] {
                assert_eq!(
                    pluck(&player.get("/v1/games?open=true").await.ok(), "status"),
                    [status]
                );
            }
        }
    }
}

#[actix_web::test]
async fn a_wait_ends_with_its_players_last_session() {
    let server = TestServer::start().await;
    let phone = server.account("ana").await;
    let log_in =
        async || phone.with_session(server.anonymous().log_in("ana", PASSWORD).await.created());
    let tablet = log_in().await;
    let (wait, invite) = (phone.seek(json!({})).await, phone.invite().await);
    phone.delete("/v1/sessions/current").await.expect(204);
    assert_eq!(Seat::new(&tablet, &wait).view().await["status"], "waiting");
    tablet.delete("/v1/sessions/current").await.expect(204);
    let back = log_in().await;
    assert_eq!(pluck(&back.get("/v1/games?open=true").await.ok(), "id"), [invite["id"].clone()]);

    // As when a session ends for being idle, or a suspension is cut short by a crash.
    for leave in [
        "UPDATE sessions SET ended_at = now() WHERE player_id",
        "UPDATE players SET suspended = true WHERE id",
    ] {
        let (gone, other) = (server.guest().await, server.guest().await);
        let wait = gone.seek(json!({})).await;
        server.database.sql(&format!("{leave} = '{}'", gone.id())).await;
        let own = Seat::new(&other, &other.seek(json!({})).await);
        assert_eq!(own.ask("cancel").await.ok().get("opponent"), None);
        let status = format!("SELECT status FROM games WHERE id = '{}'", text(&wait["id"]));
        until("it has ended", async || server.database.sql(&status).await == ["cancelled"]).await;
    }
}
