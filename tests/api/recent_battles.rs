//! An instance decides a shot from its memory of the battle. A stale memory must change no answer.

use std::cell::Cell;
use std::rc::Rc;

use crate::support::*;

/// The instances then hear nothing of each other's changes, so each one's memory goes stale.
async fn two_deaf_instances(flags: &[&str]) -> [TestServer; 2] {
    let database = Rc::new(TestDatabase::with_movable_clock().await);
    let mute =
        "CREATE FUNCTION clock.pg_notify(text, text) RETURNS integer LANGUAGE sql AS 'SELECT 0'";
    database.sql(mute).await;
    let one = TestServer::on(database, flags).await;
    [one.sibling().await, one]
}

#[actix_web::test]
async fn two_instances_that_take_turns_on_a_game_answer_as_one_does() {
    let servers = two_deaf_instances(&[]).await;
    let (ana, ben) = (servers[0].account("ana").await, servers[0].account("ben").await);
    let (ships, water) = (ship_cells(), water_cells());
    let play = async |instance_of: fn(usize) -> usize| {
        let Battle { first, second } = Battle::start(&ana, &ben, json!({})).await;
        let mut answers = Vec::new();
        // Hits, misses, shots ahead, repeats and refusals, of which some are right only in the newest state.
        for round in 0..8 {
            let (hit, miss) = (&ships[round], &water[round]);
            for (seat, route, at) in [
                (&first, "/shots", hit),
                (&second, "/shots", hit),
                (&second, "/shots/ahead", hit),
                (&second, "/shots/ahead", hit),
                (&first, "/shots", miss),
                (&first, "/shots", miss),
                (&first, "/shots", &water[round + 1]),
                (&second, "/shots", miss),
                (&second, "/shots", &ships[round + 1]),
            ] {
                let seat = seat.on(&servers[instance_of(answers.len())]);
                answers.push(blanked(&seat.post(route, json!({"at": at})).await.text));
            }
        }
        answers.push(blanked(&first.history().await.to_string()));
        answers
    };
    let on_one = play(|_| 0).await;
    for expected in ["not_your_turn", r#""repeated":true"#, r#""shot_count":32"#] {
        assert!(on_one.iter().any(|answer| answer.contains(expected)), "{expected}");
    }
    let ways: [fn(usize) -> usize; 3] = [|n| n % 2, |n| n / 2 % 2, |n| n / 3 % 2];
    for instance_of in ways {
        assert_eq!(play(instance_of).await, on_one);
    }
}

#[actix_web::test]
async fn a_shot_in_a_remembered_battle_reads_nothing() {
    let server = TestServer::start().await;
    let seat = server.battle().await.first;
    // A shot that comes late on a busy machine is read after all, and then tried again.
    let mut cells = ship_cells().into_iter();
    until("a shot is saved while no game can be read", async || {
        server.database.sql("ALTER TABLE players RENAME avatar TO gone").await;
        let status = seat.try_fire(&cells.next().unwrap()).await.status;
        assert_eq!(seat.get("").await.status, 500);
        server.database.sql("ALTER TABLE players RENAME gone TO avatar").await;
        seat.view().await;
        status == 200
    })
    .await;
}

#[actix_web::test]
async fn a_shots_answer_and_webhook_have_the_newest_names_and_ratings() {
    let receiver = Receiver::start();
    let [one, other] = two_deaf_instances(&receiver.flags()).await;
    let (ana, ben) = (one.account("ana").await, one.account("ben").await);
    let Battle { first, second } = Battle::start(&ana, &ben, json!({})).await;
    let mut cells = ship_cells().into_iter().zip(water_cells());
    for (seat, opponent, name) in [(&first, &ben, "Benito"), (&second, &ana, "Anita")] {
        let (hit, miss) = cells.next().unwrap();
        seat.view().await;
        rated_win("", &opponent.on(&other), &other.account(&format!("rival_of_{name}")).await)
            .await;
        let shown = seat.fire(&hit).await["game"]["opponent"]["player"].take();
        assert!(shown["rating"].as_i64() > Some(1500), "{shown}");

        opponent.on(&other).put("/v1/me/profile", json!({"display_name": name})).await.ok();
        assert_eq!(seat.fire(&miss).await["game"]["opponent"]["player"]["display_name"], name);
        let told = receiver.events(&one, opponent).await.pop().unwrap();
        assert_eq!(told["data"]["player"]["display_name"], name);
    }
}

#[actix_web::test]
async fn a_shot_just_after_a_jump_of_the_clock_gives_a_whole_turn_by_the_new_time() {
    for jump in ["1 hour", "-1 hour"] {
        let [server, _] = two_deaf_instances(&[]).await;
        let seat = server.battle().await.first;
        seat.fire("A-1").await;
        server.database.move_clock(jump).await;
        let game = seat.fire("J-1").await["game"].take();
        let late = format!(
            "'{}' - now() - interval '{} s'",
            text(&game["deadline"]),
            game["turn_seconds"]
        );
        assert_eq!(
            server.database.sql(&format!("SELECT {late} BETWEEN '-3 min' AND '0'")).await,
            ["t"]
        );
    }
}

#[actix_web::test]
async fn a_game_that_a_failover_took_back_is_not_played_on_from_memory() {
    let [one, other] = two_deaf_instances(&[]).await;
    let seat = one.battle().await.first;
    seat.fire("A-1").await;
    one.database.sql("UPDATE games SET shots = '', shot_gaps = '', version = version - 1").await;
    // The game then has the version that the first instance remembers, with another shot.
    seat.on(&other).fire("C-1").await;
    seat.fire("E-1").await;
    assert_eq!(pluck(&seat.history().await, "at"), ["C-1", "E-1"]);
}

/// Or a player could try the last ship's cells one by one, and keep only the hit.
#[actix_web::test]
async fn a_miss_is_saved_though_its_player_hangs_up_before_its_statement_begins() {
    let server = TestServer::start().await;
    let blocker = server.database.connect().await;
    let waits = "SELECT 1 FROM pg_locks WHERE relation = 'games'::regclass AND NOT granted
        AND pid IN (SELECT pid FROM pg_stat_activity WHERE query LIKE '%new.assumed_time%')";
    // On a busy machine the server can give a shot up before the lock is gone, so it is tried again.
    // It can also be slow to notice the hang-up, so one saved shot shows nothing.
    let mut saved_less_lost = 0;
    until("three more abandoned misses are saved than lost", async || {
        let (ahead, abandoned) = (server.battle().await.first, server.battle().await.first);
        blocker.batch_execute("BEGIN; LOCK games IN SHARE MODE").await.unwrap();
        let has_failed = Cell::new(false);
        let hang_up = async {
            // The shot of another game holds up the shared statement, and this one waits behind it.
            let is_held_up =
                async || has_failed.get() || !server.database.sql(waits).await.is_empty();
            until("it waits", is_held_up).await;
            tokio::select! { _ = abandoned.try_fire("J-1") => {}, _ = abandoned.view() => {} }
            abandoned.view().await;
            blocker.batch_execute("ROLLBACK").await.unwrap();
        };
        tokio::join!(async { has_failed.set(ahead.try_fire("J-1").await.status != 200) }, hang_up);
        // Its fleet is saved by a later statement.
        ahead.client.against_bot("easy", "you").await;
        saved_less_lost += if abandoned.view().await["shot_count"] == 1 { 1 } else { -1 };
        saved_less_lost == 3
    })
    .await;
}
