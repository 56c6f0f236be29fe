//! Staff keys, what each role may do, and the audit of who did it.

use std::collections::BTreeSet;

use chrono::{TimeDelta, Utc};

use crate::support::*;

const ROLES: [&str; 3] = ["analyst", "support", "owner"];

/// Every route of the team's API, under the least role that may call it.
const ROUTES: [&[&str]; 3] = [
    &["GET /me", "GET /today", "GET /stats", "GET /retention", "GET /plot"],
    &[
        "GET /players",
        "GET /players/{id}",
        "GET /players/{id}/games",
        "GET /players/{id}/sessions",
        "POST /players/{id}/rename",
        "POST /players/{id}/suspend",
        "POST /players/{id}/unsuspend",
        "POST /players/{id}/test-push",
        "GET /reports",
        "GET /reports/{id}",
        "POST /reports/{id}/resolve",
        "GET /games",
        "GET /games/{id}",
        "PUT /games/{id}/deadline",
        "GET /tournaments",
        "POST /tournaments",
        "GET /tournaments/{id}",
        "GET /tournaments/{id}/standings",
        "GET /tournaments/{id}/pairings",
        "POST /tournaments/{id}/cancel",
        "GET /audit",
    ],
    &[
        "POST /sessions",
        "POST /players/{id}/recovery-code",
        "GET /players/{id}/export",
        "DELETE /players/{id}",
        "POST /devices/forget",
        "POST /games",
    ],
];

#[actix_web::test]
async fn every_route_is_open_to_its_role_and_those_above_and_forbidden_to_the_others() {
    let mut documented = BTreeSet::new();
    for (path, item) in admin_document()["paths"].as_object().unwrap() {
        for (method, operation) in item.as_object().unwrap() {
            let route = format!("{} {}", method.to_uppercase(), &path["/admin/v1".len()..]);
            documented.insert((text(&operation["x-role"]), route));
        }
    }
    let listed = ROLES.into_iter().zip(ROUTES);
    let listed =
        listed.flat_map(|(role, routes)| routes.iter().map(move |route| (role, route.to_string())));
    assert_eq!(documented, listed.collect());

    let server = TestServer::start().await;
    for (held, role) in ROLES.into_iter().enumerate() {
        let staff = server.staff(role, role).await;
        assert_eq!(staff.get("/admin/v1/me").await.ok(), json!({"name": role, "role": role}));
        for (needed, routes) in ROUTES.into_iter().enumerate() {
            for route in routes {
                let route = route.replace("{id}", "7d444840-9dc0-41d1-b245-5ffdce74fad2");
                let (method, path) = route.split_once(' ').unwrap();
                let reply =
                    staff.send(method.parse().unwrap(), &format!("/admin/v1{path}"), "{}").await;
                match held >= needed {
                    true => assert!(
                        matches!(reply.status, 200 | 404 | 422),
                        "{role} {route}: {}",
                        reply.text
                    ),
                    false => assert_eq!(reply.body["code"], "forbidden", "{role} {route}"),
                }
            }
        }
        staff.get("/v1/me").await.refused("unauthorized");
    }
}

#[actix_web::test]
async fn no_spelling_of_a_path_gets_past_a_role() {
    let server = TestServer::start().await;
    let (support, ana) = (server.staff("Sol", "support").await, server.guest().await);
    let player = ana.admin_path("");
    support.get(&player.replace("/admin", "/%61dmin")).await.ok();
    for rest in ["/%65xport", "%2Fexport", "/export/", "/games/../export", "/export;/games"] {
        let reply = support.request(reqwest::Method::GET, &format!("{player}{rest}")).send().await;
        assert!(matches!(reply.unwrap().status().as_u16(), 403 | 404), "{rest}");
    }
    let head = support.request(reqwest::Method::HEAD, &format!("{player}/export")).send().await;
    assert_eq!(head.unwrap().status(), 403);
}

