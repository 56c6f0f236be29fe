//! The kinds of game, as data. One more of the same sort takes an entry here, and a row in the table
//! `rule_sets`.

use std::fmt;
use std::str::FromStr;

use super::{Cells, Coord};

/// The sizes of a classic fleet's ships, largest first.
pub const FLEET_SIZES: [u8; 10] = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

/// No rule set has more ships, or a longer one.
pub(crate) const MOST_SHIPS: usize = 10;
pub(crate) const LONGEST_SHIP: u8 = 5;

struct Definition {
    name: &'static str,
    /// A square in the top left corner of the ten rows and columns.
    board: Cells,
    sizes: &'static [u8],
    ships_may_touch: bool,
    hit_keeps_turn: bool,
    sinking_marks_water: bool,
}

/// The first is the default. None may change, since games are replayed by them.
const DEFINITIONS: &[Definition] = &[
    Definition {
        name: "classic",
        board: Cells::square(10),
        sizes: &FLEET_SIZES,
        ships_may_touch: false,
        hit_keeps_turn: true,
        sinking_marks_water: true,
    },
    Definition {
        name: "five_ships",
        board: Cells::square(10),
        sizes: &[5, 4, 3, 3, 2],
        ships_may_touch: true,
        hit_keeps_turn: false,
        sinking_marks_water: false,
    },
    Definition {
        name: "quick",
        board: Cells::square(8),
        sizes: &[4, 3, 3, 3, 2, 2, 2],
        ships_may_touch: false,
        hit_keeps_turn: true,
        sinking_marks_water: true,
    },
];

/// A board, a fleet, and what a shot does. Whatever takes none is classic.
///
/// ```
/// use hiddenfleet::rules::{Fleet, RuleSet};
///
/// let quick: RuleSet = "quick".parse().unwrap();
/// assert_eq!(Fleet::random_under(quick, &mut rand::rng()).grid().len(), 8);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RuleSet(u8);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no such rule set")]
pub struct UnknownRuleSet;

impl RuleSet {
    pub const CLASSIC: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..DEFINITIONS.len() as u8).map(Self)
    }

    pub fn name(self) -> &'static str {
        self.definition().name
    }

    pub fn board(self) -> Cells {
        self.definition().board
    }

    /// The number of rows, and of columns.
    pub fn side(self) -> u8 {
        self.board().len().isqrt()
    }

    /// Of a fleet's ships, largest first.
    pub fn sizes(self) -> &'static [u8] {
        self.definition().sizes
    }

    /// By side or by corner.
    pub fn ships_may_touch(self) -> bool {
        self.definition().ships_may_touch
    }

    pub fn hit_keeps_turn(self) -> bool {
        self.definition().hit_keeps_turn
    }

    pub fn sinking_marks_water(self) -> bool {
        self.definition().sinking_marks_water
    }

    /// Its commitments and stored placements have a shorter format than the other sets'.
    pub(crate) fn is_classic(self) -> bool {
        self == Self::CLASSIC
    }

    /// Its place in [`RuleSet::all`].
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn has(self, cell: Coord) -> bool {
        self.board().contains(cell)
    }

    /// Each size with its number of ships, largest first.
    pub(crate) fn classes(self) -> impl Iterator<Item = (u8, u8)> {
        self.sizes().chunk_by(u8::eq).map(|ships| (ships[0], ships.len() as u8))
    }

    /// The cells on which no other ship can lie beside these.
    pub(crate) fn closed_by(self, ships: Cells) -> Cells {
        if self.ships_may_touch() { ships } else { ships.with_halo() }
    }

    fn definition(self) -> &'static Definition {
        &DEFINITIONS[self.index()]
    }
}

/// In any letter case, and with any separator or none.
impl FromStr for RuleSet {
    type Err = UnknownRuleSet;

    fn from_str(typed: &str) -> Result<Self, UnknownRuleSet> {
        let letters = |text: &'_ str| -> String {
            let is_separator = |c: char| c == '_' || c.is_whitespace() || super::is_dash(c);
            text.replace(is_separator, "").to_ascii_lowercase()
        };
        Self::all()
            .find(|rules| rules.name() == typed)
            .or_else(|| Self::all().find(|rules| letters(rules.name()) == letters(typed)))
            .ok_or(UnknownRuleSet)
    }
}

impl From<RuleSet> for &'static str {
    fn from(rules: RuleSet) -> Self {
        rules.name()
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Some of the rule sets.
#[derive(Clone, Copy)]
pub struct RuleSets(u32);

impl RuleSets {
    pub const ALL: Self = Self(u32::MAX);

    pub fn has(self, rules: RuleSet) -> bool {
        self.0 >> rules.0 & 1 == 1
    }

    pub fn names(self) -> Vec<&'static str> {
        RuleSet::all().filter(|&rules| self.has(rules)).map(RuleSet::name).collect()
    }
}

impl FromIterator<RuleSet> for RuleSets {
    fn from_iter<I: IntoIterator<Item = RuleSet>>(sets: I) -> Self {
        Self(sets.into_iter().fold(0, |all, rules| all | 1 << rules.0))
    }
}
