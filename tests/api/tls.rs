//! What each `sslmode` checks, against a real PostgreSQL that demands TLS.

use std::fs;
use std::path::Path;

use crate::support::*;

async fn demand_tls(
    cluster: &mut Cluster,
    certificate: impl AsRef<[u8]>,
    key: impl AsRef<[u8]>,
    flags: &[&str],
) {
    cluster.write("server.crt", certificate);
    cluster.write("server.key", key);
    cluster.write("pg_hba.conf", "hostssl all all 127.0.0.1/32 trust");
    cluster.start(&[&["-l"], flags].concat()).await;
}

fn url(cluster: &Cluster, host: &str, mode: &str, root: Option<&Path>) -> String {
    let root = root.map(|file| format!("&sslrootcert={}", file.display())).unwrap_or_default();
    format!("postgres://hiddenfleet@{host}:{}/postgres?sslmode={mode}{root}", cluster.port)
}

/// What `migrate` prints if it fails.
fn refusal(url: &str) -> Option<String> {
    let mut migrate = program();
    let output = migrate.env("HOME", "/nowhere").args(["migrate", "--database-url", url]).output();
    let output = output.unwrap();
    (!output.status.success()).then(|| String::from_utf8(output.stderr).unwrap())
}

fn connects(url: &str) -> bool {
    refusal(url).is_none()
}

#[actix_web::test]
async fn each_sslmode_checks_what_libpq_does() {
    let (dir, mut cluster, certified) = (scratch_dir(), Cluster::create(), certify("localhost"));
    let (ours, theirs) = (dir.path().join("ours.crt"), dir.path().join("theirs.crt"));
    fs::write(&ours, certified.authority_pem).unwrap();
    fs::write(&theirs, certify("localhost").authority_pem).unwrap();
    demand_tls(&mut cluster, certified.certificate.pem(), certified.key.serialize_pem(), &[]).await;

    let (ours, theirs) = (Some(ours.as_path()), Some(theirs.as_path()));
    for (host, mode, root, works) in [
        ("localhost", "disable", None, false),
        ("localhost", "allow", None, true),
        ("localhost", "prefer", None, true),
        ("localhost", "prefer", theirs, false),
        ("localhost", "require", theirs, false),
        ("127.0.0.1", "verify-ca", ours, true),
        ("127.0.0.1", "verify-ca", theirs, false),
        ("127.0.0.1", "verify-full", ours, false),
        ("localhost", "verify-full", theirs, false),
        ("localhost", "verify-full", None, false),
        ("localhost", "require&sslaccept=strict", theirs, false),
    ] {
        assert_eq!(connects(&url(&cluster, host, mode, root)), works, "{host} {mode} {root:?}");
    }
    let server = Process::start(
        program().env("DATABASE_URL", url(&cluster, "localhost", "verify-full", ours)),
    )
    .await;
    assert_eq!(server.battle().await.first.win().await["game"]["status"], "finished");

    let mut backup = program();
    backup
        .env("HOME", "/nowhere")
        .env("SSL_CERT_FILE", ours.unwrap())
        .arg("backup")
        .arg(dir.path().join("backup"));
    backup.args(["--database-url", &url(&cluster, "localhost", "verify-full", None)]);
    succeeds(backup).await;
}

fn certificate_file(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/certificates").join(name)
}

/// `tests/certificates/make` says what each is.
#[actix_web::test]
async fn a_certificate_that_rustls_refuses_is_refused_with_the_cause() {
    let mut cluster = Cluster::create();
    let read = |name: &str| fs::read(certificate_file(name)).unwrap();
    let (version, authority) = (Some("UnsupportedCertVersion"), Some("CaUsedAsEndEntity"));
    // The causes under `prefer`, `require`, `verify-ca` and `verify-full`.
    for (name, root, tls_version, causes) in [
        ("alternative-name", "root", "1.2", [None; 4]),
        (
            "alternative-name",
            "impostor",
            "1.3",
            [None, None, Some("BadSignature"), Some("BadSignature")],
        ),
        ("common-name", "root", "1.3", [None, None, None, Some("not valid for name")]),
        ("self-signed", "self-signed", "1.2", [None, None, authority, authority]),
        ("version-1", "root", "1.3", [version; 4]),
    ] {
        let most = format!("--ssl_max_protocol_version=TLSv{tls_version}");
        demand_tls(&mut cluster, read(&format!("{name}.crt")), read("server.key"), &[&most]).await;
        let root = certificate_file(&format!("{root}.crt"));
        for (mode, cause) in
            ["prefer", "require", "verify-ca", "verify-full"].into_iter().zip(causes)
        {
            let root = mode.starts_with("verify").then_some(root.as_path());
            match (refusal(&url(&cluster, "localhost", mode, root)), cause) {
                (Some(message), Some(cause)) => assert!(message.contains(cause), "{message}"),
                outcome => assert_eq!(outcome, (None, None), "{name}, {mode}"),
            }
        }
    }
}

#[actix_web::test]
async fn a_refused_certificate_never_leads_to_a_connection_without_tls() {
    let mut cluster = Cluster::create();
    cluster.write("server.crt", fs::read(certificate_file("alternative-name.crt")).unwrap());
    cluster.write("server.key", fs::read(certificate_file("server.key")).unwrap());
    cluster.start(&["-l"]).await;
    let impostor = certificate_file("impostor.crt");
    assert!(connects(&url(&cluster, "localhost", "disable", None)));
    assert!(!connects(&url(&cluster, "localhost", "prefer", Some(&impostor))));
}

#[actix_web::test]
async fn a_clients_own_certificate_is_sent() {
    let mut cluster = Cluster::create();
    let read = |name: &str| fs::read(certificate_file(name)).unwrap();
    cluster.write("root.crt", read("root.crt"));
    let flags = ["--ssl_ca_file=root.crt"];
    demand_tls(&mut cluster, read("alternative-name.crt"), read("server.key"), &flags).await;
    cluster.write("pg_hba.conf", "hostssl all all 127.0.0.1/32 trust clientcert=verify-ca");
    cluster.start(&[&["-l"], &flags[..]].concat()).await;

    let plain = url(&cluster, "localhost", "require", None);
    let [certificate, key] =
        ["version-1.crt", "server.key"].map(|name| certificate_file(name).display().to_string());
    let certified = format!("{plain}&sslcert={certificate}&sslkey={key}");
    assert!(!connects(&plain) && connects(&certified));
}

#[test]
fn a_list_of_revoked_certificates_is_refused() {
    let home = scratch_dir();
    fs::create_dir(home.path().join(".postgresql")).unwrap();
    fs::write(home.path().join(".postgresql/root.crl"), "").unwrap();
    let root = certificate_file("root.crt");
    let url = format!("postgres://127.0.0.1:{}?sslrootcert={}", free_port(), root.display());
    let refusal = failure(program().env("HOME", home.path()).args(["--database-url", &url]));
    assert!(refusal.contains("root.crl"));
}
