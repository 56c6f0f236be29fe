use tokio_postgres::config::SslMode;

use super::*;

fn read(text: &str, variables: &[(&str, &str)]) -> anyhow::Result<Address> {
    Address::read(text, |name| Some(variables.iter().find(|(held, _)| *held == name)?.1.to_owned()))
}

fn refusal(text: &str, variables: &[(&str, &str)]) -> String {
    format!("{:#}", read(text, variables).err().expect(text))
}

#[test]
fn what_providers_hand_out_is_read() {
    for text in [
        "postgres://ana:p%40ss@db.example:6543/app?sslmode=require",
        "postgresql://ana:p%40ss@db.example:6543/app?sslmode=require&channel_binding=require",
        "postgres://ana:p%40ss@db.example:6543/app?pgbouncer=true&sslmode=require&supa=base-pooler.x",
        "postgres://ana:p%40ss@db.example:6543/app?ssl=true",
        "postgres://ana:p%40ss@db.example:6543/app?sslmode=disable&sslmode=require",
        "postgres://db.example/app?port=6543&sslmode=require&user=ana&password=p@ss",
        "host=db.example port=6543 dbname=app user=ana password='p@ss' sslmode=require",
        "host = db.example\tport =6543\ndbname= 'app' user=ana password=p\\@ss sslmode = require",
        "host=db.example port=6543 dbname=app user=ana password=p@ss sslmode=require \
         target_session_attrs=primary client_encoding=UTF8 keepalives_count=5 gssencmode=disable",
    ] {
        let address = read(text, &[]).unwrap();
        assert_eq!(address.to_string(), "database \"app\" at db.example:6543", "{text}");
        let config = address.config;
        assert_eq!(
            (config.get_user(), config.get_password(), config.get_ssl_mode()),
            (Some("ana"), Some(b"p@ss".as_slice()), SslMode::Require),
            "{text}"
        );
    }
}

#[test]
fn a_password_can_hold_anything() {
    for (text, password) in [
        ("postgres://ana:a/b=@db/app?sslmode=disable", "a/b="),
        ("postgres://ana:a?b@db/app?sslmode=disable", "a?b"),
        (r"host=db dbname=app password='a \' sslmode=x&%41, \\'", r"a ' sslmode=x&%41, \"),
    ] {
        let address = read(text, &[]).unwrap();
        assert_eq!(address.config.get_password(), Some(password.as_bytes()));
        assert_eq!(address.to_string(), "database \"app\" at db:5432");
    }
}

#[test]
fn hosts_and_ports_are_paired() {
    for (text, servers) in [
        ("postgres://a:1,b,[::1]:3/app", "a:1 or b:5432 or ::1:3"),
        ("host=a,b port=7 dbname=app", "a:7 or b:7"),
        ("postgres:///app?host=a,b&port=1,2", "a:1 or b:2"),
        ("postgres:///app?host=/one%2Cdirectory", "/one,directory"),
        ("postgres://localhost/app?host=/cloudsql/x", "/cloudsql/x"),
        ("hostaddr=10.0.0.1 dbname=app", "10.0.0.1:5432"),
        ("dbname=app", "/var/run/postgresql or /tmp"),
    ] {
        assert_eq!(read(text, &[]).unwrap().to_string(), format!("database \"app\" at {servers}"));
    }
}

#[test]
fn a_wrong_setting_is_refused_by_name_and_without_the_password() {
    let with = |query: &str| format!("postgres://ana:hunter2@db/app?{query}");
    for (text, cause) in [
        ("mysql://ana:hunter2@db/app?a=b".to_owned(), "postgres://"),
        ("postgres://ana:p@hunter2@db/app".to_owned(), "%40"),
        ("postgres://ana:hunter2@db:port/app".to_owned(), "port"),
        ("host=db password='hunter2".to_owned(), "quote"),
        ("host=a,b,c port=1,2".to_owned(), "`port`"),
        ("host=a host=b".to_owned(), "`host`"),
        (with("host=other"), "`host`"),
        (with("sslmode=verify-ca&sslrootcert=/no/such.crt"), "/no/such.crt"),
        (with("sslmode=verify-ca&sslrootcert=/dev/zero"), "2 MiB"),
    ] {
        let message = refusal(&text, &[]);
        assert!(message.contains(cause) && !message.contains("hunter2"), "{message}");
    }
    for setting in [
        "sslmode=sure",
        "sslmode=",
        "schema=",
        "colour=red",
        "ssl=yes",
        "gssencmode=require",
        "sslcrl=/revoked.pem",
        "sslsni=0",
        "ssl_min_protocol_version=TLSv1.3",
        "require_auth=scram-sha-256",
        "client_encoding=LATIN1",
        "connect_timeout=soon",
        "connection_limit=1",
        "pool_timeout=10",
    ] {
        let (message, name) = (refusal(&with(setting), &[]), setting.split_once('=').unwrap().0);
        assert!(
            message.contains(&format!("`{name}`")) && !message.contains("hunter2"),
            "{message}"
        );
    }
}

#[test]
fn a_variable_counts_or_is_refused_unless_the_url_overrides_it() {
    let variables = [("PGSSLMODE", "require"), ("PGPASSWORD", "p&ss"), ("PGSSLCRL", "")];
    let config = read("host=db", &variables).unwrap().config;
    assert_eq!(config.get_ssl_mode(), SslMode::Require);
    assert_eq!(config.get_password(), Some(b"p&ss".as_slice()));
    for (name, value) in [
        ("PGGSSENCMODE", "require"),
        ("PGSSLCRL", "/crl"),
        ("PGSSLCERTMODE", "require"),
        ("PGCONNECT_TIMEOUT", "5s"),
        ("PGDATABASE", "other"),
        ("PGOPTIONS", "-csearch_path=other"),
        ("PGPORT", "6543"),
    ] {
        assert!(refusal("host=db", &[(name, value)]).contains(name));
    }
    let overridden =
        ["PGHOST", "PGPORT", "PGDATABASE", "PGUSER", "PGPASSWORD"].map(|name| (name, "7"));
    let address = read("postgres://ana:own@db:1/app", &overridden).unwrap();
    assert_eq!(address.to_string(), "database \"app\" at db:1");
    assert_eq!(address.config.get_password(), Some(b"own".as_slice()));
}

#[test]
fn asking_for_encryption_never_weakens_a_check_of_the_certificate() {
    let config = read("postgres://db?ssl=true", &[("PGSSLMODE", "disable")]).unwrap().config;
    assert_eq!(config.get_ssl_mode(), SslMode::Require);
    assert!(
        refusal("postgres://db?ssl=true&sslrootcert=/no/such.crt", &[]).contains("/no/such.crt")
    );
    let message =
        refusal("postgres://db?ssl=true&sslrootcert=system", &[("PGSSLMODE", "verify-ca")]);
    assert!(message.contains("needs sslmode=verify-full"));
}

#[test]
fn a_socket_needs_no_certificates() {
    let of_tls = [("PGSSLMODE", "verify-ca"), ("PGSSLROOTCERT", "/no")];
    assert_eq!(read("host=/run", &of_tls).unwrap().config.get_ssl_mode(), SslMode::Disable);
    assert!(refusal("host=/run,db", &of_tls).contains("cannot read /no"));
}
