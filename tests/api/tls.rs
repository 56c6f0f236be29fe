//! `sslmode` means what it means in libpq, against a real PostgreSQL that demands TLS.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

use std::path::Path;
use std::process::{Child, Command, Stdio};

use crate::support::*;

struct TlsPostgres(Child);

impl TlsPostgres {
    /// Takes over the data that the program makes in `dir`.
    fn start(dir: &Path, port: u16, authority_file: &Path) -> Self {
        let mut migrate = program();
        migrate.env_remove("HIDDENFLEET_POSTGRES_PINNED").arg("migrate").arg("--data-dir").arg(dir);
        assert!(
            migrate
                .arg("--postgres-bin")
                .arg(postgres().bin_dir())
                .output()
                .unwrap()
                .status
                .success()
        );
        let data = dir.join("postgres");
        let owner = fs::metadata(&data).unwrap();
        let certified = certify("localhost");
        fs::write(authority_file, certified.authority_pem).unwrap();
        for (name, content) in [
            ("server.crt", certified.certificate.pem()),
            ("server.key", certified.key.serialize_pem()),
            ("pg_hba.conf", "hostssl all all 127.0.0.1/32 trust".to_owned()),
        ] {
            fs::write(data.join(name), content).unwrap();
            fs::set_permissions(data.join(name), PermissionsExt::from_mode(0o600)).unwrap();
            chown(data.join(name), Some(owner.uid()), None).unwrap();
        }
        let mut postgres = Command::new(postgres().bin_dir().join("postgres"));
        postgres.arg("-D").arg(data).args([
            "-l",
            "-k",
            "",
            "-h",
            "127.0.0.1",
            "-p",
            &port.to_string(),
        ]);
        as_owner_of(dir, &mut postgres);
        Self(postgres.env("LC_ALL", "C").stderr(Stdio::null()).spawn().unwrap())
    }
}

impl Drop for TlsPostgres {
    fn drop(&mut self) {
        let _ = nix::sys::signal::kill(
            nix::unistd::Pid::from_raw(self.0.id().cast_signed()),
            nix::sys::signal::SIGINT,
        );
        let _ = self.0.wait();
    }
}

#[actix_web::test]
async fn each_sslmode_checks_what_libpq_does() {
    let (dir, port) = (scratch_dir(), free_port());
    let (ours, theirs) = (dir.path().join("ours.crt"), dir.path().join("theirs.crt"));
    fs::write(&theirs, certify("localhost").authority_pem).unwrap();
    let _postgres = TlsPostgres::start(dir.path(), port, &ours);
    let url = |host: &str, mode: &str, root: Option<&Path>| {
        let root = root.map(|file| format!("&sslrootcert={}", file.display())).unwrap_or_default();
        format!("postgres://hiddenfleet@{host}:{port}/postgres?sslmode={mode}{root}")
    };
    let connects = |url: &str| {
        program()
            .env("HOME", dir.path())
            .args(["migrate", "--database-url", url])
            .output()
            .unwrap()
            .status
            .success()
    };
    until("PostgreSQL is up", async || connects(&url("127.0.0.1", "require", None))).await;

    let (ours, theirs) = (Some(ours.as_path()), Some(theirs.as_path()));
    for (host, mode, root, works) in [
        ("localhost", "disable", None, false),
        ("localhost", "allow", None, true),
        ("localhost", "prefer", None, true),
        ("localhost", "require", theirs, false),
        ("127.0.0.1", "verify-ca", ours, true),
        ("127.0.0.1", "verify-ca", theirs, false),
        ("127.0.0.1", "verify-full", ours, false),
        ("localhost", "verify-full", theirs, false),
        ("localhost", "verify-full", None, false),
    ] {
        assert_eq!(connects(&url(host, mode, root)), works, "{host} {mode} {root:?}");
    }
    let server =
        Process::start(program().env("DATABASE_URL", url("localhost", "verify-full", ours))).await;
    assert_eq!(server.battle().await.first.win().await["game"]["status"], "finished");
}
