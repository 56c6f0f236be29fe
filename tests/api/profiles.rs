//! Display names, avatars, and who may challenge.

use crate::support::*;

const PROFILE: &str = "/v1/me/profile";

async fn challenge(from: &Client, to: &Client) -> Reply {
    from.post("/v1/games", json!({"opponent": to.id()})).await
}

#[actix_web::test]
async fn a_profile_appears_wherever_the_player_does_and_goes_with_them() {
    let receiver = Receiver::start();
    let server = TestServer::with_flags(&receiver.flags()).await;
    let (ana, ben) = (server.account("ana").await, server.account("ben").await);
    let me =
        ana.put(PROFILE, json!({"display_name": "  Ана  ⚓ ", "avatar": "squid.2"})).await.ok();
    ana.seek(json!({"rated": true})).await;
    let game = ben.seek(json!({"rated": true})).await;
    let (hers, his) = (Seat::new(&ana, &game), Seat::new(&ben, &game));
    join_all([&hers, &his].map(Seat::place_usual)).await;
    his.ask("resign").await.ok();
    ben.put("/v1/me/blocks/ana", json!({})).await.expect(204);
    let invite = format!("/v1/invites/{}", text(&ana.invite().await["invite_code"]));

    let places = [
        &me,
        &ana.refresh().await.ok()["player"],
        &hers.view().await["you"]["player"],
        &ben.get("/v1/games").await.ok()["items"][0]["opponent"]["player"],
        &ben.get("/v1/players/ana").await.ok(),
        &ben.get("/v1/leaderboard").await.ok()["items"][0],
        &ben.get("/v1/me/blocks").await.ok()["items"][0],
        &ben.get(&invite).await.ok()["from"],
        &ana.get("/v1/me/export").await.ok()["player"],
        &receiver.events(&server, &ben).await.pop().unwrap()["data"]["game"]["opponent"]["player"],
    ];
    for player in places {
        assert_eq!([&player["display_name"], &player["avatar"]], ["Ана ⚓", "squid.2"], "{player}");
    }

    ana.delete("/v1/me").await.expect(204);
    assert_eq!(
        his.view().await["opponent"]["player"],
        json!({"id": ana.id(), "username": "Anonymous player", "deleted": true})
    );
    let kept = "SELECT count(coalesce(display_name, display_key, avatar)) FROM players";
    assert_eq!(server.database.sql(kept).await, ["0"]);
}

#[actix_web::test]
async fn what_is_absent_is_cleared_and_every_change_is_a_new_etag() {
    let server = TestServer::start().await;
    let Battle { first, second } = server.battle().await;
    let mut tags = Vec::new();
    for profile in [json!({"display_name": "x"}), json!({"avatar": "x"}), json!({})] {
        let me = second.client.put(PROFILE, profile.clone()).await.ok();
        assert_eq!(
            (&me["display_name"], &me["avatar"]),
            (&profile["display_name"], &profile["avatar"])
        );
        let tag = first.get("").await.header("etag").to_owned();
        assert!(!tags.contains(&tag), "{profile}");
        tags.push(tag);
    }
}

#[actix_web::test]
async fn a_patch_changes_only_what_it_sends_and_a_put_opens_no_challenges_unasked() {
    let server = TestServer::start().await;
    let ana = server.guest().await;
    let shown = |me: Value| json!([me["display_name"], me["avatar"], me["challenges"]]);
    ana.put(PROFILE, json!({"avatar": "squid", "challenges": "nobody"})).await.ok();
    for (patch, expected) in [
        (json!({"display_name": "Ana"}), json!(["Ana", "squid", "nobody"])),
        (json!({"display_name": null, "challenges": ""}), json!(["Ana", "squid", "nobody"])),
        (json!({"avatar": "", "clear_avatar": false}), json!(["Ana", "squid", "nobody"])),
        (json!({"avatar": "", "clear_avatar": true}), json!(["Ana", null, "nobody"])),
        (json!({"challenges": "played_before"}), json!(["Ana", null, "played_before"])),
    ] {
        assert_eq!(shown(ana.patch(PROFILE, patch).await.ok()), expected);
    }
    ana.patch(PROFILE, json!({"display_name": "Support"})).await.invalid("display_name");
    ana.patch(PROFILE, json!({"avatar": "crab", "clear_avatar": true})).await.invalid("avatar");
    let renamed = ana.put(PROFILE, json!({"display_name": "Anita"})).await.ok();
    assert_eq!(shown(renamed), json!(["Anita", null, "played_before"]));
}

