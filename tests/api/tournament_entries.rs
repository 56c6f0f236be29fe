//! Making a tournament, entering it, and its start.

use chrono::{DateTime, TimeDelta, Utc};
use nix::sys::signal::Signal;

use crate::support::*;

fn start_of(tournament: &Value) -> DateTime<Utc> {
    text(&tournament["starts_at"]).parse().unwrap()
}

#[actix_web::test]
async fn a_cup_for_friends_is_seen_and_entered_by_its_code_and_started_by_its_maker() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let [ana, ben, stranger] = server.guests().await;
    let (keyed, terms) = (
        ana.with_header("idempotency-key", "one"),
        json!({"format": "swiss", "round_seconds": 60}),
    );
    let made = keyed.post("/v1/tournaments", terms.clone()).await.created();
    assert_eq!(keyed.post("/v1/tournaments", terms).await.created(), made);
    keyed
        .post("/v1/tournaments", json!({"format": "knockout"}))
        .await
        .refused("idempotency_key_reused");
    assert_eq!([&made["player_count"], &made["max_players"], &made["you"]["rank"]], [1, 64, 1]);

    let (cup, typed) = (server.cup(&made), text(&made["invite_code"]).to_lowercase());
    for rest in ["", "/standings", "/pairings"] {
        ben.get(&cup.path(rest)).await.refused("not_found");
        ben.get(&cup.path(&format!("{rest}?invite_code=0123456789"))).await.refused("not_found");
        ben.get(&cup.path(&format!("{rest}?invite_code={typed}"))).await.ok();
    }
    cup.enter(&ben).await.refused("not_found");
    assert_eq!(ben.get("/v1/tournaments").await.ok()["items"], json!([]));
    ben.get("/v1/tournaments?invite_code=").await.refused("not_found");
    assert_eq!(
        pluck(&ben.get(&format!("/v1/tournaments?invite_code={typed}")).await.ok(), "id"),
        [cup.id.as_str()]
    );
    ben.put(&cup.path("/entry"), json!({"invite_code": format!(" {typed} ")})).await.ok();
    assert_eq!(pluck(&ben.get("/v1/tournaments?entered=true").await.ok(), "id"), [cup.id.as_str()]);

    for action in ["/start", "/cancel"] {
        ben.post(&cup.path(action), json!({})).await.refused("forbidden");
        stranger.post(&cup.path(action), json!({})).await.refused("not_found");
    }
    for _ in ["first", "retry"] {
        let started = ana.post(&cup.path("/start"), json!({})).await.ok();
        assert_eq!(
            json!([started["status"], started["round"], started["invite_code"]]),
            json!(["running", 1, null])
        );
    }
    ana.post(&cup.path("/cancel"), json!({})).await.refused("battle_begun");
    stranger.put(&cup.path("/entry"), json!({"invite_code": typed})).await.refused("entry_closed");
    cup.next(&ana).await.refused("not_playing");
    cup.seat(&ana).await.ask("resign").await.ok();
    assert_eq!(cup.finished().await["winner"]["id"], ben.id());
}

#[actix_web::test]
async fn one_that_cannot_start_is_cancelled() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let players @ [ana, ben] = &server.guests().await;
    let make = async |maker: &Client| {
        server.cup(&maker.post("/v1/tournaments", json!({"format": "knockout"})).await.created())
    };
    let (alone, forgotten, orphaned) = (make(ana).await, make(ana).await, make(ben).await);
    ana.post(&alone.path("/start"), json!({})).await.ok();
    let week = format!(
        "UPDATE tournaments SET look_at = look_at - interval '7 days' WHERE id = '{}'",
        forgotten.id
    );
    server.database.sql(&week).await;
    ben.delete("/v1/me").await.expect(204);
    for cup in [alone, forgotten, orphaned, server.tournament_of(&players[..1], json!({})).await] {
        assert_eq!(cup.once(|it| it["status"] != "open").await["status"], "cancelled");
    }
}

