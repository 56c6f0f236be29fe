//! Games that the team arranges, follows and puts on another deadline.

use chrono::{SecondsFormat, TimeDelta, Utc};

use crate::support::*;

const GAMES: &str = "/admin/v1/games";

async fn with_two_players(flags: &[&str]) -> (TestServer, Client, Client) {
    let server = TestServer::with_flags(&[&WITH_KEY, flags].concat()).await;
    let (ana, ben) = (server.member("ana").await, server.member("ben").await);
    (server, ana, ben)
}

fn in_seconds(seconds: i64) -> String {
    (Utc::now() + TimeDelta::seconds(seconds)).to_rfc3339_opts(SecondsFormat::Secs, true)
}

async fn move_deadline(server: &TestServer, seat: &Seat, deadline: &str) -> Reply {
    server.team().put(&seat.admin_path("/deadline"), json!({"deadline": deadline})).await
}

#[actix_web::test]
async fn an_arranged_game_is_played_as_a_match_and_followed_from_outside() {
    let receiver = Receiver::start();
    let (server, ana, ben) = with_two_players(&receiver.flags()).await;
    ana.put(&format!("/v1/me/blocks/{}", ben.id()), json!({})).await.expect(204);
    let terms = json!({"players": [ana.id(), ben.id()], "first_player": ben.id(), "rated": true,
        "turn_seconds": 600, "rules": "classic", "tag": " cup/1 "});
    let game = server.team().post(GAMES, terms).await.created();
    assert_eq!([&game["status"], &game["rules"], &game["tag"]], ["placing", "classic", "cup/1"]);
    assert_eq!(pluck(&game["players"], "external_id"), ["ana", "ben"]);
    for player in [&ana, &ben] {
        let own = &player.get("/v1/games?needs_you=true").await.ok()["items"][0];
        assert_eq!(
            [&own["origin"], &own["tag"], &own["action"]],
            ["matchmaking", "cup/1", "place"]
        );
        assert_eq!(seconds_left(own), 600);
        assert_eq!(receiver.types(&server, player).await, ["joined"]);
    }

    let battle =
        Battle { first: Seat::new(&ben, &game), second: Seat::new(&ana, &game) }.placed().await;
    battle.first.fire("G-1").await;
    battle.first.fire("J-1").await;
    let followed = server.team().get(&battle.first.admin_path("")).await.ok();
    assert_eq!(pluck(&followed["shots"], "result"), ["sunk", "miss"]);
    assert_eq!(
        [&followed["shots"][1]["player_id"], &followed["next_player"]],
        [ben.id(), ana.id()]
    );

    let change = battle.second.win().await["game"]["rating_change"].take();
    let ended = server.team().get(&battle.first.admin_path("")).await.ok();
    assert_eq!([&ended["winner_id"], &ended["reason"]], [ana.id(), "all_sunk"]);
    assert!(change.as_i64() > Some(0) && ended["players"][0]["rating_change"] == change);
}

#[actix_web::test]
async fn games_are_listed_by_tag_and_by_player() {
    let (server, ana, ben) = with_two_players(&[]).await;
    let (team, mut ids) = (server.team(), Vec::new());
    for tag in ["0", "cup", "0", ""] {
        ids.push(team.arrange(&ana, &ben, json!({"tag": tag})).await.first.id().to_owned());
    }
    let bot_game = ana.against_bot("easy", "you").await;
    bot_game.ask("resign").await.ok();
    let listed = async |path: &str| pluck(&team.get(path).await.ok(), "id");
    assert_eq!(listed("/admin/v1/games?tag=0").await, [&*ids[2], &ids[0]]);
    assert_eq!(listed("/admin/v1/games?tag=CUP").await, [""; 0]);
    let cursor = team.get("/admin/v1/games?tag=0&limit=1").await.ok()["next_cursor"].take();
    assert_eq!(listed(&format!("{GAMES}?tag=0&cursor={}", text(&cursor))).await, [&*ids[0]]);
    assert_eq!(pluck(&team.get(GAMES).await.ok(), "arranged"), [false, true, true, true, true]);
    assert_eq!(
        listed(&ana.admin_path("/games")).await,
        pluck(&ana.get("/v1/games").await.ok(), "id")
    );
    assert_eq!(listed(&ana.admin_path("/games?status=finished")).await, [bot_game.id()]);
}

