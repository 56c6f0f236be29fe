//! The JSON that goes out, in answers, events, webhooks and records. All that shows a game is built
//! from a view. `lenient` reads what comes in.

mod admin_game;
mod admin_player;
mod ahead;
mod cell;
mod event;
mod export;
mod friend;
mod game;
mod identity;
pub mod lenient;
mod players;
mod profile;
mod reaction;
mod record;
mod report;
mod session;
mod ship;
mod shot;
mod spectator;
mod tournament;
mod webhook;

pub use admin_game::AdminGame;
pub use admin_player::AdminPlayer;
pub use cell::Cell;
pub use event::GameEvent;
pub use export::{
    BoardResult, DailyTry, DataEntry, DataExport, ExportedEntry, ExportedGame, MatchWishes, Share,
};
pub use friend::{Friend, FriendEvent, FriendState};
pub use game::Game;
pub use identity::{ExportedIdentity, Identity};
pub use players::{Outcome, PlayerName, Who};
pub use profile::Profile;
pub use reaction::Reaction;
pub use record::{Record, RecordedBot, RevealedFleet};
pub use report::Report;
pub use session::{AdminSession, Player, Session, SessionInfo};
pub use ship::Ship;
pub use shot::{Shot, ShotResult, sinking};
pub use spectator::WatchedGame;
pub use tournament::{
    Tournament, TournamentEntry, TournamentFormat, TournamentPairing, TournamentRepeat,
    TournamentStanding, TournamentStatus,
};
pub use webhook::{
    DeletionWebhook, FriendWebhook, PlayerWebhook, ReportWebhook, ResultWebhook, TournamentWebhook,
    WebhookType,
};

/// Four decimals are more than anyone reads.
pub fn rounded(number: f64) -> f64 {
    (number * 1e4).round() / 1e4
}
