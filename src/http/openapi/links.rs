//! Says which answer gives the id that another operation takes.

use serde_json::{Map, Value, json};

const GAME_MAKERS: [&str; 4] = ["create_game", "find_match", "ask_rematch", "accept_invite"];

/// What follows from an operation on a game, on the way through its life.
const NEXT_STEPS: [(&str, &[&str]); 3] = [
    ("place_fleet", &["fire", "resign_game"]),
    ("fire", &["fire", "resign_game"]),
    ("resign_game", &["get_record", "get_review", "ask_rematch"]),
];

pub fn add(document: &mut Value) {
    let on_games: Vec<String> = super::operations(document)
        .filter(|(_, path, _)| path.starts_with("/v1/games/{id}"))
        .filter_map(|(.., operation)| Some(operation["operationId"].as_str()?.to_owned()))
        .collect();
    for (.., operation) in super::operations(document) {
        let name = operation["operationId"].as_str().unwrap_or_default().to_owned();
        let mut links = Map::new();
        let mut link = |target: &str, parameter: &str, value: &str| {
            links.insert(
                target.to_owned(),
                json!({"operationId": target, "parameters": {parameter: value}}),
            );
        };
        if GAME_MAKERS.contains(&name.as_str()) {
            on_games.iter().for_each(|target| link(target, "id", "$response.body#/id"));
        }
        if name == "create_game" {
            for target in ["get_invite", "accept_invite"] {
                link(target, "invite_code", "$response.body#/invite_code");
            }
        }
        for target in
            NEXT_STEPS.iter().filter(|(from, _)| *from == name).flat_map(|(_, targets)| *targets)
        {
            link(target, "id", "$request.path.id");
        }
        let mut responses = operation["responses"].as_object_mut().into_iter().flatten();
        if let Some((_, success)) = responses.next().filter(|_| !links.is_empty()) {
            success["links"] = links.into();
        }
    }
}