#[actix_web::test]
async fn a_bad_arrangement_names_its_fault_and_makes_no_game() {
    let (server, ana, ben) = with_two_players(&[]).await;
    let (team, guest, suspended) = (server.team(), server.guest().await, server.guest().await);
    team.post(&suspended.admin_path("/suspend"), json!({})).await.ok();
    for (field, value) in [
        ("players", json!([ana.id()])),
        ("players", json!([ana.id(), ana.id()])),
        ("players", json!([ana.id(), ben.id(), guest.id()])),
        ("rules", json!("salvo")),
        ("turn_seconds", json!(4)),
        ("first_player", json!(guest.id())),
        ("tag", json!("x".repeat(256))),
    ] {
        let mut body = json!({"players": [ana.id(), ben.id()]});
        body[field] = value;
        team.post(GAMES, body).await.invalid(field);
    }
    let rated = team.post(GAMES, json!({"players": [ana.id(), guest.id()], "rated": true})).await;
    assert_eq!(rated.invalid("rated")["reason"], "account_required");
    for absent in [suspended.id(), "00000000-0000-4000-8000-000000000001"] {
        let refused = team.post(GAMES, json!({"players": [ana.id(), absent]})).await;
        assert_eq!(refused.refused("unknown_player")["field"], "players[1]");
    }
    assert_eq!(team.get(GAMES).await.ok()["items"], json!([]));

    for _ in 0..100 {
        team.arrange(&ana, &ben, json!({})).await;
    }
    team.post(GAMES, json!({"players": [guest.id(), ben.id()]})).await.refused("too_many_games");
}

#[actix_web::test]
async fn a_key_arranges_one_game_however_often_it_is_sent() {
    let (server, ana, ben) = with_two_players(&[]).await;
    let (sibling, cleo, dan) = (server.sibling().await, server.guest().await, server.guest().await);
    let (hers, theirs) =
        (json!({"players": [ana.id(), ben.id()]}), json!({"players": [cleo.id(), dan.id()]}));
    let send = async |at: &TestServer, key: &str, body: &Value| {
        at.team().with_header("idempotency-key", key).post(GAMES, body.clone()).await
    };
    let retries =
        join_all([&server, &sibling].repeat(4).into_iter().map(|at| send(at, "one", &hers))).await;
    let mut games: Vec<Value> = retries.into_iter().map(Reply::created).collect();
    games.dedup();
    assert_eq!(games.len(), 1);
    send(&server, "one", &theirs).await.refused("idempotency_key_reused");

    for key in ["two", "three", "four"] {
        let (one, other) = tokio::join!(send(&server, key, &hers), send(&sibling, key, &theirs));
        assert_eq!(one.status + other.status, 201 + 422);
    }
    assert_eq!(items(&server.team().get(GAMES).await.ok()).len(), 4);
}

#[actix_web::test]
async fn a_moved_deadline_is_the_one_that_the_clock_keeps() {
    let (server, ana, ben) = with_two_players(&[]).await;
    let Battle { first, second } = Battle::start(&ana, &ben, json!({"turn_seconds": 600})).await;
    let later = in_seconds(86_400);
    let moved = move_deadline(&server, &first, &later).await.ok();
    assert_eq!(move_deadline(&server, &first, &later).await.ok(), moved, "a retry");
    server.pass_seconds(700).await;
    assert!(seconds_left(&second.view().await) > 80_000);
    assert_eq!(seconds_left(&first.fire("J-1").await["game"]), 600);

    move_deadline(&server, &first, &in_seconds(2)).await.ok();
    first.events().await.rest().await;
    assert_eq!(first.view().await["outcome"], json!({"winner": "you", "reason": "timeout"}));
    move_deadline(&server, &first, &later).await.refused("not_playing");
    for deadline in ["tomorrow", "2026-02-01", &in_seconds(367 * 86_400)] {
        move_deadline(&server, &first, deadline).await.invalid("deadline");
    }
}

#[actix_web::test]
async fn a_time_that_has_passed_ends_a_game_as_the_clock_would() {
    let (server, ana, ben) = with_two_players(&[]).await;
    let waiting = Seat::new(&ana, &ana.invite().await);
    let placing = server.team().arrange(&ana, &ben, json!({})).await.first;
    placing.place_usual().await;
    let playing = server.team().arrange(&ana, &ben, json!({})).await.placed().await.first;
    for (seat, status, reason, winner) in [
        (&waiting, "cancelled", "expired", None),
        (&placing, "cancelled", "timeout", None),
        (&playing, "finished", "timeout", Some(ben.id())),
    ] {
        let ended = move_deadline(&server, seat, "0001-01-01T01:00:00+02:00").await.ok();
        assert_eq!([&ended["status"], &ended["reason"]], [status, reason]);
        assert_eq!(ended["winner_id"].as_str(), winner);
        assert_eq!(move_deadline(&server, seat, &in_seconds(-5)).await.ok(), ended, "a retry");
    }
    let no_show = server.team().get(&placing.admin_path("")).await.ok();
    assert_eq!(pluck(&no_show["players"], "ready"), [true, false]);
    assert_eq!(server.database.sql("SELECT count(*) FROM departures").await, ["0"]);
}

#[actix_web::test]
async fn an_arranged_game_says_who_resigned_even_before_the_battle() {
    let (server, ana, ben) = with_two_players(&[]).await;
    let Battle { first, second } = server.team().arrange(&ana, &ben, json!({})).await;
    second.place_usual().await;
    second.ask("resign").await.ok();
    first.ask("resign").await.ok();
    let game = server.team().get(&first.admin_path("")).await.ok();
    assert_eq!([&game["status"], &game["resigned_by"]], ["cancelled", ben.id()]);
}
