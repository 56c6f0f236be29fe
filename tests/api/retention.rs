//! Who comes back after 1, 7 and 30 days.

use std::collections::BTreeSet;
use std::rc::Rc;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::support::*;

async fn server() -> TestServer {
    let database = TestDatabase::with_movable_clock().await;
    database.set_to_noon().await;
    TestServer::on(Rc::new(database), &WITH_KEY).await
}

/// The last so many days, each without its date.
async fn last_days(server: &TestServer, days: usize) -> Vec<Value> {
    let from = format!("SELECT (now() AT TIME ZONE 'UTC')::date - {}", days - 1);
    let path = format!("/admin/v1/retention?from={}", server.database.sql(&from).await[0]);
    let mut rows = items(&server.team().get(&path).await.ok()).to_vec();
    rows.iter_mut().for_each(|row| _ = row.as_object_mut().unwrap().remove("day"));
    rows
}

struct Visitor {
    devices: Vec<Client>,
    came: usize,
    visits: BTreeSet<usize>,
}

#[actix_web::test]
async fn a_seeded_month_gives_the_retention_that_a_separate_count_gives() {
    const DAYS: usize = 36;
    let (server, mut random) = (server().await, ChaCha8Rng::seed_from_u64(25));
    let mut visitors = Vec::<Visitor>::new();
    for day in 0..DAYS {
        for visitor in visitors.iter_mut().filter(|visitor| !visitor.devices.is_empty()) {
            let is_measured = [1, 7, 30].contains(&(day - visitor.came));
            if random.random_bool(if is_measured { 0.6 } else { 0.05 }) {
                visitor.visits.insert(day);
                // All at once, and the first device twice.
                let devices = visitor.devices.iter().chain(&visitor.devices[..1]);
                join_all(devices.map(async |device| device.refresh().await.ok())).await;
            } else if random.random_bool(0.01) {
                server.team().delete(&visitor.devices[0].admin_path("")).await.expect(204);
                visitor.devices.clear();
            }
        }
        for _ in 0..random.random_range(0..6) {
            let name = visitors.len().to_string();
            let devices = match random.random_bool(0.5) {
                true => vec![server.guest().await],
                false => vec![server.member(&name).await, server.member(&name).await],
            };
            visitors.push(Visitor { devices, came: day, visits: BTreeSet::new() });
        }
        if day + 1 < DAYS {
            server.database.move_clock("24 hours").await;
        }
    }

    let expected = Vec::from_iter((0..DAYS).map(|day| {
        let new = || visitors.iter().filter(move |visitor| visitor.came == day);
        let mut row = json!({"new_players": new().count()});
        for later in [1, 7, 30].into_iter().filter(|later| day + later < DAYS) {
            row[format!("day_{later}")] =
                new().filter(|it| it.visits.contains(&(day + later))).count().into();
        }
        row
    }));
    assert!(expected.iter().any(|row| row["day_30"].as_u64() > Some(0)));
    assert_eq!(last_days(&server, DAYS).await, expected);
}

#[actix_web::test]
async fn the_end_of_a_guests_suspension_is_no_visit_and_hides_none() {
    let server = server().await;
    let [stays_away, comes_back] = server.guests().await;
    for action in ["/suspend", "/unsuspend"] {
        for guest in [&stays_away, &comes_back] {
            server.team().post(&guest.admin_path(action), json!({})).await.ok();
        }
        if action == "/suspend" {
            server.database.move_clock("24 hours").await;
        }
    }
    assert_eq!(last_days(&server, 2).await[0], json!({"new_players": 2, "day_1": 0}));
    comes_back.refresh().await.ok();
    assert_eq!(last_days(&server, 2).await[0], json!({"new_players": 2, "day_1": 1}));
}

#[actix_web::test]
async fn days_before_the_counting_began_are_absent_and_not_zero() {
    let server = server().await;
    let began =
        "INSERT INTO daily_counts VALUES ((now() AT TIME ZONE 'UTC')::date, 'retention_began', 1)";
    server.database.sql(began).await;
    let rows = last_days(&server, 8).await;
    assert_eq!(rows[0], json!({"new_players": 0, "day_7": 0}));
    assert_eq!(rows[5..7], [json!({"new_players": 0}), json!({"new_players": 0, "day_1": 0})]);
}

#[actix_web::test]
async fn a_plot_draws_each_days_value_where_it_belongs() {
    let server = server().await;
    let counts = "INSERT INTO daily_counts VALUES ('2024-02-28', 'new_players', 10), ('2024-02-28', 'back_on_day_1', 2),
        ('2024-03-01', 'new_players', 50), ('2024-03-01', 'back_on_day_1', 20)";
    server.database.sql(counts).await;
    let plot = async |query: &str| server.team().get(&format!("/admin/v1/plot?{query}")).await;
    let drawn = plot("of=retention&from=2024-02-28&to=2024-03-01&width=400").await.ok();
    assert_eq!(pluck(&drawn["lines"], "field"), ["day_1", "day_7", "day_30"]);
    let heights = |line: usize| {
        let dot = format!(
            r#"(?i)<circle cx="\d+" cy="(\d+)"[^>]*fill="{}""#,
            text(&drawn["lines"][line]["color"])
        );
        let dot = regex::Regex::new(&dot).unwrap();
        Vec::from_iter(
            dot.captures_iter(text(&drawn["svg"])).map(|dot| dot[1].parse::<i32>().unwrap()),
        )
    };
    // The day between has no new player, and so no dot.
    let ([at_20, at_40], [at_0, _]) =
        (heights(0)[..].try_into().unwrap(), heights(1)[..].try_into().unwrap());
    assert!(
        at_40 < at_20 && ((at_0 - at_20) - (at_20 - at_40)).abs() <= 1,
        "{at_0} {at_20} {at_40}"
    );

    for query in [
        "of=games&from=2024-02-28&to=2024-02-28&width=240",
        "from=2024-01-01&to=2024-12-31",
        "of=retention",
    ] {
        assert!(text(&plot(query).await.ok()["svg"]).starts_with("<svg"));
    }
    plot("width=239").await.invalid("width");
    plot("of=fleets").await.invalid("of");
}
