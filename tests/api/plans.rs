//! No query scans a table. PostgreSQL's `auto_explain` logs the plan of each statement that the server
//! really runs, on tables too large for a scan to pass unnoticed.

use std::collections::{BTreeSet, HashMap};
use std::fs;

use regex::Regex;

use crate::support::*;

/// They do not grow with the number of players.
const SMALL_TABLES: &[&str] = &[
    "board_scores",
    "board_wins",
    "daily_fleets",
    "daily_scores",
    "tournament_results",
    "uncounted_results",
    "heartbeat",
    "outages",
    "pending_counts",
    "rule_sets",
    "secrets",
    "service_days",
];

/// The one statement that is meant to walk a whole index, twice a minute at most.
const COUNTS_RANKS: &str = "WITH RECURSIVE milestones";

/// More than any step of these requests needs, and fewer than any other table holds.
const MOST_ROWS: f64 = 300.0;

/// What the benchmark's `fill.sql` leaves empty. Most ratings are equal, a page of them lies below a
/// loser's, and some sessions are old.
const FILL_THE_REST: &str = "
    CREATE TEMPORARY VIEW others AS SELECT id, md5(username)::uuid AS other FROM players WHERE username LIKE 'player%';
    INSERT INTO sessions (id, player_id, push_token, platform, push_service, push_keys) SELECT other, id, id, 'ios', 'fcm', '' FROM others;
    INSERT INTO push_outbox SELECT other, id, '', 'fcm', 'game.joined', other, 0, now() + interval '1 day' FROM others;
    INSERT INTO blocks SELECT id, '00000000-0000-4000-8000-000000000001' FROM others;
    INSERT INTO idempotency_keys (player_id, key, game_id, request)
        SELECT id, 'key', (SELECT id FROM games LIMIT 1), 'any request' FROM others;
    INSERT INTO rated_pairings SELECT id, other, other FROM others;
    INSERT INTO departures SELECT id, other FROM others;
    INSERT INTO outbox (id, player_id, opponent_id, payload, send_at) SELECT other, id, other, '{}', now() + interval '1 day' FROM others;
    INSERT INTO held_names SELECT other, other, id, true FROM others;
    INSERT INTO shares SELECT other, id, (SELECT id FROM games LIMIT 1) FROM others;
    INSERT INTO wishes SELECT id, (SELECT id FROM games LIMIT 1), 1, false, now(), now() + interval '1 day' FROM others;
    INSERT INTO friend_requests SELECT id, lead(id, 1, id) OVER (ORDER BY id), now() FROM others;
    INSERT INTO counted_wins SELECT id, now(), other, other, false FROM others;
    INSERT INTO reactions SELECT id, (SELECT id FROM games LIMIT 1), now(), 'oops', false FROM others;
    INSERT INTO unwatchable_games SELECT id FROM games WHERE end_reason IS NOT NULL;
    INSERT INTO tournaments (id, created_at, maker_id, invite_code, format, rules, round_seconds, max_players, accounts_only, status, player_count, round)
        SELECT other, now(), id, other, 'swiss', 'classic', 60, 64, false, 'finished', 1, 1 FROM others;
    INSERT INTO entries (player_id, tournament_id, seed, is_out) SELECT id, other, 1, true FROM others;
    INSERT INTO pairings SELECT other, 1, 0, id, NULL, NULL, true, id FROM others;
    UPDATE standings SET rating = 1662 WHERE rating BETWEEN 1050 AND 1999;
    INSERT INTO standings (player_id, wins, losses, shots, hits, rated_games, rating, rated_at, rules)
    SELECT player_id, wins, losses, shots, hits, rated_games, rating, rated_at, 'quick' FROM standings;
    INSERT INTO retired_names SELECT sha256(id::text::bytea) FROM others;
    UPDATE sessions SET refreshed_at = '2001-01-01' WHERE player_id = md5('1')::uuid;
    UPDATE sessions SET ended_at = '2001-01-01', push_token = NULL WHERE player_id = md5('2')::uuid;
    TRUNCATE pending_counts;
    ANALYZE";

struct Planner {
    server: TestServer,
    /// Each index's first column.
    first_columns: HashMap<String, String>,
    read_to: usize,
}

