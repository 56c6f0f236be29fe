//! Pairs of players who play game after game, and note all that is acknowledged.

use chrono::DateTime;
use hiddenfleet::rules::RuleSet;
use reqwest::Method;

use super::streams::follow;
use super::table::Table;
use super::world::World;
use crate::support::*;

const GAMES_PER_PAIR: usize = 12;
const RATED_GAMES_PER_PAIR: usize = 3;

pub struct Pair {
    pub players: [Client; 2],
    pub rules: RuleSet,
    pub games: Vec<Played>,
}

#[derive(Default)]
pub struct Played {
    pub path: String,
    /// Who fired, and the shot as it was answered.
    pub acknowledged: Vec<(usize, Value)>,
    /// In a game that both played without waiting, the answers to each one's shots, in order.
    pub fired_ahead: Option<[Vec<Value>; 2]>,
    /// Who was told, and what.
    pub outcomes: Vec<(usize, Value)>,
    /// All that the first player's stream said.
    pub events: Vec<Event>,
    /// The version and the number of shots, each time that the second player's own stream gave the game.
    pub listed: Vec<[u64; 2]>,
    pub was_misled: bool,
}

/// APNs takes only hexadecimal ones.
pub fn push_token(player: &Client) -> String {
    player.id().replace('-', "")
}

pub async fn play_on(world: &World, seed: u64) -> Vec<Pair> {
    let (table, mut pairs) = (Table::new(world, seed), Vec::new());
    while !world.is_over.get() {
        let name = |side| format!("p{seed}-{}-{side}", pairs.len());
        let mut pair = Pair {
            players: [table.register(&name(0)).await, table.register(&name(1)).await],
            rules: RuleSet::all().cycle().nth(seed as usize + pairs.len()).unwrap(),
            games: Vec::new(),
        };
        while pair.games.len() < GAMES_PER_PAIR && !world.is_over.get() {
            let game = table.meet(&pair).await;
            let path = format!("/v1/games/{}", text(&game["id"]));
            let battle = async {
                match (seed as usize + pair.games.len()) % 4 {
                    0 => table.battle_ahead(&pair.players, &path).await,
                    _ => table.battle(&pair.players, &path).await,
                }
            };
            let (played, events, listed) = tokio::join!(
                battle,
                table.follow_game(&pair.players[0], &path),
                table.follow_player(&pair.players[1], &path, text(&game["created_at"]))
            );
            pair.games.push(Played { path, events, listed, ..played });
        }
        pairs.push(pair);
    }
    pairs
}

