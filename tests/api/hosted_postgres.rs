//! A PostgreSQL that someone else runs: it has its own defaults and limits, other tables, and a standby.

use std::cell::Cell;
use std::process::Command;
use std::rc::Rc;
use std::time::{Duration, Instant};

use diesel_async::SimpleAsyncConnection;
use hiddenfleet::db::{Conn, Db};

use crate::support::*;

fn on(url: &str) -> Command {
    let mut command = program();
    command.env("DATABASE_URL", url);
    command
}

async fn plays_a_game(server: &Process) {
    assert_eq!(server.battle().await.first.win().await["game"]["status"], "finished");
}

#[actix_web::test]
async fn whatever_asks_for_encryption_is_refused_by_a_server_without_it() {
    let cluster = Cluster::running().await;
    let pairs = format!("host=127.0.0.1 port={} user=hiddenfleet dbname=postgres", cluster.port);
    let url = cluster.url();
    for (text, variable, cause) in [
        (format!("{pairs} sslmode = require"), ("", ""), "TLS"),
        (format!("{pairs}\tsslmode='require'"), ("", ""), "TLS"),
        (format!("{url}?sslaccept=strict"), ("", ""), "TLS"),
        (format!("{url}?ssl%6Dode=require"), ("", ""), "URL is wrong"),
        (format!("{url}?ssl=true"), ("PGSSLMODE", "prefer"), "TLS"),
        (format!("{url}?gssencmode=require"), ("", ""), "gssencmode"),
        (pairs.replace("host=", "host=/no/such/socket,") + " sslmode=require", ("", ""), "TLS"),
        (url.clone(), ("PGREQUIRESSL", "1"), "PGREQUIRESSL"),
        (url.clone(), ("PGCHANNELBINDING", "require"), "channel binding"),
        (url.clone(), ("PGGSSENCMODE", "require"), "PGGSSENCMODE"),
        (url.clone(), ("PGREQUIREAUTH", "scram-sha-256"), "PGREQUIREAUTH"),
    ] {
        let message = failure(
            on(&text)
                .arg("migrate")
                .envs([variable].into_iter().filter(|(name, _)| !name.is_empty())),
        );
        assert!(message.contains(cause), "{text} {variable:?}: {message}");
    }
    let libpqs = "target_session_attrs=primary client_encoding=UTF8 keepalives_count=5";
    plays_a_game(&Process::start(&mut on(&format!("{pairs} {libpqs}"))).await).await;
}

#[actix_web::test]
async fn a_host_that_never_answers_is_given_up_once_for_the_next() {
    let database = TestDatabase::new().await;
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let (proxy, url) = Proxy::to_private(&database.url(), Duration::ZERO).unwrap();
    let both = format!(
        "host=127.0.0.1,127.0.0.1&port={},{}",
        silent.local_addr().unwrap().port(),
        proxy.port
    );
    // Longer than a request waits.
    let url = format!("{}{both}&connect_timeout=5", url.split("host=").next().unwrap());
    let server = Process::start(&mut on(&url)).await;
    join_all((0..4).map(|_| plays_a_game(&server))).await;
    silent.set_nonblocking(true).unwrap();
    assert_eq!(silent.incoming().map_while(Result::ok).count(), 1);
}

#[actix_web::test]
async fn idle_connections_that_a_firewall_has_forgotten_fail_no_request() {
    let database = TestDatabase::new().await;
    let (firewall, url) = Proxy::to_private(&database.url(), Duration::ZERO).unwrap();
    let pool = Db::new(url.parse().unwrap(), 16, true).unwrap();
    let hold = async |_: &mut Conn| {
        until("eight are open", async || pool.status().size == 8).await;
        diesel::QueryResult::Ok(())
    };
    assert!(join_all((0..8).map(|_| pool.run(hold))).await.iter().all(Result::is_ok));
    firewall.lose_open_connections();
    let lost_at = Instant::now();
    until("they have lain idle", async || lost_at.elapsed() > Duration::from_secs(1)).await;
    pool.run(async |conn| conn.batch_execute("SELECT").await).await.unwrap();
    assert_eq!(pool.status().size, 1);
}

