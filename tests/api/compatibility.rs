//! What a release stored still opens, and what was written against it still works. Each release has
//! a directory in `tests/releases`, which is never changed.

use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::support::*;

fn releases() -> Vec<PathBuf> {
    let releases: Vec<_> = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(!releases.is_empty());
    releases
}

fn read(file: PathBuf) -> Value {
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

/// Later versions may add fields.
pub fn holds_all_of(now: &Value, then: &Value, except: &[&str]) -> bool {
    match then {
        Value::Object(fields) => fields.iter().all(|(name, field)| {
            except.contains(&name.as_str()) || holds_all_of(&now[name], field, except)
        }),
        Value::Array(list) => {
            list.len() == items(now).len()
                && items(now).iter().zip(list).all(|(now, then)| holds_all_of(now, then, except))
        }
        _ => now == then,
    }
}

#[actix_web::test]
async fn a_releases_data_opens_whole_and_plays_on() {
    for release in releases() {
        let database = TestDatabase::new().await;
        database.sql(&fs::read_to_string(release.join("dump.sql")).unwrap()).await;
        opens_whole_and_plays_on(&release, database).await;
    }
}

/// `backups` makes the first release's, which are archives of the installed `pg_dump`.
#[actix_web::test]
async fn a_releases_backup_restores_whole() {
    for release in releases().into_iter().filter(|release| !release.ends_with("0.1")) {
        let database = TestDatabase::new().await;
        succeeds(backup_command("restore", &release.join("backup"), &database.url())).await;
        opens_whole_and_plays_on(&release, database).await;
    }
}

async fn opens_whole_and_plays_on(release: &Path, database: TestDatabase) {
    let server = TestServer::on(Rc::new(database), &WITH_KEY).await;
    let found = server.team().get("/admin/v1/players?q=an").await.ok();
    assert_eq!(pluck(&found, "username"), ["Ana"]);
    let before = server.team().get("/admin/v1/retention?from=2020-01-01&to=2020-01-01").await.ok();
    let counted_retention = !release.ends_with("0.1") && !release.ends_with("0.2");
    assert_eq!(before["items"][0].get("day_1").is_some(), counted_retention, "{before}");
    assert_eq!(before["items"][0]["new_players"], 0);
    let log_in = async |name| {
        server.anonymous().with_session(server.anonymous().log_in(name, PASSWORD).await.created())
    };
    let (ana, ben) = (log_in("Ana").await, log_in("Ben").await);

    let (then, now) = (read(release.join("export.json")), ana.get("/v1/me/export").await.ok());
    // Deadlines, and with them versions, move with the time given back.
    let moved = ["deadline", "version", "updated_at", "online", "watch_code"];
    let is_kept = |name: &str| !["sessions", "last_seen_at"].contains(&name);
    for (name, part) in then.as_object().unwrap().iter().filter(|(name, _)| is_kept(name)) {
        assert!(holds_all_of(&now[name], part, &moved), "{name} of {release:?}: {}", now[name]);
    }
    let games = pluck(&then["games"], "game");
    for status in ["waiting", "placing", "playing", "finished", "cancelled"] {
        assert!(games.iter().any(|game| game["status"] == status));
    }
    for game in games.iter().filter(|game| game["status"] != "cancelled") {
        let seat = Seat::new(&ana, game);
        if game["status"] == "waiting" {
            ben.accept(game).await.ok();
        }
        if game["status"] == "waiting" || game["status"] == "placing" {
            join_all([&seat, &Seat::new(&ben, game)].map(Seat::place_usual)).await;
        }
        if game["status"] != "finished" {
            let at = unknown_cell(&seat.view().await);
            match game.get("ahead") {
                Some(_) => seat.fire_ahead(&at).await,
                None => seat.fire(&at).await,
            };
            seat.ask("resign").await.ok();
        }
        hiddenfleet::verify::verify(seat.get("/record").await.text.as_bytes()).unwrap();
    }
}

#[test]
fn a_releases_records_still_verify() {
    for release in releases() {
        for (name, said) in
            [("record.json", "names no bot"), ("bot-record.json", "hard bot's shots followed")]
        {
            assert!(hiddenfleet::verify::verify_file(&release.join(name)).unwrap().contains(said));
        }
    }
}

/// The release's own server played them, until each bot had cleared a fleet.
#[test]
fn a_releases_bots_fire_the_shots_that_they_fired_then() {
    for release in releases() {
        let mut levels = Vec::new();
        for record in fs::read_to_string(release.join("bot-games.jsonl")).unwrap().lines() {
            let said = hiddenfleet::verify::verify(record.as_bytes()).unwrap();
            assert!(said.contains("bot's shots followed"), "{said}");
            levels.push(serde_json::from_str::<Value>(record).unwrap()["bot"]["level"].take());
        }
        levels.dedup();
        assert_eq!(levels, ["easy", "medium", "hard"]);
    }
}

/// The places where `new` would break a client of `old`. All that was there must stay. Only prose may
/// change, and only fields and routes that nobody has to use may be added.
fn breaks(documents: [&Value; 2], old: &Value, new: &Value, place: &str, found: &mut Vec<String>) {
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let is_prose = |key: &str| {
        !place.ends_with("/properties")
            && ["description", "summary", "example", "examples", "info", "links"].contains(&key)
    };
    match (old, place.rsplit('/').next().unwrap()) {
        (Value::Object(fields), _) => {
            fields.iter().filter(|(key, _)| !is_prose(key)).for_each(|(key, field)| {
                breaks(documents, field, &new[key], &format!("{place}/{key}"), found)
            });
            let is_input = fields.get("additionalProperties") == Some(&json!(false));
            let demands = [
                "required",
                "minimum",
                "maximum",
                "minLength",
                "maxLength",
                "pattern",
                "enum",
                "security",
                "requestBody",
            ];
            let mut added = demands.iter().filter(|&&key| {
                !fields.contains_key(key)
                    && new
                        .get(key)
                        .is_some_and(|demand| key != "requestBody" || demand["required"] == true)
                    && !place.ends_with("/properties")
            });
            if added.next().is_some()
                || is_input && list(&new["required"]).len() > list(&old["required"]).len()
            {
                found.push(format!("{place} demands more"));
            }
        }
        (Value::Array(parameters), "parameters") => {
            let named = |list: &[Value], name: &Value| {
                list.iter()
                    .find(|parameter| parameter["name"] == *name)
                    .cloned()
                    .unwrap_or_default()
            };
            parameters.iter().for_each(|old| {
                breaks(
                    documents,
                    old,
                    &named(&list(new), &old["name"]),
                    &format!("{place}/{}", old["name"]),
                    found,
                )
            });
            let is_new_demand =
                |new: &Value| new["required"] == true && named(parameters, &new["name"]).is_null();
            found.extend(
                list(new).iter().any(is_new_demand).then(|| format!("{place} demands more")),
            );
        }
        (Value::Array(values), "required" | "x-codes" | "tags")
            if values.iter().all(|value| list(new).contains(value) || value.is_object()) => {}
        (Value::Number(_), "maximum") if new.as_f64() >= old.as_f64() => {}
        _ if old == new => {}
        // A body can move to a schema of another name that takes all that the old one did.
        (_, "$ref") if place.contains("/requestBody/") && new.is_string() => {
            let [old, new] =
                [0, 1].map(|it| documents[it].pointer(&text([old, new][it])[1..]).unwrap());
            breaks(documents, old, new, place.trim_end_matches("/$ref"), found)
        }
        _ => found.push(format!("{place} was {old} and is {new}")),
    }
}

fn all_breaks(old: &Value, new: &Value) -> Vec<String> {
    let mut found = Vec::new();
    breaks([old, new], old, new, "", &mut found);
    found
}

#[test]
fn the_document_breaks_no_client_of_a_release() {
    for release in releases() {
        assert_eq!(all_breaks(&read(release.join("openapi.json")), document()), [""; 0]);
        if !release.ends_with("0.1") {
            assert_eq!(all_breaks(&read(release.join("admin.json")), admin_document()), [""; 0]);
        }
    }
}

#[test]
fn breaking_changes_are_told_from_additions() {
    for (parent, key, value, is_break) in [
        ("/paths", "/v1/me", json!({}), true),
        ("/paths", "/v1/new", json!({}), false),
        ("/paths/~1v1~1guests/post", "requestBody", json!({"content": {}}), false),
        ("/paths/~1v1~1guests/post", "requestBody", json!({"content": {}, "required": true}), true),
        ("/paths/~1v1~1me/get", "operationId", json!("who_am_i"), true),
        (
            "/paths/~1v1~1sessions/post/requestBody/content/application~1json/schema",
            "$ref",
            json!("#/components/schemas/Device"),
            true,
        ),
        ("/paths/~1v1~1me/get", "summary", json!("Who am I?"), false),
        ("/components/schemas/Game/properties", "version", json!({"type": "string"}), true),
        ("/components/schemas/Game/properties", "weather", json!({"type": "string"}), false),
        ("/components/schemas/Game", "required", json!(["id"]), true),
        (
            "/components/schemas/GameStatus",
            "enum",
            json!(["waiting", "placing", "playing", "finished", "cancelled", "paused"]),
            true,
        ),
        ("/components/schemas/ShotRequest", "required", json!(["at", "expected_version"]), true),
        ("/components/schemas/ShipInput/properties/size", "maximum", json!(6), false),
        ("/components/schemas/ShipInput/properties/size", "maximum", json!(3), true),
        ("/components/schemas/ShotRequest/properties/at", "maxLength", json!(4), true),
    ] {
        let mut changed = document().clone();
        changed.pointer_mut(parent).unwrap()[key] = value;
        assert_eq!(!all_breaks(document(), &changed).is_empty(), is_break, "{parent} {key}");
    }
}
