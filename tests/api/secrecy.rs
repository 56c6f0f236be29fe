//! A hidden ship stays hidden.

use sha2::{Digest, Sha256};

use crate::support::*;

/// A list's `ETag` differs between twins as their ids do. It must then follow from the body alone.
fn tag_of(reply: &Reply) -> &str {
    let of_the_body = format!("\"{}\"", hex::encode(&Sha256::digest(&reply.text)[..8]));
    if reply.header("etag") == of_the_body { "the body's hash" } else { reply.header("etag") }
}

/// Piece by piece, so that a failure shows the answer that differs.
#[track_caller]
fn assert_same(one: &[String], other: &[String]) {
    for (one, other) in one.iter().zip(other) {
        assert_eq!(one, other);
    }
    assert_eq!(one.len(), other.len());
}

/// Differs from [`FLEET`] in the sizes of the ships on A-1 and A-6, and in one frigate's place.
const TWIN: [&str; 10] = [
    "###..####.",
    "..........",
    "###.##.##.",
    "..........",
    "##.#.#....",
    "..........",
    "#.......#.",
    "..........",
    "..........",
    "..........",
];

/// All that Ana, the webhook receiver and whoever reads the log or the metrics can see of a game against this
/// fleet. Of the shots, `+` marks one of hers ahead, and `/` one of Ben's.
async fn seen_against(rules: &str, fleet: Value, shots: &str) -> Vec<String> {
    let receiver = Receiver::start();
    let server = TestServer::with_flags(
        &[&receiver.flags()[..], &["--log-level", "trace", "--metrics-listen", "127.0.0.1:0"]]
            .concat(),
    )
    .await;
    let (ana, ben) = (server.account("ana").await, server.account("ben").await);
    let Battle { first, second } = Battle::placing(&ana, &ben, json!({"rules": rules})).await;
    // A badge is that of the time of sending, so the game waits for each webhook.
    receiver.all_events(&server).await;
    second.place(fleet).await.ok();
    let (cleo, watch) = (server.account("cleo").await, first.watch_path().await);
    let mut of_friends = Events::open(&cleo, "/v1/me/events").await;
    befriend(&cleo, &ben).await;
    let friend = of_friends.find(|event| event.data["state"] == "friends").await;
    let mut replies = vec![
        cleo.get(&watch).await,
        first.get("").await,
        first.try_fire("A-4").await,
        first.place(usual_fleet(rules)).await,
    ];
    for cell in shots.split(' ') {
        receiver.all_events(&server).await;
        match cell.split_at(1) {
            ("+", cell) => replies.push(first.try_fire_ahead(cell).await),
            ("/", cell) => _ = second.fire(cell).await,
            _ => replies.push(first.try_fire(cell).await),
        }
        replies.extend([
            first.get("").await,
            first.ask("share").await,
            first.get("/share").await,
            first.ask("cancel").await,
            first.get("/shots").await,
            ana.get("/v1/games?order=deadline&rules=all").await,
            ana.get("/v1/games?rules=all&opponent=ben").await,
            first.ask("watch").await,
            first.react("oops").await,
            first.get("/reactions").await,
            cleo.get(&watch).await,
        ]);
    }
    let summary = Events::open(&ana, "/v1/me/events?rules=all").await.next().await;
    let watched = Events::open(&cleo, &format!("{watch}/events")).await.next().await;
    let mut of_reactions = first.events().await;
    second.react("ouch").await.expect(204);
    let reaction = of_reactions.find(|event| event.name == "reaction").await;
    let seen = "SELECT count(*) FROM presence";
    until("all are online", async || server.database.sql(seen).await == ["3"]).await;
    replies.extend([ana.get("/v1/me/export").await, cleo.get("/v1/me/friends").await]);
    replies.extend([
        first.ask("resign").await,
        cleo.get(&watch).await,
        cleo.get(&format!("{watch}/events")).await,
        ana.get("/v1/leaderboards/week").await,
        ana.get("/v1/games?rules=all").await,
        first.get("/events").await,
        ana.get("/v1/me/opponents").await,
        ana.get("/v1/me/export").await,
    ]);
    let webhooks = json!(receiver.all_events(&server).await).to_string();
    // A stream's line is written when its answer starts, so every line is there by now.
    let log = server.log().lines().filter(|line| !line.contains("background job")).collect();

    let metrics = server.metrics().await;
    let mut counts: Vec<&str> = metrics.lines().filter(|line| line.contains("_total")).collect();
    counts.sort_unstable();

    let shown = |reply: &Reply| {
        format!(
            "{} {} {} {}",
            reply.status,
            tag_of(reply),
            reply.header("content-length"),
            reply.text
        )
    };
    replies
        .iter()
        .map(shown)
        .chain([summary, watched, reaction, friend].map(|event| event.data.to_string()))
        .chain([webhooks, log, counts.concat()])
        .map(|text| blanked(&text))
        .collect()
}

