//! Delivery to the team's receiver. It carries payloads and knows no game.

mod attempt;
mod courier;
mod entry;
mod handoff;
mod letter;
mod outcome;
mod signature;

pub use courier::Courier;
pub use entry::{WebhookEntry, forget_player};
pub use handoff::Handoff;
