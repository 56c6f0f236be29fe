//! `backup` and `restore`.

use std::cell::Cell;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;
use std::rc::Rc;

use nix::sys::signal::Signal;

use crate::support::*;

/// Every row of every table in the usual schema, but for when the migrations and the servers ran.
async fn contents(database: &TestDatabase) -> Vec<String> {
    let tables = "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename !~ '^(__diesel|service_days|their)' ORDER BY 1";
    let mut rows = Vec::new();
    for table in database.sql(tables).await {
        let all = format!(
            "SET DateStyle = ISO; SET extra_float_digits = 3; SELECT '{table}' || row::text FROM {table} row ORDER BY 1"
        );
        rows.extend(database.sql(&all).await);
    }
    rows
}

#[actix_web::test]
async fn a_backup_of_the_private_postgres_under_load_restores_elsewhere_and_the_games_go_on() {
    let (dir, files) = (scratch_dir(), scratch_dir());
    fs::set_permissions(dir.path(), PermissionsExt::from_mode(0o755)).unwrap();
    let (data, file) = (dir.path().join("games, all"), files.path().join("backup"));
    let mut server = Process::start(program().arg("--data-dir").arg(&data)).await;
    let battles = join_all((0..4).map(|_| server.battle())).await;
    battles[0].first.fire("A-1").await;
    let is_saved = Cell::new(false);
    let load = async {
        while !is_saved.get() {
            server.battle().await.first.win().await;
        }
    };
    let backup = async {
        let mut backup = program();
        backup.arg("backup").arg(&file).arg("--data-dir").arg(&data);
        is_saved.set(!succeeds(backup).await.is_empty())
    };
    tokio::join!(load, backup);
    server.stop(Signal::SIGTERM).await;
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);

    let hosted = Rc::new(TestDatabase::new().await);
    let readme = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/README.md"));
    assert!(failure(&mut backup_command("restore", readme, &hosted.url())).contains("archive"));
    assert!(
        failure(&mut backup_command("backup", &file, &hosted.url()))
            .contains("no HiddenFleet data")
    );
    succeeds(backup_command("restore", &file, &hosted.url())).await;
    assert!(
        failure(&mut backup_command("restore", &file, &hosted.url())).contains("already holds")
    );

    let server = TestServer::on(hosted, &[]).await;
    assert_eq!(battles[0].first.on(&server).view().await["shot_count"], 1);
    for battle in &battles {
        assert_eq!(battle.first.on(&server).win().await["game"]["status"], "finished");
    }
    let agree = "SELECT sum(wins) = (SELECT count(winner) FROM games) FROM standings";
    assert_eq!(server.database.sql(agree).await, ["t"]);
}

const THEIR_THINGS: &str = "
    CREATE TABLE their_orders (secret text); INSERT INTO their_orders VALUES ('their secret');
    CREATE SCHEMA theirs; CREATE TABLE theirs.games (secret text); INSERT INTO theirs.games VALUES ('their secret');
    CREATE FUNCTION theirs.answer() RETURNS int LANGUAGE sql AS 'SELECT 42'";

const COUNTS: &str = "INSERT INTO daily_counts VALUES ('2026-02-01', 'new_players', 7);
    INSERT INTO pending_counts VALUES ('2026-02-01', 'new_players');
    INSERT INTO presence SELECT id, now() FROM players ON CONFLICT DO NOTHING;
    INSERT INTO uncounted_results SELECT id, rules, host_id, host_id, now() FROM games LIMIT 1;
    INSERT INTO tournament_results SELECT tournament_id, game_id, first_id, second_id, true, false FROM pairings";