/// `shown` must be in a grid.
async fn assert_twins(rules: &str, twin: Value, shots: &str, shown: &str) {
    let (one, other) = (
        seen_against(rules, usual_fleet(rules), shots).await,
        seen_against(rules, twin, shots).await,
    );
    assert!(one.concat().contains(shown), "ships of different sizes are wounded");
    assert_same(&one, &other);
}

#[actix_web::test]
async fn twin_games_give_the_other_player_and_the_log_the_same_bytes() {
    assert_twins("classic", json!({"grid": TWIN}), "A1 A2 A6 G1 F1 A1 J1 A4", "xx...x....").await;
}

/// Her hits on row A are on two ships in one game, and on three in the other.
#[actix_web::test]
async fn twin_games_do_not_tell_which_of_two_touching_ships_was_hit() {
    let twin = ships("A1>3 A4v4 A5v5 A6>2 C1>3");
    assert_twins("five_ships", twin, "A3 +A4 +A5 /J1 A6 /J2 /J3 A6 +A7 /J4 +A8 K1", "..xxxXXo..")
        .await;
}

#[actix_web::test]
async fn twin_games_on_the_small_board_give_the_same_bytes() {
    let twin = ships("A1>3 A5>4 C1>3 C5>3 E1>2 E7v2 G1>2");
    assert_twins("quick", twin, "A1 A2 A6 G1 G2 F1 I1 H8 +C1 /H8 A9", "xx...x..").await;
}

