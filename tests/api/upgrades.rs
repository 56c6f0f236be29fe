//! Two schemas never serve at once: a start that must migrate takes over from the running instances.

use std::cell::Cell;
use std::rc::Rc;

use nix::sys::signal::Signal;
use reqwest::Method;

use crate::support::*;

/// Makes the next start a migrating one. That migration can run twice, and changes no table's shape.
const FORGET_A_MIGRATION: &str =
    "DELETE FROM __diesel_schema_migrations WHERE version = '20261231000020'";

#[actix_web::test]
async fn a_migrating_start_stops_the_running_instances_first_and_no_acknowledged_move_is_lost() {
    let mut old = TestServer::start().await;
    let url = old.database.url();
    let mut pooled = TestServer::on(old.database.clone(), &["--direct-database-url", &url]).await;
    let battles = join_all((0..40).map(|_| old.battle())).await;
    let deadline = battles[39].second.view().await["deadline"].take();
    let is_alone = "CREATE FUNCTION insist() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            PERFORM pg_sleep(2);
            ASSERT NOT EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database() AND query LIKE '%ended_at%' AND pid <> pg_backend_pid());
            RETURN NULL;
        END $$;
        CREATE TRIGGER insisting AFTER INSERT ON __diesel_schema_migrations EXECUTE FUNCTION insist()";
    old.database.sql(&format!("{FORGET_A_MIGRATION}; {is_alone}")).await;

    let has_begun = Cell::new(false);
    let play = async {
        let mut acknowledged = Vec::new();
        for (seat, at) in
            ship_cells().iter().flat_map(|at| battles[..39].iter().map(move |it| (&it.first, at)))
        {
            let (path, body) = (format!("{}/shots", seat.path), json!({"at": at}).to_string());
            match seat.client.try_send(Method::POST, &path, body).await {
                Ok(reply) => acknowledged.push((seat, reply.ok()["shot"].take())),
                Err(_) => break,
            }
            has_begun.set(true);
        }
        acknowledged
    };
    let upgrade = async {
        until("moves are being made", async || has_begun.get()).await;
        old.sibling().await
    };
    let (acknowledged, new) = tokio::join!(play, upgrade);

    for stopped in [&mut old, &mut pooled] {
        assert_eq!(stopped.process.exit().await.code(), Some(1));
        assert!(stopped.log().contains("a newer version is taking over"));
    }
    for (seat, shot) in acknowledged {
        assert!(items(&seat.on(&new).history().await).contains(&shot));
    }
    let idle = battles[39].second.on(&new);
    until("the pause is on record", async || {
        !new.database.sql("SELECT 1 FROM outages").await.is_empty()
    })
    .await;
    new.database.sql("UPDATE games SET check_at = now() WHERE end_reason IS NULL").await;
    until("it is given back", async || text(&idle.view().await["deadline"]) > text(&deadline))
        .await;
}

#[actix_web::test]
async fn a_start_with_nothing_to_migrate_stops_nobody() {
    let running = TestServer::start().await;
    running.sibling().await;
    running.anonymous().get("/readyz").await.ok();
}

#[actix_web::test]
async fn the_instances_serve_on_while_a_migration_waits_for_a_backup() {
    let mut running = TestServer::start().await;
    running.database.sql(FORGET_A_MIGRATION).await;
    let backup = running.database.connect().await;
    backup.batch_execute("BEGIN; SELECT FROM secrets").await.unwrap();
    let play_meanwhile = async {
        let waiting = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()
            AND wait_event_type = 'Lock' AND query = 'LOCK TABLE secrets'";
        until("the migration waits", async || !running.database.sql(waiting).await.is_empty())
            .await;
        running.battle().await.first.fire("A-1").await;
        backup.batch_execute("COMMIT").await.unwrap();
    };
    let (_new, ()) = tokio::join!(running.sibling(), play_meanwhile);
    assert_eq!(running.process.exit().await.code(), Some(1));
}

#[actix_web::test]
async fn migrate_does_not_stop_the_server_that_runs_its_private_postgres() {
    let home = AtHome::new();
    let server = Process::start(&mut home.program()).await;
    sql_at(&server.private_url(), FORGET_A_MIGRATION).await.unwrap();
    assert!(failure(home.program().arg("migrate")).contains("stop the server"));
    server.anonymous().get("/healthz").await.ok();
}

#[actix_web::test]
async fn an_instance_that_missed_the_request_stops_when_it_finds_a_newer_schema() {
    let mut server = TestServer::start().await;
    server
        .database
        .sql("INSERT INTO __diesel_schema_migrations (version) VALUES ('99990101000000')")
        .await;
    server.database.set_open(false).await;
    server.database.set_open(true).await;
    assert_eq!(server.process.exit().await.code(), Some(1));
    assert!(server.log().contains("a newer version is taking over"));
}

