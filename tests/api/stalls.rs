//! Nobody stalls the others. `cargo bench --bench speed` times what these tests put in order or count.

use std::cell::Cell;
use std::time::Duration;

use reqwest::Method;
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::support::*;

const OUR_SESSIONS: &str =
    "FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'hiddenfleet'";

/// Twenty ship cells in a lump, which the schema takes and the rules do not.
const DAMAGE_WAITS: &str = r"UPDATE games
    SET host_placement = '\x0000000000000000000000000fffff00'::bytea || decode(repeat('00', 17), 'hex')";

async fn count(server: &TestServer, from: &str) -> usize {
    server.database.sql(&format!("SELECT count(*) {from}")).await[0].parse().unwrap()
}

#[actix_web::test]
async fn a_locked_game_whose_players_retry_takes_one_connection_and_stops_no_other_game() {
    let server = TestServer::start().await;
    let stuck = server.battle().await;
    let blocker = server.database.connect().await;
    blocker.batch_execute("BEGIN; SELECT FROM games FOR UPDATE").await.unwrap();
    let (is_over, waiting) =
        (Cell::new(false), &format!("{OUR_SESSIONS} AND wait_event_type = 'Lock'"));
    let retry = async |n: u64| {
        while !is_over.get() {
            let request = async {
                if n.is_multiple_of(2) {
                    stuck.first.try_fire("A-1").await
                } else {
                    stuck.second.ask("resign").await
                }
            };
            // Some wait for their answers, and some hang up.
            if let Ok(reply) =
                tokio::time::timeout(Duration::from_millis(100 + n * 300), request).await
            {
                reply.refused("unavailable");
            }
        }
    };
    let others = async {
        until("the row is waited for", async || count(&server, waiting).await > 0).await;
        for _ in 0..3 {
            let seat = server.battle().await.first;
            for cell in ship_cells() {
                seat.fire(&cell).await;
                // One more may be on its way out, after its caller has hung up.
                assert!(count(&server, waiting).await <= 2);
                assert!(
                    count(&server, OUR_SESSIONS).await <= 4 + 1 + 2,
                    "the pool, the listener and two that close"
                );
            }
        }
        is_over.set(true);
    };
    tokio::join!(join_all((0..20).map(retry)), others);
}

#[actix_web::test]
async fn a_request_that_is_given_up_cancels_its_query() {
    let server = TestServer::start().await;
    let ana = server.guest().await;
    let note_the_end = "
        CREATE SEQUENCE slept;
        CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            PERFORM pg_sleep(3.5); PERFORM nextval('slept'); RETURN NULL;
        END $$;
        CREATE TRIGGER slow AFTER INSERT ON games EXECUTE FUNCTION dawdle()";
    server.database.sql(note_the_end).await;
    let sleeping = &format!("{OUR_SESSIONS} AND wait_event = 'PgSleep'");
    tokio::select! {
        _ = ana.invite() => panic!("it was answered"),
        () = until("its query runs", async || count(&server, sleeping).await == 1) => {}
    }
    until("its query has ended", async || count(&server, sleeping).await == 0).await;
    assert_eq!(server.database.sql("SELECT is_called FROM slept").await, ["f"]);
}

#[actix_web::test]
async fn those_who_ask_for_a_match_together_share_their_trips_to_a_distant_database() {
    let near = TestServer::start().await;
    let mut guests = Vec::new();
    for _ in 0..200 {
        guests.push(near.guest().await);
    }
    let (_distance, url) =
        Proxy::to_private(&near.database.url(), Duration::from_millis(2)).unwrap();
    let far = Process::start(program().env("DATABASE_URL", url)).await;
    join_all(
        guests.iter().map(async |guest| {
            guest.on(&far).patiently(Method::POST, "/v1/matchmaking").await.ok()
        }),
    )
    .await;
    assert_eq!(count(&near, "FROM games WHERE status = 'placing'").await, 100);
    assert!(
        count(&near, "FROM (SELECT DISTINCT created_at FROM idempotency_keys) transactions").await
            <= 50
    );
}

#[actix_web::test]
async fn a_locked_or_damaged_wait_holds_up_nobody_else_in_the_queue() {
    for spoil in ["BEGIN; SELECT FROM games FOR UPDATE", DAMAGE_WAITS] {
        let server = TestServer::start().await;
        server.guest().await.seek(json!({})).await;
        let spoiler = server.database.connect().await;
        spoiler.batch_execute(spoil).await.unwrap();
        for status in ["waiting", "placing"] {
            assert_eq!(server.guest().await.seek(json!({})).await["status"], status);
        }
    }
}

#[actix_web::test]
async fn a_player_whose_wait_is_damaged_gets_one_new_wait() {
    let server = TestServer::start().await;
    let ana = server.guest().await;
    ana.seek(json!({})).await;
    server.database.sql(DAMAGE_WAITS).await;
    assert_eq!(ana.seek(json!({})).await["id"], ana.seek(json!({})).await["id"]);
}

