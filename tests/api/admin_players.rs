//! Support: finding a player, acting on them, and the audit of it.

use crate::support::*;

/// The usernames of a list, read a player at a time.
async fn found(server: &TestServer, query: &str) -> Vec<String> {
    let (mut names, mut cursor) = (Vec::new(), String::new());
    loop {
        let page = server
            .team()
            .get(&format!("/admin/v1/players?{query}&limit=1&cursor={cursor}"))
            .await
            .ok();
        names.extend(pluck(&page, "username").iter().map(|name| text(name).to_owned()));
        match page["next_cursor"].as_str() {
            Some(next) => cursor = next.to_owned(),
            None => return names,
        }
    }
}

#[actix_web::test]
async fn players_are_found_by_either_name_or_its_beginning() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let names = [
        ("Ángel", "Ангел"),
        ("Anxo", "Anxo el Bravo"),
        ("ben", "Ánima"),
        ("cleo", "anima"),
        ("a_z", "0 días"),
    ];
    for (username, display_name) in names {
        let body =
            json!({"external_id": username, "username": username, "display_name": display_name});
        server.team().post("/admin/v1/sessions", body).await.created();
    }
    server.account("anonymo").await.delete("/v1/me").await.expect(204);

    let mut both = found(&server, "q=AN").await;
    both[2..].sort();
    assert_eq!(both, ["Ángel", "Anxo", "ben", "cleo"]);
    for (query, expected) in [
        ("q=+ánxo+e", &["Anxo"][..]),
        ("q=анг", &["Ángel"]),
        ("q=a_", &["a_z"]),
        ("q=0", &["a_z"]),
        ("q=%25", &[]),
        ("q=%23", &[]),
        ("q=easy", &[]),
        ("username=ANGEL", &["Ángel"]),
        ("username=an", &[]),
        ("", &["a_z", "cleo", "ben", "Anxo", "Ángel"]),
    ] {
        assert_eq!(found(&server, query).await, expected, "{query}");
    }
    server.team().get("/admin/v1/players?username=ben&q=b").await.invalid("q");
    server.team().get("/admin/v1/players?q=%00").await.invalid("q");
}

#[actix_web::test]
async fn a_player_is_found_once_by_any_word_of_a_name_or_by_id_and_not_by_a_name_that_is_gone() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let (team, mut players) = (server.team(), Vec::new());
    for (username, display_name) in [
        ("BigRat", "¡Søren O’Hara de la Mar!"),
        ("old_mar-99", "⚓Mar y María"),
        ("Łukasz_Muñoz", "李 小龍"),
    ] {
        let body =
            json!({"external_id": username, "username": username, "display_name": display_name});
        players.push(team.with_session(team.post("/admin/v1/sessions", body).await.created()));
    }
    for (query, expected) in [
        ("mar", &["old_mar-99", "BigRat"][..]),
        ("MARÍA", &["old_mar-99"]),
        ("la+m", &["BigRat"]),
        ("rat", &["BigRat"]),
        ("99", &["old_mar-99"]),
        ("muñ", &["Łukasz_Muñoz"]),
        ("小", &["Łukasz_Muñoz"]),
        ("søren++o'h", &["BigRat"]),
        ("o’hara", &["BigRat"]),
        ("%E2%80%8B", &[]),
        ("ren", &[]),
        ("oz", &[]),
        (&format!("+{}+", players[0].id().to_uppercase()), &["BigRat"]),
        ("7d444840-9dc0-41d1-b245-5ffdce74fad2", &[]),
    ] {
        assert_eq!(found(&server, &format!("q={query}")).await, expected, "{query}");
    }
    team.post(&players[0].admin_path("/rename"), json!({"display_name": "Capitán «Nemo»"}))
        .await
        .ok();
    players[1].delete("/v1/me").await.expect(204);
    assert_eq!(found(&server, "q=mar").await, [""; 0]);
    assert_eq!(found(&server, "q=nemo").await, ["BigRat"]);
}

