//! How the console is served. What it does is tested in a browser, by `tests/e2e`.

use crate::support::*;

const PATHS: [&str; 4] = ["/admin", "/admin/", "/admin/console/main.js", "/admin/web/ui/dom.js"];

#[actix_web::test]
async fn it_exists_only_while_somebody_has_a_key_and_also_without_the_web_client() {
    let server = TestServer::with_flags(&["--web-client", "off"]).await;
    let visitor = server.anonymous();
    for path in PATHS {
        visitor.get(path).await.refused("not_found");
    }
    assert!(!server.banner().contains("/admin"));
    server.staff("Sol", "analyst").await;
    assert!(server.sibling().await.banner().contains("/admin/\n"));
    for path in PATHS {
        let file = visitor.get(path).await;
        assert_eq!((file.status, file.header("cache-control")), (200, "no-cache"), "{path}");
        let policy = file.header("content-security-policy");
        for part in [
            "default-src 'none'",
            "script-src 'self';",
            "connect-src 'self';",
            "frame-ancestors 'none'",
        ] {
            assert!(policy.contains(part), "{policy}");
        }
        assert!(!policy.contains("unsafe"));
    }
    for path in ["/admin/console/none.js", "/console/main.js", "/static/any/console/main.js"] {
        visitor.get(path).await.refused("not_found");
    }
}
