//! Starting, failing to start, and migrating.

use diesel_async::async_connection_wrapper::AsyncConnectionWrapper;
use diesel_migrations::MigrationHarness;
use hiddenfleet::db::{Address, Conn, MIGRATIONS};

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
async fn migrations_run_up_down_and_up_again() {
    let database = TestDatabase::new().await;
    let migrate = || {
        String::from_utf8(
            program().args(["migrate", "--database-url", &database.url()]).output().unwrap().stdout,
        )
        .unwrap()
    };
    let first = migrate();
    assert!(!first.ends_with(": 0\n") && migrate().ends_with(": 0\n"), "{first}");

    let conn = database.url().parse::<Address>().unwrap().connect().await.unwrap();
    let revert = || {
        AsyncConnectionWrapper::<Conn>::from(conn)
            .revert_all_migrations(MIGRATIONS)
            .map(drop)
            .unwrap()
    };
    tokio::task::spawn_blocking(revert).await.unwrap();
    assert_eq!(
        database.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'").await,
        ["__diesel_schema_migrations"]
    );
    assert_eq!(migrate(), first);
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
