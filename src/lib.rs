//! HiddenFleet, a Battleship server. Apps talk to it over HTTP, and need nothing from this library.
//!
//! Three modules are meant for use from Rust. They are pure, and need no server or database:
//!
//! - [`rules`]: the game, and its rule sets;
//! - [`bots`]: the bots, and the review of a game;
//! - [`verify`]: the check of a finished game's record.
//!
//! The other public items are there for the command line and the tests. They keep working, but are
//! hidden here and get no new features. `docs/architecture.md` has the map of the code.

mod accounts;
#[doc(hidden)]
pub mod admin;
mod app;
pub mod bots;
#[doc(hidden)]
pub mod config;
#[path = "db/mod.rs"]
mod db_client;
mod feed;
mod files;
#[cfg(fuzzing)]
pub mod fuzzing;
mod games;
#[doc(hidden)]
pub mod http;
mod identity;
mod ids;
mod lobby;
mod offload;
mod play;
mod postgres;
mod ratings;
pub mod rules;
#[doc(hidden)]
pub mod server;
mod time;
pub mod verify;
mod waiting;
mod webhooks;
mod wire;

/// `src/db`, and the items of `postgres` that were released under this path.
#[doc(hidden)]
pub mod db {
    pub use crate::db_client::*;
    pub use crate::postgres::{Database, PrivatePostgres, backup, is_standard_output, restore};
}