impl Planner {
    async fn start(receiver: &Receiver, issuer: &Issuer) -> Self {
        let providers = json!([issuer.setting("ours")]).to_string();
        let flags = [&receiver.flags()[..], &["--identity-providers", &providers]];
        let mut server = PushServices::start().await.server(0, &flags.concat()).await;
        let (ana, ben) = (server.account("ana").await, server.account("ben").await);
        Battle::start(&ana, &ben, json!({})).await.first.win().await;
        Battle::start(&ana, &ben, json!({})).await;
        let fill = [
            include_str!("../../benches/speed/fill.sql"),
            include_str!("../../benches/speed/fill_team.sql"),
            include_str!("../../benches/speed/fill_social.sql"),
            include_str!("../../benches/speed/fill_board.sql"),
        ]
        .concat()
        .replace(":games", "20000");
        let database = server.database.clone();
        database.hide_usual_fleet(&today()).await;
        database.sql(&fill.replace(":regular", ana.id())).await;
        database.sql(FILL_THE_REST).await;

        let settings = [
            "session_preload_libraries = auto_explain",
            "auto_explain.log_min_duration = 0",
            "auto_explain.log_analyze = on",
            "auto_explain.log_timing = off",
            "auto_explain.log_nested_statements = on",
            "auto_explain.log_format = json",
        ];
        let first_columns = "SELECT indexrelid::regclass || ' ' || pg_get_indexdef(indexrelid, 1, true) FROM pg_index";
        let first_columns = database.sql(first_columns).await.into_iter().map(|line| {
            line.split_once(' ')
                .map(|(index, column)| (index.to_owned(), column.to_owned()))
                .unwrap()
        });
        let first_columns = first_columns.collect();
        for setting in settings {
            database.sql(&format!("ALTER DATABASE {} SET {setting}", database.name)).await;
        }
        server.crash_and_restart().await;
        Self { server, first_columns, read_to: 0 }
    }

    /// The server's statements since the last call. The test's own have no parameters.
    fn new_plans(&mut self) -> Vec<Value> {
        let log = fs::read(postgres().data_dir().join("postgres.log")).unwrap();
        let unread =
            String::from_utf8_lossy(&log[std::mem::replace(&mut self.read_to, log.len())..]);
        let plan = Regex::new(r"(?s)plan:\n(\t\{\n.*?\n\t\})").unwrap();
        let plans = plan.captures_iter(&unread).map(|plan| serde_json::from_str(&plan[1]).unwrap());
        plans.filter(|plan: &Value| text(&plan["Query Text"]).contains("$1")).collect()
    }

    fn scans(&self, plans: &[Value]) -> BTreeSet<String> {
        let mut found = BTreeSet::new();
        for plan in plans.iter().filter(|plan| !text(&plan["Query Text"]).contains(COUNTS_RANKS)) {
            let mut nodes = vec![&plan["Plan"]];
            while let Some(node) = nodes.pop() {
                nodes.extend(node["Plans"].as_array().into_iter().flatten());
                found.extend(
                    self.fault(node).map(|fault| format!("{fault}: {}", plan["Query Text"])),
                );
            }
        }
        found
    }

    fn fault(&self, node: &Value) -> Option<String> {
        let source = node["Relation Name"].as_str().or(node["Index Name"].as_str())?;
        let count = |name| node[name].as_f64().unwrap_or(0.0);
        let rows = count("Actual Loops") * (count("Actual Rows") + count("Rows Removed by Filter"));
        let skips_first_column = node["Index Cond"].as_str().is_some_and(|condition| {
            let column = &self.first_columns[text(&node["Index Name"])];
            !Regex::new(&format!(r"\b{column}\b")).unwrap().is_match(condition)
        });
        let is_scan = node["Node Type"] == "Seq Scan" || rows > MOST_ROWS || skips_first_column;
        (is_scan && !SMALL_TABLES.contains(&source))
            .then(|| format!("{} on {source}, {rows} rows", node["Node Type"]))
    }
}

