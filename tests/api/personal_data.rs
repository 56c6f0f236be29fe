//! Every column that names a player is accounted for in the export and in deletion. `backups` does the
//! same for every table and the backup.

use std::collections::BTreeSet;

use crate::support::*;

enum Deletion {
    Removes,
    /// With the reason.
    Keeps(#[expect(dead_code, reason = "it is for the reader")] &'static str),
}

use Deletion::{Keeps, Removes};

/// Each column, the part of the export that shows its rows, and what deletion does to them. What is not
/// exported is the server's own bookkeeping, or another player's or the team's data.
const COLUMNS: &[(&str, Option<&str>, Deletion)] = &[
    ("audit_entries.player_id", None, Keeps("the team's record, which has only the id")),
    ("blocks.blocked_id", None, Removes),
    ("blocks.player_id", Some("blocks"), Removes),
    ("board_rows.player_id", Some("boards"), Removes),
    ("counted_wins.loser_id", None, Keeps("for two days, since it limits the winner")),
    ("counted_wins.winner_id", None, Keeps("for two days, since it limits the loser")),
    ("daily_tries.player_id", Some("daily"), Removes),
    ("departures.player_id", None, Removes),
    ("entries.last_opponent_id", None, Keeps("the opponent's entry, which has only the id")),
    (
        "entries.player_id",
        Some("tournaments"),
        Keeps("a nameless row of the standings, with no fleet"),
    ),
    ("friend_requests.other_id", None, Removes),
    ("friend_requests.player_id", None, Removes),
    ("friendships.other_id", None, Removes),
    ("friendships.player_id", Some("friends"), Removes),
    ("games.host_id", Some("games"), Keeps("the opponent's game, with a nameless player")),
    ("games.visitor_id", Some("games"), Keeps("the opponent's game, with a nameless player")),
    ("held_names.player_id", Some("former_usernames"), Removes),
    ("idempotency_keys.player_id", None, Removes),
    ("identities.player_id", Some("identities"), Removes),
    ("name_words.player_id", None, Removes),
    ("outbox.opponent_id", None, Keeps("the opponent's event, with a nameless player")),
    ("outbox.player_id", None, Removes),
    ("own_data.player_id", Some("data"), Removes),
    ("pairings.first_id", None, Keeps("the bracket, with a nameless player")),
    ("pairings.second_id", None, Keeps("the same")),
    ("pairings.winner_id", None, Keeps("the same")),
    ("presence.player_id", Some("last_seen_at"), Removes),
    ("push_outbox.player_id", None, Keeps("a push with no text, which is dropped when it is due")),
    ("push_outbox.subject", None, Keeps("the same, for someone else")),
    ("rated_pairings.opponent_id", None, Keeps("the opponent's row, which lasts a day")),
    ("rated_pairings.player_id", None, Removes),
    ("reactions.player_id", Some("reactions"), Removes),
    ("reports.player_id", None, Removes),
    ("reports.reporter_id", Some("reports"), Keeps("the report, without its note")),
    ("seats.player_id", Some("games"), Removes),
    ("sessions.player_id", Some("sessions"), Keeps("ended, for a day, until all instances know")),
    ("shares.player_id", Some("shares"), Removes),
    ("standings.player_id", Some("other_profiles"), Removes),
    ("tournament_results.loser_id", None, Keeps("until the tournament has counted it")),
    ("tournament_results.winner_id", None, Keeps("the same")),
    ("tournaments.maker_id", None, Keeps("the others' tournament, with a nameless maker")),
    ("tournaments.winner_id", None, Keeps("the same, with a nameless winner")),
    ("uncounted_results.loser_id", None, Keeps("until the opponent's win is counted")),
    ("uncounted_results.winner_id", None, Keeps("until the opponent's loss is counted")),
    ("wishes.player_id", Some("wishes"), Removes),
];

/// An id that is not named after its own row, a game or a tournament counts as a player's.
const NAMING_A_PLAYER: &str = "
    SELECT table_name || '.' || column_name FROM information_schema.columns
    WHERE table_schema = 'public' AND udt_name ~ 'uuid' AND column_name !~ '^(id|refresh_id)$|(game|tournament)_id$'";

/// Keeps rows in the queues that would empty within a second.
const NOTHING_MOVES_ON: &str = "
    CREATE FUNCTION keep() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
    CREATE TRIGGER keep BEFORE DELETE ON uncounted_results FOR EACH ROW EXECUTE FUNCTION keep();
    CREATE TRIGGER keep BEFORE DELETE ON tournament_results FOR EACH ROW EXECUTE FUNCTION keep();
    CREATE TRIGGER keep BEFORE DELETE ON push_outbox FOR EACH ROW EXECUTE FUNCTION keep()";

/// A player who has a row behind each of the columns.
async fn busy_player(server: &TestServer, issuer: &Issuer) -> Client {
    let (ana, ben) = (server.account("Zoraida").await, server.account("ben").await);
    let ana = ana.with_session(ana.rename("Zoraya").await.ok());
    let link = json!({"id_token": issuer.token("subject-z"), "current_password": PASSWORD});
    ana.put("/v1/me/identities/ours", link).await.expect(204);
    ana.put("/v1/me/profile", json!({"display_name": "Zora", "avatar": "zorro"})).await.ok();
    ana.put(DEVICE, json!({"push_token": "zora's phone", "platform": "ios"})).await.expect(204);
    let [hers, _] = rated_battle_under("quick", &ana, &ben).await;
    hers.ask("resign").await.ok();
    hers.ask("share").await.created();
    hers.react("good_game").await.expect(204);
    ana.fire_daily(&today(), "A-1").await.ok();
    ana.put("/v1/me/data/note", json!({"value": "Zora's"})).await.ok();
    ana.post("/v1/tournaments", json!({"format": "swiss"})).await.created();
    let both = [ana.clone(), ben.clone()];
    let (won, arena) = (
        server.tournament_of(&both, json!({})).await,
        server.tournament_of(&both, json!({"format": "arena"})).await,
    );
    won.seat(&ben).await.ask("resign").await.ok();
    won.finished().await;
    for is_counted in [true, false] {
        let rival = server.guest().await;
        matchmade_win(&ana, &rival).await;
        matchmade_win(&rival, &ana).await;
        if is_counted {
            ana.get("/v1/leaderboards/week").await.ok();
            server.database.sql(NOTHING_MOVES_ON).await;
        }
    }
    for loser in &both {
        arena.next(&ben).await.ok();
        Seat::new(loser, &arena.next(&ana).await.ok()).ask("resign").await.ok();
    }
    arena.enter(&ana).await.ok();
    let (asked, asking) = (server.guest().await, server.guest().await);
    asked.put(DEVICE, json!({"push_token": "another", "platform": "ios"})).await.expect(204);
    ana.ask_friend(&asked).await.ok();
    asking.ask_friend(&ana).await.ok();
    until("she is seen", async || {
        !server
            .database
            .sql(&format!("SELECT 1 FROM presence WHERE player_id = '{}'", ana.id()))
            .await
            .is_empty()
    })
    .await;
    ben.seek(json!({})).await;
    Seat::new(&ana, &ana.seek(json!({})).await).ask("cancel").await.ok();
    ana.with_header("idempotency-key", "one").seek(json!({"rating_range": 5})).await;
    for (one, other) in [(&ana, &ben), (&ben, &ana)] {
        let report = json!({"player": other.id(), "reason": "other", "note": "says Zora"});
        one.post("/v1/reports", report).await.created();
        one.put(&format!("/v1/me/blocks/{}", other.id()), json!({})).await.expect(204);
    }
    server.team().get(&ana.admin_path("/export")).await.ok();
    server
        .database
        .sql("UPDATE audit_entries SET reason = 'Zora cheats' WHERE action = 'export'")
        .await;
    ana
}

#[actix_web::test]
async fn every_column_that_names_a_player_is_exported_and_deleted_as_the_table_says() {
    let (issuer, receiver) = (Issuer::start(), Receiver::start());
    receiver.set_down(true);
    let providers = json!([issuer.setting("ours")]).to_string();
    let flags = [&receiver.flags()[..], &["--identity-providers", &providers]];
    let server = PushServices::start().await.server(3600, &flags.concat()).await;
    let listed = BTreeSet::from_iter(COLUMNS.iter().map(|(column, ..)| (*column).to_owned()));
    assert_eq!(BTreeSet::from_iter(server.database.sql(NAMING_A_PLAYER).await), listed);

    let ana = busy_player(&server, &issuer).await;
    let has_rows = async |column: &str| {
        let table = column.split('.').next().unwrap();
        !server
            .database
            .sql(&format!("SELECT 1 FROM {table} WHERE {column} = '{}'", ana.id()))
            .await
            .is_empty()
    };
    let export = ana.get("/v1/me/export").await.ok();
    for (column, part, _) in COLUMNS {
        assert!(has_rows(column).await, "{column} needs a row in this test");
        assert!(
            part.is_none_or(|part| export[part].is_string() || !items(&export[part]).is_empty()),
            "{column} is not exported"
        );
    }

    ana.delete("/v1/me").await.expect(204);
    for (column, _, deletion) in COLUMNS {
        assert_eq!(has_rows(column).await, matches!(deletion, Keeps(_)), "{column}");
    }
    let fleets = format!("SELECT count(fleet) FROM entries WHERE player_id = '{}'", ana.id());
    assert_eq!(server.database.sql(&fleets).await, ["0"]);
    for table in
        server.database.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'").await
    {
        let named =
            format!("SELECT row::text FROM {table} row WHERE row::text ~* 'zor[ar]|subject-z'");
        assert_eq!(server.database.sql(&named).await, [""; 0], "{table}");
    }
}