#[actix_web::test]
async fn entries_keep_to_the_terms_and_the_limits_however_they_race() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let (players, small) =
        (server.guests::<6>().await, server.schedule(json!({"max_players": 3})).await);
    let replies = join_all(players.iter().map(|it| small.enter(it))).await;
    let (admitted, refused): (Vec<_>, Vec<_>) =
        players.iter().zip(replies).partition(|(_, it)| it.status == 200);
    assert_eq!(admitted.len(), 3);
    small.enter(admitted[0].0).await.ok();
    let (outsider, refusal) = refused.into_iter().next().unwrap();
    refusal.refused("tournament_full");
    small.withdraw(admitted[0].0).await;
    assert_eq!(small.enter(outsider).await.ok()["player_count"], 3);

    let entry =
        async |fleet: Value| outsider.put(&small.path("/entry"), json!({"fleet": fleet})).await;
    entry(json!({"grid": vec![".........."; 10]})).await.refused("invalid_fleet");
    entry(json!({"grid": FLEET, "auto": true})).await.invalid("fleet.auto");
    assert_eq!(entry(json!({})).await.ok()["you"]["has_fleet"], true);
    assert_eq!(entry(json!({"auto": true})).await.ok()["you"]["has_fleet"], false);

    let (members, ana) =
        (server.schedule(json!({"accounts_only": true})).await, server.account("ana").await);
    assert_eq!(members.enter(outsider).await.body["reason"], "account_required");
    members.enter(&ana).await.ok();
    let make = async || ana.post("/v1/tournaments", json!({"format": "knockout"})).await;
    for _ in 0..5 {
        make().await.created();
    }
    make().await.refused("too_many_tournaments");
    for _ in 6..20 {
        server.schedule(json!({})).await.enter(&ana).await.ok();
    }
    server.schedule(json!({})).await.enter(&ana).await.refused("too_many_tournaments");
}

#[actix_web::test]
async fn unfit_terms_are_refused_by_name() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    for (field, value) in [
        ("name", json!(" ")),
        ("starts_at", json!("2001-01-01T00:00:00Z")),
        ("starts_at", json!(Utc::now() + TimeDelta::days(367))),
        ("starts_at", json!("Sunday")),
        ("starts_at", json!("-9999-01-01T00:00:00Z")),
        ("round_seconds", json!(4)),
        ("rounds", json!(3)),
        ("duration_seconds", json!(60)),
        ("max_players", json!(10_001)),
        ("rules", json!("chess")),
        ("repeat", json!("monthly")),
    ] {
        let mut terms = json!({"name": "Cup", "format": "knockout", "starts_at": Utc::now() + TimeDelta::days(1)});
        terms[field] = value;
        server.team().post("/admin/v1/tournaments", terms).await.invalid(field);
    }
    server
        .guest()
        .await
        .post("/v1/tournaments", json!({"format": "arena"}))
        .await
        .invalid("format");
    assert_eq!(server.database.sql("SELECT count(*) FROM tournaments").await, ["0"]);
}

#[actix_web::test]
async fn a_weekly_one_repeats_once_through_a_stop_that_covers_its_start() {
    for (days_late, status, weeks_to_the_next) in [(2, "running", 1), (16, "cancelled", 3)] {
        let mut server = TestServer::with_flags(&WITH_KEY).await;
        let cup = server.schedule(json!({"repeat": "weekly"})).await;
        for player in server.guests::<2>().await {
            cup.enter(&player).await.ok();
        }
        server.process.stop(Signal::SIGKILL).await;
        let missed = format!("now() - interval '{days_late} days'");
        server
            .database
            .sql(&format!("UPDATE tournaments SET starts_at = {missed}, look_at = {missed}"))
            .await;
        let (one, _other) = tokio::join!(server.sibling(), server.sibling());

        let due = one.cup(&json!({"id": cup.id})).once(|it| it["status"] != "open").await;
        assert_eq!(due["status"], status);
        let all = one.team().get("/admin/v1/tournaments").await.ok();
        assert_eq!(pluck(&all, "status"), ["open", status]);
        let next = &all["items"][0];
        assert_eq!(start_of(next) - start_of(&due), TimeDelta::weeks(weeks_to_the_next));
        assert_eq!(
            json!([next["name"], next["repeat"], next["player_count"]]),
            json!(["Cup", "weekly", 0])
        );
    }
}

#[actix_web::test]
async fn whoever_leaves_and_enters_again_is_seeded_last() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let (players, cup) = (server.guests::<5>().await, server.schedule(json!({})).await);
    for player in &players {
        cup.enter(player).await.ok();
    }
    for leaver in [0, 1, 4] {
        cup.withdraw(&players[leaver]).await;
    }
    cup.enter(&players[4]).await.ok();
    let seeded = Vec::from_iter(cup.standings().await.iter().map(|it| it["player"]["id"].clone()));
    assert_eq!(seeded, [2, 3, 4].map(|index| players[index].id()));
}

#[actix_web::test]
async fn a_retry_that_comes_after_the_round_took_the_fleet_does_not_set_it_again() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let ([ana, ben], cup) =
        (server.guests().await, server.schedule(json!({"format": "swiss"})).await);
    let with_key = |key| ana.with_header("idempotency-key", key);
    let waiting = async || server.database.sql("SELECT count(fleet) FROM entries").await;
    cup.enter(&with_key("first")).await.ok();
    cup.enter(&ben).await.ok();
    server.begin(&cup).await;
    cup.seat(&ana).await;
    cup.enter(&with_key("first")).await.ok();
    assert_eq!(waiting().await, ["0"]);
    cup.enter(&with_key("second")).await.ok();
    assert_eq!(waiting().await, ["1"]);
}
