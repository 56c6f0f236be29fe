//! What real client stacks send, and need to be told.

use std::time::Instant;

use crate::records::verify;
use crate::support::*;

#[actix_web::test]
async fn an_optional_field_that_is_empty_or_zero_is_absent_and_a_required_one_is_not() {
    let server = TestServer::start().await;
    let ana = server.guest().await.with_header("idempotency-key", "");
    let unset = json!({"opponent": "", "bot": "Easy", "turn_seconds": 0, "first_shot": ""});
    let game = ana.post("/v1/games", unset).await.created();
    assert_eq!((&game["bot"], &game["turn_seconds"]), (&json!("easy"), &json!(259_200)));
    assert_eq!(
        ana.seek(json!({"turn_seconds": 0.0, "rated": false})).await["turn_seconds"],
        259_200
    );

    let mut ships = ana.get("/v1/fleets/random").await.ok()["ships"].take();
    ships[9] = json!({"at": ships[9]["at"], "size": 1.0, "direction": "", "kind": "", "cells": [], "sunk": false});
    let fleet = json!({"ships": ships, "grid": [], "auto": false, "expected_version": 0});
    let seat = Seat::new(&ana, &game);
    seat.place(fleet).await.ok();
    seat.post("/shots", json!({"at": "", "expected_version": 0}))
        .await
        .refused("invalid_coordinate");
    ana.post("/v1/games", json!({"oponent": ""})).await.invalid("oponent");
    ana.post("/v1/games", json!({"turn_seconds": 0.5})).await.invalid("turn_seconds");
    ana.post("/v1/games", json!({"opponent": {"username": ""}})).await.invalid("opponent");
    let sign_up = json!({"username": "ana", "password": PASSWORD, "current_password": ""});
    for _ in 0..2 {
        ana.put("/v1/me/credentials", sign_up.clone()).await.ok();
    }
}

#[actix_web::test]
async fn a_choice_that_is_sent_as_a_number_is_refused_even_if_it_is_zero() {
    let server = TestServer::start().await;
    let ana = server.guest().await;
    for number in [json!(0), json!(0.0), json!(1)] {
        for field in ["bot", "first_shot", "rules", "opponent"] {
            ana.post("/v1/games", json!({field: number})).await.invalid(field);
        }
        ana.put("/v1/me/profile", json!({"challenges": number})).await.invalid("challenges");
    }
    ana.get("/v1/games?status=0").await.invalid("status");
    assert_eq!(ana.get("/v1/games").await.ok()["items"], json!([]));
}

#[actix_web::test]
async fn a_query_is_read_as_dot_net_and_engines_with_only_floats_write_it() {
    let server = TestServer::start().await;
    let seat = server.battle().await.first;
    seat.client.invite().await;
    for cell in ["A-1", "A-2"] {
        seat.fire(cell).await;
    }
    for (query, count) in [
        ("needs_you=True", 1),
        ("needs_you=FALSE", 2),
        ("status=Waiting", 1),
        ("status=&needs_you=&cursor=&limit=", 2),
        ("limit=0", 2),
        ("limit=1.0", 1),
    ] {
        assert_eq!(
            items(&seat.client.get(&format!("/v1/games?{query}")).await.ok()).len(),
            count,
            "{query}"
        );
    }
    assert_eq!(pluck(&seat.get("/shots?after=1.0").await.ok(), "at"), ["A-2"]);
    seat.get("/shots?after=1.5").await.invalid("after");
    seat.get("/shots?after=1&after=2").await.invalid("after");
}

#[actix_web::test]
async fn a_stream_resumes_by_a_librarys_own_parameter_and_speaks_within_ten_seconds() {
    let server = TestServer::start().await;
    let seat = server.battle().await.first;
    for query in
        ["lastEventId=2", "last_event_id=1&lastEventId=2", "last_event_id=2.0&lastEventId="]
    {
        let mut events = Events::open(&seat.client, &format!("{}/events?{query}", seat.path)).await;
        assert_eq!(events.next().await.name, "started", "{query}");
    }
    assert_eq!(seat.events_after("2.0").await.next().await.name, "started");

    // A busy machine may make one late, so it has more than one try.
    until("the heartbeat is quick enough", async || {
        let opened = Instant::now();
        let mut quiet = seat.events_after("3").await;
        while quiet.next_block().await.unwrap() != ": heartbeat\n\n" {}
        opened.elapsed().as_secs() < 10
    })
    .await;
}

/// As an engine that has only floats, and cannot leave a field out, saves it again.
fn through_an_engine(value: &mut Value) {
    match value {
        Value::Number(number) => *value = json!(number.as_f64()),
        Value::Array(items) => items.iter_mut().for_each(through_an_engine),
        Value::Object(fields) => {
            if fields.contains_key("result") {
                let unset = json!({"at": "", "size": 0, "direction": "", "kind": "", "cells": [], "sunk": false});
                fields.entry("ship").or_insert(unset);
            }
            fields.values_mut().for_each(through_an_engine);
        }
        _ => {}
    }
}

#[actix_web::test]
async fn verify_reads_a_record_that_an_engine_has_saved_again() {
    let server = TestServer::start().await;
    let seat = server.battle().await.first;
    seat.win().await;
    let record = seat.get("/record").await.ok();
    let mut saved = record.clone();
    saved["bot"] = json!({"level": "", "version": 0});
    saved["outcome"]["reason"] = "AllSunk".into();
    through_an_engine(&mut saved);
    assert_eq!(verify(&saved).unwrap(), verify(&record).unwrap());

    saved["shot_count"] = 0.into();
    assert!(verify(&saved).unwrap_err().contains("missing at the end"));
    saved["shots"][4]["at"] = "Z-9".into();
    assert!(verify(&saved).unwrap_err().contains("shots[4].at"));
}

#[actix_web::test]
async fn a_page_can_read_the_date_and_a_refused_token_is_named() {
    let server = TestServer::start().await;
    let page = server.anonymous().with_header("origin", "https://app.example");
    let without = page.get("/v1/me").await;
    assert!(without.header("access-control-expose-headers").split(", ").any(|name| name == "date"));
    assert_eq!(without.header("content-type"), "application/problem+json; charset=utf-8");
    assert_eq!(without.header("www-authenticate"), "Bearer");
    let forged = page.with_token("forged").get("/v1/me").await;
    assert_eq!(forged.header("www-authenticate"), r#"Bearer error="invalid_token""#);
    assert_eq!(page.delete("/openapi.json").await.header("allow"), "GET, HEAD");
}

#[actix_web::test]
async fn json_says_that_it_is_utf_8() {
    let server = TestServer::start().await;
    let ana = server.guest().await.with_header("accept-language", "es");
    for (path, kind) in [
        ("/v1/me", "json"),
        ("/v1/me/export", "json"),
        ("/openapi.json", "json"),
        ("/v1/players/nobody", "problem+json"),
    ] {
        let expected = format!("application/{kind}; charset=utf-8");
        assert_eq!(ana.get(path).await.header("content-type"), expected, "{path}");
    }
}
