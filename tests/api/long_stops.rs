//! A guest has nothing but a session, so time in which nobody could refresh one ends none.

use std::rc::Rc;

use nix::sys::signal::Signal;

use crate::support::*;

/// Moves every stored time into the past, as if the server had been stopped for that long.
async fn pass_days(database: &TestDatabase, days: u32) {
    let updates = format!(
        "SELECT format('UPDATE %I SET %I = %2$I - interval ''{days} days''', table_name, column_name)
        FROM information_schema.columns JOIN pg_tables ON tablename = table_name
        WHERE table_schema = 'public' AND data_type = 'timestamp with time zone'"
    );
    database.sql(&database.sql(&updates).await.join(";")).await;
}

/// Starts a server, and waits until it has tidied. Old departures go after the idle sessions.
async fn tidied(database: &Rc<TestDatabase>) -> TestServer {
    database.sql("INSERT INTO departures SELECT player_id, id, '2001-01-01' FROM sessions").await;
    let server = TestServer::on(database.clone(), &[]).await;
    until("it has tidied", async || database.sql("SELECT 1 FROM departures").await.is_empty())
        .await;
    server
}

#[actix_web::test]
async fn the_guests_of_an_old_backup_come_back() {
    let (mut server, dir) = (TestServer::start().await, scratch_dir());
    let guest = server.guest().await;
    server.process.stop(Signal::SIGTERM).await;
    // The guest looks idle in the backup, but may have come back after it was made.
    server.database.sql("UPDATE sessions SET refreshed_at = now() - interval '181 days'").await;
    pass_days(&server.database, 200).await;
    let (file, restored) = (dir.path().join("backup"), Rc::new(TestDatabase::new().await));
    succeeds(backup_command("backup", &file, &server.database.url())).await;
    succeeds(backup_command("restore", &file, &restored.url())).await;
    guest.on(&*tidied(&restored).await).refresh().await.ok();
}

#[actix_web::test]
async fn only_days_on_which_a_server_ran_make_a_session_idle() {
    let mut server = TestServer::start().await;
    let (active, idle) = (server.guest().await, server.guest().await);
    server.process.stop(Signal::SIGTERM).await;
    for (guest, days) in [(&active, 177), (&idle, 181)] {
        let id = guest.id();
        let age = format!("refreshed_at = now() - interval '{days} days' WHERE player_id = '{id}'");
        server.database.sql(&format!("UPDATE sessions SET {age}")).await;
    }
    pass_days(&server.database, 200).await;
    let server = tidied(&server.database).await;
    active.on(&server).refresh().await.ok();
    idle.on(&server).refresh().await.refused("unauthorized");
}

#[actix_web::test]
async fn a_database_clock_that_jumps_years_ahead_clears_nothing() {
    let database = Rc::new(TestDatabase::with_movable_clock().await);
    let server = TestServer::on(database.clone(), &WITH_KEY).await;
    let guest = server.guest().await;
    server.team().post(&guest.admin_path("/rename"), json!({})).await.ok();
    database.move_clock("2 years").await;
    let server = tidied(&database).await;
    guest.on(&server).refresh().await.ok();
    assert_eq!(database.sql("SELECT count(*) FROM audit_entries").await, ["1"]);
}
