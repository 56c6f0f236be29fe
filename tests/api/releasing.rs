//! Writes this version's directory in `tests/releases`, to which `compatibility` holds every later one.

use std::fs;
use std::path::Path;
use std::process::Command;

use hiddenfleet::rules::RuleSet;
use nix::sys::signal::Signal;

use crate::support::*;

#[ignore = "is run once, for a release"]
#[actix_web::test]
async fn record_this_release() {
    let (version, _patch) = env!("CARGO_PKG_VERSION").rsplit_once('.').unwrap();
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let release = tests.join("releases").join(version);
    assert!(!release.exists(), "{version} is recorded already");
    // So that a failure leaves no half of a release.
    let draft = tempfile::tempdir_in(tests).unwrap();
    let dir = draft.path();
    let write = |name, text: String| fs::write(dir.join(name), text).unwrap();
    write("openapi.json", document().to_string());
    write("admin.json", admin_document().to_string());
    write("bot-games.jsonl", bot_games().await);

    // The receiver is down, so that the outbox has entries too.
    let (issuer, receiver) = (Issuer::start(), Receiver::start());
    receiver.set_down(true);
    let providers = json!([issuer.setting("ours")]).to_string();
    let flags = [&receiver.flags()[..], &["--identity-providers", &providers]].concat();
    let services = PushServices::start().await;
    let mut server = services.server(3600, &flags).await;
    let (ana, ben) = (server.account("Ana").await, server.account("Ben").await);
    let link = json!({"id_token": issuer.token("ana"), "current_password": PASSWORD});
    ana.put("/v1/me/identities/ours", link).await.expect(204);
    ana.put("/v1/me/profile", json!({"display_name": "Ana 李", "avatar": "gull"})).await.ok();
    services.register(&ben, Service::Web, "browser", "es").await;
    meet_others(&server, &ana).await;
    come_back_daily(&server, &ana, &ben).await;
    leave_games_open(&server, &ana, &ben).await;
    let (between_people, against_bot) = finish_games(&ana, &ben).await;
    Seat { client: ben.clone(), ..between_people.clone() }.react("good_game").await.expect(204);
    write("record.json", between_people.get("/record").await.ok().to_string());
    write("bot-record.json", against_bot.get("/record").await.ok().to_string());
    write("export.json", ana.get("/v1/me/export").await.ok().to_string());

    server.process.stop(Signal::SIGTERM).await;
    server.database.sql("DELETE FROM secrets").await;
    write("dump.sql", dump(&server.database).await);
    succeeds(backup_command("backup", &dir.join("backup"), &server.database.url())).await;
    fs::rename(draft.keep(), release).unwrap();
}

/// Players of every kind: one who is renamed, blocked, reported and waits for a match, and one who has left.
async fn meet_others(server: &TestServer, ana: &Client) {
    let (rude, gone) = (server.account("Munoz").await, server.member("team-7").await);
    server.guest().await;
    let rude = rude.with_session(rude.rename("Muñeca").await.ok());
    rude.seek(json!({"turn_seconds": 86_400, "rating_range": 50, "new_opponent": true})).await;
    ana.put(&format!("/v1/me/blocks/{}", rude.id()), json!({})).await.expect(204);
    let report = json!({"player": rude.id(), "reason": "name", "note": "Tab\there"});
    ana.post("/v1/reports", report).await.created();
    Battle::start(ana, &gone, json!({})).await.first.fire("A-1").await;
    gone.delete("/v1/me").await.expect(204);
}

