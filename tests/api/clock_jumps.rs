//! The database's clock can jump, as after a failover to another host. That costs no player any time.

use std::rc::Rc;

use nix::sys::signal::Signal;

use crate::support::*;

async fn server() -> TestServer {
    TestServer::on(Rc::new(TestDatabase::with_movable_clock().await), &[]).await
}

async fn ten_minute_battle(server: &TestServer) -> Battle {
    Battle::start(&server.guest().await, &server.guest().await, json!({"turn_seconds": 600})).await
}

/// By the database's clock. It fails if the game has ended.
async fn has_nearly_a_whole_turn(server: &TestServer, seat: &Seat) -> bool {
    let game = seat.view().await;
    assert_eq!(game["status"], "playing");
    let left = format!("'{}' - now()", text(&game["deadline"]));
    server.database.sql(&format!("SELECT {left} BETWEEN '480 s' AND '601 s'")).await == ["t"]
}

/// Shows that the sweeper has looked at every game that was due before.
async fn let_a_game_run_out(server: &TestServer) {
    let seat = ten_minute_battle(server).await.first;
    let due = "deadline = now(), check_at = now(), credited_to = now()";
    server.database.sql(&format!("UPDATE games SET {due} WHERE id = '{}'", seat.id())).await;
    until("it has run out", async || seat.view().await["status"] == "finished").await;
}

#[actix_web::test]
async fn games_go_on_with_their_usual_time_after_a_jump_either_way() {
    for jumps in [["-1 hour", "1 hour"], ["1 hour", "-1 hour"]] {
        let server = server().await;
        let old = ten_minute_battle(&server).await.first;
        for (jump, cell) in jumps.into_iter().zip(["A-1", "A-2"]) {
            let_a_game_run_out(&server).await;
            server.database.move_clock(jump).await;
            let new = ten_minute_battle(&server).await.first;
            let_a_game_run_out(&server).await;
            for seat in [&new, &old] {
                until("its deadline is right", async || {
                    has_nearly_a_whole_turn(&server, seat).await
                })
                .await;
                seat.fire(cell).await;
                assert!(has_nearly_a_whole_turn(&server, seat).await);
            }
        }
        // Such an outage would be given to the games of the next hour too.
        assert_eq!(
            server.database.sql("SELECT 1 FROM outages WHERE ended_at > now()").await,
            [""; 0]
        );
    }
}

#[actix_web::test]
async fn a_jump_back_while_no_server_runs_is_noticed_too() {
    let mut server = server().await;
    let seat = ten_minute_battle(&server).await.first;
    server.process.stop(Signal::SIGTERM).await;
    server.database.move_clock("-1 hour").await;
    let server = server.sibling().await;
    let seat = seat.on(&server);
    until("its deadline is right", async || has_nearly_a_whole_turn(&server, &seat).await).await;
}

#[actix_web::test]
async fn a_logout_just_after_a_jump_back_reaches_every_instance() {
    let server = server().await;
    let (other, guest) = (server.sibling().await, server.guest().await);
    guest.on(&other).get("/v1/games").await.ok();
    other.signal(Signal::SIGSTOP);
    server.database.move_clock("-1 hour").await;
    assert_eq!(guest.delete("/v1/sessions/current").await.status, 204);
    // Further than a reading looks back anyway.
    server.database.move_clock("5 minutes").await;
    other.signal(Signal::SIGCONT);
    until("it knows", async || guest.on(&other).get("/v1/games").await.status == 401).await;
}

#[actix_web::test]
async fn a_players_stream_tells_of_an_end_that_came_while_the_clock_was_set_back() {
    let server = server().await;
    let (other, seat) = (server.sibling().await, ten_minute_battle(&server).await.first);
    // An end never bears an earlier time than the game's last move, and a stream looks back 30 s.
    server.database.move_clock("1 minute").await;
    let_a_game_run_out(&server).await;
    let mut events = Events::open(&seat.client.on(&other), "/v1/me/events").await;
    assert_eq!(events.next().await.data["status"], "playing");
    other.signal(Signal::SIGSTOP);
    server.database.move_clock("-1 hour").await;
    seat.ask("resign").await.ok();
    server.database.move_clock("1 hour").await;
    other.signal(Signal::SIGCONT);
    events.find(|event| event.data["status"] == "finished").await;
}

#[actix_web::test]
async fn a_webhook_passes_its_receivers_check_while_the_clock_is_off() {
    let (database, receiver) = (TestDatabase::with_movable_clock().await, Receiver::start());
    database.move_clock("1 hour").await;
    let server = TestServer::on(Rc::new(database), &receiver.flags()).await;
    let guest = server.guest().await;
    server.guest().await.accept(&guest.invite().await).await.ok();
    assert_eq!(receiver.types(&server, &guest).await, ["joined"]);
}

#[actix_web::test]
async fn an_arena_whose_last_game_ends_while_the_clock_is_set_back_still_finishes() {
    let server = TestServer::on(Rc::new(TestDatabase::with_movable_clock().await), &WITH_KEY).await;
    let players @ [ana, ben] = &server.guests().await;
    let arena = server.tournament_of(players, json!({"format": "arena"})).await;
    arena.next(ana).await.ok();
    let last = Seat::new(ben, &arena.next(ben).await.ok());
    server.database.sql("UPDATE tournaments SET round_ends_at = now(), look_at = now()").await;
    let is_up = async || server.database.sql("SELECT look_at FROM tournaments").await == ["NULL"];
    until("its time is up", is_up).await;
    server.database.move_clock("-1 hour").await;
    last.ask("resign").await.ok();
    until("it is counted", async || arena.pairings(1).await[0]["winner_id"] == ana.id()).await;
    server.database.move_clock("1 hour").await;
    arena.finished().await;
}
