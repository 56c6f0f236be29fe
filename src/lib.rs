//! HiddenFleet, a Battleship server. `docs/architecture.md` has the map.

mod accounts;
mod app;
pub mod config;
pub mod db;
mod games;
pub mod http;
mod lobby;
mod offload;
mod page;
pub mod rules;
pub mod server;
