//! With no `DATABASE_URL`, the server runs a PostgreSQL of its own.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use nix::sys::signal::Signal;

use crate::support::*;

fn on_data(dir: &Path) -> Command {
    let mut command = program();
    command.arg("--data-dir").arg(dir);
    command
}

async fn postgres_stops(dir: &Path) {
    until("PostgreSQL has stopped", async || !dir.join("postgres/postmaster.pid").exists()).await;
}

#[actix_web::test]
async fn a_game_outlives_every_way_of_stopping() {
    let dir = scratch_dir();
    let dir = dir.path();
    let mut server = Process::start(&mut on_data(dir)).await;
    let seat = server.battle().await.first;
    seat.fire("A-1").await;

    server.stop(Signal::SIGKILL).await;
    postgres_stops(dir).await;
    server = Process::start(&mut on_data(dir)).await;
    seat.on(&server).fire("A-2").await;

    server.signal(Signal::SIGSTOP);
    signal_postgres(dir, Signal::SIGKILL);
    server.stop(Signal::SIGKILL).await;
    server = Process::start(&mut on_data(dir)).await;
    seat.on(&server).fire("A-3").await;

    signal_postgres(dir, Signal::SIGKILL);
    until("PostgreSQL is started again", async || server.log().contains("starting it again")).await;
    until("a shot is saved", async || seat.on(&server).try_fire("A-4").await.status == 200).await;

    assert!(server.stop(Signal::SIGINT).await.success());
    assert!(!dir.join("postgres/postmaster.pid").exists());
    server = Process::start(&mut on_data(dir)).await;
    assert_eq!(pluck(&seat.on(&server).history().await, "result"), ["hit", "hit", "hit", "sunk"]);
    server.stop(Signal::SIGTERM).await;
}

#[actix_web::test]
async fn it_is_durable_closed_to_others_and_for_one_server_at_a_time() {
    let scratch = scratch_dir();
    fs::set_permissions(scratch.path(), PermissionsExt::from_mode(0o755)).unwrap();
    // Too long for a socket's path.
    let dir = scratch.path().join("mis años de partidas ".repeat(6));
    let mut server = Process::start(&mut on_data(&dir)).await;
    assert!(failure(&mut on_data(&dir)).contains("another HiddenFleet is using"));

    let url = server.private_url();
    let client = connect(&url).await.unwrap();
    for (setting, value) in
        [("fsync", "on"), ("synchronous_commit", "on"), ("listen_addresses", "")]
    {
        assert_eq!(
            client.query_one(&format!("SHOW {setting}"), &[]).await.unwrap().get::<_, &str>(0),
            value
        );
    }
    for closed in [
        &dir.join("postgres"),
        &dir.join("postgres.log"),
        Path::new(url.rsplit_once("host=").unwrap().1),
    ] {
        assert_eq!(fs::metadata(closed).unwrap().permissions().mode() & 0o077, 0, "{closed:?}");
    }
    server.stop(Signal::SIGTERM).await;
}

#[test]
fn data_of_another_major_version_is_not_touched() {
    let dir = scratch_dir();
    fs::create_dir(dir.path().join("postgres")).unwrap();
    fs::write(dir.path().join("postgres/PG_VERSION"), "99\n").unwrap();
    let message = failure(&mut on_data(dir.path()));
    assert!(message.contains("PostgreSQL 99") && message.contains("--postgres-bin"), "{message}");
    assert_eq!(fs::read_dir(dir.path().join("postgres")).unwrap().count(), 1);
}

#[test]
fn a_closed_directory_with_other_files_stays_closed() {
    let dir = scratch_dir();
    fs::set_permissions(dir.path(), PermissionsExt::from_mode(0o700)).unwrap();
    fs::write(dir.path().join("diary"), "").unwrap();
    failure(
        on_data(dir.path())
            .env_remove("HIDDENFLEET_POSTGRES_PINNED")
            .arg("--postgres-bin=/nowhere"),
    );
    assert_eq!(fs::metadata(dir.path()).unwrap().permissions().mode() & 0o777, 0o700);
}

/// macOS has no such names.
#[cfg_attr(not(target_os = "linux"), ignore)]
#[actix_web::test]
async fn the_data_directory_may_have_a_name_that_is_not_utf8_but_no_line_break() {
    let scratch = scratch_dir();
    fs::set_permissions(scratch.path(), PermissionsExt::from_mode(0o755)).unwrap();
    let dir = scratch.path().join(OsStr::from_bytes(b"a\xf1os"));
    let mut server = Process::start(&mut on_data(&dir)).await;
    let guest = server.guest().await;
    let mut suspend = program();
    suspend.args(["suspend", guest.id(), "--data-dir"]).arg(&dir);
    succeeds(suspend).await;
    server.stop(Signal::SIGTERM).await;
    assert!(failure(&mut on_data(&scratch.path().join("a\nb"))).contains("line break"));
}
