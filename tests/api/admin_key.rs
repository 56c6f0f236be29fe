//! Who gets into the team's API.

use reqwest::Method;

use crate::support::*;

const OTHER_KEY: &str = "another key, of thirty-two bytes or more";

/// Every route, about an id that names nothing.
fn routes() -> Vec<(Method, String)> {
    let mut routes = Vec::new();
    for (path, item) in admin_document()["paths"].as_object().unwrap() {
        for method in item.as_object().unwrap().keys() {
            let path = path.replace("{id}", "7d444840-9dc0-41d1-b245-5ffdce74fad2");
            routes.push((method.to_uppercase().parse().unwrap(), path));
        }
    }
    routes
}

#[actix_web::test]
async fn without_the_flag_nothing_is_there() {
    let server = TestServer::start().await;
    let others =
        [(Method::GET, "/admin/openapi.json".into()), (Method::PATCH, "/admin/v1/audit".into())];
    for (method, path) in routes().into_iter().chain(others) {
        server.team().send(method, &path, "{}").await.refused("not_found");
    }
}

#[actix_web::test]
async fn every_route_wants_the_key_and_the_key_opens_nothing_else() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let (nobody, player) = (server.anonymous(), server.guest().await);
    let (short, long) =
        (nobody.with_token(&ADMIN_KEY[1..]), nobody.with_token(&format!("{ADMIN_KEY}0")));
    for (method, path) in routes() {
        for intruder in [&nobody, &player, &short, &long, &nobody.with_token("")] {
            intruder.send(method.clone(), &path, "not JSON").await.refused("unauthorized");
        }
        let admitted = server.team().send(method, &path, "{}").await.status;
        assert!(matches!(admitted, 200 | 404 | 422), "{path}: {admitted}");
    }
    nobody.get("/%61dmin/v1/audit").await.refused("unauthorized");
    server.team().get("/v1/me").await.refused("unauthorized");
    assert_eq!(server.team().delete("/admin/v1/audit").await.header("allow"), "GET, HEAD");
    assert_eq!(nobody.get("/v1/sessions/identity").await.header("allow"), "POST");
}

#[actix_web::test]
async fn two_keys_work_while_one_is_rotated_and_neither_is_ever_shown() {
    let other = OTHER_KEY.replace(',', "");
    let both = format!("{ADMIN_KEY}, {other}");
    let server = TestServer::with_flags(&["--admin-key", &both, "--log-level", "trace"]).await;
    for key in [ADMIN_KEY, &other] {
        server.anonymous().with_token(key).get("/admin/v1/audit").await.ok();
        assert!(!(server.log() + &server.banner()).contains(key));
    }
    server.anonymous().with_token(&both).get("/admin/v1/audit").await.refused("unauthorized");

    for (setting, cause) in [
        (OTHER_KEY.to_owned(), "too weak"),
        (format!("{ADMIN_KEY},"), "too weak"),
        (format!("{both},{ADMIN_KEY}"), "one key, or two"),
        (format!("{ADMIN_KEY}ñ"), "ASCII"),
    ] {
        let message = failure(program().env("HIDDENFLEET_ADMIN_KEY", &setting));
        assert!(message.contains(cause) && !message.contains(&setting[..11]), "{message}");
    }
}

#[actix_web::test]
async fn wrong_keys_are_limited_and_the_right_one_is_not() {
    let server = TestServer::with_flags(&[&WITH_KEY[..], &["--rate-limit", "on"]].concat()).await;
    let guesser = server.anonymous().with_token("a guess");
    let mut guesses = 0;
    while guesser.get("/admin/v1/audit").await.status == 401 {
        guesses += 1;
        assert!(guesses < 100);
    }
    assert!(guesses >= 20);

    // More than an address may sign up or have under way, and than a player may export.
    let team = server.team();
    let sign_in = async |number: u32| {
        let body = json!({"external_id": number.to_string()});
        team.post("/admin/v1/sessions", body).await.status
    };
    let statuses = join_all((0..300).map(sign_in)).await;
    // On a busy machine some wait too long for the database.
    assert!(statuses.contains(&201) && statuses.iter().all(|status| matches!(status, 201 | 503)));
    let member = server.member("ana").await;
    for _ in 0..25 {
        team.get(&member.admin_path("/export")).await.ok();
    }
}

#[actix_web::test]
async fn no_page_can_use_it() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let page = server.team().with_header("origin", "https://app.example");
    let preflight = page.with_header("access-control-request-method", "GET");
    let cors =
        |reply: Reply| reply.headers.keys().any(|name| name.as_str().starts_with("access-control"));
    for path in
        ["/admin/v1/audit", "/%61dmin/v1/audit", "/admin/openapi.json", "/admin/none", "/v1/rules"]
    {
        assert_eq!(cors(page.get(path).await), path == "/v1/rules", "{path}");
        assert_eq!(
            cors(preflight.send(Method::OPTIONS, path, "").await),
            path == "/v1/rules",
            "{path}"
        );
    }
}