#[actix_web::test]
async fn matchmaking_never_waits_for_a_locked_player() {
    let server = TestServer::start().await;
    let (ana, ben) = (server.account("ana").await, server.account("ben").await);
    let rated = json!({"rated": true});
    ana.seek(rated.clone()).await;
    let blocker = server.database.connect().await;
    blocker
        .batch_execute("BEGIN; SELECT FROM players WHERE username = 'ana' FOR UPDATE")
        .await
        .unwrap();
    let waiting = &format!("{OUR_SESSIONS} AND wait_event_type = 'Lock'");
    let watch = async { while count(&server, waiting).await == 0 {} };
    let seek = async { tokio::join!(ana.post("/v1/matchmaking", json!({})), ben.seek(rated)) };
    tokio::select! {
        () = watch => panic!("a round waits for her row"),
        (hers, his) = seek => {
            hers.refused("unavailable");
            assert_eq!(his["status"], "waiting");
        }
    }
}

#[actix_web::test]
async fn exports_that_are_stuck_leave_the_connections_to_everything_else() {
    let server = TestServer::start().await;
    let (ana, battle) = (server.guest().await, server.battle().await);
    let blocker = server.database.connect().await;
    blocker.batch_execute("BEGIN; LOCK seats").await.unwrap();
    let _exports =
        join_all((0..30).map(|_| ana.request(Method::GET, "/v1/me/export").send())).await;
    let waiting = &format!("{OUR_SESSIONS} AND wait_event_type = 'Lock'");
    until("an export waits", async || count(&server, waiting).await > 0).await;
    for cell in &ship_cells()[..10] {
        battle.first.fire(cell).await;
        ana.get("/v1/me").await.ok();
        assert!(count(&server, waiting).await <= 1);
    }
}

#[actix_web::test]
async fn a_slow_receiver_is_sent_hundreds_of_events_at_a_time() {
    raise_file_limit();
    let receiver = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", receiver.local_addr().unwrap());
    let server =
        TestServer::with_flags(&["--webhook-url", &url, "--webhook-secret", &"A".repeat(32)]).await;
    let backlog = r#"INSERT INTO outbox (id, player_id, payload)
        SELECT gen_random_uuid(), gen_random_uuid(), '{"data": {}}' FROM generate_series(1, 600)"#;
    server.database.sql(backlog).await;
    let mut unanswered = Vec::new();
    while unanswered.len() < 600 {
        let (mut connection, mut request) = (receiver.accept().await.unwrap().0, Vec::new());
        while !request.ends_with(b"}") {
            assert!(connection.read_buf(&mut request).await.unwrap() > 0);
        }
        unanswered.push(connection);
        assert!(
            unanswered.len() % 50 > 0 || !server.log().contains("did not take"),
            "the first were given up before the last were sent"
        );
    }
    for connection in &mut unanswered {
        connection.write_all(b"HTTP/1.1 204 No Content\r\n\r\n").await.unwrap();
    }
    until("all are settled", async || count(&server, "FROM outbox").await == 0).await;
}

#[actix_web::test]
async fn a_damaged_game_is_left_out_of_lists_and_stops_no_deletion_or_tidying() {
    let server = TestServer::start().await;
    let (ana, ben, gone) =
        (server.account("ana").await, server.account("ben").await, server.guest().await);
    let mut seats = Vec::new();
    for (opponent, has_ended) in
        [(&ben, true), (&ben, true), (&ben, true), (&gone, false), (&ben, false)]
    {
        let seat = Battle::start(&ana, opponent, json!({})).await.first;
        if has_ended {
            seat.ask("resign").await.ok();
        }
        seats.push(seat);
    }
    let damage = format!(
        r"UPDATE games SET shots = '\xff', shot_gaps = '\x00' WHERE id IN ('{}', '{}')",
        seats[1].id(),
        seats[3].id()
    );
    server.database.damage(&damage).await;

    let (mut listed, mut cursor) = (Vec::new(), Some(String::new()));
    while let Some(after) = cursor {
        let page = ana.get(&format!("/v1/games?limit=1&cursor={after}")).await.ok();
        listed.extend(pluck(&page, "id"));
        cursor = page["next_cursor"].as_str().map(str::to_owned);
    }
    assert_eq!(listed, [4, 2, 0].map(|index| seats[index].id()));
    let export = ana.get("/v1/me/export").await.ok();
    assert_eq!(items(&export["games"]).len(), 3);
    assert_eq!(export["damaged_games"], json!([seats[3].id(), seats[1].id()]));
    assert_eq!(Events::open(&ana, "/v1/me/events").await.next().await.data["id"], seats[4].id());
    seats[3].get("").await.refused("internal");
    assert!(server.log().contains(seats[3].id()));

    let long_ago = format!(
        "UPDATE sessions SET ended_at = now() - interval '2 days' WHERE player_id = '{}';
        INSERT INTO departures VALUES ('{}', gen_random_uuid(), '2026-01-01')",
        gone.id(),
        ben.id()
    );
    server.database.sql(&long_ago).await;
    let _tidies_at_start = server.sibling().await;
    until("it has tidied", async || count(&server, "FROM departures").await == 0).await;
    assert_eq!(count(&server, "FROM players WHERE kind = 'deleted'").await, 1);
    ana.delete("/v1/me").await.expect(204);
}
