//! Metrics, secrets and the commands on players.

use std::process::Command;

use nix::sys::signal::Signal;

use crate::support::*;

fn command(args: &[&str]) -> Command {
    let mut command = program();
    command.args(args);
    command
}

#[actix_web::test]
async fn a_suspended_player_is_out_until_let_back() {
    let server = TestServer::start().await;
    let (ana, ben) = (server.account("Ana").await, server.guest().await);
    let battle = Battle::start(&ana, &ben, json!({})).await;
    let on_player =
        |action, name| command(&[action, name, "--database-url", &server.database.url()]);
    assert!(failure(&mut on_player("suspend", "nobody")).contains("no player is called nobody"));
    succeeds(on_player("suspend", "ANA")).await;
    until("her token is refused", async || ana.get("/v1/games").await.status == 401).await;
    ana.log_in("ana", PASSWORD).await.refused("suspended");
    ana.log_in("ana", "a wrong guess").await.refused("invalid_credentials");
    assert_eq!(battle.second.view().await["outcome"]["winner"], "you");
    ben.post("/v1/games", json!({"opponent": "ana"})).await.refused("unknown_player");

    succeeds(on_player("unsuspend", "ana")).await;
    let ana = ana.with_session(ana.log_in("ana", PASSWORD).await.created());
    let code = succeeds(on_player("reset-credentials", "ana")).await;
    ana.refresh().await.refused("unauthorized");
    for password in [PASSWORD, ""] {
        ana.log_in("ana", password).await.refused("invalid_credentials");
    }
    ana.post(
        "/v1/recoveries",
        json!({"username": "ana", "recovery_code": code, "password": PASSWORD}),
    )
    .await
    .created();
}

#[actix_web::test]
async fn the_secret_is_rotated_without_logging_anyone_out() {
    let (old, new) = ("0123456789abcdef".repeat(2), "fedcba9876543210".repeat(2));
    let before = TestServer::with_flags(&["--jwt-secret", &old, "--jwt-other-secret", &new]).await;
    let during = TestServer::on(
        before.database.clone(),
        &["--jwt-secret", &new, "--jwt-other-secret", &old],
    )
    .await;
    let ana = before.guest().await;
    ana.on(&during).get("/v1/me").await.ok();
    during.guest().await.on(&before).get("/v1/me").await.ok();

    let after = TestServer::on(before.database.clone(), &["--jwt-secret", &new]).await;
    let ana = ana.on(&after);
    ana.get("/v1/me").await.refused("unauthorized");
    ana.with_session(ana.refresh().await.ok()).get("/v1/me").await.ok();
}

#[actix_web::test]
async fn metrics_have_a_listener_of_their_own_and_no_label_from_a_client() {
    let server = TestServer::with_flags(&["--metrics-listen", "127.0.0.1:0"]).await;
    let battle = server.battle().await;
    let _stream = battle.first.events().await;
    battle.first.fire("A-1").await;
    server.anonymous().send("BREW".parse().unwrap(), "/coffee", "").await;
    server.anonymous().get("/metrics").await.refused("not_found");

    let metrics = server.metrics().await;
    assert!(metrics.contains(r#"hiddenfleet_requests_total{status="200",method="POST",route="/v1/games/{id}/shots"} 1"#), "{metrics}");
    assert!(metrics.contains("hiddenfleet_streams_open 1"));
    assert!(["BREW", "coffee", battle.first.id()].iter().all(|word| !metrics.contains(word)));
}

#[actix_web::test]
async fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(succeeds(command(&["completions", shell])).await.contains("reset-credentials"));
    }
}

#[test]
fn a_mistyped_data_directory_gets_no_database() {
    let dir = scratch_dir();
    let file = dir.path().join("backup");
    for action in [&["suspend", "ana"][..], &["backup", file.to_str().unwrap()], &["migrate"]] {
        let message = failure(command(action).arg("--data-dir").arg(dir.path().join("typo")));
        assert!(message.contains("holds no HiddenFleet data"), "{message}");
    }
    assert_eq!(dir.path().read_dir().unwrap().count(), 0);
}

#[actix_web::test]
async fn a_command_in_a_shell_makes_no_stray_database_and_uses_none() {
    let home = AtHome::new();
    let (saved, old) = (home.path().join("saved"), home.path().join("old"));
    std::fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases/0.2/backup"), &old).unwrap();
    let backup = || {
        let mut command = home.program();
        command.arg("backup").arg(&saved);
        command
    };
    assert!(failure(home.program().arg("restore").arg(&old)).contains("--data-dir"));
    assert!(failure(home.program().arg("migrate")).contains("--data-dir"));
    assert!(failure(&mut backup()).contains("--data-dir"));
    assert_eq!(home.path().read_dir().unwrap().count(), 2, "the program and the old backup");

    // A start by mistake leaves an empty database in the default directory.
    Process::start(&mut home.program()).await.stop(Signal::SIGTERM).await;
    assert!(failure(&mut backup()).contains("has no player"));

    let mut server = Process::start(&mut home.program()).await;
    server.guest().await;
    server.stop(Signal::SIGTERM).await;
    succeeds(backup()).await;
    let mut restore = home.program();
    restore.arg("restore").arg(&saved).arg("--data-dir").arg(home.path().join("new"));
    let both = failure(restore.env("DATABASE_URL", postgres().url()));
    assert!(both.contains("name two databases"), "{both}");
    restore.env_remove("DATABASE_URL");
    succeeds(restore).await;
}
