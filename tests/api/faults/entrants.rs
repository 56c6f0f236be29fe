//! Plays a tournament from its making to its end, and notes what its players were told.

use std::collections::HashMap;

use chrono::{SecondsFormat, TimeDelta, Utc};
use reqwest::Method;

use super::table::Table;
use super::world::World;
use crate::support::*;

/// How often everybody asks for a game before an arena's time is up.
const ARENA_WAVES: usize = 4;

#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Format {
    Swiss,
    Arena,
    Knockout,
}

pub struct Held {
    pub id: String,
    pub format: Format,
    /// In the order of entry. Nobody is rated, so it is that of the seeds too.
    pub players: Vec<String>,
    /// Who withdrew, and in which round.
    pub withdrawal: Option<(String, u64)>,
    /// Each game's winner, as a player was told.
    pub winners: Vec<(Value, String)>,
    /// It was seen in a later round, or finished, while a game was still open.
    pub went_on_early: bool,
}

struct Hall<'a> {
    table: &'a Table<'a>,
    team: Client,
    clients: HashMap<String, Client>,
    held: Held,
}

/// Small tournaments of one format after another, until the run is over.
pub async fn hold_in_turn(world: &World, seed: u64) -> Vec<Held> {
    let (table, mut all) = (Table::new(world, seed), Vec::new());
    let formats = [Format::Swiss, Format::Knockout, Format::Arena].into_iter().cycle();
    for format in formats.skip(seed as usize % 3).take_while(|_| !world.is_over.get()) {
        all.push(hold(&table, format, 11).await);
    }
    all
}

/// The start, and an arena's end, are brought forward in the database, so nothing depends on the
/// machine's speed.
pub async fn hold(table: &Table<'_>, format: Format, size: usize) -> Held {
    let mut hall = Hall::schedule(table, format).await;
    for _ in 0..size {
        hall.enter_a_guest().await;
    }
    hall.update("starts_at = now(), look_at = now()", "status = 'open'").await;
    until("it has started", async || hall.tournament().await["status"] != "open").await;
    if format == Format::Arena {
        for wave in 1..=ARENA_WAVES {
            hall.ask_for_games().await;
            if wave == ARENA_WAVES {
                hall.update("round_ends_at = now(), look_at = now()", "round_ends_at > now()")
                    .await;
            }
            hall.play_open_games(hall.open_games().await).await;
        }
    }
    while let Some(games) = eventually("it goes on", async || hall.next_games().await).await {
        hall.play_open_games(games).await;
    }
    hall.held
}

impl<'a> Hall<'a> {
    async fn schedule(table: &'a Table<'a>, format: Format) -> Self {
        let team = Client::new("").with_token(ADMIN_KEY);
        let starts_at =
            (Utc::now() + TimeDelta::days(1)).to_rfc3339_opts(SecondsFormat::Secs, true);
        let terms = json!({"name": "Cup", "format": format.to_string(), "rules": "quick", "starts_at": starts_at});
        let once = team.with_header("idempotency-key", &uuid::Uuid::new_v4().to_string());
        let made = table.call(&once, Method::POST, "/admin/v1/tournaments", terms).await.created();
        let held = Held {
            id: text(&made["id"]).to_owned(),
            format,
            players: Vec::new(),
            withdrawal: None,
            winners: Vec::new(),
            went_on_early: false,
        };
        Self { table, team, clients: HashMap::new(), held }
    }

    async fn update(&self, change: &str, condition: &str) {
        let id = &self.held.id;
        let update = format!("UPDATE tournaments SET {change} WHERE id = '{id}' AND {condition}");
        self.table.world.execute(&update).await;
    }

    async fn call(&self, player: &Client, method: Method, rest: &str) -> Reply {
        let path = format!("/v1/tournaments/{}{rest}", self.held.id);
        self.table.call(player, method, &path, json!({})).await
    }

    async fn read(&self, path: &str) -> Value {
        self.table.call(&self.team, Method::GET, &format!("/admin/v1{path}"), json!({})).await.ok()
    }

    async fn tournament(&self) -> Value {
        self.read(&format!("/tournaments/{}", self.held.id)).await
    }

    async fn enter_a_guest(&mut self) {
        let guest = self.table.guest().await;
        self.call(&guest, Method::PUT, "/entry").await.ok();
        self.held.players.push(guest.id().to_owned());
        self.clients.insert(guest.id().to_owned(), guest);
    }