#[actix_web::test]
async fn a_key_is_kept_as_a_hash_and_stops_at_once_on_every_instance() {
    let server = TestServer::with_flags(&["--log-level", "trace"]).await;
    let other = server.sibling().await;
    assert_eq!(succeeds(server.command(&["staff", "list"])).await, "");
    let key =
        succeeds(server.command(&["staff", "add", " María  José ", "--role", "Support"])).await;
    let (maria, _ben) = (server.anonymous().with_token(&key), server.staff("ben", "analyst").await);
    assert_eq!(maria.on(&other).get("/admin/v1/me").await.ok()["name"], "María José");
    maria.with_token(&key[..key.len() - 1]).get("/admin/v1/me").await.refused("unauthorized");
    let listed = succeeds(server.command(&["staff", "list"])).await;
    let rows = Vec::from_iter(listed.lines().map(|line| line.rsplit_once('\t').unwrap().0));
    assert_eq!(rows, ["ben\tanalyst", "María José\tsupport"]);
    let stored = server.database.sql("SELECT staff::text FROM staff").await.concat();
    assert!(!(stored + &listed + &server.log() + &other.log()).contains(&key[4..]));

    for (args, cause) in [
        (&["staff", "add", "maria jose", "--role", "owner"][..], "on the staff already"),
        (&["staff", "add", "a\nb", "--role", "owner"], "on one line"),
        (&["staff", "add", "cleo", "--role", "admin"], "analyst, support, owner"),
        (&["staff", "add", "cleo"], "--role"),
        (&["staff", "remove", "cleo"], "nobody on the staff is called cleo"),
        (&["staff", "list", "--data-dir", "elsewhere"], "two databases"),
        (&["staff"], "add, list, remove"),
    ] {
        let message = failure(&mut server.command(args));
        assert!(message.contains(cause), "{message}");
    }
    succeeds(server.command(&["staff", "remove", "MARIA JOSE"])).await;
    for instance in [&server, &other] {
        maria.on(instance).get("/admin/v1/me").await.refused("unauthorized");
    }
    succeeds(server.command(&["staff", "remove", "ben"])).await;
    maria.get("/admin/v1/me").await.refused("not_found");
}

#[actix_web::test]
async fn the_audit_says_who_also_after_they_have_left() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let (sol, ana) = (server.staff("Sol", "support").await, server.member("ana").await);
    sol.post(&ana.admin_path("/rename"), json!({})).await.ok();
    let cup =
        json!({"name": "Cup", "format": "swiss", "starts_at": Utc::now() + TimeDelta::days(1)});
    sol.post("/admin/v1/tournaments", cup).await.created();
    succeeds(server.command(&["staff", "remove", "sol"])).await;

    let audit = async |query: &str| {
        let entries = server.team().get(&format!("/admin/v1/audit{query}")).await.ok();
        let short =
            |entry: &Value| json!([entry["action"], entry["via"], entry["by"], entry["staff"]]);
        Value::from_iter(items(&entries).iter().map(short))
    };
    let (rename, session) =
        (json!(["rename", "key", "Sol", null]), json!(["session", "key", null, null]));
    assert_eq!(audit("").await, json!([rename, session]));
    let all = json!([
        ["remove_staff", "command_line", null, "Sol"],
        ["schedule_tournament", "key", "Sol", null],
        rename,
        session,
        ["add_staff", "command_line", null, "Sol"],
    ]);
    assert_eq!(audit("?all=true").await, all);
    assert_eq!(audit("?all=true&by_staff=true").await, json!([all[1], all[2]]));
}

#[actix_web::test]
async fn support_can_give_time_and_cannot_take_any() {
    let server = TestServer::start().await;
    let (support, seat) = (server.staff("Sol", "support").await, server.battle().await.first);
    let move_to = async |deadline: &Value| {
        support.put(&seat.admin_path("/deadline"), json!({"deadline": deadline})).await
    };
    let before = seat.view().await["deadline"].take();
    for earlier in [days_ahead(-1), days_ahead(1)] {
        move_to(&earlier).await.refused("forbidden");
    }
    assert_eq!(seat.view().await["deadline"], before);
    let later = days_ahead(9);
    for _retry in 0..2 {
        assert_eq!(move_to(&later).await.ok()["deadline"], later);
    }
}

#[actix_web::test]
async fn support_is_not_shown_the_code_of_a_private_tournament() {
    let server = TestServer::start().await;
    let (support, ana) = (server.staff("Sol", "support").await, server.guest().await);
    let cup = server.cup(&ana.post("/v1/tournaments", json!({"format": "swiss"})).await.created());
    assert_eq!(support.get(&cup.admin_path("")).await.ok().get("invite_code"), None);
}

#[actix_web::test]
async fn reports_are_read_singly_and_as_a_queue() {
    let server = TestServer::start().await;
    let (support, [ana, ben]) = (server.staff("Sol", "support").await, server.guests().await);
    for reason in ["name", "cheating", "other"] {
        ana.post("/v1/reports", json!({"player": ben.id(), "reason": reason})).await.created();
    }
    let queue = "/admin/v1/reports?resolved=false&oldest_first=true&limit=2";
    let first = support.get(queue).await.ok();
    assert_eq!(pluck(&first, "reason"), ["name", "cheating"]);
    let next = support.get(&format!("{queue}&cursor={}", text(&first["next_cursor"]))).await.ok();
    assert_eq!(pluck(&next, "reason"), ["other"]);
    let oldest = &first["items"][0];
    assert_eq!(
        support.get(&format!("/admin/v1/reports/{}", text(&oldest["id"]))).await.ok(),
        *oldest
    );
}
