//! What the server does with each answer of a push service, and with none.

use std::time::Duration;

use nix::sys::signal::Signal;

use crate::support::*;

fn fcm(status: u16, code: &str) -> Answer {
    let detail =
        json!({"@type": "type.googleapis.com/google.firebase.fcm.v1.FcmError", "errorCode": code});
    let details = if code.is_empty() { json!([]) } else { json!([detail]) };
    (status, json!({"error": {"code": status, "message": "No.", "details": details}}), None)
}

fn apple(status: u16, reason: &str) -> Answer {
    (status, json!({"reason": reason}), None)
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Then {
    TriesAgain,
    DropsThePush,
    ForgetsTheToken,
}

use Then::{DropsThePush, ForgetsTheToken, TriesAgain};

/// Gives Ana a device for each answer. Every attempt after the first is taken.
async fn assert_follows(service: Service, answers: &[(Answer, Then)]) {
    let phones = Phones::start().await;
    phones.ana.delete(DEVICE).await.expect(204);
    let token = |place: usize| format!("{place:064x}");
    for (place, (answer, _)) in answers.iter().enumerate() {
        phones.add_device(service, &token(place), "en").await;
        phones.services.state().scripts.insert(token(place), [answer.clone()].into());
    }
    phones.challenge().await;
    let taken = phones.services.all_taken(&phones.server).await;
    let kept = phones.server.database.sql("SELECT push_token FROM sessions").await;
    for (place, (answer, expected)) in answers.iter().enumerate() {
        let times = taken.iter().filter(|push| push.token == token(place)).count();
        let found = match (times, kept.iter().any(|kept| kept.ends_with(&token(place)))) {
            (1, true) => TriesAgain,
            (0, true) => DropsThePush,
            (0, false) => ForgetsTheToken,
            other => panic!("{answer:?}: {other:?}"),
        };
        assert_eq!(found, *expected, "{answer:?}");
        assert!(!phones.server.log().contains(&token(place)));
    }
}

#[actix_web::test]
async fn only_unregistered_costs_an_fcm_token() {
    let answers = [
        (fcm(404, "UNREGISTERED"), ForgetsTheToken),
        (fcm(400, "INVALID_ARGUMENT"), DropsThePush),
        (fcm(403, "SENDER_ID_MISMATCH"), DropsThePush),
        (fcm(401, "THIRD_PARTY_AUTH_ERROR"), TriesAgain),
        (fcm(403, ""), TriesAgain),
        (fcm(404, ""), TriesAgain),
        (fcm(429, "QUOTA_EXCEEDED"), TriesAgain),
        (fcm(500, "INTERNAL"), TriesAgain),
        ((502, json!("<html>"), None), TriesAgain),
    ];
    assert_follows(Service::Fcm, &answers).await;
}

#[actix_web::test]
async fn only_410_costs_an_apns_token() {
    let answers = [
        (apple(410, "Unregistered"), ForgetsTheToken),
        (apple(410, "ExpiredToken"), ForgetsTheToken),
        (apple(400, "BadDeviceToken"), DropsThePush),
        (apple(400, "DeviceTokenNotForTopic"), DropsThePush),
        (apple(403, "Forbidden"), DropsThePush),
        (apple(413, "PayloadTooLarge"), DropsThePush),
        (apple(400, "IdleTimeout"), TriesAgain),
        (apple(403, "InvalidProviderToken"), TriesAgain),
        (apple(429, "TooManyRequests"), TriesAgain),
        (apple(500, "InternalServerError"), TriesAgain),
    ];
    assert_follows(Service::Apns, &answers).await;
}

#[actix_web::test]
async fn only_404_and_410_cost_a_subscription_and_no_redirect_is_followed() {
    let repeating = |status, place: usize| (status, json!(format!("no {place:064x}")), None);
    let verdicts = [
        (404, ForgetsTheToken),
        (410, ForgetsTheToken),
        (400, DropsThePush),
        (413, DropsThePush),
        (307, TriesAgain),
        (401, TriesAgain),
        (403, TriesAgain),
        (429, TriesAgain),
        (500, TriesAgain),
    ];
    let answer = |(place, (status, then))| (repeating(status, place), then);
    assert_follows(Service::Web, &Vec::from_iter(verdicts.into_iter().enumerate().map(answer)))
        .await;
}

#[actix_web::test]
async fn a_pause_is_as_long_as_the_answer_or_the_services_docs_ask() {
    let phones = Phones::start().await;
    phones.add_device(Service::Apns, "a1", "en").await;
    phones.add_device(Service::Web, "a2", "en").await;
    phones.services.state().scripts.extend([
        ("Ana".into(), [fcm(429, "QUOTA_EXCEEDED")].into()),
        ("a1".into(), vec![apple(503, "ServiceUnavailable"); 9].into()),
        ("a2".into(), [(429, json!({}), Some(300))].into()),
    ]);
    phones.challenge().await;
    let pauses = eventually("each waits long", async || {
        let query = "SELECT seconds_retried FROM push_outbox WHERE seconds_retried > 30 ORDER BY 1";
        Some(phones.server.database.sql(query).await).filter(|pauses| pauses.len() == 3)
    });
    for (pause, least) in pauses.await.iter().zip([60, 300, 900]) {
        assert!((least..least * 13 / 10).contains(&pause.parse().unwrap()), "{pause}");
    }
}

#[actix_web::test]
async fn a_turn_is_checked_again_before_each_attempt() {
    let phones = Phones::with(0, &[]).await;
    phones.ben.delete(DEVICE).await.expect(204);
    phones.ana.delete(DEVICE).await.expect(204);
    let battle = Battle::start(&phones.ben, &phones.ana, json!({})).await;
    phones.add_device(Service::Fcm, "slow", "en").await;
    phones.services.state().scripts.insert("slow".into(), [(503, json!({}), Some(600))].into());
    battle.first.fire("J-1").await;
    let waits = "SELECT id FROM push_outbox WHERE seconds_retried > 0";
    until("it has failed", async || !phones.server.database.sql(waits).await.is_empty()).await;
    battle.second.fire("A-1").await;
    assert_eq!(phones.texts().await, [""; 0]);
    assert_eq!(phones.services.state().attempts, ["slow"]);
}

#[actix_web::test]
async fn one_signature_serves_many_pushes_and_a_revoked_access_token_is_replaced() {
    let phones = Phones::start().await;
    for (place, service) in [SERVICES; 3].concat().into_iter().enumerate() {
        phones.add_device(service, &format!("a{place}"), "en").await;
    }
    for _ in 0..2 {
        phones.challenge().await;
        assert_eq!(phones.texts().await.len(), 10);
    }
    {
        let mut state = phones.services.state();
        assert_eq!((state.grants, state.signatures.len()), (1, 2));
        state.access.clear();
    }
    phones.challenge().await;
    assert_eq!(phones.texts().await.len(), 10);
    assert_eq!(phones.services.state().grants, 2);
}

#[actix_web::test]
async fn a_service_that_hangs_holds_up_no_other_nor_the_webhooks() {
    let receiver = Receiver::start();
    let phones = Phones::with(0, &receiver.flags()).await;
    let Phones { services, server, .. } = &phones;
    services.state().delays.insert(Service::Fcm, Duration::from_secs(3600));
    phones.challenge().await;
    let backlog = "INSERT INTO push_outbox (player_id, device, service, kind, subject, shot_count, send_at)
        SELECT player_id, device, service, kind, subject, shot_count, now() FROM push_outbox, generate_series(1, 20000)";
    server.database.sql(backlog).await;
    until("FCM has all that it may", async || services.state().attempts.len() >= 256).await;

    phones.add_device(Service::Apns, "a1", "en").await;
    phones.add_device(Service::Web, "a2", "en").await;
    phones.challenge().await;
    until("the others have theirs", async || services.state().taken.len() == 2).await;
    assert_eq!(receiver.types(server, &phones.ana).await, ["challenged"; 2]);
}

#[actix_web::test]
async fn a_dead_token_whose_row_is_locked_fails_no_round_and_is_forgotten_by_the_next_push() {
    let phones = Phones::start().await;
    phones.services.state().scripts.insert("Ana".into(), vec![fcm(404, "UNREGISTERED"); 2].into());
    let locker = phones.server.database.connect().await;
    locker.batch_execute("BEGIN; SELECT FROM sessions FOR UPDATE").await.unwrap();
    for devices in ["2", "1"] {
        phones.challenge().await;
        phones.texts().await;
        assert_eq!(
            phones.server.database.sql("SELECT count(push_token) FROM sessions").await,
            [devices]
        );
        locker.batch_execute("ROLLBACK").await.unwrap();
    }
    assert!(!phones.server.log().contains(r#""job":"pushes""#));
}

#[actix_web::test]
async fn a_crash_before_a_push_or_during_it_loses_none() {
    let mut phones = Phones::start().await;
    Battle::start(&phones.ben, &phones.ana, json!({})).await.first.fire("J-1").await;
    phones.services.state().delays.insert(Service::Fcm, Duration::from_secs(3600));
    phones.challenge().await;
    until("a push is under way", async || !phones.services.state().attempts.is_empty()).await;
    phones.server.process.stop(Signal::SIGKILL).await;
    phones.services.state().delays.clear();
    phones.server.database.sql("UPDATE push_outbox SET send_at = now()").await;
    phones.server = phones.server.sibling().await;
    let mut texts = phones.texts().await;
    texts.sort();
    assert_eq!(texts, ["Ana: Ben challenges you", "Ana: Your turn against Ben"]);
}

#[actix_web::test]
async fn two_instances_send_each_push_once_under_one_key() {
    let phones = Phones::start().await;
    let other = phones.server.sibling().await;
    let key = phones.ana.get("/v1/push-key").await.ok();
    assert_eq!(other.anonymous().get("/v1/push-key").await.ok(), key);
    phones.ana.delete(DEVICE).await.expect(204);
    phones.add_device(Service::Web, "a1", "en").await;
    for _ in 0..10 {
        phones.challenge().await;
    }
    let taken = phones.services.all_taken(&other).await;
    assert_eq!(taken.len(), 10);
    assert!(
        taken.iter().all(|push| push.header("authorization").ends_with(text(&key["public_key"])))
    );
}

#[actix_web::test]
async fn a_test_push_shows_support_what_each_service_answered() {
    let phones = Phones::with(3600, &["--metrics-listen", "127.0.0.1:0"]).await;
    let Phones { services, server, ana, .. } = &phones;
    for (service, token) in
        [(Service::Apns, "a1"), (Service::Web, "a2"), (Service::Web, "gone-by-now")]
    {
        phones.add_device(service, token, "es").await;
    }
    services.state().refuses_grants = true;
    services.state().scripts.extend([
        ("a1".into(), [apple(400, "BadDeviceToken")].into()),
        ("gone-by-now".into(), [(410, json!("gone-by-now has expired"), None)].into()),
    ]);
    let test = async || server.team().post(&ana.admin_path("/test-push"), json!({})).await.ok();
    assert_eq!(
        test().await["items"],
        json!([
            {"service": "web", "accepted": false, "cause": "410 \"… has expired\""},
            {"service": "web", "accepted": true},
            {"service": "apns", "accepted": false, "cause": "400 BadDeviceToken"},
            {"service": "fcm", "accepted": false, "cause": "no access token: 400 invalid_grant Invalid JWT Signature."},
        ])
    );
    assert_eq!(phones.texts().await, ["a2: Las notificaciones funcionan en este dispositivo"]);
    assert_eq!(pluck(&test().await, "service"), ["web", "apns", "fcm"]);
    assert_eq!(server.team().get("/admin/v1/audit").await.ok()["items"][0]["action"], "test_push");
    let counted = r#"hiddenfleet_deliveries_total{service="web_other",result="dead_token"} 1"#;
    assert!(server.metrics().await.contains(counted));
}
