//! Players in a game.

use super::{Client, Process, Reply, Value, json, text};

pub const FLEET: [&str; 10] = [
    "####.###..",
    "..........",
    "###.##.##.",
    "..........",
    "##.#.#.#..",
    "..........",
    "#.........",
    "..........",
    "..........",
    "..........",
];

/// The twenty cells that clear [`FLEET`].
pub fn ship_cells() -> Vec<String> {
    cells().filter(|&(_, symbol)| symbol == '#').map(|(cell, _)| cell).collect()
}

/// Twenty cells that touch no ship of [`FLEET`].
pub fn water_cells() -> Vec<String> {
    cells().skip(80).map(|(cell, _)| cell).collect()
}

fn cells() -> impl Iterator<Item = (String, char)> {
    let row = |(letter, row): (char, &'static str)| {
        (1..).zip(row.chars()).map(move |(number, symbol)| (format!("{letter}-{number}"), symbol))
    };
    ('A'..).zip(FLEET).flat_map(row)
}

/// One player in one game.
#[derive(Clone)]
pub struct Seat {
    pub client: Client,
    pub path: String,
}

impl Seat {
    pub fn new(client: &Client, game: &Value) -> Self {
        Self { client: client.clone(), path: format!("/v1/games/{}", text(&game["id"])) }
    }

    pub fn id(&self) -> &str {
        self.path.rsplit('/').next().unwrap()
    }

    pub fn on(&self, server: &Process) -> Self {
        Self { client: self.client.on(server), path: self.path.clone() }
    }

    pub async fn view(&self) -> Value {
        self.get("").await.ok()
    }

    pub async fn get(&self, rest: &str) -> Reply {
        self.client.get(&format!("{}{rest}", self.path)).await
    }

    pub async fn post(&self, rest: &str, body: Value) -> Reply {
        self.client.post(&format!("{}{rest}", self.path), body).await
    }

    /// A request with no body, such as `resign`.
    pub async fn ask(&self, action: &str) -> Reply {
        self.post(&format!("/{action}"), json!({})).await
    }

    pub async fn place(&self, fleet: Value) -> Reply {
        self.client.put(&format!("{}/fleet", self.path), fleet).await
    }

    pub async fn place_usual(&self) -> Value {
        self.place(json!({"grid": FLEET})).await.ok()
    }

    pub async fn try_fire(&self, at: &str) -> Reply {
        self.post("/shots", json!({"at": at})).await
    }

    pub async fn fire(&self, at: &str) -> Value {
        self.try_fire(at).await.ok()
    }

    pub async fn try_fire_ahead(&self, at: &str) -> Reply {
        self.post("/shots/ahead", json!({"at": at})).await
    }

    pub async fn fire_ahead(&self, at: &str) -> Value {
        self.try_fire_ahead(at).await.ok()
    }

    pub async fn history(&self) -> Value {
        self.get("/shots").await.ok()
    }

    /// Fires ten shots, whoever's turn it is, so that winning the game raises a rating.
    pub async fn make_real(&self) {
        for _ in 0..10 {
            self.fire_ahead(&unknown_cell(&self.view().await)).await;
        }
    }

    /// Sinks every ship of [`FLEET`], and gives the last answer.
    pub async fn win(&self) -> Value {
        let mut answer = Value::Null;
        for cell in ship_cells() {
            answer = self.fire(&cell).await;
        }
        answer
    }
}

/// A game by invite, in which `first` is the host and shoots first.
pub struct Battle {
    pub first: Seat,
    pub second: Seat,
}

impl Battle {
    /// Both have joined, and neither has placed.
    pub async fn placing(first: &Client, second: &Client, mut terms: Value) -> Self {
        terms["first_shot"] = "you".into();
        let game = first.post("/v1/games", terms).await.created();
        let named = game.get("rules").filter(|rules| *rules != "classic");
        let body = named.map_or(json!({}), |rules| json!({"rules": rules}));
        second.post(&format!("/v1/invites/{}/accept", text(&game["invite_code"])), body).await.ok();
        Self { first: Seat::new(first, &game), second: Seat::new(second, &game) }
    }

