//! Usernames that are reserved, held or forbidden, and ids in their place.

use crate::support::*;

async fn sign_up(server: &TestServer, username: &str) -> Reply {
    let body = json!({"username": username, "password": PASSWORD});
    server.anonymous().post("/v1/accounts", body).await
}

#[actix_web::test]
async fn any_latin_letter_makes_a_username_and_its_accent_no_new_one() {
    let server = TestServer::start().await;
    for (name, plain) in
        [("Mercè", "merce"), ("João", "JOAO"), ("Gonçal", "goncal"), ("Łukasz", "lukasz")]
    {
        assert_eq!(sign_up(&server, name).await.created()["player"]["username"], name);
        sign_up(&server, plain).await.refused("username_taken");
        let session = server.anonymous().log_in(plain, PASSWORD).await.created();
        assert_eq!(session["player"]["username"], name);
    }
}

#[actix_web::test]
async fn a_name_that_passes_for_staff_a_bot_or_a_guest_is_taken_but_its_owner_keeps_it() {
    let server = TestServer::start().await;
    let (ana, guest) = (server.account("ana").await, server.guest().await);
    for name in ["Admin", "Soporte", "m0derator_7", "Hard-bot", "guest-00000001"] {
        sign_up(&server, name).await.refused("username_taken");
        ana.rename(name).await.refused("username_taken");
        guest.rename(name).await.refused("username_taken");
    }
    guest.rename(text(&guest.session["player"]["username"])).await.ok();

    let as_released =
        "UPDATE players SET username = 'Admin', username_key = 'admin' WHERE username = 'ana'";
    server.database.sql(as_released).await;
    assert_eq!(ana.rename("ADMIN").await.ok()["player"]["username"], "ADMIN");
}

#[actix_web::test]
async fn a_name_that_was_given_up_is_held_for_30_days_against_all_but_its_owner() {
    let server = TestServer::start().await;
    let (ana, ben) = (server.account("Ana").await, server.account("ben").await);
    let ana = ana.with_session(ana.rename("anita").await.ok());
    sign_up(&server, "ÁNA").await.refused("username_taken");
    ben.rename("ana").await.refused("username_taken");
    assert_eq!(ana.get("/v1/me/export").await.ok()["former_usernames"], json!(["Ana"]));
    ana.rename("ana").await.ok();

    let age = async |days: f32| {
        let update = format!("UPDATE held_names SET given_up_at = now() - interval '{days} days'");
        server.database.sql(&update).await
    };
    age(29.9).await;
    sign_up(&server, "anita").await.refused("username_taken");
    age(30.1).await;
    sign_up(&server, "anita").await.created();
}

#[actix_web::test]
async fn nobody_slips_into_a_name_while_it_is_given_up() {
    let server = TestServer::start().await;
    for round in 0..4 {
        let old = format!("old{round}");
        let owner = server.account(&old).await;
        let new = format!("new{round}");
        let (renamed, taken) =
            tokio::join!(owner.rename(&new), join_all((0..4).map(|_| sign_up(&server, &old))));
        renamed.ok();
        taken.into_iter().for_each(|reply| drop(reply.refused("username_taken")));
    }
}

#[actix_web::test]
async fn a_deleted_players_names_are_held_for_30_days_too() {
    let server = TestServer::start().await;
    let (ana, ben) = (server.account("ana").await, server.account("ben").await);
    ana.with_session(ana.rename("anita").await.ok()).delete("/v1/me").await.expect(204);
    let age = async |days: f32| {
        let update =
            format!("UPDATE retired_names SET retired_at = now() - interval '{days} days'");
        server.database.sql(&update).await
    };
    sign_up(&server, "anita").await.refused("username_taken");
    age(29.9).await;
    for name in ["Ána", "anita"] {
        sign_up(&server, name).await.refused("username_taken");
        ben.rename(name).await.refused("username_taken");
    }
    age(30.1).await;
    sign_up(&server, "ana").await.created();
    ben.rename("anita").await.ok();
}

#[actix_web::test]
async fn a_forbidden_word_is_refused_in_either_name() {
    let dir = scratch_dir();
    let file = dir.path().join("words");
    std::fs::write(&file, "rat\n*bribón*\ncoño\n*バカ*\n").unwrap();
    let server = TestServer::with_flags(&["--forbidden-names", file.to_str().unwrap()]).await;
    let pirate = server.account("pirate").await;
    for name in ["big_R4T", "xxBribonxx", "raaat", "Coño"] {
        sign_up(&server, name).await.invalid("username");
        pirate.rename(name).await.invalid("username");
        pirate.put("/v1/me/profile", json!({"display_name": name})).await.invalid("display_name");
    }

    for name in ["Cono Sur", "ハカセ"] {
        pirate.put("/v1/me/profile", json!({"display_name": name})).await.ok();
    }

    server.account("bigrat").await.rename("BigRat").await.invalid("username");

    let start = || failure(program().arg("--forbidden-names").arg(&file));
    std::fs::write(&file, "rat\nrat*\n").unwrap();
    assert!(start().contains("line 2"));
    std::fs::remove_file(&file).unwrap();
    assert!(start().contains("cannot use --forbidden-names"));
}

#[actix_web::test]
async fn an_id_finds_a_player_who_has_just_been_renamed() {
    let server = TestServer::start().await;
    let (ana, ben) = (server.account("ana").await, server.account("ben").await);
    ben.rename("benito").await.ok();
    let (id, block) = (ben.id(), format!("/v1/me/blocks/{}", ben.id()));
    let record = ana.get(&format!("/v1/players/{}", id.to_uppercase())).await.ok();
    assert_eq!(record["username"], "benito");
    let game = ana.post("/v1/games", json!({"opponent": format!(" {id} ")})).await.created();
    assert_eq!(game["opponent"]["player"]["id"], id);
    ana.post("/v1/games", json!({"opponent": ana.id()})).await.invalid("opponent");
    ana.put(&block, json!({})).await.expect(204);
    assert_eq!(pluck(&ana.get("/v1/me/blocks").await.ok(), "id"), [id]);

    let mut suspend = program();
    suspend.args(["suspend", id, "--database-url", &server.database.url()]);
    succeeds(suspend).await;
    ana.log_in("benito", PASSWORD).await.refused("suspended");
    ana.get(&format!("/v1/players/{id}")).await.refused("unknown_player");
    ana.delete(&block).await.expect(204);
}

#[actix_web::test]
async fn the_id_of_a_bot_or_of_a_deleted_player_names_nobody() {
    let server = TestServer::start().await;
    let (ana, gone) = (server.guest().await, server.guest().await);
    gone.delete("/v1/me").await.expect(204);
    let bot = ana.against_bot("easy", "you").await.view().await["opponent"]["player"]["id"].take();
    for id in [gone.id(), text(&bot)] {
        ana.get(&format!("/v1/players/{id}")).await.refused("unknown_player");
        ana.put(&format!("/v1/me/blocks/{id}"), json!({})).await.refused("unknown_player");
        ana.post("/v1/games", json!({"opponent": id})).await.refused("unknown_player");
    }
}
