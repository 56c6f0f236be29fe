//! Many honest players behind one proxy or one address, with the default settings.

use futures_util::{StreamExt, stream};

use crate::support::*;

const LIMITED: [&str; 2] = ["--rate-limit", "on"];

/// Sends 500 requests that count as sign-ups, each with the next header, and counts those let through.
async fn sign_ups_allowed(server: &TestServer, forwarded: impl Fn(usize) -> String) -> usize {
    let (client, nameless) = (server.anonymous(), json!({"username": "", "password": ""}));
    let sign_up = async |n| {
        let client = client.with_header("x-forwarded-for", &forwarded(n));
        client.post("/v1/accounts", nameless.clone()).await.status
    };
    let statuses: Vec<u16> = stream::iter(0..500).map(sign_up).buffer_unordered(16).collect().await;
    statuses.iter().filter(|&&status| status != 429).count()
}

#[actix_web::test]
async fn x_forwarded_for_counts_from_a_private_network_unless_other_proxies_are_named() {
    let each_its_own = |n| format!("192.0.2.{}", n % 250);
    let by_default = TestServer::with_flags(&LIMITED).await;
    assert_eq!(sign_ups_allowed(&by_default, each_its_own).await, 500);
    let forging = |n| format!("{}, 198.51.100.1", each_its_own(n));
    assert!((400..500).contains(&sign_ups_allowed(&by_default, forging).await));

    for proxies in ["none", "10.0.0.0/8"] {
        let server =
            TestServer::with_flags(&[LIMITED, ["--trusted-proxies", proxies]].concat()).await;
        assert!((400..500).contains(&sign_ups_allowed(&server, each_its_own).await), "{proxies}");
    }
}

#[actix_web::test]
async fn a_school_of_three_hundred_opens_the_web_client_and_plays_as_guests() {
    let server = TestServer::with_flags(&LIMITED).await;
    let school = server.anonymous().with_header("x-forwarded-for", "192.0.2.1");
    let page = school.get("/").await;
    let script = page.text.split('"').find(|part| part.ends_with("web/main.js")).unwrap();
    let visit = async |_| {
        // Twenty files a pupil are twice the address's burst of requests.
        for _ in 0..20 {
            assert_eq!(school.get(&format!("/{script}")).await.status, 200);
        }
        school.post("/v1/guests", json!({})).await.created();
    };
    stream::iter(0..300).for_each_concurrent(16, visit).await;

    let kept = school.get(&format!("/{script}")).await;
    assert_eq!(kept.header("cache-control"), "public, max-age=31536000, immutable");
    for path in ["/", "/sdk/index.js", "/static/0123456789abcdef/web/main.js"] {
        assert_eq!(school.get(path).await.header("cache-control"), "public, no-cache", "{path}");
    }
    school.get("/web/missing.js").await.refused("not_found");
}
