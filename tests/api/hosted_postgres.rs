//! A PostgreSQL that someone else runs: it has its own defaults and limits, other tables, and a standby.

use std::process::Command;
use std::rc::Rc;
use std::time::Duration;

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
async fn once_one_connection_is_found_silent_the_other_idle_ones_fail_no_request() {
    let database = TestDatabase::new().await;
    let (firewall, url) = Proxy::to_private(&database.url(), Duration::ZERO).unwrap();
    let server = Process::start(on(&url).arg("--pool-size=16")).await;
    firewall.lose_open_connections();
    let sign_up = async |_| server.anonymous().post("/v1/guests", json!({})).await.status;
    until("a request gets through", async || sign_up(0).await == 201).await;
    assert_eq!(join_all((0..16).map(sign_up)).await, [201; 16]);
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
    let second = Process::start(&mut on(&url)).await;
    plays_a_game(&second).await;
    assert_eq!(first.database.sql("SELECT count(*) FROM public.games").await, ["0"]);

    // The second's locks and its upgrade leave the first alone.
    let queue =
        "SELECT pg_advisory_lock('staging.secrets'::regclass::oid::int # (2 << 28), 2 * 259200)";
    let holder = first.database.connect().await;
    holder.batch_execute(queue).await.unwrap();
    second.guest().await.post("/v1/matchmaking", json!({})).await.refused("unavailable");
    first.guest().await.seek(json!({})).await;
    drop(holder);
    first
        .database
        .sql("DELETE FROM staging.__diesel_schema_migrations WHERE version = '20261231000020'")
        .await;
    Process::start(&mut on(&url)).await;
    first.anonymous().get("/readyz").await.ok();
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
async fn a_start_that_is_granted_too_few_connections_uses_fewer_and_says_so() {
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
    assert!(server.log().contains(r#""granted":5,"pool_size":3"#), "{}", server.log());
}

#[actix_web::test]
async fn an_error_that_no_retry_can_mend_is_no_503() {
    let server = TestServer::start().await;
    let battle = server.battle().await;
    let divide_by_zero =
        "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM 1 / 0; END';
        CREATE TRIGGER fail BEFORE UPDATE ON games EXECUTE FUNCTION fail()";
    server.database.sql(divide_by_zero).await;
    battle.first.try_fire("A-1").await.refused("internal");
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
