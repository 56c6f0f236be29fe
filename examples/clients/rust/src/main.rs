//! Plays a whole game against a bot through progenitor. docs/clients.md has the commands.

use anyhow::Context;
use reqwest::header::{AUTHORIZATION, HeaderMap};

use crate::api::types::{BotLevel, FleetRequest, GameRequest, RefreshRequest, ShotRequest};
use crate::api::{Client, Error};

mod api {
    progenitor::generate_api!("../../../openapi/openapi-3.0.json");
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let url = std::env::args().nth(1).unwrap_or("http://127.0.0.1:8080".to_owned());
    let anonymous = Client::new(&url)?;
    let guest = anonymous.create_guest().await?.into_inner();

    // An app does this whenever it gets a 401.
    let session =
        anonymous.refresh_session(&RefreshRequest { refresh_token: guest.refresh_token }).await?;
    let headers = HeaderMap::from_iter([(
        AUTHORIZATION,
        format!("Bearer {}", session.access_token).parse()?,
    )]);
    let api =
        Client::new_with_client(&url, reqwest::Client::builder().default_headers(headers).build()?);

    let id = api
        .create_game(None, &GameRequest { bot: Some(BotLevel::Easy), ..Default::default() })
        .await?
        .id;
    let fire = async |at: String| api.fire(&id, &ShotRequest { at, expected_version: None }).await;
    if let Err(Error::ErrorResponse(problem)) = fire("A-1".to_owned()).await {
        println!("Too early: {}", problem.code);
    }

    let mut game = api
        .place_fleet(&id, &FleetRequest { auto: Some(true), ..Default::default() })
        .await?
        .into_inner();
    while let (Some(opponent), true) = (&game.opponent, game.your_turn) {
        let cell = opponent.grid.concat().find('.').context("no cell is left")? as u8;
        game = fire(format!("{}-{}", char::from(b'A' + cell / 10), cell % 10 + 1))
            .await?
            .into_inner()
            .game;
    }
    println!(
        "Winner: {}, after {} shots",
        game.outcome.context("no outcome")?.winner,
        game.shot_count
    );
    Ok(())
}
