//! With no PostgreSQL and no conda client, the server downloads an archive. Here a proxy on
//! loopback stands in for its source, and the archive's programs call the installed ones.

use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use nix::sys::signal::Signal;
use rustls::pki_types::PrivateKeyDer;
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use sha2::{Digest, Sha256};

use crate::support::*;

const HOST: &str = "api.github.com";

/// `first` is what each program does before it calls the installed one.
fn archive(dir: &Path, first: &str) -> Vec<u8> {
    fs::create_dir_all(dir.join("build/bin")).unwrap();
    for name in ["postgres", "initdb"] {
        let script = dir.join("build/bin").join(name);
        let real = postgres().bin_dir().join(name);
        fs::write(&script, format!("#!/bin/sh\n{first}\nexec '{}' \"$@\"\n", real.display()))
            .unwrap();
        fs::set_permissions(script, PermissionsExt::from_mode(0o755)).unwrap();
    }
    Command::new("tar").args(["-czf", "-", "build"]).current_dir(dir).output().unwrap().stdout
}

fn release() -> Vec<u8> {
    let asset = |name: String| {
        let url = format!("https://{HOST}/{name}");
        json!({"url": url, "id": 1, "node_id": "", "name": name, "label": "", "content_type": "", "state": "", "size": 1, "browser_download_url": url})
    };
    let names = ["unknown-linux-gnu", "unknown-linux-musl", "apple-darwin"]
        .map(|system| format!("postgresql-18.7.0-{}-{system}.tar.gz", std::env::consts::ARCH));
    let assets: Vec<Value> =
        names.into_iter().flat_map(|name| [format!("{name}.sha256"), name]).map(asset).collect();
    let release = json!({"url": "", "assets_url": "", "upload_url": "", "html_url": "", "id": 1, "tag_name": "18.7.0", "name": "", "draft": false, "prerelease": false, "assets": assets});
    release.to_string().into_bytes()
}

fn request_line(stream: &mut impl Read) -> String {
    let lines =
        BufReader::new(stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    lines.collect::<Vec<_>>().first().cloned().unwrap_or_default()
}

fn answer(
    mut stream: TcpStream,
    tls: Arc<ServerConfig>,
    archive: &[u8],
    checksum: &str,
) -> io::Result<()> {
    request_line(&mut stream);
    stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
    let mut stream = StreamOwned::new(ServerConnection::new(tls).unwrap(), stream);
    let body = match request_line(&mut stream) {
        line if line.contains(".sha256") => checksum.into(),
        line if line.contains(".tar.gz") => archive.to_vec(),
        line if line.contains("/releases/tags/18.7.0") => release(),
        // So it finds nothing by paging through the releases.
        _ => b"[]".to_vec(),
    };
    write!(
        stream,
        "HTTP/1.1 200 OK\r\nconnection: close\r\ncontent-length: {}\r\n\r\n",
        body.len()
    )?;
    stream.write_all(&body)
}

/// The program, with nothing on `PATH` and every download sent to the stand-in.
fn downloading(dir: &Path, archive: Vec<u8>, checksum: String) -> Command {
    let certified = certify(HOST);
    fs::write(dir.join("authority.crt"), certified.authority_pem).unwrap();
    let key = PrivateKeyDer::Pkcs8(certified.key.serialize_der().into());
    #[expect(deprecated, reason = "the other provider needs CMake to build")]
    let tls = ServerConfig::builder_with_provider(rustls::crypto::ring::default_provider().into())
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![certified.certificate.der().clone()], key);
    let (tls, proxy) = (Arc::new(tls.unwrap()), TcpListener::bind("127.0.0.1:0").unwrap());
    let mut command = Command::new(program().get_program());
    command.env_clear().env("HTTPS_PROXY", format!("http://{}", proxy.local_addr().unwrap()));
    command.env("SSL_CERT_FILE", dir.join("authority.crt")).args([
        "--listen",
        "127.0.0.1:0",
        "--postgres-pinned",
    ]);
    command.arg("--data-dir").arg(dir.join("data")).arg("--cache-dir").arg(dir.join("cache"));
    std::thread::spawn(move || {
        proxy
            .incoming()
            .flatten()
            .for_each(|stream| drop(answer(stream, tls.clone(), &archive, &checksum)))
    });
    command
}

/// Elsewhere than on Linux, `SSL_CERT_FILE` does not choose whom to trust.
#[cfg_attr(not(target_os = "linux"), ignore)]
#[actix_web::test]
async fn the_archive_is_checked_installed_once_and_run() {
    let dir = scratch_dir();
    fs::set_permissions(dir.path(), PermissionsExt::from_mode(0o755)).unwrap();
    let lacking = archive(dir.path(), "echo 'error while loading shared libraries' >&2; exit 127");
    let checksum = hex::encode(Sha256::digest(&lacking));
    let message = downloading(dir.path(), lacking, checksum).output().unwrap().stderr;
    assert!(String::from_utf8(message).unwrap().contains("needs libxml2.so.2"));

    let archive = archive(dir.path(), "");

    let refused = downloading(dir.path(), archive.clone(), "0".repeat(64)).output().unwrap();
    let message = String::from_utf8(refused.stderr).unwrap();
    assert_eq!(refused.status.code(), Some(1));
    assert!(
        ["hash", "apt install", "brew install", "DATABASE_URL"]
            .iter()
            .all(|part| message.contains(part)),
        "{message}"
    );

    let checksum = hex::encode(Sha256::digest(&archive));
    for first_run in [true, false] {
        let mut server =
            Process::start(&mut downloading(dir.path(), archive.clone(), checksum.clone())).await;
        server.battle().await.first.fire("A-1").await;
        assert_eq!(server.log().contains("Getting PostgreSQL"), first_run);
        server.stop(Signal::SIGTERM).await;
    }
}
