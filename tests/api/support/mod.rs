//! What lets a test read as a user's story.

mod certificates;
mod client;
mod cluster;
mod contract;
mod database;
mod events;
mod game;
mod home;
mod issuer;
mod mock;
mod patroni;
mod phones;
mod private;
mod proxy;
mod push_services;
mod receiver;
mod server;
mod social;
mod team;
mod tournaments;

use std::time::{Duration, Instant};

use chrono::{SubsecRound, TimeDelta, Utc};

pub use certificates::certify;
pub use client::{Client, Reply};
pub use cluster::{Cluster, url_at};
pub use contract::{admin_document, check_webhook, document};
pub use database::{
    CLOCK_TO_NOON, TestDatabase, as_owner_of, connect, movable_clock, move_clock, postgres,
    scratch_dir, signal_postgres, sql_at,
};
pub use events::{Event, Events};
pub use futures_util::future::join_all;
pub use game::{
    Battle, FLEET, Seat, rated_battle, rated_battle_under, rated_win, seconds_left, ship_cells,
    ships, unknown_cell, usual_fleet, water_cells,
};
pub use home::AtHome;
pub use issuer::{Issuer, SigningKey};
pub use mock::serve_mock;
pub use patroni::Patroni;
pub use phones::{DEVICE, Phones, SERVICES, browser_keys};
pub use private::{PrivatePostgres, raise_file_limit};
pub use proxy::Proxy;
pub use push_services::{Answer, Push, PushServices, Service};
pub use receiver::{Receiver, WEBHOOK_SECRET};
pub use serde_json::{Value, json};
pub use server::{
    Process, TestServer, backup_command, failure, program, program_at, program_under_a_cap,
    succeeds,
};

pub use social::{befriend, matchmade_win, today};
pub use team::{ADMIN_KEY, WITH_KEY};
pub use tournaments::Cup;

pub const PASSWORD: &str = "una flota invencible";

/// Only a test that is going to fail waits this long.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// Waits until `probe` finds what it looks for.
pub async fn eventually<T>(what: &str, mut probe: impl AsyncFnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = probe().await {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting until {what}");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}

pub async fn until(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    eventually(what, async || holds().await.then_some(())).await;
}

#[track_caller]
pub fn text(value: &Value) -> &str {
    let Some(text) = value.as_str() else { panic!("{value} is not text") };
    text
}

#[track_caller]
pub fn items(list: &Value) -> &[Value] {
    list.as_array().or(list["items"].as_array()).unwrap_or_else(|| panic!("{list} is not a list"))
}

/// One field of every item of a list.
pub fn pluck(list: &Value, field: &str) -> Vec<Value> {
    items(list).iter().map(|item| item[field].clone()).collect()
}

/// In whole seconds, as the server gives a time back.
pub fn days_ahead(days: i64) -> Value {
    json!((Utc::now() + TimeDelta::days(days)).trunc_subsecs(0))
}

pub fn project_file(path: &str) -> String {
    std::fs::read_to_string(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// For a program that cannot be told to take any free port.
pub fn free_port() -> u16 {
    std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

/// Blanks what differs between any two games: ids, times, codes and commitments.
pub fn blanked(text: &str) -> String {
    let varying = regex::Regex::new(
        r#"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|\d{4}-\d\d-\d\dT[\d:.]+Z|[0-9a-f]{64}|[0-9a-f]{48}|\d{16}|"(invite_code|request_id|micros)":[^,}]+"#,
    );
    varying.unwrap().replace_all(text, "_").into_owned()
}
