//! `hiddenfleet check`.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use nix::sys::signal::Signal;

use crate::support::*;

const RELATIONS: &str = "SELECT count(*) FROM pg_class WHERE relnamespace = 'public'::regnamespace";

fn check(args: &[&str]) -> Command {
    let mut command = program();
    command.arg("check").args(args);
    command
}

#[track_caller]
fn line<'a>(report: &'a str, what: &str) -> &'a str {
    let found = report.lines().find_map(|line| line.trim().strip_prefix(what));
    found.unwrap_or_else(|| panic!("no {what} in {report}")).trim()
}

#[actix_web::test]
async fn before_a_first_deploy_it_says_what_is_on_and_off_and_makes_nothing() {
    let database = TestDatabase::new().await;
    let url = database.url();
    let report = succeeds(check(&["--database-url", &url])).await;
    assert!(line(&report, "Schema").starts_with("none yet"));
    assert_eq!(
        ["Admin key", "Push", "Webhooks", "Web client"].map(|it| line(&report, it)),
        ["off", "off", "off", "on"]
    );

    let hook = [
        "--webhook-url",
        "https://backend.example/a-secret-path",
        "--webhook-secret",
        WEBHOOK_SECRET,
    ];
    let others =
        ["--database-url", &url, "--push", r#"{"web": {"contact": "mailto:ops@example.com"}}"#];
    let report = succeeds(check(&[&hook[..], &others, &WITH_KEY].concat())).await;
    assert_eq!(["Admin key", "Push"].map(|it| line(&report, it)), ["on", "web"]);
    assert!(line(&report, "Webhooks").starts_with("to backend.example: game.challenged"));
    assert!(
        ["a-secret-path", WEBHOOK_SECRET, ADMIN_KEY].iter().all(|secret| !report.contains(secret))
    );
    assert_eq!(database.sql(RELATIONS).await, ["0"]);
}

#[actix_web::test]
async fn it_fails_where_a_start_would_with_the_same_cause() {
    let database = TestDatabase::new().await;
    let url = database.url();
    database.sql("CREATE TABLE games (theirs text)").await;
    let nowhere = format!("postgres://127.0.0.1:{}/none", free_port());
    for (args, cause) in [
        (&["--database-url", &url][..], "schema of its own"),
        (&["--database-url", &nowhere], "cannot connect"),
        (&["--database-url", &url, "--admin-key", "short"], "too weak"),
        (&["--database-url", &url, "--push", "no-such-file.json"], "--push"),
        (&["--database-url", &url, "--listen", "8080"], "cannot listen"),
        (&["--listen", "127.0.0.1:9", "--metrics-listen", "127.0.0.1:9"], "another address"),
        (&["--data-dir", "/dev/null/data"], "Not a directory"),
    ] {
        for message in [failure(&mut check(args)), failure(program().args(args))] {
            assert!(message.contains(cause), "{message}");
        }
    }
}

#[actix_web::test]
async fn beside_a_running_server_it_tells_of_an_upgrade_and_disturbs_nothing() {
    let server = TestServer::start().await;
    server.staff("Sol", "owner").await;
    let beside = || server.command(&["check", "--listen", server.address()]);
    let report = succeeds(beside()).await;
    assert_eq!(["Schema", "Staff"].map(|it| line(&report, it)), ["up to date", "Sol"]);
    assert!(line(&report, "Listens on").ends_with("in use now"));

    let reader = format!("{}_reader", server.database.name);
    let grant = format!(
        "CREATE ROLE {reader} LOGIN; GRANT SELECT ON ALL TABLES IN SCHEMA public TO {reader}"
    );
    server.database.sql(&grant).await;
    let as_reader = server.database.url().replace("user=hiddenfleet", &format!("user={reader}"));
    assert!(failure(&mut check(&["--database-url", &as_reader])).contains("may not write"));

    let versions = "__diesel_schema_migrations";
    server
        .database
        .sql(&format!(
            "DELETE FROM {versions} WHERE version = (SELECT max(version) FROM {versions})"
        ))
        .await;
    assert!(line(&succeeds(beside()).await, "Schema").ends_with("migrations to run: 1"));
    server.database.sql(&format!("INSERT INTO {versions} VALUES ('99990101000000')")).await;
    assert!(failure(&mut beside()).contains("newer than this program"));
    server.guest().await;
}

#[actix_web::test]
async fn it_neither_makes_nor_starts_a_private_database() {
    let dir = scratch_dir();
    fs::set_permissions(dir.path(), PermissionsExt::from_mode(0o755)).unwrap();
    let data = dir.path().join("data");
    let flags = ["--data-dir", data.to_str().unwrap()];
    assert!(line(&succeeds(check(&flags)).await, "Database").contains("made at the first start"));
    assert!(!data.exists());
    if nix::unistd::Uid::effective().is_root() {
        let closed = scratch_dir();
        fs::set_permissions(closed.path(), PermissionsExt::from_mode(0o700)).unwrap();
        let inside = closed.path().join("data");
        assert!(
            failure(&mut check(&["--data-dir", inside.to_str().unwrap()])).contains("cannot reach")
        );
        succeeds(check(&["--data-dir", closed.path().to_str().unwrap()])).await;
    }
    let mut server = Process::start(program().args(flags)).await;
    assert_eq!(line(&succeeds(check(&flags)).await, "Schema"), "up to date");
    server.stop(Signal::SIGTERM).await;
    assert!(line(&succeeds(check(&flags)).await, "Database").contains("stopped"));
}