impl Table<'_> {
    /// Its time is no pause: when many sign up at once their passwords queue for hashing, fault or no fault.
    async fn register(&self, name: &str) -> Client {
        let (nobody, credentials) =
            (Client::new(""), json!({"username": name, "password": PASSWORD}));
        let (mut reply, _) =
            self.retry(&nobody, Method::POST, "/v1/accounts", credentials.clone()).await;
        if reply.status == 409 {
            (reply, _) = self.retry(&nobody, Method::POST, "/v1/sessions", credentials).await;
        }
        let player = nobody.with_session(reply.created());
        let service = if self.one_in(2) { "fcm" } else { "apns" };
        let device =
            json!({"push_token": push_token(&player), "platform": "phone", "service": service});
        self.call(&player, Method::PUT, DEVICE, device).await.expect(204);
        player
    }

    async fn meet(&self, Pair { players, rules, games }: &Pair) -> Value {
        let (number, seek) = (games.len(), json!({"rated": true, "rules": rules.name()}));
        let [host, visitor] = players
            .each_ref()
            .map(|player| player.with_header("idempotency-key", &number.to_string()));
        if number < RATED_GAMES_PER_PAIR {
            let _turn = self.world.matchmaking.lock().await;
            let game = self.call(&host, Method::POST, "/v1/matchmaking", seek.clone()).await.ok();
            assert_eq!(
                self.call(&visitor, Method::POST, "/v1/matchmaking", seek).await.ok()["id"],
                game["id"]
            );
            game
        } else {
            let terms = json!({"rules": rules.name()});
            let game = self.call(&host, Method::POST, "/v1/games", terms.clone()).await.created();
            let accept = format!("/v1/invites/{}/accept", text(&game["invite_code"]));
            self.call(&visitor, Method::POST, &accept, terms).await.ok();
            game
        }
    }

    async fn place_both(&self, players: &[Client; 2], path: &str) {
        let fleet = format!("{path}/fleet");
        let place =
            async |player| self.call(player, Method::PUT, &fleet, json!({"auto": true})).await.ok();
        join_all(players.each_ref().map(place)).await;
    }

    /// Both fire ahead at full speed, until they have sunk everything or the game has ended.
    async fn battle_ahead(&self, players: &[Client; 2], path: &str) -> Played {
        self.place_both(players, path).await;
        let fire_all = async |player| {
            let (mut game, mut answers) =
                (self.call(player, Method::GET, path, json!({})).await.ok(), Vec::new());
            while game["status"] == "playing" && game["ahead"]["afloat"] != json!([]) {
                let shot =
                    self.any_cells(game.get("ahead").unwrap_or(&game["opponent"]), 1).remove(0);
                let reply =
                    self.call(player, Method::POST, &format!("{path}/shots/ahead"), shot).await;
                if reply.status == 409 {
                    break;
                }
                self.world.shots.update(|shots| shots + 1);
                answers.push(reply.ok());
                game = answers.last_mut().unwrap()["game"].take();
            }
            answers
        };
        let fired_ahead = Some(tokio::join!(fire_all(&players[0]), fire_all(&players[1])).into());
        // It changes nothing, unless a shot has been lost and the game would never end.
        let end =
            self.call(&players[0], Method::POST, &format!("{path}/resign"), json!({})).await.ok();
        Played {
            fired_ahead,
            was_misled: end["outcome"]["reason"] != "all_sunk",
            ..Played::default()
        }
    }

    async fn battle(&self, players: &[Client; 2], path: &str) -> Played {
        let (mut played, mut side) = (Played::default(), 0);
        let mut game = Value::Null;
        while game["status"] != "finished" {
            if game["your_turn"] != true {
                side = 1 - side;
                game = self.call(&players[side], Method::GET, path, json!({})).await.ok();
                played.was_misled |= game["shot_count"] != played.acknowledged.len();
                if game["status"] == "placing" {
                    self.place_both(players, path).await;
                }
                continue;
            }
            // A double tap races two shots, and now and then a resignation races them too.
            let count = 1 + usize::from(self.one_in(5));
            let cells = self.any_cells(&game["opponent"], count);
            let fire = async |mut shot: Value| {
                // The one that is refused may still lie in a frozen instance, and must not count later.
                if count == 2 {
                    shot["expected_version"] = game["version"].clone();
                }
                self.call(&players[side], Method::POST, &format!("{path}/shots"), shot).await
            };
            let resign = async {
                let resigns = self.one_in(if self.world.is_over.get() { 3 } else { 500 });
                if resigns {
                    Some(
                        self.call(
                            &players[1 - side],
                            Method::POST,
                            &format!("{path}/resign"),
                            json!({}),
                        )
                        .await
                        .ok(),
                    )
                } else {
                    None
                }
            };
            let (replies, resigned) = tokio::join!(join_all(cells.into_iter().map(fire)), resign);

            played.outcomes.extend(resigned.map(|game| (1 - side, game["outcome"].clone())));
            // A resignation can follow a hit, and then the next shot is rightly refused.
            let is_wrongly_refused = |reply: &Reply| {
                reply.status == 409
                    && !(reply.body["code"] == "stale" && self.world.has_clock_jumped())
            };
            played.was_misled |=
                played.outcomes.is_empty() && replies.iter().all(is_wrongly_refused);
            game = Value::Null;
            for mut answer in replies.into_iter().filter(|reply| reply.status != 409).map(Reply::ok)
            {
                self.world.shots.update(|shots| shots + 1);
                played.acknowledged.push((side, answer["shot"].take()));
                played
                    .outcomes
                    .extend(answer["game"].get("outcome").map(|outcome| (side, outcome.clone())));
                game = if count == 1 { answer["game"].take() } else { Value::Null };
            }
        }
        played
    }

    async fn follow_game(&self, player: &Client, path: &str) -> Vec<Event> {
        let is_last = |event: &Event| event.name == "finished";
        follow(player, &format!("{path}/events"), "", || self.any_url(), is_last).await
    }

    async fn follow_player(&self, player: &Client, path: &str, since: &str) -> Vec<[u64; 2]> {
        if !self.world.follows_players.get() {
            return Vec::new();
        }
        let after = DateTime::parse_from_rfc3339(since).unwrap().timestamp_micros().to_string();
        let is_ours = |event: &Event| path.ends_with(text(&event.data["id"]));
        let is_last = |event: &Event| is_ours(event) && event.data["status"] == "finished";
        let events =
            follow(player, "/v1/me/events?rules=all", &after, || self.any_url(), is_last).await;
        let state =
            |event: Event| ["version", "shot_count"].map(|it| event.data[it].as_u64().unwrap());
        events.into_iter().filter(is_ours).map(state).collect()
    }
}