/// All that apps do many times a day, and the background work that follows from it.
async fn a_busy_day(server: &TestServer) {
    let log_in = async |name| {
        server.anonymous().with_session(server.anonymous().log_in(name, PASSWORD).await.created())
    };
    let (ana, ben) = (log_in("ana").await, log_in("ben").await);
    let ana = ana.with_session(ana.refresh().await.ok());
    ana.put("/v1/sessions/current/device", json!({"push_token": "phone", "platform": "ios"}))
        .await
        .expect(204);
    let mut all_games = Events::open(&ana, "/v1/me/events").await;

    let battle = Battle::start(&ana.with_header("idempotency-key", "one"), &ben, json!({})).await;
    battle.first.fire("J-1").await;
    battle.second.win().await;
    battle.first.events().await.rest().await;
    let share = battle.first.ask("share").await.created();
    ana.get(&format!("/v1/shared/{}", text(&share["share_code"]))).await.ok();
    ana.delete(&format!("{}/share", battle.first.path)).await.expect(204);
    ana.get("/v1/games?order=deadline").await.ok();
    join_all([&battle.first, &battle.second].map(async |seat| seat.ask("rematch").await.ok()))
        .await;
    ana.ask_friend(&ben).await.ok();
    ben.ask_friend(&ana).await.ok();
    battle.first.react("good_game").await.expect(204);
    battle.second.get("/reactions").await.ok();
    ana.get(&battle.first.watch_path().await).await.ok();
    ana.delete(&format!("{}/watch", battle.first.path)).await.expect(204);
    ana.put("/v1/me/data/note", json!({"value": "a"})).await.ok();
    ana.solve(&today(), 2).await;
    ana.get(&format!("/v1/daily/{}/friends", today())).await.ok();
    matchmade_win(&ana, &ben).await;
    tournaments(server, [ana.clone(), ben.clone()]).await;
    let profile = json!({"display_name": "Ben", "challenges": "played_before"});
    ben.put("/v1/me/profile", profile).await.ok();
    server.account("cleo").await.rename("cleopatra").await.ok();
    let challenge = ana.post("/v1/games", json!({"opponent": "ben"})).await.created();
    Seat::new(&ben, &challenge).ask("decline").await.ok();
    ana.against_bot("easy", "opponent").await;
    server
        .anonymous()
        .get(&format!("/v1/invites/{}", text(&ana.invite().await["invite_code"])))
        .await
        .ok();

    rated_battle_under("quick", &ana, &ben).await[1].ask("resign").await.ok();
    let choosy = json!({"turn_seconds": 86_400, "new_opponent": true, "rating_range": 10});
    let keyed = ben.with_header("idempotency-key", "choosy");
    keyed.seek(choosy.clone()).await;
    let dora = server.guest().await;
    let due = format!("UPDATE wishes SET look_at = now() WHERE player_id = '{}'", ben.id());
    server
        .database
        .sql(&format!("INSERT INTO standings VALUES ('{}', 1, 0, 0, 0, 1, 1600)", dora.id()))
        .await;
    dora.seek(json!({"turn_seconds": 86_400})).await;
    server
        .database
        .sql(&format!("DELETE FROM standings WHERE player_id = '{}'; {due}", dora.id()))
        .await;
    until("he is matched", async || keyed.seek(choosy.clone()).await["status"] == "placing").await;
    dora.seek(json!({"bot_after_seconds": 600})).await;
    ana.get("/v1/queues").await.ok();
    ana.seek(json!({"turn_seconds": 30, "bot_after_seconds": 600})).await;
    dora.delete("/v1/sessions/current").await.expect(204);

    ana.seek(json!({"rated": true})).await;
    let rated = ben.seek(json!({"rated": true})).await;
    join_all([&ana, &ben].map(async |player| Seat::new(player, &rated).place_usual().await)).await;
    let id = text(&rated["id"]);
    server
        .database
        .sql(&format!("UPDATE games SET deadline = now(), check_at = now() WHERE id = '{id}'"))
        .await;
    all_games.find(|event| event.data["id"] == id && event.data["status"] == "finished").await;

    for list in [
        "/v1/games?",
        "/v1/games?status=finished&",
        "/v1/leaderboard?",
        "/v1/leaderboard?around=me&",
        "/v1/leaderboard?around=me&rules=quick&",
        "/v1/leaderboards/week?",
        "/v1/leaderboards/week?around=me&",
        "/v1/leaderboards/week?friends=true&limit=5&",
        "/v1/me/friends?limit=5&",
        "/v1/games?rules=all&",
        "/v1/games?opponent=ben&limit=3&",
        "/v1/me/opponents?limit=1&",
    ] {
        let cursor = ana.get(list).await.ok()["next_cursor"].take();
        ana.get(&format!("{list}cursor={}", text(&cursor))).await.ok();
    }
    ana.put("/v1/me/blocks/ben", json!({})).await.expect(204);
    for path in
        ["/v1/me", "/v1/me/blocks", "/v1/sessions", "/v1/players/ben", "/v1/games?needs_you=true"]
    {
        ana.get(path).await.ok();
    }
    let mut page = ana.get("/v1/leaderboard?limit=100").await.ok();
    for _ in 0..5 {
        page = ana
            .get(&format!("/v1/leaderboard?limit=100&cursor={}", text(&page["next_cursor"])))
            .await
            .ok();
    }
    server.guest().await.delete("/v1/sessions/current").await.expect(204);
    ben.delete("/v1/me").await.expect(204);
}

