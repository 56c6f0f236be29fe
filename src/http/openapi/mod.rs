//! The OpenAPI documents: what utoipa gathers from the routes, made fit for generators.

mod admin;
mod errors;
mod links;
mod older;
mod schemas;

use std::sync::LazyLock;

use serde_json::{Value, json};
use utoipa::OpenApi;
use utoipa_actix_web::AppExt;
use utoipa_actix_web::service_config::ServiceConfig;

pub use admin::admin_document;
pub use older::downgrade;

use super::problem::ProblemBody;
use super::routes;
use crate::rules::Status;
use crate::wire::{FriendEvent, GameEvent};

#[derive(OpenApi)]
#[openapi(
    info(title = "HiddenFleet", description = include_str!("introduction.md"), license(name = "MIT OR Apache-2.0", identifier = "MIT OR Apache-2.0")),
    servers((url = "/", description = "The server that serves this document.")),
    security(("bearer" = [])),
    components(schemas(ProblemBody, Status, GameEvent, FriendEvent)),
    tags(
        (name = "accounts", description = "Players and guests."),
        (name = "sessions", description = "Logging in, refreshing tokens and logging out."),
        (name = "lobby", description = "How two players meet."),
        (name = "fleets", description = "The rules, and placing ships."),
        (name = "shots", description = "The battle."),
        (name = "games", description = "Reading and ending games."),
        (name = "events", description = "Live updates, as server-sent events."),
        (name = "players", description = "Ratings, leaderboards, blocking and reporting."),
        (name = "tournaments", description = "Knockouts, Swiss tournaments and arenas."),
        (name = "daily", description = "One hidden fleet a day, the same for everybody."),
        (name = "friends", description = "Requests, and who is online."),
        (name = "watching", description = "Following a game with no account."),
        (name = "reactions", description = "A fixed set of things to say in a game."),
        (name = "data", description = "Small values that follow a player from device to device."),
        (name = "health", description = "Probes for operators."),
    )
)]
struct Frame;

/// The document, in OpenAPI 3.1.
pub fn document() -> &'static Value {
    static DOCUMENT: LazyLock<Value> = LazyLock::new(build);
    &DOCUMENT
}

/// The document, in OpenAPI 3.0.3.
pub fn document_3_0() -> Value {
    downgrade(document())
}

/// Each operation, after its method and its path.
fn operations(document: &mut Value) -> impl Iterator<Item = (&String, &String, &mut Value)> {
    let paths = document["paths"].as_object_mut().into_iter().flatten();
    paths.flat_map(|(path, item)| {
        item.as_object_mut()
            .into_iter()
            .flatten()
            .map(move |(method, operation)| (method, path, operation))
    })
}

/// The routes within a frame, each with all of its errors.
fn gather(frame: utoipa::openapi::OpenApi, routes: fn(&mut ServiceConfig)) -> Value {
    let app = actix_web::App::new().into_utoipa_app().openapi(frame).configure(routes);
    let mut document = json!(app.split_for_parts().1);
    operations(&mut document)
        .for_each(|(method, path, operation)| errors::describe(method, path, operation));
    document
}

fn build() -> Value {
    let mut document = gather(Frame::openapi(), routes::api);
    document["components"]["securitySchemes"]["bearer"] = json!({"type": "http", "scheme": "bearer", "bearerFormat": "JWT", "description": "A session's `access_token`."});
    links::add(&mut document);
    for (path, event) in [
        ("/v1/games/{id}/events", "GameEvent"),
        ("/v1/me/events", "FriendEvent"),
        ("/v1/watch/{watch_code}/events", "WatchedGame"),
    ] {
        // Generators make a class only for a schema that something refers to.
        let answer = &mut document["paths"][path]["get"]["responses"]["200"];
        let stream = &mut answer["content"]["text/event-stream"]["schema"];
        stream["contentMediaType"] = "text/event-stream".into();
        stream["contentSchema"] = json!({"$ref": format!("#/components/schemas/{event}")});
    }
    schemas::simplify(&mut document);
    document
}
