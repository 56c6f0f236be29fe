//! Compares what was acknowledged, streamed and notified with what is stored.

use std::collections::{HashMap, HashSet};

use hiddenfleet::rules::RuleSet;
use reqwest::Method;

use super::players::{Pair, Played, push_token};
use super::saboteur::Site;
use crate::support::*;

/// How often each player was told each thing of each game.
type Notices = HashMap<(String, String), HashMap<String, usize>>;

pub async fn check(site: &Site<'_>, pairs: &[Pair], receiver: Option<&Receiver>) -> Vec<String> {
    let (sql, server) = (site.storage.sql().await, &site.instances[0].process);
    until("the outbox is empty", async || {
        sql.query("SELECT FROM outbox LIMIT 1", &[]).await.unwrap().is_empty()
    })
    .await;
    let mut notices = Notices::new();
    let count_notice = |event: Value| {
        let key = (
            format!("/v1/games/{}", text(&event["data"]["game"]["id"])),
            text(&event["data"]["player"]["id"]).to_owned(),
        );
        *notices.entry(key).or_default().entry(text(&event["type"]).to_owned()).or_default() += 1;
    };
    if let Some(receiver) = receiver {
        receiver.for_each(count_notice);
    }

    let mut findings = Vec::new();
    for pair in pairs {
        for (side, player) in pair.players.iter().enumerate() {
            let player = refreshed(player, server).await;
            let get = async |path: &str| player.patiently(Method::GET, path).await;
            let (mut rating, mut wins) = (1500, 0);
            for played in &pair.games {
                let game = get(&played.path).await.ok();
                rating += game["rating_change"].as_i64().unwrap_or(0);
                wins += usize::from(game["outcome"]["winner"] == "you");
                let told = notices
                    .remove(&(played.path.clone(), player.id().to_owned()))
                    .unwrap_or_default();
                let record = get(&format!("{}/record", played.path)).await.body;
                findings.extend(
                    check_game(played, pair.rules, side, &record, receiver.map(|_| &told))
                        .into_iter()
                        .map(|finding| format!("{}: {finding}", played.path)),
                );
            }
            let profile =
                get(&format!("/v1/players/{}?rules={}", player.id(), pair.rules)).await.ok();
            let stored = json!([
                profile["rating"],
                profile["wins"],
                profile["losses"],
                profile["rated_games"]
            ]);
            if stored != json!([rating, wins, pair.games.len() - wins, pair.games.len().min(3)]) {
                findings.push(format!("the standing {profile} does not follow from the games"));
            }
        }
    }
    findings
}

/// The instance may still be finding out which of its connections are dead.
pub async fn refreshed(player: &Client, server: &Process) -> Client {
    let refresh = async || Some(player.on(server).refresh().await).filter(|it| it.status != 503);
    player.on(server).with_session(eventually("it is answered", refresh).await.ok())
}

/// Tournaments' games aside.
pub async fn check_game_count(sql: &tokio_postgres::Client, made: usize) -> Option<String> {
    let stored = sql.query_one("SELECT count(*) FROM games WHERE tag IS NULL", &[]).await.unwrap();
    (stored.get::<_, i64>(0) as usize != made).then(|| "a retry made a second game".to_owned())
}

/// A push may come twice. Whoever ended a game is not told of it.
pub async fn check_pushes(
    sql: &tokio_postgres::Client,
    pairs: &[Pair],
    services: &PushServices,
) -> Vec<String> {
    let is_empty =
        async || sql.query("SELECT FROM push_outbox LIMIT 1", &[]).await.unwrap().is_empty();
    until("no push waits", is_empty).await;
    let state = services.state();
    println!("  {} pushes arrived", state.taken.len());
    let ends =
        state.taken.iter().map(Push::shown).filter(|push| push.data["type"] == "game.finished");
    let told: HashSet<_> = ends
        .map(|push| (push.token, format!("/v1/games/{}", text(&push.data["game_id"]))))
        .collect();
    let mut findings = Vec::from_iter(state.broken.iter().map(ToString::to_string));
    for Pair { players, games, .. } in pairs {
        for Played { path, .. } in games {
            if !players.iter().any(|player| told.contains(&(push_token(player), path.clone()))) {
                findings.push(format!("{path}: the push of its end is missing"));
            }
        }
    }
    findings
}

