//! Behind nginx, behind PgBouncer and on a full disk. `tests/e2e/run surroundings` has what these need.

use std::cell::Cell;
use std::fs;
use std::io::{ErrorKind, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, Uid};
use reqwest::Method;

use crate::support::*;

/// Another program, which is stopped when this is dropped.
struct Neighbour(Child);

impl Neighbour {
    async fn start(command: &mut Command, port: u16) -> Self {
        let neighbour = Self(command.stderr(Stdio::null()).spawn().unwrap());
        until("it listens", async || TcpStream::connect(("127.0.0.1", port)).is_ok()).await;
        neighbour
    }
}

impl Drop for Neighbour {
    fn drop(&mut self) {
        let _ = kill(Pid::from_raw(self.0.id().cast_signed()), Signal::SIGTERM);
        let _ = self.0.wait();
    }
}

/// A whole game, with a stream that resumes whenever it must.
async fn watched_game(front: &Client) {
    let guest = async || front.with_session(front.post("/v1/guests", json!({})).await.created());
    let battle = Battle::start(&guest().await, &guest().await, json!({})).await;
    let (mut events, mut last_id) = (battle.second.events_after("3").await, "3".to_owned());
    for cell in ship_cells() {
        battle.first.fire(&cell).await;
        let event = loop {
            match events.try_next().await {
                Some(event) => break event,
                None => events = battle.second.events_after(&last_id).await,
            }
        };
        assert_eq!(event.data["at"], cell);
        last_id = event.id;
    }
}

/// nginx with the shipped configuration, in front of these two ports.
async fn nginx_before(instances: [u16; 2], dir: &Path) -> (Neighbour, Client) {
    let port = free_port();
    let site = project_file("docs/deploy/nginx.conf")
        .replace(":8081", &format!(":{}", instances[0]))
        .replace(":8082", &format!(":{}", instances[1]))
        .replace("listen 80 ", &format!("listen 127.0.0.1:{port} "));
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {kind};"))
        .concat();
    let unprivileged = format!("daemon off; pid pid; http {{ access_log off; {temporary}");
    fs::write(dir.join("nginx.conf"), site.replace("http {", &unprivileged)).unwrap();
    let mut nginx = Command::new("nginx");
    nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(dir);
    (Neighbour::start(&mut nginx, port).await, Client::new(&format!("http://127.0.0.1:{port}")))
}

#[ignore = "needs nginx"]
#[actix_web::test]
async fn nginx_keeps_the_admin_api_closed_and_never_sends_a_post_twice() {
    let (server, dir) = (TestServer::with_flags(&WITH_KEY).await, scratch_dir());
    let port: u16 = server.address().rsplit(':').next().unwrap().parse().unwrap();
    // An instance that dies once it has read a request.
    let dying = TcpListener::bind("127.0.0.1:0").unwrap();
    let (_nginx, front) =
        nginx_before([dying.local_addr().unwrap().port(), port], dir.path()).await;
    std::thread::spawn(move || {
        dying.incoming().for_each(|stream| _ = stream.unwrap().read(&mut [0; 4096]));
    });
    let status = async |method, path| {
        front.with_token(ADMIN_KEY).request(method, path).send().await.unwrap().status().as_u16()
    };
    let mut statuses = Vec::new();
    until("one has met the dying instance", async || {
        statuses.push(status(Method::POST, "/v1/guests").await);
        statuses.len() == 100 || statuses.contains(&502)
    })
    .await;
    let made = server.database.sql("SELECT count(*) FROM players WHERE kind = 'guest'").await;
    assert_eq!((statuses.pop(), made), (Some(502), vec![statuses.len().to_string()]));

    assert_eq!(status(Method::GET, "/v1/rules").await, 200);
    for path in ["/admin/v1/players", "/%61dmin/v1/players", "//admin/v1/players"] {
        assert_eq!(status(Method::GET, path).await, 404, "{path}");
    }
}

#[ignore = "keeps a connection idle for over a minute and a half"]
#[actix_web::test]
async fn an_idle_connection_outlasts_a_routers() {
    let server = TestServer::start().await;
    let mut stream = TcpStream::connect(server.address()).unwrap();
    stream.write_all(b"GET /healthz HTTP/1.1\r\nhost: x\r\n\r\n").unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(95))).unwrap();
    let mut answer = Vec::new();
    assert_eq!(stream.read_to_end(&mut answer).unwrap_err().kind(), ErrorKind::WouldBlock);
    assert!(answer.starts_with(b"HTTP/1.1 200"));
}

