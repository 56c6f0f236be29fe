//! The outbox and its delivery. It carries payloads and knows no game.

mod delivery;
mod handoff;
mod letter;
mod outbox;
mod queue;
mod retries;
mod setting;
mod signature;
mod subscription;

pub use delivery::{BETWEEN_ROUNDS, Courier};
pub use handoff::Handoff;
pub use letter::Need;
pub use outbox::{OutboxEntry, forget_player};
pub use retries::given_up;
pub use setting::{note_subscription, noted_subscription};
pub use subscription::Subscription;
