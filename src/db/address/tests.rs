use tokio_postgres::config::SslMode;

use super::*;

fn read(text: &str, variables: &[(&str, &str)]) -> anyhow::Result<Address> {
    Address::read(text, |name| Some(variables.iter().find(|(held, _)| *held == name)?.1.to_owned()))
}

#[test]
fn what_providers_hand_out_is_read() {
    for text in [
        "postgres://ana:p%40ss@db.example:6543/app?sslmode=require",
        "postgres://ana:p@ss@db.example:6543/app?sslmode=require",
        "postgresql://ana:p%40ss@db.example:6543/app?sslmode=require&channel_binding=require",
        "postgres://ana:p%40ss@db.example:6543/app?pgbouncer=true&sslmode=require&supa=base-pooler.x",
        "postgres://ana:p%40ss@db.example:6543/app?ssl=true",
        "postgres://ana:p%40ss@db.example:6543/app?sslaccept=strict",
        "postgres://db.example/app?port=6543&sslmode=require&user=ana&password=p@ss",
        "host=db.example port=6543 dbname=app user=ana password='p@ss' sslmode=require",
        "host = db.example\tport =6543\ndbname= 'app' user=ana password=p\\@ss sslmode = require",
        "host=db.example port=6543 dbname=app password=p@ss requiressl=1 target_session_attrs=primary \
         client_encoding=UTF8 keepalives_count=5 fallback_application_name=x sslcompression=0",
    ] {
        let address = read(text, &[]).unwrap();
        assert_eq!(address.to_string(), "database \"app\" at db.example:6543", "{text}");
        assert_eq!(address.config.get_password(), Some(b"p@ss".as_slice()), "{text}");
        assert_eq!((address.tls.mode, address.tls.fallback), (SslMode::Require, None), "{text}");
    }
}

#[test]
fn a_password_can_hold_anything() {
    for (text, password) in [
        ("postgres://ana:a/b@db/app?sslmode=disable", "a/b"),
        ("postgres://ana:a?b@db/app?sslmode=disable", "a?b"),
        (r"host=db dbname=app password='a \' sslmode=x \\'", r"a ' sslmode=x \"),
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
        ("postgres://ana:hunter2@db:port/app".to_owned(), "port"),
        ("host=db password='hunter2".to_owned(), "quote"),
        (with("sslmode=sure"), "sslmode"),
        (with("sslmode="), "sslmode"),
        (with("colour=red"), "colour"),
        (with("sslmode=verify-ca&sslrootcert=/no/such.crt"), "/no/such.crt"),
        (with("gssencmode=require"), "gssencmode"),
        (with("sslcrl=/revoked.pem"), "sslcrl"),
        (with("require_auth=scram-sha-256"), "require_auth"),
        (with("client_encoding=LATIN1"), "client_encoding"),
        (with("sslmode=disable&sslaccept=strict"), "sslaccept"),
        (with("sslnegotiation=direct"), "sslnegotiation"),
        (with("connect_timeout=soon"), "connect_timeout"),
    ] {
        let message = format!("{:#}", read(&text, &[]).err().unwrap());
        assert!(message.contains(cause) && !message.contains("hunter2"), "{message}");
    }
}

#[test]
fn variables_for_security_count_and_none_chooses_another_database() {
    for variable in [("PGSSLMODE", "require"), ("PGREQUIRESSL", "1")] {
        assert_eq!(read("host=db", &[variable]).unwrap().tls.mode, SslMode::Require);
    }
    assert_eq!(
        read("postgres://db?ssl=true", &[("PGSSLMODE", "disable")]).unwrap().tls.mode,
        SslMode::Require
    );
    for (name, value) in
        [("PGGSSENCMODE", "require"), ("PGSSLCRL", "/crl"), ("PGSSLCERTMODE", "require")]
    {
        assert!(read("host=db", &[(name, value)]).err().unwrap().to_string().contains(name));
    }
    assert!(read("host=db user=ana", &[("PGDATABASE", "other")]).is_err());
}

#[test]
fn asking_for_encryption_never_weakens_a_check_of_the_certificate() {
    let refusal = read("postgres://db?ssl=true&sslrootcert=/no/such.crt", &[]).err().unwrap();
    assert!(refusal.to_string().contains("/no/such.crt"));
    let refusal = read("postgres://db?ssl=true&sslrootcert=system", &[("PGSSLMODE", "verify-ca")]);
    assert!(refusal.err().unwrap().to_string().contains("needs sslmode=verify-full"));
    read("postgres://db?ssl=true&sslrootcert=system", &[]).unwrap();
}

#[test]
fn variables_that_have_no_bearing_stop_no_deployment_that_has_data() {
    let of_tls = [("PGSSLMODE", "verify-ca"), ("PGSSLROOTCERT", "/no"), ("PGSSLCRL", "/no")];
    assert_eq!(read("host=/run", &of_tls).unwrap().tls.mode, SslMode::Disable);
    assert!(read("host=/run,db", &of_tls).is_err());
}
