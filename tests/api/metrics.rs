//! The metrics of what can go wrong in silence, and the alert rules that read them.

use regex::Regex;

use crate::support::*;

const WITH_METRICS: [&str; 2] = ["--metrics-listen", "127.0.0.1:0"];

async fn value(server: &TestServer, series: &str) -> Option<i64> {
    let start = format!("hiddenfleet_{series} ");
    server.metrics().await.lines().find_map(|line| line.strip_prefix(&start)?.parse().ok())
}

#[actix_web::test]
async fn a_stuck_outbox_shows_and_a_notice_that_is_held_on_purpose_does_not() {
    let receiver = Receiver::start();
    let phones = Phones::with(3600, &[&receiver.flags()[..], &WITH_METRICS].concat()).await;
    let server = &phones.server;
    let failed = r#"deliveries_total{service="webhook",result="failed"}"#;
    assert_eq!(value(server, failed).await, Some(0));
    let battle = Battle::start(&phones.ana, &phones.ben, json!({})).await;
    receiver.all_events(server).await;
    receiver.set_down(true);
    battle.first.fire("J-1").await;
    let age = r#"outbox_age_seconds{outbox="webhooks"}"#;
    until("it is late", async || value(server, age).await > Some(0)).await;
    assert_eq!(value(server, r#"outbox_depth{outbox="webhooks"}"#).await, Some(1));
    assert!(value(server, failed).await > Some(0));
    assert!(value(server, r#"outbox_depth{outbox="pushes"}"#).await > Some(0));
    assert_eq!(value(server, r#"outbox_age_seconds{outbox="pushes"}"#).await, Some(0));

    receiver.set_down(false);
    receiver.all_events(server).await;
    assert_eq!(value(server, age).await, Some(0));
}

#[actix_web::test]
async fn open_games_waits_and_a_sweeper_that_is_held_up_show() {
    let server = TestServer::with_flags(&WITH_METRICS).await;
    server.guest().await.seek(json!({})).await;
    let seat = server.battle().await.first;
    for (series, expected) in
        [("open_games", 2), ("waits", 1), ("sweeper_lag_seconds", 0), ("database_up", 1)]
    {
        assert_eq!(value(&server, series).await, Some(expected), "{series}");
    }
    let holder = server.database.connect().await;
    holder.batch_execute("BEGIN; SELECT FROM heartbeat FOR UPDATE").await.unwrap();
    let overdue =
        format!("UPDATE games SET check_at = now() - interval '100 s' WHERE id = '{}'", seat.id());
    // A sweep that had its heartbeat before the lock can still come in between.
    until("the lag shows", async || {
        server.database.sql(&overdue).await;
        value(&server, "sweeper_lag_seconds").await >= Some(100)
    })
    .await;
    holder.batch_execute("COMMIT").await.unwrap();
    until("it has caught up", async || value(&server, "sweeper_lag_seconds").await == Some(0))
        .await;

    server.database.damage(&format!("UPDATE games SET shots = '\\xff', deadline = now() - interval '200 s', check_at = now() WHERE id = '{}'", seat.id())).await;
    until("its check fails", async || server.log().contains("clock could not be checked")).await;
    assert!(value(&server, "sweeper_lag_seconds").await >= Some(200));

    server.database.set_open(false).await;
    assert_eq!(
        [value(&server, "database_up").await, value(&server, "open_games").await],
        [Some(0), None]
    );
}

#[actix_web::test]
async fn on_an_idle_server_the_jobs_go_on_succeeding_and_a_broken_one_falls_behind() {
    let server = TestServer::with_flags(&WITH_METRICS).await;
    let last = async |task: &str| {
        let series = format!(r#"job_last_success_timestamp_seconds{{task="{task}"}}"#);
        value(&server, &series).await.unwrap()
    };
    server.database.sql("ALTER TABLE players RENAME suspended_until TO broken").await;
    until("it fails", async || server.log().contains(r#""job":"suspensions""#)).await;
    let broken_since = last("suspensions").await;
    for task in ["heartbeat", "sweep", "waits", "tournaments", "boards", "presence", "revocations"]
    {
        until(task, async || last(task).await > broken_since + 2).await;
    }
    assert_eq!(last("suspensions").await, broken_since);
}

#[actix_web::test]
async fn every_alert_reads_metrics_that_exist_and_has_its_part_of_the_runbook() {
    let receiver = Receiver::start();
    let server = TestServer::with_flags(&[&receiver.flags()[..], &WITH_METRICS].concat()).await;
    server.guest().await;
    let (rules, metrics) = (project_file("docs/deploy/alerts.yml"), server.metrics().await);
    let all = |pattern: &str, text: &str| {
        Vec::from_iter(
            Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()),
        )
    };
    let served = all(r"(?m)^(hiddenfleet_\w+)", &metrics);
    for read in all(r"(hiddenfleet_\w+)", &rules) {
        assert!(served.contains(&read), "{read}");
    }
    let alerts = all(r"- alert: (\w+)", &rules);
    assert!(!alerts.is_empty());
    assert_eq!(all(r"(?m)^## (\w+)", &project_file("docs/runbook.md")), alerts);
}