/// A stopped deployment with a row in every table, beside someone else's things.
async fn lived_in() -> Rc<TestDatabase> {
    let receiver = Receiver::start();
    receiver.set_down(true);
    let issuer = Issuer::start();
    let providers = json!([issuer.setting("ours")]).to_string();
    let flags = [&receiver.flags()[..], &["--identity-providers", &providers]].concat();
    let mut server = PushServices::start().await.server(3600, &flags).await;
    server.anonymous().sign_in("ours", &issuer.token("dan")).await.created();
    let (ana, ben) = (server.account("Muñoz").await, server.account("ben").await);
    let device = json!({"push_token": r"\. \N, é 🚢", "platform": "ios"});
    ana.put("/v1/sessions/current/device", device).await.expect(204);
    for is_played in [true, false] {
        ana.with_header("idempotency-key", &is_played.to_string())
            .seek(json!({"rated": true}))
            .await;
        let game = ben.seek(json!({"rated": true})).await;
        if is_played {
            join_all([&ana, &ben].map(async |player| Seat::new(player, &game).place_usual().await))
                .await;
        }
        Seat::new(&ben, &game).ask("resign").await.ok();
        Seat::new(&ben, &game).ask("share").await;
    }
    rated_battle_under("quick", &ana, &ben).await[0].ask("resign").await.ok();
    matchmade_win(&ana, &ben).await;
    ana.get("/v1/leaderboards/week").await.ok();
    let closed = ana.against_bot("easy", "you").await;
    closed.react("hello").await.expect(204);
    ana.delete(&format!("{}/watch", closed.path)).await.expect(204);
    server.database.hide_usual_fleet(&today()).await;
    ana.solve(&today(), 1).await;
    ana.put("/v1/me/data/note", json!({"value": "\0\\N"})).await.ok();
    server.guest().await.ask_friend(&ana).await.ok();
    let cup = server.tournament_of(&[ana.clone(), ben.clone()], json!({})).await;
    cup.enter(&cup.seat(&ana).await.client).await.ok();
    ana.put("/v1/me/blocks/ben", json!({})).await.expect(204);
    let team = server.team().with_header("idempotency-key", "cup");
    team.arrange(&ana, &server.member("cleo").await, json!({"tag": "cup"})).await;
    ben.post("/v1/reports", json!({"player": "muñoz", "reason": "name"})).await.created();
    ben.rename("benito").await.ok();
    server.account("gone").await.delete("/v1/me").await.expect(204);
    ana.seek(json!({"rating_range": 50})).await;
    server.staff("Sol", "support").await;
    server.process.stop(Signal::SIGTERM).await;
    server
        .database
        .sql(&format!(
            "INSERT INTO outages VALUES ('2026-02-01', '2026-02-03'); {COUNTS}; {THEIR_THINGS}"
        ))
        .await;
    server.database
}

#[actix_web::test]
async fn a_backup_holds_all_of_our_tables_and_nothing_else_whatever_the_machine_and_the_database_are_set_to()
 {
    let (source, target, dir) = (lived_in().await, TestDatabase::new().await, scratch_dir());
    for default in ["DateStyle = 'SQL, DMY'", "extra_float_digits = -5", "statement_timeout = 500"]
    {
        source.sql(&format!("ALTER DATABASE {} SET {default}", source.name)).await;
    }
    target.sql(THEIR_THINGS).await;
    let file = dir.path().join("backup");
    for (action, database) in [("backup", &*source), ("restore", &target)] {
        let mut command = backup_command(action, &file, &database.url());
        command.env("PGDATABASE", "postgres").env("PATH", "");
        command.env_remove("HIDDENFLEET_POSTGRES_PINNED").arg("--postgres-bin").arg(dir.path());
        succeeds(command).await;
    }

    let rows = contents(&source).await;
    assert_eq!(contents(&target).await, rows);
    let tables = "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename !~ '^(__diesel|service_days|their)'";
    for table in source.sql(tables).await {
        assert!(
            rows.iter().any(|row| row.starts_with(&format!("{table}("))),
            "{table} needs a row in this test"
        );
    }
    let text = Command::new("gzip")
        .arg("-dc")
        .stdin(fs::File::open(&file).unwrap())
        .output()
        .unwrap()
        .stdout;
    let text = String::from_utf8(text).unwrap();
    assert!(text.starts_with("HiddenFleet backup, format 2") && !text.contains("their"));
}

#[actix_web::test]
async fn a_damaged_backup_restores_nothing() {
    let (source, target, dir) = (lived_in().await, TestDatabase::new().await, scratch_dir());
    let file = dir.path().join("backup");
    succeeds(backup_command("backup", &file, &source.url())).await;
    let whole = fs::read(&file).unwrap();
    let mut wrong_checksum = whole.clone();
    wrong_checksum[whole.len() - 6] ^= 1;
    for damaged in [&whole[..whole.len() * 3 / 4], &whole[..whole.len() - 1], &wrong_checksum, &[]]
    {
        fs::write(&file, damaged).unwrap();
        assert!(failure(&mut backup_command("restore", &file, &target.url())).contains("backup"));
        assert_eq!(contents(&target).await, [""; 0]);
    }
}

