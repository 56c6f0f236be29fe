//! `--push` and its files.

use std::fs;

use crate::support::*;

#[actix_web::test]
async fn a_file_names_other_files_beside_it_and_the_teams_texts_go_before_ours() {
    let (services, dir) = (PushServices::start().await, scratch_dir());
    let as_notepad_saves = |name: &str, text: &str| {
        fs::write(dir.path().join(name), format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap()
    };
    let mut setting = services.setting(0);
    let mut swap =
        |pointer, name: &str| std::mem::replace(setting.pointer_mut(pointer).unwrap(), name.into());
    as_notepad_saves("firebase.json", &swap("/fcm/service_account", "firebase.json").to_string());
    as_notepad_saves("AuthKey.p8", text(&swap("/apns/key", "AuthKey.p8")));
    setting["texts"] = "texts/".into();
    as_notepad_saves("push.json", &format!("{setting:#}"));
    fs::create_dir(dir.path().join("texts")).unwrap();
    as_notepad_saves("texts/pt_BR.JSON", r#"{"challenged": "{opponent} desafia você"}"#);
    as_notepad_saves("texts/es.json", r#"{"won": "¡Victoria!"}"#);
    as_notepad_saves("texts/en.json", r#"{"challenged": "Battle stations: {opponent}"}"#);
    as_notepad_saves("texts/._en.json", "not JSON");
    as_notepad_saves("texts/README.md", "not JSON");

    let file = dir.path().join("push.json");
    let server =
        TestServer::with_flags(&[&WITH_KEY[..], &["--push", file.to_str().unwrap()]].concat())
            .await;
    assert!(server.banner().contains("Push  fcm, apns, web\n"));
    let mut ana = server.anonymous();
    for (service, token, locale) in
        [(Service::Fcm, "a1", "pt-br"), (Service::Apns, "a2", "es"), (Service::Web, "a3", "pt-PT")]
    {
        ana = server.member("ana").await;
        services.register(&ana, service, token, locale).await;
    }
    let ben = server.guest().await;
    ben.put("/v1/me/profile", json!({"display_name": "<b>\"{opponent}\""})).await.ok();
    ben.post("/v1/games", json!({"opponent": ana.id()})).await.created();
    assert_eq!(
        services.texts(&server).await,
        [
            "a1: <b>\"{opponent}\" desafia você",
            "a2: <b>\"{opponent}\" te reta",
            "a3: Battle stations: <b>\"{opponent}\"",
        ]
    );
}

#[actix_web::test]
async fn a_wrong_setting_key_or_file_stops_the_start_with_the_cause_and_shows_no_key() {
    let good = PushServices::start().await.setting(20);
    let (rsa, apple) = (&good["fcm"]["service_account"]["private_key"], &good["apns"]["key"]);
    let changed = |pointer: &str, value: Value| {
        let mut setting = good.clone();
        *setting.pointer_mut(pointer).unwrap() = value;
        setting.to_string()
    };
    let dir = scratch_dir();
    let texts = |name: &str, file: &str, content: &str| {
        let texts = dir.path().join(name);
        fs::create_dir(&texts).unwrap();
        fs::write(texts.join(file), content).unwrap();
        json!({"texts": texts}).to_string()
    };
    let bare_key: String = text(apple).lines().filter(|line| !line.starts_with('-')).collect();
    let too_long = json!({"won": format!("w{}", " ".repeat(200))}).to_string();
    for (setting, cause) in [
        ("nowhere.json".to_owned(), "cannot read nowhere.json"),
        (format!("'{good}'"), "cannot read a file of that name"),
        ("{fcm: 1}".to_owned(), "it is not JSON"),
        ("[]".to_owned(), "it must be a JSON object"),
        (r#"{"gcm": {}}"#.to_owned(), "unknown field `gcm`"),
        (
            changed("/delay_seconds", 3601.into()),
            "`delay_seconds` is a whole number from 0 to 3600",
        ),
        (changed("/delay_seconds", "20".into()), "with no quotes"),
        (changed("/apns", apple.clone()), "`apns`: expected an object with a key"),
        (changed("/apns/key", "AuthKey.p8".into()), "`apns`: cannot read AuthKey.p8"),
        (changed("/apns/key", bare_key.clone().into()), "`apns`: cannot read a file of that name"),
        (changed("/apns/key", rsa.clone()), "`key` is not a .p8 key"),
        (changed("/apns/key_id", "AuthKey_1.p8".into()), "`key_id` has only letters"),
        (changed("/apns/topic", "my app".into()), "`topic` is the app's bundle id"),
        (changed("/apns/url", "http://example.com".into()), "`url`: it must be https"),
        (
            changed("/fcm/service_account", json!({"project_info": {}})),
            "missing field `project_id`",
        ),
        (changed("/fcm/service_account/private_key", apple.clone()), "is not an RSA key"),
        (changed("/fcm/service_account/token_uri", "http://example.com".into()), "`token_uri`"),
        (changed("/web/contact", "mailto:me@localhost".into()), "`contact`: it must be a mailto:"),
        (changed("/web/also_to", json!(["example.com"])), "`also_to`: it is not a URL"),
        (texts("none", "en.txt", "{}"), "has no file such as en.json"),
        (texts("name", "english.json", "{}"), "is not named for a language"),
        (texts("key", "en.json", r#"{"turn": "Go"}"#), "en.json: unknown variant `turn`"),
        (texts("slot", "en.json", r#"{"won": "{name}"}"#), "`won`: its only placeholder"),
        (texts("long", "en.json", &too_long), "`won`: it must have 1 to 200 characters"),
    ] {
        let message = failure(program().env("HIDDENFLEET_PUSH", setting));
        assert!(message.contains("cannot use --push") && message.contains(cause), "{message}");
        assert!(
            !message.contains("PRIVATE KEY") && !message.contains(&bare_key[48..80]),
            "{message}"
        );
    }
}
