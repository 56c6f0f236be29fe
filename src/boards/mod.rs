//! Boards of wins by week and by month, on which guests count too.

mod counting;
mod farming;
mod period;
mod reading;
mod rows;

pub use counting::{count_results, forget_player, set_listed};
pub use farming::forget_old_wins;
pub use period::Period;
#[cfg(fuzzing)]
pub use reading::Place;
pub use reading::{Board, Ranked, catch_up};
pub use rows::rows_of;
