//! The game of a round, which has one deadline and no clock for a turn.

use crate::support::*;

/// The first of the two is on turn.
async fn round_of_two(server: &TestServer, players: [Client; 2], terms: Value) -> (Cup, Battle) {
    let cup = server.tournament_of(&players, terms).await;
    let (mut first, mut second) = (cup.seat(&players[0]).await, cup.seat(&players[1]).await);
    if second.view().await["your_turn"] == true {
        std::mem::swap(&mut first, &mut second);
    }
    (cup, Battle { first, second })
}

#[actix_web::test]
async fn a_player_is_needed_until_they_have_sunk_everything_and_no_shot_moves_the_deadline() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let (cup, Battle { first, second }) =
        round_of_two(&server, server.guests().await, json!({"round_seconds": 7200})).await;
    server.pass_seconds(600).await;
    let game = second.view().await;
    let fields =
        ["status", "origin", "rated", "action", "your_turn", "turn_seconds", "tournament_id"];
    assert_eq!(
        json!(fields.map(|field| &game[field])),
        json!(["playing", "matchmaking", false, "shoot", false, 7200, cup.id])
    );
    assert_eq!(
        [&game["finish_by"], &cup.once(|_| true).await["round_ends_at"]],
        [&game["deadline"]; 2]
    );
    assert_eq!(cup.you(&second.client).await["has_fleet"], false, "a fleet serves once");

    let needed = async || second.client.get("/v1/games?tournaments=true&needs_you=true").await.ok();
    assert_eq!(pluck(&needed().await, "id"), [second.id()]);
    second.fire_all(3).await;
    first.fire("J-1").await;
    assert_eq!(needed().await["items"], json!([]));
    let later = second.view().await;
    assert_eq!([&later["action"], &later["deadline"]], [&Value::Null, &game["deadline"]]);
    let moved = json!({"deadline": chrono::Utc::now() + chrono::Days::new(2)});
    server.team().put(&first.admin_path("/deadline"), moved).await.refused("in_tournament");
    first.client.delete(&format!("{}/watch", first.path)).await.refused("in_tournament");
}

#[actix_web::test]
async fn whoever_has_fired_everything_cannot_lose_on_time_and_an_absent_player_is_withdrawn() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    // The shots of the one who begins, and whether they are still in afterwards.
    for (shots, is_out) in [(&[][..], json!(true)), (&["J-1"], Value::Null)] {
        let players = server.guests::<4>().await;
        let cup = server.tournament_of(&players, json!({"format": "swiss"})).await;
        let seats = join_all(players.iter().map(|it| cup.seat(it))).await;
        let mut late = Vec::new();
        for seat in &seats {
            if seat.view().await["your_turn"] == true {
                late.push(seat);
            } else {
                seat.fire_all(40).await;
            }
        }
        for (seat, cell) in late.iter().flat_map(|seat| shots.iter().map(move |cell| (seat, cell)))
        {
            seat.fire(cell).await;
        }
        server.pass_seconds(86_400).await;
        cup.pairings(2).await;
        for seat in late {
            let (game, you) = (seat.view().await, cup.you(&seat.client).await);
            assert_eq!(game["outcome"], json!({"winner": "opponent", "reason": "timeout"}));
            assert_eq!([&you["score"], &you["out"]], [&json!(0), &is_out]);
        }
    }
}

#[actix_web::test]
async fn an_outage_is_given_back_to_a_round() {
    let database = TestDatabase::with_movable_clock().await;
    let server = TestServer::on(database.into(), &WITH_KEY).await;
    let (cup, Battle { first, .. }) =
        round_of_two(&server, server.guests().await, json!({"round_seconds": 120})).await;
    let before = first.view().await["finish_by"].take();
    // To the server, a jump ahead is an outage.
    server.database.move_clock("5 minutes").await;
    let after = cup.once(|it| it["round_ends_at"] != before).await;
    let game = first.view().await;
    assert_eq!([&game["status"], &game["finish_by"]], [&json!("playing"), &after["round_ends_at"]]);
}

#[actix_web::test]
async fn a_player_is_told_of_the_start_and_of_the_deadline_by_stream_push_and_webhook() {
    let receiver = Receiver::start();
    let events = [
        "--webhook-events",
        "tournament.round_started,tournament.finished,game.deadline_near,game.your_turn",
    ];
    let phones = Phones::with(0, &[&receiver.flags()[..], &events].concat()).await;
    let Phones { ana, ben, server, services } = &phones;
    services.register_for_tournaments(ana, "Ana").await;
    services.register_for_tournaments(ben, "Ben").await;
    let mut stream = Events::open(ana, "/v1/me/events?tournaments=true").await;
    let cup = server.tournament_of(&[ana.clone(), ben.clone()], json!({})).await;
    let (hers, his) = (cup.seat(ana).await, cup.seat(ben).await);
    assert_eq!(stream.next().await.data["tournament_id"], cup.id);
    let pushed = services.shown(server).await;
    let to_her =
        pushed.iter().find(|it| it.text == "A tournament round has begun: you play Ben").unwrap();
    assert_eq!(
        (pushed.len(), &to_her.data),
        (
            2,
            &json!({"type": "tournament.round_started", "game_id": hers.id(), "tournament_id": cup.id})
        )
    );
    receiver.all_events(server).await;

    his.fire_all(1).await;
    server.pass_seconds(86_400 - 600).await;
    assert_eq!(stream.find(|it| it.name == "deadline_near").await.data["game_id"], hers.id());
    assert_eq!(receiver.types(server, ana).await, ["tournament.round_started", "deadline_near"]);
    assert_eq!(receiver.types(server, ben).await, ["tournament.round_started"], "he is done");
    let warned = services.shown(server).await;
    assert_eq!(warned.iter().filter(|it| it.data["type"] == "game.deadline_near").count(), 1);

    server.pass_seconds(600).await;
    let finished = cup.finished().await;
    let last = receiver.all_events(server).await.pop().unwrap();
    assert_eq!(last["data"], json!({"tournament": finished, "standings": cup.standings().await}));
    assert_eq!(finished["winner"]["id"], ben.id());
}