#[ignore = "needs nginx"]
#[actix_web::test]
async fn behind_nginx_streams_work_and_a_rolling_restart_fails_no_request() {
    let (database, dir, ports) =
        (TestDatabase::new().await, scratch_dir(), [(); 2].map(|()| free_port()));
    let start = async |port: u16| {
        Process::start(
            program().env("DATABASE_URL", database.url()).arg(format!("--listen=127.0.0.1:{port}")),
        )
        .await
    };
    let mut instances = [start(ports[0]).await, start(ports[1]).await];
    let (_nginx, front) = nginx_before(ports, dir.path()).await;

    let (is_done, games) = (Cell::new(false), Cell::new(0));
    // More than nginx's default of 512 connections would hold.
    raise_file_limit();
    let watcher = front.with_session(front.post("/v1/guests", json!({})).await.created());
    drop(join_all((0..1200).map(|_| Events::open(&watcher, "/v1/me/events"))).await);

    let play = async |_| {
        while !is_done.get() {
            watched_game(&front).await;
            games.update(|games| games + 1);
        }
    };
    let roll = async {
        for index in [0, 1, 0, 1] {
            let played = games.get();
            until("games are under way", async || games.get() > played).await;
            assert!(instances[index].stop(Signal::SIGTERM).await.success());
            instances[index] = start(ports[index]).await;
        }
        is_done.set(true);
    };
    tokio::join!(join_all((0..4).map(play)), roll);
}

#[ignore = "needs PgBouncer 1.21 or later"]
#[actix_web::test]
async fn behind_pgbouncer_in_transaction_mode_games_and_streams_work() {
    let (database, dir, port) = (TestDatabase::new().await, scratch_dir(), free_port());
    let socket_dir = postgres().url().rsplit("host=").next().unwrap();
    let settings = format!(
        "[databases]\ngames = host={socket_dir} dbname={} user=hiddenfleet\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n\
         unix_socket_dir =\nauth_type = any\npool_mode = transaction\ndefault_pool_size = 2\nmax_prepared_statements = 200\n",
        database.name
    );
    fs::write(dir.path().join("pgbouncer.ini"), settings).unwrap();
    fs::set_permissions(dir.path(), PermissionsExt::from_mode(0o755)).unwrap();
    let mut pgbouncer = Command::new("pgbouncer");
    as_owner_of(postgres().data_dir(), pgbouncer.arg(dir.path().join("pgbouncer.ini")));
    let _pgbouncer = Neighbour::start(&mut pgbouncer, port).await;

    let pooled = format!("postgres://hiddenfleet@127.0.0.1:{port}/games");
    assert!(failure(program().args(["--database-url", &pooled])).contains("--direct-database-url"));
    let start = async || {
        Process::start(program().args([
            "--database-url",
            &pooled,
            "--direct-database-url",
            &database.url(),
        ]))
        .await
    };
    let servers = [start().await, start().await];
    join_all((0..8).map(async |n| watched_game(&servers[n % 2].anonymous()).await)).await;
    let battle = servers[0].battle().await;
    let events = battle.second.on(&servers[1]).events().await;
    database
        .sql("UPDATE games SET deadline = now(), check_at = now() WHERE end_reason IS NULL")
        .await;
    assert_eq!(events.rest().await.pop().unwrap().data["outcome"]["reason"], "timeout");
    assert!(servers.iter().all(|server| !server.log().contains("WARN")));
}

struct SmallDisk(PathBuf);

impl Drop for SmallDisk {
    fn drop(&mut self) {
        let _ = Command::new("umount").arg("--lazy").arg(&self.0).status();
    }
}

#[ignore = "needs root, to mount a small disk"]
#[actix_web::test]
async fn a_full_disk_gives_503_and_loses_nothing() {
    assert!(Uid::effective().is_root());
    let dir = scratch_dir();
    assert!(
        Command::new("mount")
            .args(["-t", "tmpfs", "-o", "size=100m", "tmpfs"])
            .arg(dir.path())
            .status()
            .unwrap()
            .success()
    );
    let _disk = SmallDisk(dir.path().to_owned());
    let mut server = Process::start(program().arg("--data-dir").arg(dir.path())).await;
    let battle = server.battle().await;
    let sql = connect(&server.private_url()).await.unwrap();
    let ballast = dir.path().join("ballast");
    fs::write(&ballast, vec![1; 100 << 20]).unwrap_err();

    // First the tables cannot grow, and then the write-ahead log cannot.
    until("a table is full", async || {
        server.anonymous().post("/v1/guests", json!({})).await.status == 503
    })
    .await;
    let mut acknowledged = Vec::new();
    for cell in ship_cells() {
        let reply = battle.first.try_fire(&cell).await;
        if reply.status == 503 {
            break;
        }
        acknowledged.push(reply.ok()["shot"].take());
        let _ = sql.batch_execute("SELECT pg_switch_wal()").await;
    }
    assert!((1..20).contains(&acknowledged.len()));

    fs::remove_file(ballast).unwrap();
    let history = eventually("it is back", async || {
        Some(battle.first.get("/shots").await).filter(|reply| reply.status == 200)
    })
    .await
    .ok();
    assert_eq!(items(&history)[..acknowledged.len()], acknowledged);
    assert_eq!(battle.first.win().await["game"]["shot_count"], 20);
    server.stop(Signal::SIGTERM).await;
}