#[actix_web::test]
async fn a_players_devices_are_listed_with_no_token() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let (phone, _tablet) = (server.member("ana").await, server.member("ana").await);
    phone.put(DEVICE, json!({"push_token": "her token", "platform": "ios"})).await.expect(204);
    let listed = server.team().get(&phone.admin_path("/sessions")).await;
    assert!(!listed.text.contains("token"), "{}", listed.text);
    assert_eq!(
        pluck(&listed.ok(), "push"),
        [Value::Null, json!({"service": "fcm", "platform": "ios"})]
    );
}

#[actix_web::test]
async fn every_filter_of_every_list_is_refused_when_it_is_blank() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let (ana, mut tried) = (server.guest().await, Vec::new());
    for (path, item) in admin_document()["paths"].as_object().unwrap() {
        let parameters = item["get"]["parameters"].as_array().into_iter().flatten();
        let names = parameters.filter(|it| it["in"] == "query").map(|it| text(&it["name"]));
        for name in names.filter(|name| !["cursor", "limit"].contains(name)) {
            for blank in ["", "=", "=%20"] {
                let query = format!("{}?{name}{blank}", path.replace("{id}", ana.id()));
                server.team().get(&query).await.invalid(name);
            }
            tried.push(name);
        }
    }
    assert!(["player_id", "external_id", "tag"].iter().all(|name| tried.contains(name)));
}

#[actix_web::test]
async fn a_suspension_holds_at_once_and_can_be_lifted() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let (team, ana, ben) = (server.team(), server.member("ana").await, server.guest().await);
    let battle = Battle::start(&ana, &ben, json!({})).await;
    for _ in 0..2 {
        assert_eq!(team.post(&ana.admin_path("/suspend"), json!({})).await.ok()["suspended"], true);
    }
    ana.get("/v1/games").await.refused("unauthorized");
    team.post("/admin/v1/sessions", json!({"external_id": "ana"})).await.refused("suspended");
    assert_eq!(
        battle.second.view().await["outcome"],
        json!({"winner": "you", "reason": "resigned"})
    );
    assert_eq!(team.get(&ana.admin_path("")).await.ok()["suspended"], true);
    assert_eq!(items(&team.get(&ana.admin_path("/export")).await.ok()["games"]).len(), 1);

    assert_eq!(team.post(&ana.admin_path("/unsuspend"), json!({})).await.ok()["suspended"], false);
    assert_eq!(server.member("ana").await.id(), ana.id());
}

#[actix_web::test]
async fn a_name_that_was_taken_away_cannot_be_taken_back() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let (ana, _ben) = (server.account("Rude").await, server.account("ben").await);
    let rename = async |names: Value| server.team().post(&ana.admin_path("/rename"), names).await;
    let renamed = rename(json!({"display_name": "Ruder"})).await.ok();
    assert_eq!([&renamed["username"], &renamed["display_name"]], ["Rude", "Ruder"]);
    rename(json!({"username": "BEN", "display_name": "Lost"})).await.refused("username_taken");
    assert_eq!(ana.get("/v1/me").await.ok()["display_name"], "Ruder");

    let cleared = rename(json!({"display_name": ""})).await.ok();
    assert!(cleared["username"] == "Rude" && cleared["display_name"].is_null());
    rename(json!({"username": "", "display_name": "Ruder"})).await.ok();

    let made_up = rename(json!({})).await.ok();
    assert!(text(&made_up["username"]).starts_with("player-") && made_up["display_name"].is_null());
    ana.log_in(text(&made_up["username"]), PASSWORD).await.created();
    assert_eq!(found(&server, "former_username=rude").await, [text(&made_up["username"])]);
    ana.rename("rude").await.refused("username_taken");
    assert_eq!(rename(json!({"username": "Rude"})).await.ok()["username"], "Rude");

    let guest = server.guest().await;
    server.team().post(&guest.admin_path("/rename"), json!({"username": "Pepe"})).await.ok();
    guest.rename("pepito").await.ok();
    ana.rename("pepe").await.refused("username_taken");
}

#[actix_web::test]
async fn a_recovery_code_lets_a_guest_back_in_and_nobody_else() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let guest = server.guest().await;
    let code = server.team().post(&guest.admin_path("/recovery-code"), json!({})).await.created();
    guest.get("/v1/games").await.refused("unauthorized");
    let recovery = json!({"username": guest.session["player"]["username"], "recovery_code": code["recovery_code"], "password": PASSWORD});
    assert_eq!(guest.post("/v1/recoveries", recovery).await.created()["player"]["id"], guest.id());
}

