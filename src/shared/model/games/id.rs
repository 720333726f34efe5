//! A game's identity.

use std::fmt;

/// What tells a game from all others, however alike their moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub u32);

impl GameId {
    /// Reads what `to_string` made.
    pub fn read(text: &str) -> Option<Self> {
        u32::from_str_radix(text, 16).ok().map(Self)
    }

    /// The id of the same game at a friend's. It differs, since both may share a browser.
    pub fn at_friends(self) -> Self {
        Self(self.0 ^ 1)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}
