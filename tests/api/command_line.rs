//! Starting, failing to start, and migrating.

use crate::support::*;

#[test]
fn a_failure_to_start_is_one_line_that_names_the_cause() {
    let busy = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let empty = scratch_dir();
    let nowhere = format!("postgres://ana:hunter2@/app?host={}", empty.path().display());
    for (flags, cause) in [
        (["--listen", &busy.local_addr().unwrap().to_string()], "in use"),
        (["--database-url", "mysql://ana:hunter2@localhost/app"], "postgres://"),
        (["--database-url", &nowhere], "cannot connect to database \"app\""),
        (["--jwt-secret", "hunter2"], "too weak"),
        (["--jwt-secret", &"ab".repeat(32)], "too weak"),
        (["--rate-limit", "maybe"], "on, off"),
        (["--lisen", "80"], "--listen"),
        (["--rate-limit=on", "postgres://ana:hunter2@localhost/app"], "(a URL)"),
    ] {
        let message = failure(program().args(flags));
        assert!(message.contains(cause) && !message.contains("hunter2"), "{message}");
    }
}

#[actix_web::test]
async fn migrations_run_once() {
    let database = TestDatabase::new().await;
    let migrate = || {
        String::from_utf8(
            program().args(["migrate", "--database-url", &database.url()]).output().unwrap().stdout,
        )
        .unwrap()
    };
    let first = migrate();
    assert!(!first.ends_with(": 0\n") && migrate().ends_with(": 0\n"), "{first}");
}

#[actix_web::test]
async fn a_program_older_than_the_schema_says_so() {
    let server = TestServer::start().await;
    server
        .database
        .sql("INSERT INTO __diesel_schema_migrations (version) VALUES ('99990101000000')")
        .await;
    assert!(
        failure(program().env("DATABASE_URL", server.database.url()))
            .contains("newer than this program")
    );
}

#[actix_web::test]
async fn an_empty_variable_counts_as_unset() {
    let database = TestDatabase::new().await;
    let empty = ["JWT_SECRET", "CORS_ORIGINS", "TRUSTED_PROXIES", "DATA_DIR", "WEBHOOK_URL"]
        .map(|name| (format!("HIDDENFLEET_{name}"), ""));
    Process::start(program().arg("serve").env("DATABASE_URL", database.url()).envs(empty))
        .await
        .guest()
        .await;
}

#[test]
fn an_empty_name_for_the_database_leads_to_no_other_one() {
    let dir = scratch_dir();
    for blank in ["", " \n"] {
        let mut start = program();
        start.env("DATABASE_URL", blank).env("HIDDENFLEET_DATA_DIR", dir.path());
        assert!(failure(&mut start).contains("(DATABASE_URL) is empty"));
        assert!(failure(start.args(["--database-url", blank])).contains("is empty"));
        let message = failure(AtHome::new().program().env("HIDDENFLEET_DATA_DIR", blank));
        assert!(message.contains("(HIDDENFLEET_DATA_DIR) is empty"), "{message}");
    }
    assert_eq!(dir.path().read_dir().unwrap().count(), 0);
}

#[actix_web::test]
async fn a_misspelt_variable_stops_the_start_and_those_of_others_do_not() {
    let (database, dir) = (TestDatabase::new().await, scratch_dir());
    for (typed, meant) in [
        ("HIDDENFLEET_WEBHOOK_URLL", "HIDDENFLEET_WEBHOOK_URL"),
        ("HIDENFLEET_ADMIN_KYE", "HIDDENFLEET_ADMIN_KEY"),
        ("hiddenfleet_listen", "HIDDENFLEET_LISTEN"),
        ("HIDDENFLEET_DATABASE_URL", "DATABASE_URL"),
        ("DATABASE_URI", "DATABASE_URL"),
    ] {
        let message = failure(program().env(typed, "hunter2").arg("--data-dir").arg(dir.path()));
        let says = format!("{typed} is not known; did you mean {meant}?");
        assert!(message.contains(&says) && !message.contains("hunter2"), "{message}");
    }
    let mut start = program();
    start.env("DATABASE_URL", database.url()).env("DATABASE_URI", "theirs");
    // What Kubernetes sets for services whose names begin with ours.
    for service in
        ["", "_POSTGRES", "_DATABASE", "_DATA", "_CACHE", "_WEBHOOK", "_ADMIN", "_METRICS"]
    {
        for name in ["PORT", "PORT_80_TCP", "SERVICE_HOST", "SERVICE_PORT"] {
            start.env(format!("HIDDENFLEET{service}_{name}"), "1");
        }
    }
    Process::start(&mut start).await;
}

#[actix_web::test]
async fn a_command_on_a_player_changes_no_schema() {
    let (old, empty) = (TestDatabase::new().await, TestDatabase::new().await);
    old.sql(&project_file("tests/releases/0.1/dump.sql")).await;
    let tables = "SELECT count(*) FROM pg_tables";
    for (database, cause) in [(old, "older than this program"), (empty, "no HiddenFleet data")] {
        let before = database.sql(tables).await;
        for action in ["suspend", "unsuspend", "reset-credentials"] {
            let message =
                failure(program().args([action, "ana"]).env("DATABASE_URL", database.url()));
            assert!(message.contains(cause), "{message}");
        }
        assert_eq!(database.sql(tables).await, before);
    }
}

#[actix_web::test]
async fn a_start_that_waits_says_for_what() {
    let database = TestDatabase::new().await;
    let other = database.connect().await;
    other
        .batch_execute("SELECT pg_advisory_lock(x'48460000'::int, 'public'::regnamespace::int)")
        .await
        .unwrap();
    let server = Process::spawn(program().env("DATABASE_URL", database.url()));
    until("it says why", async || server.log().contains("for another migration or restore")).await;
    drop(other);
    until("it is ready", async || server.banner().contains("is ready")).await;
}

#[test]
fn a_file_of_settings_that_is_too_large_is_refused_unread() {
    let dir = scratch_dir();
    let words = dir.path().join("words");
    std::fs::write(&words, "forbidden\n".repeat(10_000_000)).unwrap();
    for flag in ["--forbidden-names", "--identity-providers"] {
        for file in [words.to_str().unwrap(), "/dev/zero"] {
            let message = failure(program_under_a_cap().args([flag, file]));
            assert!(message.contains("over 2 MiB"), "{message}");
        }
    }
}
