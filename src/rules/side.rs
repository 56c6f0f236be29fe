//! The two sides of a game.

use std::ops::{Index, IndexMut, Not};

use strum::{EnumString, IntoStaticStr};

/// The host created the game, and the visitor joined it. `!side` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Side {
    Host,
    Visitor,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Host, Self::Visitor];
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Host => Self::Visitor,
            Self::Visitor => Self::Host,
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BySide<T> {
    pub host: T,
    pub visitor: T,
}

impl<T> BySide<T> {
    pub fn from_fn(mut value_for: impl FnMut(Side) -> T) -> Self {
        Self { host: value_for(Side::Host), visitor: value_for(Side::Visitor) }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Host => &self.host,
            Side::Visitor => &self.visitor,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Host => &mut self.host,
            Side::Visitor => &mut self.visitor,
        }
    }
}
