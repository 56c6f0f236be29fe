//! Knockouts, Swiss tournaments and arenas. Every change holds its tournament's row, which is locked
//! after players' seats and before games.

mod arena;
mod draw;
mod ending;
mod entering;
mod entries;
mod error;
mod making;
mod pairings;
mod reading;
mod rounds;
mod row;
mod standings;
mod tending;

pub use arena::next_game;
pub use draw::MOST_SWISS_ROUNDS;
pub use ending::call_off;
pub use entering::{enter, export, withdraw, withdraw_from_all};
pub use error::TournamentError;
pub use making::{
    MOST_DAYS_AHEAD, MOST_FRIENDS_IN_A_CUP, MOST_PLAYERS, cancel_cup, make_cup, schedule, start_cup,
};
pub use reading::{Listing, Viewer, get, list, pairings_page, rules_of, standings_page};
pub use row::Terms;
#[cfg(fuzzing)]
pub use standings::Place;
pub use tending::tend;
