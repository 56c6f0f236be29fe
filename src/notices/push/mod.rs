//! Delivery to players' devices, through Google's, Apple's and the browsers' push services.

mod apns;
mod courier;
mod entry;
mod facts;
mod fcm;
#[cfg(fuzzing)]
mod fuzz;
mod message;
mod refusal;
mod services;
mod settings;
mod texts;
mod tokens;
mod web;

pub use courier::Courier;
pub use entry::{PushEntry, forget_unsent};
pub use facts::{Facts, Subjects};
#[cfg(fuzzing)]
pub use fuzz::fuzz_input;
pub use refusal::Refusal;
pub use services::Pusher;
pub use settings::PushSettings;
pub use web::browser_keys;
