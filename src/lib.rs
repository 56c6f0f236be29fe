//! HiddenFleet, a Battleship server. `docs/architecture.md` has the map.

mod accounts;
pub mod admin;
mod app;
pub mod bots;
pub mod config;
pub mod db;
mod feed;
#[cfg(fuzzing)]
pub mod fuzzing;
mod games;
pub mod http;
mod jobs;
mod lobby;
mod offload;
mod page;
mod privacy;
mod ratings;
mod readable_code;
mod reviews;
pub mod rules;
pub mod server;
pub mod verify;
mod webhooks;