#[actix_web::test]
async fn nothing_is_migrated_under_an_instance_that_does_not_stop() {
    let frozen = TestServer::start().await;
    frozen.database.sql(FORGET_A_MIGRATION).await;
    frozen.signal(Signal::SIGSTOP);
    assert!(
        failure(program().env("DATABASE_URL", frozen.database.url())).contains("still connected")
    );
    assert_eq!(
        frozen.database.sql(&format!("{FORGET_A_MIGRATION} RETURNING version")).await,
        [""; 0]
    );
}

#[actix_web::test]
async fn a_start_beside_the_listening_connection_of_0_2_is_refused() {
    let database = Rc::new(TestDatabase::new().await);
    database.sql(&project_file("tests/releases/0.2/dump.sql")).await;
    let listen = async |name| {
        let listener =
            connect(&format!("{}&application_name={name}", database.url())).await.unwrap();
        listener.batch_execute("LISTEN hiddenfleet").await.unwrap();
        listener.execute("SELECT pg_notify($1, $2)", &[&"hiddenfleet", &""]).await.unwrap();
        listener
    };
    let (old, _unrelated) = (listen("hiddenfleet").await, listen("theirs").await);
    for command in ["check", "serve"] {
        assert!(
            failure(program().arg(command).env("DATABASE_URL", database.url()))
                .contains("0.1 or 0.2")
        );
    }
    drop(old);
    TestServer::on(database.clone(), &[]).await.guest().await;
}

#[ignore = "needs the last release"]
#[actix_web::test]
async fn the_last_release_must_be_stopped_first_and_its_games_then_go_on() {
    let database = Rc::new(TestDatabase::new().await);
    let mut last_release = program_at(std::env::var_os("LAST_RELEASE").unwrap());
    let mut old = Process::start(last_release.env("DATABASE_URL", database.url())).await;
    let is_refused =
        || failure(program().env("DATABASE_URL", database.url())).contains("0.1 or 0.2");
    assert!(is_refused(), "while it is idle");
    let battle = old.battle().await;
    battle.second.fire_ahead("A-1").await;
    assert!(is_refused(), "after it has sent wake-ups");

    old.stop(Signal::SIGTERM).await;
    let new = TestServer::on(database, &[]).await;
    assert_eq!(battle.first.on(&new).fire("J-1").await["game"]["shot_count"], 2);
}

#[actix_web::test]
async fn what_0_2_stored_in_borrowed_forms_gets_its_own() {
    let database = Rc::new(TestDatabase::new().await);
    database.sql(&project_file("tests/releases/0.2/dump.sql")).await;
    let as_0_2_has_them = "
        UPDATE public.games SET tag = '' WHERE tag IS NOT NULL;
        UPDATE public.games SET rematch_id = id WHERE status = 'cancelled';
        UPDATE public.players SET password_hash = '' WHERE username = 'Ben'";
    database.sql(as_0_2_has_them).await;
    let ratings = async |from| {
        database.sql(&format!("SELECT (player_id, rules, wins, rated_losses, rating, deviation)::text FROM {from} ORDER BY 1")).await
    };
    let (before, held) = (ratings("all_standings").await, "SELECT payload FROM outbox ORDER BY id");
    let held_before = database.sql(held).await;
    let server = TestServer::on(database.clone(), &WITH_KEY).await;
    assert!(before.len() == 6 && ratings("standings").await == before, "{before:?}");
    assert_eq!(database.sql(held).await, held_before);

    let games = server.team().get("/admin/v1/games?limit=100").await.ok();
    let arranged: Vec<_> = items(&games).iter().filter(|game| game["arranged"] == true).collect();
    assert!(arranged.len() == 1 && arranged[0].get("tag").is_none(), "{arranged:?}");
    let cancelled = items(&games).iter().find(|game| game["status"] == "cancelled").unwrap();
    assert!(cancelled.to_string().contains("matched"), "{cancelled}");
    server.anonymous().log_in("Ben", "").await.refused("invalid_credentials");
    let ben = server.team().get("/admin/v1/players?username=Ben").await.ok();
    assert_eq!([&ben["items"][0]["guest"], &ben["items"][0]["has_password"]], [false, false]);
    let triggers = "SELECT count(*) FROM pg_trigger WHERE NOT tgisinternal";
    assert_eq!(database.sql(triggers).await, ["6"]);
}
