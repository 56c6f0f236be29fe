//! Players who have no opponent: a bot steps into their wait, and then they sink the daily fleet.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use hiddenfleet::rules::RuleSet;
use reqwest::Method;

use super::table::Table;
use super::world::World;
use crate::support::*;

/// A player who never took so long cannot have used up a live turn of 30 s.
const QUICK: Duration = Duration::from_secs(20);

pub struct Loner {
    player: Client,
    path: String,
    /// As the wait gave it, unless the bot had come by the time that a retry was answered.
    commitment: Value,
    shots: Vec<Value>,
    longest_turn: Duration,
    day: String,
    /// Each cell, and whether it was a miss.
    daily_shots: Vec<(Value, bool)>,
}

/// Gives the day, whose fleet is then drawn. A debug build needs seconds for that, and does it at a low
/// priority, so beside a run that fills every core it would outlast a client's patience.
pub async fn open_the_day(server: &Process, database_url: &str) -> String {
    let day =
        sql_at(database_url, "SELECT (now() AT TIME ZONE 'UTC')::date").await.unwrap().remove(0);
    server.guest().await.get(&format!("/v1/daily/{day}")).await.ok();
    day
}

/// Those of each `number` wait under other rules, so that no two are paired.
pub async fn play_on(world: &World, seed: u64, number: usize, day: &str) -> Vec<Loner> {
    let (table, mut loners) = (Table::new(world, seed * 1000 + 500 + number as u64), Vec::new());
    let rules = RuleSet::all().nth(number).unwrap();
    while !world.is_over.get() {
        let mut loner = Loner::wait(&table, rules, day).await;
        loner.fight_the_bot(&table).await;
        loner.sink_the_daily_fleet(&table).await;
        loners.push(loner);
    }
    loners
}

impl Loner {
    async fn wait(table: &Table<'_>, rules: RuleSet, day: &str) -> Self {
        let player = table.guest().await;
        let terms = json!({"rules": rules.name(), "turn_seconds": 30, "bot_after_seconds": 1, "bot": "medium"});
        let once = player.with_header("idempotency-key", "wait");
        let mut game = table.call(&once, Method::POST, "/v1/matchmaking", terms).await.ok();
        Self {
            player,
            path: format!("/v1/games/{}", text(&game["id"])),
            commitment: game["bot_commitment"].take(),
            shots: Vec::new(),
            longest_turn: Duration::ZERO,
            day: day.to_owned(),
            daily_shots: Vec::new(),
        }
    }

    async fn fight_the_bot(&mut self, table: &Table<'_>) {
        let (player, path, mut since) = (&self.player, &self.path, Instant::now());
        table.call(player, Method::PUT, &format!("{path}/fleet"), json!({"auto": true})).await.ok();
        let view = async || table.call(player, Method::GET, path, json!({})).await.ok();
        let is_joined = async || Some(view().await).filter(|game| game["status"] != "waiting");
        let mut game = eventually("the bot has stepped in", is_joined).await;
        while game["status"] == "playing" {
            let (shot, sent) = (table.any_cells(&game["opponent"], 1).remove(0), Instant::now());
            let reply = table.call(player, Method::POST, &format!("{path}/shots"), shot).await;
            self.longest_turn =
                self.longest_turn.max(std::mem::replace(&mut since, sent).elapsed());
            if reply.status == 409 {
                return;
            }
            let mut answer = reply.ok();
            self.shots.push(answer["shot"].take());
            game = answer["game"].take();
        }
    }

    async fn sink_the_daily_fleet(&mut self, table: &Table<'_>) {
        let path = format!("/v1/daily/{}", self.day);
        let mut daily = table.call(&self.player, Method::GET, &path, json!({})).await.ok();
        while daily["done"] != true {
            let (shot, shots) = (table.any_cells(&daily, 1).remove(0), format!("{path}/shots"));
            let mut answer =
                table.call(&self.player, Method::POST, &shots, shot.clone()).await.ok();
            self.daily_shots.push((shot["at"].clone(), answer["result"] == "miss"));
            daily = answer["daily"].take();
            if self.daily_shots.len() == 1 {
                self.spare_the_judging(table.world).await;
            }
        }
    }

    /// Judging a finished try is as slow as drawing the day's fleet, and is not what the run checks.
    async fn spare_the_judging(&self, world: &World) {
        let id = self.player.id();
        world.execute(&format!("UPDATE daily_tries SET skill = 0 WHERE player_id = '{id}'")).await;
    }

    fn check_record(&self, record: &Value) -> Vec<&'static str> {
        if hiddenfleet::verify::verify(record.to_string().as_bytes()).is_err() {
            return vec!["its record does not verify"];
        }
        let own_shots = items(&record["shots"]).iter().filter(|shot| shot["by"] == "you");
        let has_its_fleet =
            self.commitment.is_null() || record["opponent"]["commitment"] == self.commitment;
        let had_its_time = record["outcome"]["reason"] == "all_sunk" || self.longest_turn > QUICK;
        let checks = [
            (own_shots.eq(&self.shots), "the shots at a bot are not those that were acknowledged"),
            (has_its_fleet, "the bot has another fleet than it promised"),
            (had_its_time, "a quick player ran out of time"),
        ];
        checks.into_iter().filter(|(holds, _)| !holds).map(|(_, finding)| finding).collect()
    }
}

pub async fn check(
    server: &Process,
    sql: &tokio_postgres::Client,
    loners: &[Loner],
) -> Vec<String> {
    let (mut findings, mut misses) = (Vec::new(), HashMap::new());
    for loner in loners {
        let player = super::checker::refreshed(&loner.player, server).await;
        let get = async |path: &str| player.patiently(Method::GET, path).await;
        let mut found = loner.check_record(&get(&format!("{}/record", loner.path)).await.body);
        let cells = Vec::from_iter(loner.daily_shots.iter().map(|(at, _)| at));
        let expected = json!([{"day": loner.day, "done": true, "shots": cells}]);
        if get("/v1/me/export").await.ok()["daily"] != expected {
            found.push("the daily shots are not those that were acknowledged");
        }
        for (at, is_miss) in &loner.daily_shots {
            if misses.insert((&loner.day, at), is_miss).is_some_and(|other| other != is_miss) {
                found.push("the day had two fleets");
            }
        }
        findings.extend(found.into_iter().map(|finding| format!("{}: {finding}", loner.path)));
    }
    let scored = "SELECT coalesce(sum(players), 0) FROM daily_scores";
    if sql.query_one(scored, &[]).await.unwrap().get::<_, i64>(0) as usize != loners.len() {
        findings.push("a daily score was not counted once".to_owned());
    }
    findings
}

pub fn summary(loners: &[Loner]) -> String {
    let at_bots: usize = loners.iter().map(|loner| loner.shots.len()).sum();
    let daily: usize = loners.iter().map(|loner| loner.daily_shots.len()).sum();
    format!(
        "{} bots stepped in and took {at_bots} shots, and the daily fleet took {daily}",
        loners.len()
    )
}
