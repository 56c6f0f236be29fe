//! Deletion, suspension and rescue, while other things go on.

use std::process::Command;

use crate::support::*;

fn on_player(server: &TestServer, action: &str, name: &str) -> Command {
    let mut command = program();
    command.args([action, name, "--database-url", &server.database.url()]);
    command
}

async fn awaited_locks(server: &TestServer) -> usize {
    let waiting = "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
    server.database.sql(waiting).await.len()
}

#[actix_web::test]
async fn no_event_that_is_left_names_a_deleted_player() {
    let receiver = Receiver::start();
    receiver.set_down(true);
    let server = TestServer::with_flags(&receiver.flags()).await;
    let (zoraida, ben) = (server.account("Zoraida").await, server.account("ben").await);
    Battle::start(&ben, &zoraida, json!({})).await;
    server.database.sql("UPDATE outbox SET opponent_id = NULL -- as version 0.1 wrote them").await;
    server
        .database
        .sql(&project_file("migrations/2026-12-31-000020_outbox_opponents/up.sql"))
        .await;
    zoraida.put("/v1/me/blocks/ben", json!({})).await.expect(204);
    ben.post("/v1/games", json!({"opponent": "zoraida"})).await.created();
    zoraida.delete("/v1/me").await.expect(204);

    let left = server.database.sql("SELECT payload FROM outbox").await;
    assert_eq!(left.len(), 4);
    for payload in left {
        let data = &serde_json::from_str::<Value>(&payload).unwrap()["data"];
        assert_eq!(data["player"]["username"], "ben");
        assert_eq!(
            data["game"]["opponent"]["player"],
            json!({"id": zoraida.id(), "username": "Anonymous player", "deleted": true})
        );
    }
}

/// A deletion locks entries in an order of its own, so a courier that waited could deadlock with it.
#[actix_web::test]
async fn the_courier_waits_for_no_locked_entry() {
    let receiver = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", receiver.local_addr().unwrap());
    let server =
        TestServer::with_flags(&["--webhook-url", &url, "--webhook-secret", &"A".repeat(32)]).await;
    server.battle().await;
    let under_way = [receiver.accept().await.unwrap(), receiver.accept().await.unwrap()];
    let deletion = server.database.connect().await;
    deletion.batch_execute("BEGIN; SELECT FROM outbox FOR UPDATE").await.unwrap();
    drop(under_way);

    until("they have failed", async || server.log().contains("did not take")).await;
    server.battle().await;
    let _next = receiver.accept().await.unwrap();
    assert!(!server.log().contains("a background job failed"));
}

#[actix_web::test]
async fn a_guest_who_is_rescued_while_the_tidying_runs_stays() {
    let server = TestServer::start().await;
    let guest = server.guest().await;
    let name = text(&guest.session["player"]["username"]);
    server.database.sql("UPDATE sessions SET ended_at = now() - interval '2 days'; INSERT INTO departures SELECT player_id, id, '2026-01-01' FROM sessions").await;
    let seats = server.database.connect().await;
    let key = guest.id().parse::<uuid::Uuid>().unwrap().as_u128() as i32;
    seats
        .batch_execute(&format!(
            "SELECT pg_advisory_lock('secrets'::regclass::oid::int # (1 << 28), {key})"
        ))
        .await
        .unwrap();

    let _tidies_at_start = server.sibling().await;
    until("the tidying has picked the guest", async || awaited_locks(&server).await == 1).await;
    let code = succeeds(on_player(&server, "reset-credentials", name)).await;
    drop(seats);
    until("it has tidied", async || {
        server.database.sql("SELECT 1 FROM departures").await.is_empty()
    })
    .await;
    let recovery = json!({"username": name, "recovery_code": code, "password": PASSWORD});
    assert_eq!(
        server.anonymous().post("/v1/recoveries", recovery).await.created()["player"]["id"],
        guest.id()
    );
}

#[actix_web::test]
async fn a_player_who_asks_for_a_match_while_being_suspended_is_paired_with_nobody() {
    let server = TestServer::start().await;
    let (ana, ben) = (server.account("ana").await, server.guest().await);
    let dawdle = "
        CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(1.5); RETURN NULL; END';
        CREATE TRIGGER slow AFTER INSERT ON games EXECUTE FUNCTION dawdle()";
    server.database.sql(dawdle).await;
    let suspend = async {
        let sleeping = "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'";
        until("her request is under way", async || !server.database.sql(sleeping).await.is_empty())
            .await;
        succeeds(on_player(&server, "suspend", "ana")).await
    };
    tokio::join!(ana.seek(json!({})), suspend);
    assert_eq!(
        server.database.sql("DROP TRIGGER slow ON games; SELECT status FROM games").await,
        ["cancelled"]
    );

    // A wait that is left open all the same is passed over.
    ben.seek(json!({})).await;
    server.database.sql("UPDATE players SET suspended = true WHERE kind = 'guest'").await;
    assert_eq!(server.guest().await.seek(json!({})).await["status"], "waiting");
}

#[actix_web::test]
async fn suspending_tells_the_opponents_without_the_webhook_variables_and_a_block_can_be_lifted() {
    let receiver = Receiver::start();
    let server = TestServer::with_flags(&receiver.flags()).await;
    let (pest, ben) = (server.account("pest").await, server.account("ben").await);
    Battle::start(&pest, &ben, json!({})).await;
    ben.put("/v1/me/blocks/pest", json!({})).await.expect(204);
    succeeds(on_player(&server, "suspend", "pest")).await;
    assert_eq!(receiver.types(&server, &ben).await, ["finished"]);
    ben.delete("/v1/me/blocks/pest").await.expect(204);
    assert_eq!(ben.get("/v1/me/blocks").await.ok(), json!({"items": []}));
}

#[actix_web::test]
async fn a_game_that_cannot_be_resigned_does_not_undo_a_suspension() {
    let server = TestServer::start().await;
    server.account("pest").await.invite().await;
    let blocker = server.database.connect().await;
    blocker.batch_execute("BEGIN; SELECT FROM games FOR UPDATE").await.unwrap();
    assert!(failure(&mut on_player(&server, "suspend", "pest")).contains("run this again"));
    server.anonymous().log_in("pest", PASSWORD).await.refused("suspended");
    blocker.batch_execute("ROLLBACK").await.unwrap();
    succeeds(on_player(&server, "suspend", "pest")).await;
    assert_eq!(server.database.sql("SELECT status FROM games").await, ["cancelled"]);
}