#[actix_web::test]
async fn a_bad_profile_names_its_field_and_changes_nothing() {
    let server = TestServer::start().await;
    let ana = server.guest().await;
    let before =
        ana.put(PROFILE, json!({"display_name": "Ana", "challenges": "nobody"})).await.ok();
    let piled = format!("x{}", "\u{301}".repeat(120));
    for name in
        [" ", "\u{3164}", &piled, "a\u{202e}b", "a\0", &"é".repeat(33), "Ѕupport", "Hard bot"]
    {
        ana.put(PROFILE, json!({"display_name": name})).await.invalid("display_name");
    }
    for avatar in [" ", "a/b", "ñ", &"a".repeat(65)] {
        ana.put(PROFILE, json!({"avatar": avatar})).await.invalid("avatar");
    }
    ana.put(PROFILE, json!({"challenges": "friends"})).await.invalid("challenges");
    assert_eq!(ana.get("/v1/me").await.ok(), before);
}

#[actix_web::test]
async fn a_challenge_that_is_kept_out_looks_sent_and_never_arrives() {
    let server = TestServer::start().await;
    let (ana, stranger) = (server.guest().await, server.guest().await);
    let (guest, host, quitter) = (server.guest().await, server.guest().await, server.guest().await);
    Battle::start(&ana, &guest, json!({})).await.first.ask("resign").await.ok();
    Battle::start(&host, &ana, json!({})).await.first.ask("resign").await.ok();
    Battle::placing(&ana, &quitter, json!({})).await.first.ask("resign").await.ok();

    let mut answers = Vec::new();
    for (choice, expected) in [
        ("anyone", [200, 200, 200, 200]),
        ("played_before", [200, 200, 404, 404]),
        ("nobody", [404, 404, 404, 404]),
    ] {
        assert_eq!(
            ana.put(PROFILE, json!({"challenges": choice})).await.ok()["challenges"],
            choice
        );
        for (from, status) in [&guest, &host, &quitter, &stranger].into_iter().zip(expected) {
            let mut game = challenge(from, &ana).await.created();
            assert_eq!(Seat::new(&ana, &game).get("").await.status, status, "{choice}");
            game["you"]["player"].take();
            answers.push(blanked(&game.to_string()));
        }
    }
    answers.dedup();
    assert_eq!(answers.len(), 1, "the sender cannot tell");
}

#[actix_web::test]
async fn a_player_who_takes_no_challenges_can_still_agree_on_a_rematch() {
    let server = TestServer::start().await;
    let Battle { first, second } = server.battle().await;
    first.ask("resign").await.ok();
    second.client.put(PROFILE, json!({"challenges": "nobody"})).await.ok();
    let offered = first.ask("rematch").await.ok();
    Seat::new(&second.client, &offered).get("").await.refused("not_found");
    let agreed = second.ask("rematch").await.ok();
    assert_eq!((&agreed["id"], text(&agreed["status"])), (&offered["id"], "placing"));
}

#[actix_web::test]
async fn twenty_challenges_an_hour_may_go_unaccepted_from_one_player_to_another() {
    let server = TestServer::start().await;
    let (pest, ana, ben) = (server.guest().await, server.guest().await, server.guest().await);
    Seat::new(&ana, &challenge(&pest, &ana).await.created()).ask("accept").await.ok();
    for _ in 0..20 {
        Seat::new(&pest, &challenge(&pest, &ana).await.created()).ask("resign").await.ok();
    }
    let sibling = server.sibling().await;
    let refused = challenge(&pest.on(&sibling), &ana).await;
    assert!((3000..=3601).contains(&refused.header("retry-after").parse().unwrap()));
    assert_eq!(refused.refused("rate_limited")["reason"], "challenged_too_often");
    challenge(&pest, &ben).await.created();
    challenge(&ana, &pest).await.created();

    server.database.sql("UPDATE games SET created_at = created_at - interval '1 hour'").await;
    challenge(&pest, &ana).await.created();
}