#[actix_web::test]
async fn the_tables_go_into_the_urls_schema_beside_others_of_the_same_names() {
    let database = TestDatabase::new().await;
    database.sql("CREATE TABLE players (theirs int); CREATE TABLE games (theirs int)").await;
    assert!(failure(&mut on(&database.url())).contains("?schema="));

    let url = format!("{}&schema=Our%20app", database.url());
    let servers = [Process::start(&mut on(&url)).await, Process::start(&mut on(&url)).await];
    let battle = servers[0].battle().await;
    assert_eq!(battle.first.on(&servers[1]).win().await["game"]["status"], "finished");
    assert_eq!(database.sql(r#"SELECT count(*) FROM "Our app".games"#).await, ["1"]);
    assert_eq!(
        database.sql("SELECT count(*) FROM pg_tables WHERE schemaname = 'public'").await,
        ["2"]
    );
    let pooled = ["--direct-database-url", &url];
    assert!(failure(on(&url).args(pooled)).contains(r#"search_path = "Our app""#));
}

#[actix_web::test]
async fn a_second_deployment_can_live_beside_one_in_the_default_schema() {
    let first = TestServer::start().await;
    first.database.sql("CREATE SCHEMA staging").await;
    let url = format!("{}&options=-csearch_path%3Dstaging", first.database.url());
    plays_a_game(&Process::start(&mut on(&url)).await).await;
    assert_eq!(first.database.sql("SELECT count(*) FROM public.games").await, ["0"]);
}

#[actix_web::test]
async fn a_name_that_an_upgrade_needs_must_be_given_up() {
    let database = TestDatabase::new().await;
    database.sql(&project_file("tests/releases/0.1/dump.sql")).await;
    database.sql("CREATE TABLE public.webhook_setting (theirs int)").await;
    assert!(failure(&mut on(&database.url())).contains("rename it"));
}

#[actix_web::test]
async fn a_latin1_database_stops_the_start_and_a_backup_is_the_way_out() {
    let latin = TestDatabase::with("TEMPLATE template0 ENCODING 'LATIN1'").await;
    assert!(failure(&mut on(&latin.url())).contains("LATIN1"));
    latin.sql(&project_file("tests/releases/0.1/dump.sql")).await;
    let message = failure(&mut on(&latin.url()));
    assert!(message.contains("LATIN1") && message.contains("hiddenfleet backup"), "{message}");

    let (dir, utf8) = (scratch_dir(), TestDatabase::new().await);
    let file = dir.path().join("backup");
    succeeds(backup_command("backup", &file, &latin.url())).await;
    succeeds(backup_command("restore", &file, &utf8.url())).await;
    let names = "SELECT username FROM players WHERE kind = 'account' ORDER BY id";
    assert_eq!(utf8.sql(names).await, latin.sql(names).await);
    let server = Process::start(&mut on(&utf8.url())).await;
    let session = server.anonymous().log_in("Ana", PASSWORD).await.created();
    let ana = server.anonymous().with_session(session);
    ana.put("/v1/me/profile", json!({"display_name": "Жанна"})).await.ok();
}

#[actix_web::test]
async fn a_url_that_leads_astray_stops_the_start_although_there_is_data() {
    let (server, other) = (TestServer::start().await, TestServer::start().await);
    let url = server.database.url();
    assert!(failure(&mut on(&format!("{url}&pgbouncer=true"))).contains("--direct-database-url"));
    assert!(failure(&mut on(&format!("{url}&schema=app"))).contains("is in the schema public"));
    let message = failure(on(&url).args(["--direct-database-url", &other.database.url()]));
    assert!(message.contains("must name the same database"), "{message}");
    Process::start(&mut on(&format!("{url}&schema=public"))).await;
}

#[actix_web::test]
async fn a_database_or_schema_that_is_named_beside_the_url_stops_the_start() {
    let (cluster, home) = (Cluster::running().await, AtHome::new());
    let url = cluster.url();
    let nameless = url.strip_suffix("/postgres").unwrap();
    cluster.sql("CREATE DATABASE hiddenfleet").await;
    for (url, name, value) in [
        (nameless, "PGDATABASE", "postgres"),
        (&url, "PGOPTIONS", "-csearch_path=app"),
        (&url, "PGSERVICE", "app"),
    ] {
        assert!(failure(on(url).env(name, value)).contains(name));
    }
    assert!(failure(home.program().env("PGDATABASE", "games")).contains("PGDATABASE"));
    assert!(failure(&mut on(&format!("{url}?host=/no/such/socket"))).contains("`host`"));
}

#[actix_web::test]
async fn the_databases_defaults_make_no_difference_with_or_without_a_pooler() {
    for (has_direct_url, isolation, commit) in [
        (false, "repeatable read", "off"),
        (true, "serializable", "on"),
        (false, "read committed", "local"),
        (true, "read committed", "remote_write"),
    ] {
        let database = Rc::new(TestDatabase::new().await);
        for default in [
            &format!("default_transaction_isolation = '{isolation}'"),
            &format!("synchronous_commit = {commit}"),
            "DateStyle = German",
        ] {
            database.sql(&format!("ALTER DATABASE {} SET {default}", database.name)).await;
        }
        let url = database.url();
        let flags: &[&str] = if has_direct_url { &["--direct-database-url", &url] } else { &[] };
        let servers = join_all((0..2).map(|_| TestServer::on(database.clone(), flags))).await;
        database.sql(INSIST_ON_SAFE_SETTINGS).await;

        let ana = servers[0].guest().await;
        let create = async |n: usize| {
            ana.on(&servers[n % 2]).patiently(reqwest::Method::POST, "/v1/games").await.status
        };
        let statuses = join_all((0..120).map(create)).await;
        assert_eq!(
            [201, 409].map(|wanted| statuses.iter().filter(|&&status| status == wanted).count()),
            [100, 20]
        );
        let battle = servers[0].battle().await;
        join_all((0..20).map(async |n| battle.first.on(&servers[n % 2]).fire("A-1").await)).await;
    }
}

const INSIST_ON_SAFE_SETTINGS: &str = "
    CREATE FUNCTION insist() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        IF current_setting('transaction_isolation') <> 'read committed' OR current_setting('synchronous_commit') <> 'on'
        THEN RAISE check_violation; END IF;
        RETURN NULL;
    END $$;
    CREATE TRIGGER insisting AFTER INSERT OR UPDATE ON games EXECUTE FUNCTION insist()";

/// The URL for an owner of the database who may have this many connections.
async fn limited_to(connections: usize, database: &TestDatabase) -> String {
    let name = &database.name;
    database
        .sql(&format!(
            "CREATE ROLE {name} LOGIN CONNECTION LIMIT {connections};
            ALTER DATABASE {name} OWNER TO {name}"
        ))
        .await;
    database.url().replace("user=hiddenfleet", &format!("user={name}"))
}

#[actix_web::test]
async fn clients_queue_for_the_few_connections_that_the_role_may_have() {
    let database = TestDatabase::new().await;
    let url = limited_to(5, &database).await;
    let (_distance, url) = Proxy::to_private(&url, Duration::from_millis(1)).unwrap();
    let server = Process::start(on(&url).arg("--pool-size=32")).await;
    let guest = server.guest().await;
    // A cheap request, so that even on a busy machine the queue is shorter than the pool's patience.
    let client = async |_| {
        for _ in 0..5 {
            guest.get("/v1/me").await.ok();
        }
    };
    join_all((0..40).map(client)).await;
    plays_a_game(&server).await;
}

async fn serves_a_rush(pool: &Db) -> bool {
    let work = |_| pool.run(async |conn: &mut Conn| conn.batch_execute("SELECT 1").await);
    join_all((0..40).map(work)).await.iter().all(Result::is_ok)
}

/// Opens connections until PostgreSQL refuses one, and closes them again.
async fn free_connections(url: &str) -> usize {
    let mut opened = Vec::new();
    while let Ok(client) = connect(url).await {
        opened.push(client);
    }
    opened.len()
}

#[actix_web::test]
async fn a_pool_that_is_refused_keeps_three_quarters_of_what_the_role_may_have_and_frees_the_rest()
{
    let database = TestDatabase::new().await;
    let url = limited_to(12, &database).await;
    let pool = Db::new(url.parse().unwrap(), 32, true).unwrap();
    let holding = Cell::new(0);
    let is_refused = Cell::new(false);
    let hold = async |_: &mut Conn| {
        holding.update(|count| count + 1);
        until("the thirteenth has been refused and queues", async || {
            is_refused.update(|was| was || pool.status().waiting == 1);
            is_refused.get()
        })
        .await;
        diesel::QueryResult::Ok(())
    };
    let thirteenth = async {
        until("twelve are in use", async || holding.get() == 12).await;
        pool.run(async |conn| conn.batch_execute("SELECT").await).await.unwrap();
    };
    let (held, ()) = tokio::join!(join_all((0..12).map(|_| pool.run(hold))), thirteenth);
    assert!(held.iter().all(Result::is_ok));
    assert_eq!(pool.status().size, 9);
    until("the others have closed", async || free_connections(&url).await == 3).await;
}

#[actix_web::test]
async fn a_pool_shrinks_although_a_silent_host_makes_each_refusal_slow() {
    let database = TestDatabase::new().await;
    let url = limited_to(5, &database).await;
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let (proxy, url) = Proxy::to_private(&url, Duration::ZERO).unwrap();
    let ports = format!("{},{}", proxy.port, silent.local_addr().unwrap().port());
    // A refusal leaves a request no time for a second try.
    let start = url.split("host=").next().unwrap();
    let url = format!("{start}host=127.0.0.1,127.0.0.1&port={ports}&connect_timeout=3");
    let pool = Db::new(url.parse().unwrap(), 32, true).unwrap();
    until("it has shrunk", async || serves_a_rush(&pool).await && pool.status().size <= 4).await;
    assert!(serves_a_rush(&pool).await);
}

#[actix_web::test]
async fn callers_who_give_up_while_it_connects_do_not_each_open_a_connection() {
    let slow = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("postgres://ana@{}/games", slow.local_addr().unwrap());
    let _ = hiddenfleet::db::crypto_provider().install_default();
    let pool = Db::new(url.parse().unwrap(), 1, true).unwrap();
    for _ in 0..20 {
        tokio::time::timeout(Duration::from_millis(5), pool.ping()).await.unwrap_err();
    }
    slow.set_nonblocking(true).unwrap();
    // One more for every four seconds that a busy machine has taken.
    let opened = slow.incoming().map_while(Result::ok).count();
    assert!((1..=3).contains(&opened), "{opened}");
}

#[actix_web::test]
async fn a_connection_that_nobody_waits_for_any_more_joins_the_pool() {
    let database = TestDatabase::new().await;
    let (_distance, url) = Proxy::to_private(&database.url(), Duration::from_millis(20)).unwrap();
    let pool = Db::new(url.parse().unwrap(), 1, true).unwrap();
    tokio::time::timeout(Duration::from_millis(5), pool.ping()).await.unwrap_err();
    until("the pool has it", async || pool.status().available == 1).await;
    pool.ping().await.unwrap();
}

async fn readiness_becomes(server: &Process, status: u16) {
    until("/readyz changes", async || server.anonymous().get("/readyz").await.status == status)
        .await;
}

#[actix_web::test]
async fn while_the_address_leads_to_a_standby_it_is_not_ready_and_then_play_resumes() {
    let primary = Cluster::running().await;
    let standby = primary.standby(free_port()).await;
    let place = |cluster: &Cluster| format!("127.0.0.1:{}", cluster.port);
    let proxy = Proxy::start(&place(&primary), Duration::ZERO).unwrap();
    let server = Process::start(&mut on(&url_at(&[proxy.port]))).await;
    let battle = server.battle().await;

    proxy.turn_to(&place(&standby));
    primary.sql("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'hiddenfleet'").await;
    until("the cause is logged", async || {
        server.anonymous().get("/readyz").await.status == 503
            && server.log().contains("does not allow writes")
    })
    .await;
    battle.first.try_fire("A-1").await.refused("unavailable");

    proxy.turn_to(&place(&primary));
    readiness_becomes(&server, 200).await;
    assert_eq!(battle.first.win().await["game"]["shot_count"], 20);
}

#[actix_web::test]
async fn a_primary_that_stops_taking_writes_under_open_connections_is_left_for_the_next_host() {
    let old = Cluster::running().await;
    let new = old.standby(free_port()).await;
    let server = Process::start(&mut on(&url_at(&[new.port, old.port]))).await;
    let battle = server.battle().await;
    old.sql("ALTER SYSTEM SET default_transaction_read_only = on").await;
    old.sql("SELECT pg_reload_conf()").await;
    readiness_becomes(&server, 503).await;

    let written = old.sql("SELECT pg_current_wal_flush_lsn()").await.remove(0);
    let has_all = format!("SELECT pg_last_wal_replay_lsn() >= '{written}'");
    until("the standby has caught up", async || new.sql(&has_all).await == ["t"]).await;
    new.promote().await;
    until("a shot is saved", async || battle.first.try_fire("A-1").await.status == 200).await;
    assert_eq!(new.sql("SELECT length(shots) FROM games").await, ["1"]);
}

#[actix_web::test]
async fn a_move_that_the_synchronous_standby_lacks_is_never_acknowledged() {
    let primary = Cluster::running().await;
    let mut standby = primary.standby(free_port()).await;
    let server = Process::start(&mut on(&primary.url())).await;
    let (shot, resigned) = (server.battle().await.first, server.battle().await.first);
    primary.sql("ALTER SYSTEM SET synchronous_standby_names = '*'").await;
    primary.sql("SELECT pg_reload_conf()").await;
    until("it is synchronous", async || {
        primary.sql("SELECT sync_state FROM pg_stat_replication").await == ["sync"]
    })
    .await;
    standby.stop(nix::sys::signal::Signal::SIGQUIT);

    // Were the first attempts cancelled in their commits, the retries would find the moves made.
    for _ in 0..2 {
        let (fired, ended) = tokio::join!(shot.try_fire("A-1"), resigned.ask("resign"));
        assert_eq!((fired.status, ended.status), (503, 503));
    }
    standby.start(&[]).await;
    until("the shot is acknowledged", async || shot.try_fire("A-1").await.status == 200).await;
}

#[actix_web::test]
async fn with_no_open_game_nothing_is_written() {
    let cluster = Cluster::running().await;
    cluster.sql("ALTER SYSTEM SET autovacuum = off").await;
    cluster.sql("SELECT pg_reload_conf()").await;
    let receiver = Receiver::start();
    let server = Process::start(on(&cluster.url()).args(receiver.flags())).await;
    server.battle().await.first.win().await;
    until("the outbox is empty", async || {
        cluster.sql("SELECT count(*) FROM outbox").await == ["0"]
    })
    .await;

    // A transaction gets a number with its first write. Each look at the games is a round of the jobs.
    let state = "SELECT pg_snapshot_xmax(pg_current_snapshot()) || ' ' || idx_scan FROM pg_stat_user_indexes WHERE indexrelname = 'games_by_check'";
    let state = async || {
        let numbers: Vec<u64> =
            cluster.sql(state).await[0].split(' ').map(|number| number.parse().unwrap()).collect();
        (numbers[0], numbers[1])
    };
    let mut quiet_since = state().await;
    until("ten rounds pass with no write", async || {
        let now = state().await;
        if now.0 != quiet_since.0 {
            quiet_since = now;
        }
        now.1 >= quiet_since.1 + 10
    })
    .await;

    // The idle time is no outage, so the next game's clock is left as it is.
    cluster.sql("UPDATE heartbeat SET beat_at = '2020-01-01'").await;
    server.guest().await.invite().await;
    until("it beats again", async || {
        cluster.sql("SELECT beat_at > '2021-01-01' FROM heartbeat").await == ["t"]
    })
    .await;
    assert_eq!(
        cluster.sql("SELECT count(*) FROM outages WHERE started_at < '2021-01-01'").await,
        ["0"]
    );
}
