//! A suspension's reason and its end.

use std::rc::Rc;

use crate::support::*;

#[actix_web::test]
async fn a_suspension_ends_by_itself_once_and_the_player_is_told_when_but_not_why() {
    let server = TestServer::on(Rc::new(TestDatabase::with_movable_clock().await), &[]).await;
    let (_other_instance, sol) = (server.sibling().await, server.staff("Sol", "support").await);
    let (ana, guest, banned) =
        (server.account("ana").await, server.guest().await, server.guest().await);
    let (end, reason) = (days_ahead(1), "Insults\n=<b>twice</b>");
    for player in [&ana, &guest, &banned] {
        let terms = json!({"reason": reason, "until": end});
        assert_eq!(
            sol.post(&player.admin_path("/suspend"), terms).await.ok()["suspended_until"],
            end
        );
    }
    sol.post(&banned.admin_path("/suspend"), json!({})).await.ok();

    let spanish = guest.with_header("accept-language", "es");
    for (refusal, word) in
        [(ana.log_in("ana", PASSWORD).await, "until"), (spanish.refresh().await, "hasta el")]
    {
        assert!(
            refusal.text.contains(&format!("{word} {}", &text(&end)[..10])),
            "{}",
            refusal.text
        );
        assert!(!refusal.text.contains("Insults"));
        assert_eq!(refusal.refused("suspended")["until"], end);
    }

    server.database.move_clock("25 hours").await;
    until("the guest is back", async || guest.refresh().await.status == 200).await;
    until("Ana is back", async || ana.log_in("ana", PASSWORD).await.status == 201).await;
    assert_eq!(banned.refresh().await.refused("suspended").get("until"), None);
    let audit = sol.get(&format!("/admin/v1/audit?player_id={}", ana.id())).await.ok();
    let short = |it: &Value| json!([it["action"], it["via"], it["by"], it["reason"], it["until"]]);
    assert_eq!(
        Value::from_iter(items(&audit).iter().map(short)),
        json!([["unsuspend", "clock", null, null, null], ["suspend", "key", "Sol", reason, end]])
    );
}

#[actix_web::test]
async fn a_wrong_end_or_reason_suspends_nobody() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let ana = server.guest().await;
    let suspend = async |terms| server.team().post(&ana.admin_path("/suspend"), terms).await;
    for end in
        [days_ahead(-1), days_ahead(3661), json!("tomorrow"), json!(""), json!("2030-01-01T10:00")]
    {
        suspend(json!({"until": end})).await.invalid("until");
    }
    for reason in ["a".repeat(1001), "a\0".to_owned()] {
        suspend(json!({"reason": reason})).await.invalid("reason");
    }
    let message =
        failure(&mut server.command(&["suspend", ana.id(), "--until", "2001-01-01T00:00:00Z"]));
    assert!(message.contains("in the future"), "{message}");
    ana.refresh().await.ok();
}

#[actix_web::test]
async fn the_command_line_gives_both_too_and_a_deletion_takes_the_reason() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let (team, ana, end) = (server.team(), server.guest().await, days_ahead(2));
    succeeds(server.command(&["suspend", ana.id(), "--reason", "Spam", "--until", text(&end)]))
        .await;
    assert_eq!(ana.refresh().await.refused("suspended")["until"], end);
    assert_eq!(pluck(&team.get("/admin/v1/audit").await.ok(), "reason"), ["Spam"]);
    team.delete(&ana.admin_path("")).await.expect(204);
    assert_eq!(
        pluck(&team.get("/admin/v1/audit").await.ok(), "reason"),
        [Value::Null, Value::Null]
    );
    assert_eq!(server.database.sql("SELECT count(suspended_until) FROM players").await, ["0"]);
}
