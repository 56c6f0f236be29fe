//! What players and the team are told: the outbox, and its delivery by webhook and by push.

mod backlog;
mod deliveries;
mod need;
mod outbox;
pub mod push;
mod queue;
mod retries;
mod setting;
mod subscription;
pub mod webhook;

pub use backlog::Backlog;
pub use deliveries::Deliveries;
pub use need::Need;
pub use outbox::{Notices, add_push, add_webhook};
pub use queue::BETWEEN_ROUNDS;
#[cfg(fuzzing)]
pub use retries::read_retry_after;
pub use setting::{note_subscription, noted_subscription};
pub use subscription::Subscription;