fn check_game(
    played: &Played,
    rules: RuleSet,
    side: usize,
    record: &Value,
    told: Option<&HashMap<String, usize>>,
) -> Vec<String> {
    if let Err(error) = hiddenfleet::verify::verify(record.to_string().as_bytes()) {
        return vec![format!("{error:#}")];
    }
    let (shots, mut findings) = (items(&record["shots"]), Vec::new());
    let mut expect =
        |holds: bool, finding: &str| findings.extend((!holds).then(|| finding.to_owned()));

    let acknowledged =
        || played.acknowledged.iter().filter(|(by, _)| *by == side).map(|(_, shot)| shot);
    let is_stored =
        |shot: &Value| shots.get(shot["number"].as_u64().unwrap() as usize - 1) == Some(shot);
    expect(acknowledged().all(is_stored), "a shot was acknowledged and is not stored");
    let own_shots: Vec<&Value> = shots.iter().filter(|shot| shot["by"] == "you").collect();
    match &played.fired_ahead {
        None => expect(
            own_shots.len() == acknowledged().count(),
            "the shots stored are not as many as those acknowledged",
        ),
        Some(answers) => {
            let found =
                |shot: &Value| ["at", "result", "ship", "water"].map(|field| shot[field].clone());
            let first_answers = answers[side].iter().take(own_shots.len()).map(found);
            expect(
                first_answers.eq(own_shots.iter().copied().map(found)),
                "shots ahead were not played as acknowledged",
            );
            let void = answers[side].len().saturating_sub(own_shots.len());
            expect(
                void == 0 || record["outcome"]["winner"] == "opponent",
                "a winner's shot ahead was not played",
            );
        }
    }
    expect(
        played.outcomes.iter().all(|(to, outcome)| *to != side || *outcome == record["outcome"]),
        "there were two outcomes",
    );

    expect(!played.was_misled, "a view was stale, or a legal shot was refused");

    if side == 0 {
        let names = ["joined", "ready", "started"]
            .into_iter()
            .chain(shots.iter().map(|_| "shot"))
            .chain(["finished"]);
        let streamed =
            played.events.iter().filter(|event| event.name == "shot").map(|event| &event.data);
        // That one comes in between, when an outage is given back to the player on turn.
        let steps =
            played.events.iter().map(|event| &event.name).filter(|name| *name != "deadline");
        expect(steps.eq(names) && streamed.eq(shots), "the stream had a gap or a repeat");
    }

    let counts = || played.listed.iter().map(|&[_, count]| count as usize);
    expect(
        played.listed.is_sorted()
            && counts().is_sorted()
            && counts().next_back().is_none_or(|last| last == shots.len()),
        "a player's stream went back, or stopped short",
    );

    let winning = usize::from(record["outcome"]["reason"] == "all_sunk");
    let gives_the_turn = |shot: &&Value| {
        shot["by"] == "opponent" && (shot["result"] == "miss" || !rules.hit_keeps_turn())
    };
    let turns = usize::from(record["first_shot"] == "you")
        + shots[..shots.len() - winning].iter().filter(gives_the_turn).count();
    let counts = |told: &HashMap<_, _>| {
        ["game.joined", "game.your_turn", "game.finished"]
            .map(|kind| told.get(kind).copied().unwrap_or(0))
    };
    // A turn is not announced if a shot ahead took it, or if a fault held its event until it was over.
    let fits = |[joined, your_turn, finished]: [usize; 3]| {
        joined == usize::from(side == 0) && your_turn <= turns && finished == 1
    };
    expect(told.is_none_or(|told| fits(counts(told))), "a webhook is missing, or was made twice");
    findings
}
