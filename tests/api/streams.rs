//! Live updates.

use nix::sys::signal::Signal;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::support::*;

fn names(events: &[Event]) -> Vec<&str> {
    events.iter().map(|event| event.name.as_str()).collect()
}

#[actix_web::test]
async fn a_games_events_come_once_in_order_live_or_later() {
    let one = TestServer::start().await;
    let two = one.sibling().await;
    let (ana, ben) = (one.guest().await, two.guest().await);
    let game = ana.post("/v1/games", json!({"first_shot": "opponent"})).await.created();
    let (host, visitor) = (Seat::new(&ana, &game), Seat::new(&ben, &game));
    let live = host.events().await;
    host.get("/events?last_event_id=50").await.invalid("last_event_id");
    ben.accept(&game).await.ok();
    visitor.place(json!({"auto": true})).await.ok();
    visitor.place_usual().await;
    host.place_usual().await;
    visitor.fire("A-1").await;
    visitor.ask("resign").await.ok();

    let events = live.rest().await;
    assert_eq!(names(&events), ["joined", "ready", "started", "shot", "finished"]);
    assert_eq!(events[3].data, host.history().await["items"][0]);
    assert_eq!(host.events().await.rest().await, events);
    ana.with_header("last-event-id", &events[4].id)
        .get(&format!("{}/events", host.path))
        .await
        .expect(204);
    host.get("/events?last_event_id=last").await.invalid("last_event_id");
    Seat::new(&one.guest().await, &game).get("/events").await.refused("not_found");
}

#[actix_web::test]
async fn a_client_that_drops_and_resumes_at_random_sees_every_shot_once() {
    let one = TestServer::start().await;
    let servers = [one.sibling().await, one];
    // Before any play, which would go first and on a busy machine leave the lobby no turn.
    let mut battles = Vec::new();
    for _ in 0..20 {
        battles.push(servers[0].battle().await);
    }
    let watched_game = async |(seed, battle): (u64, Battle)| {
        let play = async {
            for (number, cell) in water_cells().iter().take(5).enumerate() {
                battle.first.on(&servers[number % 2]).fire(cell).await;
                battle.second.fire(cell).await;
            }
            battle.first.win().await;
        };
        let watch = async {
            let (mut rng, mut seen) = (ChaCha8Rng::seed_from_u64(seed), Vec::<Event>::new());
            while seen.last().is_none_or(|last| last.name != "finished") {
                let seat = battle.second.on(&servers[rng.random_range(0..2)]);
                let mut events = seat.events_after(seen.last().map_or("", |last| &last.id)).await;
                for _ in 0..rng.random_range(0..8) {
                    seen.extend(events.try_next().await);
                }
            }
            seen
        };
        let ((), seen) = tokio::join!(play, watch);
        let shots: Vec<Value> =
            seen.into_iter().filter(|event| event.name == "shot").map(|event| event.data).collect();
        assert_eq!((shots.len(), shots.as_slice()), (30, items(&battle.second.history().await)));
    };
    join_all((0..).zip(battles).map(watched_game)).await;
}

#[actix_web::test]
async fn a_players_stream_opens_with_what_is_open_or_was_missed() {
    let one = TestServer::start().await;
    let two = one.sibling().await;
    let (ana, ben) = (one.account("ana").await, two.guest().await);
    Seat::new(&ana, &ana.invite().await).ask("resign").await.ok();
    let battle = Battle::start(&ben, &ana, json!({})).await;
    let mut events = Events::open(&ana, "/v1/me/events").await;
    assert_eq!(events.next().await.data["id"], battle.first.id());
    battle.first.fire("J-1").await;
    let last = events.find(|event| event.data["your_turn"] == true).await;
    drop(events);

    for _ in 0..12 {
        Seat::new(&ben, &ben.post("/v1/games", json!({"opponent": "ana"})).await.created())
            .ask("resign")
            .await
            .ok();
    }
    // Its end bears an earlier time than the event that the client has, as a late commit would.
    battle.first.ask("resign").await.ok();
    one.database
        .sql(&format!(
            "UPDATE seats SET ended_at = now() - interval '20 seconds' WHERE game_id = '{}'",
            battle.first.id()
        ))
        .await;
    let mut resumed =
        Events::open(&ana.on(&two).with_header("last-event-id", &last.id), "/v1/me/events").await;
    assert_eq!(resumed.find(|event| event.data["status"] == "finished").await.id, last.id);
    for _ in 0..12 {
        resumed.find(|event| event.data["origin"] == "challenge").await;
    }
}

#[actix_web::test]
async fn a_ticket_opens_streams_again_and_again_and_nothing_else() {
    let server = TestServer::start().await;
    let seat = server.battle().await.first;
    let ticket = seat.client.post("/v1/event-tickets", json!({})).await.created();
    let (ticket, browser) = (text(&ticket["ticket"]), server.anonymous());
    for (after, name) in [(0, "joined"), (2, "started")] {
        let path = format!("{}/events?ticket={ticket}&last_event_id={after}", seat.path);
        assert_eq!(Events::open(&browser, &path).await.next().await.name, name);
    }
    browser.with_token(ticket).get("/v1/me").await.refused("unauthorized");
    browser
        .get(&format!("/v1/me/events?ticket={}", text(&seat.client.session["access_token"])))
        .await
        .refused("unauthorized");
    assert!(!server.log().contains(ticket));
}

