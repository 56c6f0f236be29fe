//! A fleet as a player put it into a game.

use std::fmt;

use rand::{CryptoRng, RngExt};

use sha2::{Digest, Sha256};

use super::Fleet;

/// The secret that keeps a fleet's commitment from being guessed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Salt(pub [u8; 16]);

impl fmt::Debug for Salt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Salt(hidden)")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub fleet: Fleet,
    pub salt: Salt,
    /// The server chose the fleet, so asking for that again is a retry.
    pub at_random: bool,
}

impl Placement {
    pub fn by_hand(fleet: Fleet, rng: &mut impl CryptoRng) -> Self {
        Self { fleet, salt: Salt(rng.random()), at_random: false }
    }

    pub fn at_random(rng: &mut impl CryptoRng) -> Self {
        Self { at_random: true, ..Self::by_hand(Fleet::random(rng), rng) }
    }

    /// Binds its maker to this fleet in this game, and tells nothing of it.
    pub fn commitment(&self, game: impl fmt::Display) -> String {
        let text = format!(
            "hiddenfleet:1:{game}:{}:{}",
            self.fleet.grid().concat(),
            hex::encode(self.salt.0)
        );
        hex::encode(Sha256::digest(text))
    }

    /// Whether asking for this placement is a retry of the request that made the earlier one.
    pub fn repeats(&self, earlier: &Self) -> bool {
        if self.at_random { earlier.at_random } else { self.fleet == earlier.fleet }
    }
}