/// All that the team can see of Ben, whose fleet this is, while his games are open and as they end.
/// Ana has fired these shots ahead at him.
async fn seen_by_the_team(fleet: [&str; 10], ahead: &[&str]) -> Vec<String> {
    let receiver = Receiver::start();
    let events = ["--webhook-events", "game.your_turn,game.result,player.reported,player.deleted"];
    let server =
        TestServer::with_flags(&[&receiver.flags()[..], &WITH_KEY, &events].concat()).await;
    let (team, ana, ben) =
        (server.team(), server.account("ana").await, server.account("ben").await);
    let (playing, placing) = (
        team.arrange(&ana, &ben, json!({"tag": "cup"})).await,
        Battle::placing(&ana, &ben, json!({})).await,
    );
    let against_bot = Seat::new(
        &ben,
        &ben.post("/v1/games", json!({"bot": "hard", "first_shot": "you"})).await.created(),
    );
    for seat in [&playing.second, &placing.second, &against_bot] {
        seat.place(json!({"grid": fleet})).await.ok();
    }
    playing.first.place_usual().await;
    receiver.all_events(&server).await;
    for cell in ["A-1", "A-2", "A-6", "G-1", "J-1"] {
        playing.first.fire(cell).await;
    }
    let report = json!({"player": "ben", "reason": "cheating", "game_id": playing.first.id()});
    for cell in ahead {
        playing.first.fire_ahead(cell).await;
    }
    let report = ana.post("/v1/reports", report).await.created()["id"].take();
    receiver.all_events(&server).await;

    let cup = server.schedule(json!({})).await;
    ben.put(&cup.path("/entry"), json!({"fleet": {"grid": fleet}})).await.ok();
    ben.fire_daily(&today(), "A-1").await.ok();
    let seen = "SELECT count(*) FROM presence";
    until("both are online", async || server.database.sql(seen).await == ["2"]).await;

    let later = json!({"deadline": chrono::SubsecRound::trunc_subsecs(chrono::Utc::now() + chrono::Days::new(9), 0)});
    let mut replies = vec![
        team.post("/admin/v1/sessions", json!({"external_id": "cleo", "username": "cleo"})).await,
        team.post(
            "/admin/v1/games",
            json!({"players": [ben.id(), ana.id()], "first_player": ben.id()}),
        )
        .await,
        team.post("/admin/v1/devices/forget", json!({"push_tokens": ["none"]})).await,
        team.post(&format!("/admin/v1/reports/{}/resolve", text(&report)), json!({})).await,
        team.post(&ben.admin_path("/rename"), json!({"username": "benito"})).await,
        team.post(&ben.admin_path("/test-push"), json!({})).await,
        team.post(&ben.admin_path("/unsuspend"), json!({})).await,
        team.post(&ben.admin_path("/recovery-code"), json!({})).await,
    ];
    for seat in [&playing.first, &placing.first, &against_bot] {
        replies.push(team.get(&seat.admin_path("")).await);
        replies.push(team.put(&seat.admin_path("/deadline"), later.clone()).await);
    }
    for (player, rest) in [&ana, &ben]
        .into_iter()
        .flat_map(|player| ["", "/games", "/sessions", "/export"].map(|rest| (player, rest)))
    {
        replies.push(team.get(&player.admin_path(rest)).await);
    }
    for rest in ["", "/standings", "/pairings"] {
        replies.push(team.get(&cup.admin_path(rest)).await);
    }
    replies.push(team.post(&cup.admin_path("/cancel"), json!({})).await);
    for list in
        ["players?q=ben", "games", "games?tag=cup", "reports", "stats", "audit", "tournaments"]
    {
        replies.push(team.get(&format!("/admin/v1/{list}")).await);
    }
    for path in ["me", "today", "retention", "plot?of=games", &format!("reports/{}", text(&report))]
    {
        replies.push(team.get(&format!("/admin/v1/{path}")).await);
    }
    replies.push(team.post(&ben.admin_path("/suspend"), json!({})).await);
    let webhooks = json!(receiver.all_events(&server).await).to_string();
    replies.extend([team.delete(&ben.admin_path("")).await, team.get("/admin/v1/games").await]);

    let log = server.log();
    for (path, item) in admin_document()["paths"].as_object().unwrap() {
        for method in item.as_object().unwrap().keys() {
            let line =
                format!(r#""method":"{}","route":"{path}","status":2"#, method.to_uppercase());
            assert!(log.contains(&line), "{method} {path} is not covered");
        }
    }
    let secrets = regex::Regex::new(
        r#""(access_token|refresh_token|recovery_code)":"[^"]+"|"webhooks":\{[^}]+\}"#,
    )
    .unwrap();
    let shown = replies.into_iter().map(|reply| reply.text).chain([webhooks]);
    shown.map(|text| blanked(&secrets.replace_all(&text, "_"))).collect()
}

#[actix_web::test]
async fn twin_games_give_the_team_the_same_bytes_on_every_route() {
    let (one, other) =
        (seen_by_the_team(FLEET, &[]).await, seen_by_the_team(TWIN, &["C-1", "J-2"]).await);
    for shown in ["xx...x....", "game.result", r#""new_players":3"#] {
        assert!(one.concat().contains(shown), "{shown}");
    }
    assert_same(&one, &other);
}

/// All that Ana, and the receiver of anyone's webhooks, can see while Ben fires these shots ahead, and
/// after the game has ended with them unplayed.
async fn seen_while_he_fires(ahead: &[&str]) -> Vec<String> {
    let receiver = Receiver::start();
    let server = TestServer::with_flags(&receiver.flags()).await;
    let (ana, ben) = (server.account("ana").await, server.account("ben").await);
    let battle = Battle::placing(&ana, &ben, json!({})).await;
    // Her badge is that of the time of sending, and placing her fleet would change it.
    receiver.all_events(&server).await;
    let Battle { first, second } = battle.placed().await;
    let mut streams =
        [Events::open(&ana, "/v1/me/events").await, Events::open(&ben, "/v1/me/events").await];
    for stream in &mut streams {
        stream.next().await;
    }
    let (of_the_game, before) = (first.events().await, first.get("").await);
    let (nobody, watch) = (server.anonymous(), first.watch_path().await);
    let mut spectator = Events::open(&nobody, &format!("{watch}/events")).await;
    let watched = spectator.next().await.data;
    let online = "SELECT count(*) FROM presence";
    until("both are online", async || server.database.sql(online).await == ["2"]).await;
    receiver.all_events(&server).await;
    for cell in ahead {
        second.fire_ahead(cell).await;
    }
    let unchanged = first.get("").await;
    assert_eq!(
        (&unchanged.text, unchanged.header("etag")),
        (&before.text, before.header("etag")),
        "times too"
    );

    assert_eq!(nobody.get(&watch).await.ok(), watched);

    let hit = json!({"at": "A-1", "expected_version": before.body["version"]});
    let mut replies = vec![first.post("/shots", hit).await, first.try_fire_ahead("A-1").await];
    let [hers, his] = &mut streams;
    let mut seen =
        vec![hers.next().await.data.to_string(), his.next().await.data["version"].to_string()];
    seen.push(spectator.next().await.data.to_string());
    for _ in ["open", "ended"] {
        replies.push(nobody.get(&watch).await);
        for rest in ["", "/shots", "/record", "/review"] {
            replies.push(first.get(rest).await);
        }
        for path in [
            "/v1/games",
            "/v1/me/export",
            "/v1/players/ben",
            "/v1/me/opponents",
            "/v1/me",
            "/v1/leaderboard",
        ] {
            replies.push(ana.get(path).await);
        }
        replies.push(first.ask("resign").await);
    }
    let share = first.ask("share").await.created();
    replies
        .push(server.anonymous().get(&format!("/v1/shared/{}", text(&share["share_code"]))).await);
    seen.extend(
        replies.iter().map(|reply| format!("{} {} {}", reply.status, tag_of(reply), reply.text)),
    );
    seen.extend(
        of_the_game
            .rest()
            .await
            .iter()
            .map(|event| format!("{} {} {}", event.id, event.name, event.data)),
    );
    seen.push(json!(receiver.all_events(&server).await).to_string());
    seen.extend(spectator.rest().await.iter().map(|event| event.data.to_string()));
    let salts = regex::Regex::new(r#""salt":"[^"]+""#).unwrap();
    seen.iter().map(|text| blanked(&salts.replace_all(text, "_"))).collect()
}

#[actix_web::test]
async fn a_twin_in_which_one_has_fired_ahead_gives_the_other_the_same_bytes() {
    let (one, other) =
        (seen_while_he_fires(&[]).await, seen_while_he_fires(&["G-1", "J-1", "A-1"]).await);
    assert!(one.concat().contains("game.finished"));
    assert_same(&one, &other);
}

/// All that Ana, a spectator and the team can see of a round in which Ben has this fleet, and the same one
/// waiting, and fires ahead at all of hers or at none.
async fn seen_of_a_round(fleet: [&str; 10], he_fires: bool) -> Vec<String> {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let (ana, ben) = (server.account("ana").await, server.account("ben").await);
    let cup = server.schedule(json!({})).await;
    let his_entry =
        async || ben.put(&cup.path("/entry"), json!({"fleet": {"grid": fleet}})).await.ok();
    cup.enter(&ana).await.ok();
    his_entry().await;
    server.begin(&cup).await;
    let (hers, his) = (cup.seat(&ana).await, cup.seat(&ben).await);
    // The first shot goes by lot.
    server.database.sql("UPDATE games SET first_side = 'host'").await;
    his_entry().await;
    if he_fires {
        his.fire_all(2).await;
    }
    let mut replies = vec![hers.try_fire("A-1").await, hers.get("").await];
    let watch = format!("/v1/watch/{}", text(&cup.pairings(1).await[0]["watch_code"]));
    for path in [watch, "/v1/tournaments".into(), "/v1/games?tournaments=true".into()] {
        replies.push(ana.get(&path).await);
    }
    for rest in ["", "/standings", "/pairings"] {
        replies.extend([
            ana.get(&cup.path(rest)).await,
            server.team().get(&cup.admin_path(rest)).await,
        ]);
    }
    let online = "SELECT count(*) FROM presence";
    until("both are online", async || server.database.sql(online).await == ["2"]).await;
    for path in [his.admin_path(""), ben.admin_path("/games"), ben.admin_path("/export")] {
        replies.push(server.team().get(&path).await);
    }
    replies.into_iter().map(|reply| blanked(&reply.ok().to_string())).collect()
}

#[actix_web::test]
async fn twin_rounds_show_nothing_of_a_fleet_nor_whether_a_player_has_fired() {
    let (one, other) = (seen_of_a_round(FLEET, false).await, seen_of_a_round(TWIN, true).await);
    assert!(one.concat().contains("x........."));
    assert_same(&one, &other);
}

/// All that Ana can see of a day with this fleet before she is done, while her friend Ben fires these shots at it.
async fn seen_of_a_day(fleet: [&str; 10], his: &[String]) -> Vec<String> {
    let (server, day) = (TestServer::with_flags(&["--log-level", "trace"]).await, today());
    server.database.hide_fleet(&day, fleet).await;
    let (ana, ben) = (server.account("ana").await, server.account("ben").await);
    befriend(&ana, &ben).await;
    for cell in his {
        ben.fire_daily(&day, cell).await.ok();
    }
    let mut replies = Vec::new();
    for cell in ["A1", "A2", "A6", "G1", "F1", "A1", "J1", "K1"] {
        replies.push(ana.fire_daily(&day, cell).await);
        for rest in ["", "/friends"] {
            replies.push(ana.get(&format!("/v1/daily/{day}{rest}")).await);
        }
    }
    assert!(!server.log().contains("###"));
    let export = ana.get("/v1/me/export").await.ok()["daily"].to_string();
    replies
        .iter()
        .map(|reply| blanked(&format!("{} {}", reply.status, reply.text)))
        .chain([export])
        .collect()
}

#[actix_web::test]
async fn a_day_shows_nothing_of_its_fleet_nor_of_another_players_shots() {
    let alone = seen_of_a_day(FLEET, &[]).await;
    assert!(alone.concat().contains("xx...x...."));
    assert_same(&alone, &seen_of_a_day(TWIN, &water_cells()).await);
    assert_same(&alone, &seen_of_a_day(FLEET, &ship_cells()).await);
}

#[actix_web::test]
async fn to_an_outsider_a_game_does_not_exist() {
    let server = TestServer::start().await;
    let game = server.battle().await.first.view().await;
    let outsider = server.guest().await;
    let missing = outsider.get(&format!("/v1/games/{}", outsider.id())).await.refused("not_found");
    let seat = Seat::new(&outsider, &game);
    for reply in [
        seat.get("").await,
        seat.get("/shots").await,
        seat.get("/events?last_event_id=x").await,
        seat.try_fire("A-1").await,
        seat.try_fire_ahead("A-1").await,
        seat.place(json!({"auto": true})).await,
        seat.ask("resign").await,
        seat.ask("cancel").await,
        seat.ask("share").await,
        seat.ask("watch").await,
        seat.react("hello").await,
        seat.get("/reactions").await,
    ] {
        assert_eq!(reply.body, missing);
    }
}

#[actix_web::test]
async fn no_secret_reaches_the_log_even_when_the_database_quotes_a_row() {
    let server = TestServer::with_flags(&["--log-level", "trace"]).await;
    let (ana, ben) = (server.account("ana").await, server.guest().await);
    ana.refresh().await.ok();
    ana.post("/v1/sessions", json!({"username": "ana", "password": [PASSWORD]}))
        .await
        .invalid("password");
    let battle = Battle::start(&ana, &ben, json!({})).await;
    let ticket = ana.post("/v1/event-tickets", json!({})).await.created()["ticket"].take();
    Events::open(&server.anonymous(), &format!("/v1/me/events?ticket={}", text(&ticket))).await;
    server
        .database
        .sql("ALTER TABLE games ADD CONSTRAINT no_shots CHECK (length(shots) = 0)")
        .await;
    let shot = ana
        .request(reqwest::Method::POST, &format!("{}/shots", battle.first.path))
        .body(r#"{"at": "A1"}"#);
    assert_eq!(shot.send().await.unwrap().status(), 500);

    let log = server.log();
    assert!(log.contains("no_shots"));
    let fleet =
        server.database.sql("SELECT encode(substr(host_placement, 1, 16), 'hex') FROM games").await;
    for secret in [
        PASSWORD,
        text(&ana.session["access_token"]),
        text(&ana.session["refresh_token"]),
        text(&ticket),
        "####",
        &fleet[0],
        "$argon2",
    ] {
        assert!(!log.contains(secret), "{secret}");
    }
}