    async fn ask_for_games(&self) {
        let ask = async |id| self.call(&self.clients[id], Method::POST, "/next").await.ok();
        join_all(self.held.players.iter().map(ask)).await;
    }

    async fn open_games(&self) -> Vec<Value> {
        let Held { id, players, .. } = &self.held;
        let newest = self.read(&format!("/games?tag={id}&limit={}", players.len())).await;
        items(&newest).iter().filter(|game| game["status"] == "playing").cloned().collect()
    }

    /// `Some(None)` once it has ended.
    async fn next_games(&self) -> Option<Option<Vec<Value>>> {
        if self.tournament().await["status"] != "running" {
            return Some(None);
        }
        Some(self.open_games().await).filter(|games| !games.is_empty()).map(Some)
    }

    /// One game is held back until the others are counted: that is when a tournament could go on too early.
    async fn play_open_games(&mut self, games: Vec<Value>) {
        let Some((last, others)) = games.split_last() else { return };
        let before = self.tournament().await;
        // If it has ended already, the checker finds its games open.
        let Some(round) = before["round"].as_u64() else { return };
        let counted_before = self.counted_in(round).await;
        let winners = join_all(others.iter().map(|game| self.play(game))).await;
        self.held.winners.extend(winners);
        // An arena's game may have run out of time, and been counted, before it was played.
        let expected = match self.held.format {
            Format::Arena => self.held.winners.len(),
            _ => counted_before + others.len(),
        };
        until("the results are counted", async || self.counted_in(round).await >= expected).await;

        let after = self.tournament().await;
        let is_open =
            self.read(&format!("/games/{}", text(&last["id"]))).await["status"] == "playing";
        self.held.went_on_early |=
            is_open && (after["status"] != "running" || after["round"] != round);

        let withdraws = self.held.format == Format::Swiss && before["rounds"] == round + 1;
        if withdraws && self.held.withdrawal.is_none() {
            let [leaver, winner] = self.players_of(last);
            self.call(leaver, Method::DELETE, "/entry").await.expect(204);
            let (leaver, winner) = (leaver.id().to_owned(), winner.id().to_owned());
            self.held.withdrawal = Some((leaver, round));
            self.held.winners.push((last["id"].clone(), winner));
        } else {
            let winner = self.play(last).await;
            self.held.winners.push(winner);
        }
    }

    /// Byes aside.
    async fn counted_in(&self, round: u64) -> usize {
        let path = format!("/tournaments/{}/pairings?round={round}&limit=100", self.held.id);
        let is_counted = |it: &&Value| it["players"][1].is_object() && it["winner_id"].is_string();
        items(&self.read(&path).await).iter().filter(is_counted).count()
    }

    fn players_of(&self, game: &Value) -> [&Client; 2] {
        [0, 1].map(|side| &self.clients[text(&game["players"][side]["id"])])
    }

    /// Most games are resigned early, some of them too early to count in an arena. There nobody fires
    /// out of turn, since such shots make a game real and the checker cannot see them.
    async fn play(&self, game: &Value) -> (Value, String) {
        let (table, players) = (self.table, self.players_of(game));
        let path = format!("/v1/games/{}", text(&game["id"]));
        let view = async |player| table.call(player, Method::GET, &path, json!({})).await.ok();
        let mut views = join_all(players.map(view)).await;
        let mut side = usize::from(views[1]["your_turn"] == true);
        let shots = if table.one_in(16) { usize::MAX } else { table.any_below(28) };
        for _ in 0..shots {
            if views[side]["ahead"]["afloat"] == json!([]) {
                side = 1 - side;
            }
            let waters = views[side].get("ahead").unwrap_or(&views[side]["opponent"]);
            let Some(shot) = table.any_cells(waters, 1).pop() else { break };
            let reply =
                table.call(players[side], Method::POST, &format!("{path}/shots/ahead"), shot).await;
            if reply.status == 409 {
                break;
            }
            views[side] = reply.ok()["game"].take();
            if self.held.format != Format::Arena || views[side]["your_turn"] != true {
                side = 1 - side;
            }
        }
        // It changes nothing in a game that has ended.
        let side = table.any_below(2);
        let end = table
            .call(players[side], Method::POST, &format!("{path}/resign"), json!({}))
            .await
            .ok();
        table.world.tournament_games.update(|games| games + 1);
        let winner = if end["outcome"]["winner"] == "you" { side } else { 1 - side };
        (game["id"].clone(), players[winner].id().to_owned())
    }
}