#[actix_web::test]
async fn a_backup_with_an_endless_line_is_refused_in_little_memory() {
    let (target, dir) = (TestDatabase::new().await, scratch_dir());
    let file = dir.path().join("backup");
    // Between two tables, and among a table's rows.
    for statement in ["", "COPY secrets (name, value) FROM stdin;"] {
        let start = format!("HiddenFleet backup, format 2, schema 20261225000015\n{statement}");
        let script = r#"(echo "$0"; head -c 600000000 /dev/zero) | gzip -1 > "$1""#;
        let mut write = Command::new("sh");
        write.args(["-c", script, &start]).arg(&file);
        succeeds(write).await;
        let mut restore = program_under_a_cap();
        let message = failure(restore.arg("restore").arg(&file).env("DATABASE_URL", target.url()));
        assert!(message.contains("a line is over 1 MiB"), "{message}");
    }
}

#[actix_web::test]
async fn a_backup_goes_through_pipes_and_links_and_leaves_them_in_place() {
    let (server, dir) = (TestServer::start().await, scratch_dir());
    server.account("ana").await;
    for script in [
        "backup - | restore -",
        "mkfifo pipe; backup pipe & restore pipe && wait $! && test -p pipe",
        "backup /dev/stdout | restore /dev/stdin",
        "backup - > shells && restore - < shells",
        "echo old > file; ln -s file link; backup link && test -L link && restore file",
        "mkdir links; ln -s ../new links/new; backup links/new && test -L links/new && restore new",
    ] {
        let target = TestDatabase::new().await;
        let commands = r#"backup() { "$0" backup "$1" --database-url "$FROM"; }
            restore() { "$0" restore "$1" --database-url "$TO"; }"#;
        let mut shell = program_at("sh");
        shell.args(["-c", &format!("{commands}\n{script}")]).arg(program().get_program());
        shell.current_dir(dir.path()).env("FROM", server.database.url()).env("TO", target.url());
        succeeds(shell).await;
        assert_eq!(
            target.sql("SELECT username FROM players WHERE kind = 'account'").await,
            ["ana"]
        );
    }
    for file in ["shells", "file", "new"] {
        assert_eq!(dir.path().join(file).metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}

/// That release ran `pg_dump` on the whole database.
#[actix_web::test]
async fn a_backup_of_the_first_release_restores_without_what_is_not_ours() {
    let (source, target, dir) =
        (TestDatabase::new().await, Rc::new(TestDatabase::new().await), scratch_dir());
    source.sql(&project_file("tests/releases/0.1/dump.sql")).await;
    source.sql(THEIR_THINGS).await;
    let file = dir.path().join("backup");
    let mut pg_dump = Command::new(postgres().bin_dir().join("pg_dump"));
    pg_dump
        .args(["--format=custom", "--dbname", &source.url()])
        .stdout(fs::File::create(&file).unwrap());
    succeeds(pg_dump).await;

    let mut restore = backup_command("restore", &file, &target.url());
    restore.env("PGDATABASE", "postgres");
    succeeds(restore).await;
    assert_eq!(
        target.sql("SELECT count(*) FROM pg_tables WHERE schemaname || tablename ~ 'their'").await,
        ["0"]
    );
    let mut migrate = program();
    migrate.args(["migrate", "--database-url", &source.url()]);
    succeeds(migrate).await;
    assert_eq!(contents(&target).await, contents(&source).await);
    TestServer::on(target, &[]).await.anonymous().log_in("Ana", PASSWORD).await.created();
}

#[ignore = "needs the last release, an installed PostgreSQL before 18, and a way to fetch 18"]
#[actix_web::test]
async fn either_releases_backup_of_the_newest_postgres_restores_into_an_older_one() {
    let last_release = std::env::var_os("LAST_RELEASE").unwrap();
    for program in [last_release.as_os_str(), program().get_program()] {
        let (dir, files, hosted) =
            (scratch_dir(), scratch_dir(), Rc::new(TestDatabase::new().await));
        let mut server = Process::start(
            program_at(program).arg("--postgres-pinned").arg("--data-dir").arg(dir.path()),
        )
        .await;
        let version = "SELECT current_setting('server_version_num')::int / 10000 >= 18";
        assert_eq!(sql_at(&server.private_url(), version).await.unwrap(), ["t"]);
        assert_eq!(hosted.sql(version).await, ["f"]);
        let battle = server.battle().await;
        let mut backup = program_at(program);
        backup.arg("backup").arg(files.path().join("backup")).arg("--data-dir").arg(dir.path());
        succeeds(backup).await;
        server.stop(Signal::SIGTERM).await;

        succeeds(backup_command("restore", &files.path().join("backup"), &hosted.url())).await;
        let server = TestServer::on(hosted, &[]).await;
        assert_eq!(battle.first.on(&server).win().await["game"]["status"], "finished");
    }
}