/// Friends, boards, the daily fleet, tournaments, a wait with a bot, and staff. What a later test would
/// find moved on with time is left to others than Ana, whose export is compared.
async fn come_back_daily(server: &TestServer, ana: &Client, ben: &Client) {
    let (cleo, dora) = (server.account("Cleo").await, server.account("Dora").await);
    server.staff("Sam", "support").await;
    befriend(ana, &cleo).await;
    ben.ask_friend(&cleo).await.ok();
    ana.put("/v1/me/data/settings", json!({"value": "sound\toff"})).await.ok();
    matchmade_win(ana, &cleo).await;
    server.database.hide_usual_fleet(&today()).await;
    ana.solve(&today(), 3).await;
    ben.fire_daily(&today(), "A-1").await.ok();

    let cup = server.tournament_of(&[ana.clone(), cleo.clone()], json!({})).await;
    cup.seat(&cleo).await.ask("resign").await.ok();
    cup.finished().await;
    let swiss = json!({"format": "swiss"});
    let running = server.tournament_of(&[ben.clone(), cleo.clone(), dora.clone()], swiss).await;
    // One of the three has a bye.
    running.pairings(1).await;
    let playing = if running.you(ben).await["game_id"].is_string() { ben } else { &dora };
    running.seat(playing).await.fire_ahead("A-1").await;
    cleo.post("/v1/tournaments", json!({"format": "knockout"})).await.created();
    dora.seek(json!({"rules": "quick", "turn_seconds": 86_400, "bot_after_seconds": 3600})).await;
}

async fn leave_games_open(server: &TestServer, ana: &Client, ben: &Client) {
    ana.post("/v1/games", json!({"first_shot": "you"})).await.created();
    let team = server.team().with_header("idempotency-key", "final");
    team.arrange(ana, ben, json!({"tag": "cup/final"})).await.second.place_usual().await;
    for rules in RuleSet::all().map(RuleSet::name) {
        let Battle { first, second } = Battle::under(rules, ben, ana).await;
        first.fire("A-1").await;
        for at in ["H-8", "A-1", "A-2"] {
            second.fire_ahead(at).await;
        }
    }
    let keyed = ana.with_header("idempotency-key", "first");
    keyed.against_bot("hard", "you").await.fire("A-1").await;
}

/// Gives one between people, and one against `hard`.
async fn finish_games(ana: &Client, ben: &Client) -> (Seat, Seat) {
    Seat::new(ana, &ana.invite().await).ask("cancel").await.ok();
    for rules in RuleSet::all().map(RuleSet::name) {
        let [winner, loser] = rated_battle_under(rules, ana, ben).await;
        for at in ["H-1", "H-2", "H-3", "H-4", "H-5", "H-6", "H-7", "H-8"] {
            join_all([&winner, &loser].map(|seat| seat.fire_ahead(at))).await;
        }
        loser.ask("resign").await.ok();
    }
    let between_people = Battle::start(ana, ben, json!({})).await.first;
    between_people.win().await;
    between_people.ask("share").await.created();
    (between_people, lose_to(ana, "hard", "classic").await)
}

/// The records of games in which each bot cleared a fleet, under each of the rules.
async fn bot_games() -> String {
    let server = TestServer::start().await;
    let (player, mut lines) = (server.guest().await, String::new());
    for bot in ["easy", "medium", "hard"] {
        for rules in RuleSet::all().chain(RuleSet::all()).map(RuleSet::name) {
            let seat = lose_to(&player, bot, rules).await;
            lines += &format!("{}\n", seat.get("/record").await.ok());
        }
    }
    lines
}

async fn lose_to(player: &Client, bot: &str, rules: &str) -> Seat {
    loop {
        let game = player.post("/v1/games", json!({"bot": bot, "rules": rules})).await.created();
        let seat = Seat::new(player, &game);
        seat.place(json!({"auto": true})).await.ok();
        let mut game = seat.view().await;
        while game["status"] == "playing" {
            game = seat.fire(&unknown_cell(&game)).await["game"].take();
        }
        if game["outcome"]["winner"] == "opponent" {
            return seat;
        }
    }
}

/// Plain statements, with none of the commands that only `psql` reads.
async fn dump(database: &TestDatabase) -> String {
    let mut pg_dump = Command::new(postgres().bin_dir().join("pg_dump"));
    pg_dump.args(["--inserts", "--no-owner", "--no-privileges", "--dbname", &database.url()]);
    let dump = succeeds(pg_dump).await;
    let is_sql =
        |line: &&str| !(line.is_empty() || line.starts_with("--") || line.starts_with('\\'));
    dump.lines().filter(is_sql).flat_map(|line| [line, "\n"]).collect()
}
