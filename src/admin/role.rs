//! What a member of staff may do. `http/roles.rs` has the role that each route needs.

use strum::{EnumString, IntoStaticStr};

use crate::db::Named;

/// Each may do all that those before it may.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    /// Reads figures
    Analyst,
    /// Also reads players, games and reports, moderates, gives more time and runs tournaments
    Support,
    /// All that the admin key can, such as acting as any player
    Owner,
}

impl From<Named<Self>> for Role {
    /// A value that was damaged counts as the weakest role.
    fn from(stored: Named<Self>) -> Self {
        stored.known().unwrap_or(Self::Analyst)
    }
}
