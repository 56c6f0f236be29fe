//! A small webhook receiver. It checks each signature, and prints the push that it would send.
//!
//! ```sh
//! export HIDDENFLEET_WEBHOOK_SECRET=whsec_$(openssl rand -base64 32)
//! cargo run --example webhook_receiver &
//! cargo run --release -- --webhook-url http://127.0.0.1:9000
//! ```

use actix_web::web::{self, Bytes, Data};
use actix_web::{App, HttpRequest, HttpResponse, HttpServer};
use anyhow::Context;
use reqwest::header::HeaderMap;
use serde_json::Value;
use standardwebhooks::Webhook;

async fn receive(verifier: Data<Webhook>, request: HttpRequest, body: Bytes) -> HttpResponse {
    // The library wants another crate's headers.
    let copy = |name: &'static str| {
        Some((name.parse().ok()?, request.headers().get(name)?.as_bytes().try_into().ok()?))
    };
    let headers: HeaderMap = ["webhook-id", "webhook-timestamp", "webhook-signature"]
        .into_iter()
        .filter_map(copy)
        .collect();
    if verifier.verify(&body, &headers).is_err() {
        return HttpResponse::Unauthorized().finish();
    }
    // An event can come twice. A real receiver skips a `webhook-id` that it has handled.
    let event: Value = serde_json::from_slice(&body).unwrap_or_default();
    let opponent =
        event["data"]["game"]["opponent"]["player"]["username"].as_str().unwrap_or("nobody");
    let message = match event["type"].as_str().unwrap_or_default() {
        "game.challenged" => format!("{opponent} challenges you"),
        "game.joined" => format!("{opponent} has joined: place your fleet"),
        "game.your_turn" => format!("Your turn against {opponent}"),
        "game.deadline_near" => format!("Your time against {opponent} is running out"),
        "game.finished" | "game.cancelled" => format!("Your game against {opponent} has ended"),
        _ => return HttpResponse::NoContent().finish(),
    };
    let devices = event["data"]["devices"].as_array().map_or(0, Vec::len);
    println!("to {} on {devices} devices: {message}", event["data"]["player"]["username"]);
    HttpResponse::NoContent().finish()
}

#[actix_web::main]
async fn main() -> anyhow::Result<()> {
    let secret =
        std::env::var("HIDDENFLEET_WEBHOOK_SECRET").context("set HIDDENFLEET_WEBHOOK_SECRET")?;
    let verifier = Data::new(Webhook::new(&secret)?);
    let app =
        move || App::new().app_data(verifier.clone()).default_service(web::post().to(receive));
    Ok(HttpServer::new(app).bind("127.0.0.1:9000")?.run().await?)
}