    /// Both have placed the [`usual_fleet`].
    pub async fn under(rules: &str, first: &Client, second: &Client) -> Self {
        let battle = Self::placing(first, second, json!({"rules": rules})).await;
        for seat in [&battle.first, &battle.second] {
            seat.place(usual_fleet(rules)).await.ok();
        }
        battle
    }

    /// Both have placed [`FLEET`].
    pub async fn start(first: &Client, second: &Client, terms: Value) -> Self {
        Self::placing(first, second, terms).await.placed().await
    }

    pub async fn placed(self) -> Self {
        self.first.place_usual().await;
        self.second.place_usual().await;
        self
    }
}

/// From the game's last change to its deadline.
pub fn seconds_left(game: &Value) -> i64 {
    let time = |field| text(&game[field]).parse::<chrono::DateTime<chrono::Utc>>().unwrap();
    (time("deadline") - time("updated_at")).num_seconds()
}

/// The first cell that the player may still fire at.
pub fn unknown_cell(game: &Value) -> String {
    let waters = game.get("ahead").unwrap_or(&game["opponent"]);
    let grid: String =
        super::items(&waters["grid"]).iter().map(|row| format!("{:10}", text(row))).collect();
    cells().nth(grid.find('.').unwrap()).unwrap().0
}

impl Client {
    /// A battle in which the player has placed [`FLEET`].
    pub async fn against_bot(&self, bot: &str, first_shot: &str) -> Seat {
        let seat = Seat::new(
            self,
            &self.post("/v1/games", json!({"bot": bot, "first_shot": first_shot})).await.created(),
        );
        seat.place_usual().await;
        seat
    }

    pub async fn seek(&self, terms: Value) -> Value {
        self.post("/v1/matchmaking", terms).await.ok()
    }

    pub async fn invite(&self) -> Value {
        self.post("/v1/games", json!({})).await.created()
    }

    pub async fn accept(&self, game: &Value) -> Reply {
        self.post(&format!("/v1/invites/{}/accept", text(&game["invite_code"])), json!({})).await
    }
}

/// A rated battle, with the seat of `one` first.
pub async fn rated_battle(one: &Client, other: &Client) -> [Seat; 2] {
    rated_battle_under("", one, other).await
}

/// A real rated game, which `loser` has resigned. Gives the loser's view of it.
pub async fn rated_win(rules: &str, winner: &Client, loser: &Client) -> Value {
    let [winning, losing] = rated_battle_under(rules, winner, loser).await;
    winning.make_real().await;
    losing.ask("resign").await.ok()
}

pub async fn rated_battle_under(rules: &str, one: &Client, other: &Client) -> [Seat; 2] {
    let mut terms = json!({"rated": true});
    if !rules.is_empty() {
        terms["rules"] = rules.into();
    }
    let game = one.seek(terms.clone()).await;
    assert_eq!(other.seek(terms).await["id"], game["id"]);
    let seats = [one, other].map(|player| Seat::new(player, &game));
    for seat in &seats {
        seat.place(usual_fleet(rules)).await.ok();
    }
    seats
}

/// Ships written as `A1>4` (horizontal) or `A1v4` (vertical).
pub fn ships(text: &str) -> Value {
    let ship = |text: &str| {
        let (at, size) = text.split_once(['>', 'v']).unwrap();
        let direction = if text.contains('v') { "vertical" } else { "horizontal" };
        json!({"at": at, "size": size.parse::<u8>().unwrap(), "direction": direction})
    };
    json!({"ships": text.split(' ').map(ship).collect::<Vec<_>>()})
}

/// In `five_ships` they all touch, and row A is one run of two ships.
pub fn usual_fleet(rules: &str) -> Value {
    match rules {
        "five_ships" => ships("A1>5 A6>2 B1>4 B5v3 C1>3"),
        "quick" => ships("A1>4 A6>3 C1>3 C5>3 E1>2 E4>2 G1>2"),
        _ => json!({"grid": FLEET}),
    }
}