#[actix_web::test]
async fn a_deleted_player_is_unknown_and_their_opponent_keeps_the_game() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let (team, ana, ben) = (server.team(), server.member("user-1").await, server.guest().await);
    let battle = Battle::start(&ana, &ben, json!({})).await;
    team.delete(&ana.admin_path("")).await.expect(204);
    ana.get("/v1/games").await.refused("unauthorized");
    for rest in ["", "/games", "/export"] {
        team.get(&ana.admin_path(rest)).await.refused("unknown_player");
    }
    for action in ["/suspend", "/unsuspend", "/rename", "/recovery-code"] {
        team.post(&ana.admin_path(action), json!({})).await.refused("unknown_player");
    }
    team.delete("/admin/v1/players/00000000-0000-4000-8000-000000000001")
        .await
        .refused("unknown_player");
    let game = team.get(&battle.first.admin_path("")).await.ok();
    assert_eq!(
        game["players"][0],
        json!({"id": ana.id(), "username": "Anonymous player", "deleted": true, "ready": true})
    );
    assert_eq!(game["winner_id"], ben.id());
}

#[actix_web::test]
async fn the_audit_has_every_change_by_the_key_or_the_command_line_and_no_name() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let (team, ana, ben) =
        (server.team(), server.member("user-1").await, server.account("benito").await);
    ben.put("/v1/sessions/current/device", json!({"push_token": "dead", "platform": "ios"}))
        .await
        .expect(204);
    team.post("/admin/v1/devices/forget", json!({"push_tokens": ["dead"]})).await.expect(204);
    let game = team.arrange(&ana, &ben, json!({})).await.first;
    team.put(&game.admin_path("/deadline"), json!({"deadline": "2001-01-01T00:00:00Z"})).await.ok();
    for action in ["/rename", "/suspend", "/unsuspend", "/recovery-code"] {
        assert!(team.post(&ben.admin_path(action), json!({})).await.status < 300);
    }
    team.get(&ben.admin_path("/export")).await.ok();
    for action in ["suspend", "unsuspend", "reset-credentials"] {
        let mut command = program();
        command.args([action, ben.id(), "--database-url", &server.database.url()]);
        succeeds(command).await;
    }
    team.delete(&ben.admin_path("")).await.expect(204);
    ana.delete("/v1/me").await.expect(204);

    let audit = team.get("/admin/v1/audit").await.ok();
    let line = |entry: &Value| {
        let subject =
            [&entry["player_id"], &entry["game_id"]].into_iter().filter_map(Value::as_str);
        let subject = subject.collect::<Vec<_>>().join(" ");
        let subject =
            subject.replace(ana.id(), "ana").replace(ben.id(), "ben").replace(game.id(), "game");
        format!("{} {} {subject}", text(&entry["via"]), text(&entry["action"]))
    };
    assert_eq!(
        items(&audit).iter().rev().map(line).collect::<Vec<_>>().join(", "),
        "key session ana, key forget_device ben, key arrange_game ana game, \
        key arrange_game ben game, key move_deadline ana game, key move_deadline ben game, \
        key rename ben, key suspend ben, key unsuspend ben, key recovery_code ben, key export ben, \
        command_line suspend ben, command_line unsuspend ben, command_line recovery_code ben, key delete ben"
    );
    assert!(!audit.to_string().contains("benito") && !audit.to_string().contains("user-1"));
    let about_ana = team.get(&format!("/admin/v1/audit?player_id={}", ana.id())).await.ok();
    assert_eq!(pluck(&about_ana, "action"), ["move_deadline", "arrange_game", "session"]);
    let oldest = json!({"items": [about_ana["items"][2]]});
    let cursor = team.get("/admin/v1/audit?limit=14").await.ok()["next_cursor"].take();
    assert_eq!(team.get(&format!("/admin/v1/audit?cursor={}", text(&cursor))).await.ok(), oldest);

    server.database.sql("UPDATE audit_entries SET done_at = now() - interval '366 days' WHERE action <> 'session'").await;
    let _tidies = server.sibling().await;
    until("old entries are gone", async || team.get("/admin/v1/audit").await.ok() == oldest).await;
}