async fn tournaments(server: &TestServer, players: [Client; 2]) {
    let [ana, ben] = &players;
    ben.post("/v1/tournaments", json!({"format": "swiss"})).await.created();
    for format in ["knockout", "swiss", "arena"] {
        let cup = server.tournament_of(&players, json!({"format": format})).await;
        join_all([cup.next(ana), cup.next(ben)]).await;
        cup.seat(ana).await;
        for rest in ["/standings", "/standings?around=me", "/pairings?round=1"] {
            ana.get(&cup.path(rest)).await.ok();
        }
        cup.withdraw(ana).await;
        until("it is counted", async || cup.pairings(1).await[0]["winner_id"] == ben.id()).await;
        server.team().post(&cup.admin_path("/cancel"), json!({})).await.ok();
    }
    for list in [
        "tournaments",
        "tournaments?entered=true",
        "tournaments?status=open",
        "games?tournaments=true",
    ] {
        ana.get(&format!("/v1/{list}")).await.ok();
    }
}

/// Every route of the team's API, with each of its filters and a second page; reports and identities.
async fn the_teams_day(server: &TestServer, issuer: &Issuer) {
    let (team, cleo, dan) =
        (server.team(), server.member("user-9").await, server.member("new").await);
    let eve =
        server.anonymous().with_session(team.sign_in("ours", &issuer.token("eve")).await.created());
    eve.delete("/v1/me/identities/ours").await.refused("last_way_in");
    let game = team
        .with_header("idempotency-key", "final")
        .arrange(&cleo, &dan, json!({"tag": "cup-1"}))
        .await
        .first;
    team.put(&game.admin_path("/deadline"), json!({"deadline": "2001-01-01T00:00:00Z"})).await.ok();
    let report =
        dan.post("/v1/reports", json!({"player": cleo.id(), "reason": "name"})).await.created();
    team.post(&format!("/admin/v1/reports/{}/resolve", text(&report["id"])), json!({})).await.ok();
    team.post("/admin/v1/devices/forget", json!({"push_tokens": ["user-5", "user-6"]}))
        .await
        .expect(204);

    let regular = team.get("/admin/v1/players?username=ana").await.ok()["items"][0]["id"].take();
    let regulars_games = format!("players/{}/games?", text(&regular));
    for list in [
        "players?",
        "players?q=member&",
        "players?q=name&",
        &regulars_games,
        "games?",
        "games?tag=cup-1&",
        "players?q=1&",
        "reports?",
        "reports?resolved=false&oldest_first=true&",
        "reports?resolved=false&",
        "reports?resolved=true&",
        "audit?",
    ] {
        let cursor = team.get(&format!("/admin/v1/{list}")).await.ok()["next_cursor"].take();
        team.get(&format!("/admin/v1/{list}cursor={}", text(&cursor))).await.ok();
    }
    let about = format!("player_id={}", cleo.id());
    for query in [
        "players?external_id=user-7",
        "players?former_username=old",
        "stats",
        "retention",
        "audit?all=true&by_staff=true",
        &format!("players?q={}", cleo.id()),
        &format!("players/{}/sessions", cleo.id()),
        &format!("reports?resolved=true&{about}"),
        &format!("audit?{about}"),
    ] {
        team.get(&format!("/admin/v1/{query}")).await.ok();
    }
    for path in [game.admin_path(""), cleo.admin_path(""), cleo.admin_path("/export")] {
        team.get(&path).await.ok();
    }
    for action in ["/rename", "/test-push", "/suspend", "/unsuspend", "/recovery-code"] {
        assert!(team.post(&eve.admin_path(action), json!({})).await.status < 300);
    }
    team.delete(&cleo.admin_path("")).await.expect(204);
}

#[actix_web::test]
async fn no_query_of_a_busy_day_scans_a_table() {
    let (receiver, issuer) = (Receiver::start(), Issuer::start());
    let mut planner = Planner::start(&receiver, &issuer).await;
    the_teams_day(&planner.server, &issuer).await;
    a_busy_day(&planner.server).await;
    let _watched = Events::open(&planner.server.guest().await, "/v1/me/events").await;
    let mut plans = Vec::new();
    until("the background jobs have run", async || {
        plans.extend(planner.new_plans());
        [
            "DELETE FROM outbox",
            "DELETE FROM push_outbox entry",
            "DELETE FROM \"outages\"",
            "fingerprint",
            "UPDATE presence",
            "\"sessions\".\"ended_at\" >",
        ]
        .iter()
        .all(|job| plans.iter().any(|plan| text(&plan["Query Text"]).contains(job)))
    })
    .await;
    assert_eq!(planner.scans(&plans), BTreeSet::new());

    planner.server.database.sql("DROP INDEX games_by_invite_code").await;
    planner.server.anonymous().get("/v1/invites/AAAAAAAAAA").await.refused("not_found");
    let plans = planner.new_plans();
    assert_eq!(planner.scans(&plans).len(), 1, "a lost index is noticed");
}
