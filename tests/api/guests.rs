//! A guest has no way in but its refresh token, so that must outlast whatever it can.

use crate::support::*;

#[actix_web::test]
async fn a_phone_that_is_restored_from_an_old_backup_is_the_same_guest() {
    let server = TestServer::start().await;
    let last_week = server.guest().await;
    let mut today = last_week.clone();
    for _ in 0..3 {
        today = today.with_session(today.refresh().await.ok());
    }
    let restored = last_week.with_session(last_week.refresh().await.ok());
    assert_eq!(restored.get("/v1/me").await.ok()["id"], last_week.id());
    restored.refresh().await.ok();
    today.refresh().await.ok();

    restored.rename("ana").await.ok();
    last_week.refresh().await.refused("unauthorized");
}

#[actix_web::test]
async fn a_guest_comes_back_when_a_long_suspension_is_lifted() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let (guest, team) = (server.guest().await, server.team());
    let game = guest.against_bot("easy", "you").await;
    for cleared in ["1", "2"] {
        // Its deletion shows that tidying has looked at the suspended guest too.
        server.guest().await.delete("/v1/sessions/current").await.expect(204);
        team.post(&guest.admin_path("/suspend"), json!({})).await.ok();
        guest.get("/v1/me").await.refused("unauthorized");
        guest.refresh().await.refused("suspended");
        server.age_sessions("200 days").await;
        let _tidies_at_start = server.sibling().await;
        let deleted = "SELECT count(*) FROM players WHERE kind = 'deleted'";
        until("it has tidied", async || server.database.sql(deleted).await == [cleared]).await;
        guest.refresh().await.refused("suspended");

        for _ in 0..2 {
            team.post(&guest.admin_path("/unsuspend"), json!({})).await.ok();
        }
        let back = guest.with_session(guest.refresh().await.ok());
        assert_eq!(back.get(&game.path).await.ok()["you"]["player"]["id"], guest.id());
        assert_eq!(items(&back.get("/v1/sessions").await.ok()).len(), 1);
    }
}

#[actix_web::test]
async fn a_suspension_revives_no_session_of_an_account_nor_one_that_was_closed() {
    let server = TestServer::with_flags(&WITH_KEY).await;
    let (ana, left, reset) =
        (server.account("ana").await, server.guest().await, server.guest().await);
    let act = async |player: &Client, action| {
        assert!(server.team().post(&player.admin_path(action), json!({})).await.status < 300);
    };
    left.delete("/v1/sessions/current").await.expect(204);
    join_all([&ana, &left, &reset].map(|player| act(player, "/suspend"))).await;
    ana.refresh().await.refused("suspended");
    act(&reset, "/recovery-code").await;
    for player in [&ana, &left, &reset] {
        act(player, "/unsuspend").await;
        player.refresh().await.refused("unauthorized");
    }
    ana.log_in("ana", PASSWORD).await.created();
}