#[actix_web::test]
async fn a_stream_ends_with_its_session_or_its_server() {
    let mut one = TestServer::start().await;
    let two = one.sibling().await;
    let Battle { first, second } = one.battle().await;
    let (leaving, staying) = (first.events().await, second.events().await);
    first.client.on(&two).delete("/v1/sessions/current").await.expect(204);
    assert_eq!(names(&leaving.rest().await), ["joined", "ready", "started"]);
    assert!(one.process.stop(Signal::SIGTERM).await.success());
    assert_eq!(staying.rest().await.len(), 3);
}

#[actix_web::test]
async fn a_stream_outlasts_an_outage_and_a_lost_wake_up_and_has_a_heartbeat() {
    let server = TestServer::start().await;
    let seat = server.battle().await.first;
    let (mut game, mut player) =
        (seat.events_after("3").await, Events::open(&seat.client, "/v1/me/events").await);
    server.database.set_open(false).await;
    server.database.set_open(true).await;
    // The second is written after the first was noticed, so only a fingerprint can reveal it.
    for count in [1, 2] {
        server.database.sql(&format!(r"UPDATE games SET shots = shots || '\x0{count}', shot_gaps = shot_gaps || '\x00', version = version + 1")).await;
        assert_eq!(game.next().await.data["number"], count);
        player.find(|event| event.data["shot_count"] == count).await;
    }
    assert_eq!(game.next_block().await.unwrap(), ": heartbeat\n\n");
}

#[actix_web::test]
async fn the_check_for_lost_wake_ups_has_no_stream_read_what_it_has_sent() {
    let server = TestServer::start().await;
    let (told, untold) = (server.battle().await.first, server.battle().await.first);
    let mut streams =
        [told.events_after("3").await, Events::open(&told.client, "/v1/me/events").await];
    let mut behind = untold.events_after("3").await;
    let mut until_a_check = async |cell| {
        let shot = format!(
            r"shots = shots || '\x0{cell}', shot_gaps = shot_gaps || '\x00', version = version + 1"
        );
        server.database.sql(&format!("UPDATE games SET {shot} WHERE id = '{}'", untold.id())).await;
        behind.next().await
    };
    until_a_check(1).await;
    told.fire("A-1").await;
    for stream in &mut streams {
        stream.find(|event| event.name == "shot" || event.data["shot_count"] == 1).await;
    }
    // From here on, reading the game fails, and so does listing.
    let spoil = format!(
        r"UPDATE games SET shots = '\xff' WHERE id = '{}'; ALTER TABLE seats RENAME rules TO gone",
        told.id()
    );
    server.database.damage(&spoil).await;
    until_a_check(2).await;
    until_a_check(3).await;
    assert!(!server.log().contains("be read"), "{}", server.log());
}

#[actix_web::test]
async fn a_stream_that_cannot_read_its_game_says_so_in_the_log_and_goes_on_once_it_can() {
    let server = TestServer::start().await;
    let seat = server.battle().await.first;
    let mut events = seat.events_after("3").await;
    let set_shot = async |cell| {
        let update = format!(
            r"UPDATE games SET shots = '\x{cell}', shot_gaps = '\x00', version = version + 1"
        );
        server.database.damage(&update).await
    };
    set_shot("ff").await;
    until("it is logged", async || server.log().contains("a stream could not be read")).await;
    set_shot("00").await;
    assert_eq!(events.next().await.data["at"], "A-1");
}

#[actix_web::test]
async fn a_player_with_no_game_still_gets_a_point_to_resume_from() {
    let server = TestServer::start().await;
    let ana = server.guest().await;
    let mut events = Events::open(&ana, "/v1/me/events").await;
    events.next_block().await;
    let id = events.next_block().await.unwrap().replace("id:", "");
    Seat::new(&ana, &ana.invite().await).ask("resign").await.ok();
    let mut resumed =
        Events::open(&ana.with_header("last-event-id", id.trim()), "/v1/me/events").await;
    assert_eq!(resumed.next().await.data["status"], "cancelled");
}

#[actix_web::test]
async fn a_deadline_that_is_moved_is_told_on_the_games_stream() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let Battle { first, second } = server.battle().await;
    let mut events = second.events_after("3").await;
    let later = json!({"deadline": chrono::Utc::now() + chrono::Days::new(9)});
    server.team().put(&first.admin_path("/deadline"), later).await.ok();
    let (moved, game) = (events.next().await, second.view().await);
    assert_eq!((&*moved.name, &*moved.id), ("deadline", ""));
    assert_eq!(moved.state, json!([game["version"], false, game["deadline"]]));
    first.fire("A-1").await;
    assert_eq!(events.next().await.id, "4");
}