#[actix_web::test]
async fn an_entrants_other_app_gets_no_push_of_a_tournament_and_counts_none_in_its_badge() {
    let receiver = Receiver::start();
    let events = ["--webhook-events", "tournament.round_started,game.challenged"];
    let phones = Phones::with(0, &[&receiver.flags()[..], &events].concat()).await;
    let Phones { ana, ben, server, services } = &phones;
    let newer_app = server.member("Ana").await;
    services.register_for_tournaments(&newer_app, "newer").await;
    let badges = async || {
        let shown = services.shown(server).await.into_iter();
        let hook = receiver.events(server, ana).await.pop().unwrap()["data"].take();
        json!({
            "pushes": Value::from_iter(shown.map(|push| (push.token, push.badge))),
            "webhook": [pluck(&hook["devices"], "push_token"), hook["player"]["badge"]],
        })
    };

    server.tournament_of(&[ana.clone(), ben.clone()], json!({})).await.seat(ana).await;
    assert_eq!(badges().await, json!({"pushes": {"newer": 1}, "webhook": [["newer"], 1]}));
    phones.challenge().await;
    let expected = json!({"pushes": {"Ana": 1, "newer": 2}, "webhook": [["Ana", "newer"], 1]});
    assert_eq!(badges().await, expected);
    ana.delete(DEVICE).await.expect(204);
    phones.challenge().await;
    assert_eq!(badges().await, json!({"pushes": {"newer": 3}, "webhook": [["newer"], 3]}));
}

#[actix_web::test]
async fn a_public_tournaments_games_count_on_the_boards_and_a_private_ones_do_not() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let [ana, ben, cai, dee] = server.guests().await;
    let terms = json!({"format": "knockout", "round_seconds": 600});
    let made = cai.post("/v1/tournaments", terms).await.created();
    let private = server.cup(&made);
    dee.put(&private.path("/entry"), json!({"invite_code": made["invite_code"]})).await.ok();
    cai.post(&private.path("/start"), json!({})).await.ok();
    let public = server.tournament_of(&[ana.clone(), ben.clone()], json!({})).await;
    for (cup, winner, loser) in [(&private, &cai, &dee), (&public, &ana, &ben)] {
        cup.seat(winner).await.make_real().await;
        cup.seat(loser).await.ask("resign").await.ok();
    }
    let board = async || Some(ana.get("/v1/leaderboards/week").await.ok());
    let board =
        eventually("it is counted", async || board().await.filter(|it| items(it).len() > 1));
    let listed = pluck(&board.await, "player");
    assert_eq!(pluck(&listed.into(), "id"), [ana.id(), ben.id()]);
}

#[actix_web::test]
async fn an_app_that_knows_no_tournaments_meets_none_and_keeps_all_its_open_games() {
    let receiver = Receiver::start();
    let server = TestServer::with_flags(&[&receiver.flags()[..], &WITH_KEY].concat()).await;
    let [ana, ben] = server.guests().await;
    let mut stream = Events::open(&ana, "/v1/me/events").await;
    let cups =
        [(); 2].map(async |()| server.tournament_of(&[ana.clone(), ben.clone()], json!({})).await);
    let cups = join_all(cups).await;
    let (open, ended) = (cups[0].seat(&ana).await, cups[1].seat(&ben).await);
    assert!(receiver.all_events(&server).await.is_empty());
    ended.ask("resign").await.ok();
    Seat::new(&ben, &open.view().await).react("hello").await.expect(204);
    for list in ["games", "games?status=finished", "games?order=deadline", "games?needs_you=true"] {
        assert_eq!(ana.get(&format!("/v1/{list}")).await.ok()["items"], json!([]), "{list}");
    }
    assert_eq!(
        pluck(&ana.get("/v1/games?tournaments=true").await.ok(), "id"),
        [open.id(), ended.id()]
    );
    let invite = ana.invite().await;
    assert_eq!(stream.next().await.data["id"], invite["id"]);

    let most_with = async |player: &Client| {
        let mut made = 0;
        while player.post("/v1/games", json!({})).await.status == 201 {
            made += 1;
        }
        made
    };
    assert_eq!(most_with(&ben).await, most_with(&server.guest().await).await);
}

#[actix_web::test]
async fn the_team_arranges_a_game_of_the_same_kind_with_finish_by() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let ([ana, ben], team) = (server.guests().await, server.team());
    let in_days = |days| {
        chrono::SubsecRound::trunc_subsecs(chrono::Utc::now() + chrono::TimeDelta::days(days), 0)
    };
    for unfit in [-1, 15] {
        let terms = json!({"players": [ana.id(), ben.id()], "finish_by": in_days(unfit)});
        team.post("/admin/v1/games", terms).await.invalid("finish_by");
    }
    let finish_by = json!(in_days(2));
    let Battle { first, second } =
        team.arrange(&ana, &ben, json!({"finish_by": finish_by, "tag": "own"})).await;
    first.fire("A-1").await;
    let game = second.view().await;
    assert_eq!(
        [&game["action"], &game["finish_by"], &game["tournament_id"]],
        [&json!("shoot"), &finish_by, &Value::Null]
    );
    assert_eq!(pluck(&ben.get("/v1/games?needs_you=true").await.ok(), "id"), [second.id()]);
}
