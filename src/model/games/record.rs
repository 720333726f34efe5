//! One saved game, and its stored text.
//!
//! Version 2 is `2:`, a stamp, `:`, and the keys of the game's link followed by its own.
//! Version 1, the only game of its release, is `1:` and a link.

use std::fmt;

use crate::game::Player;
use crate::model::address::{Fragment, Page, Query};
use crate::model::play::{Overlay, PlayLink, read_opponent, read_side};
use crate::model::setup::{Opponent, Setup};

const VERSION: &str = "2:";

/// What tells a game from all others, however alike their moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

/// What the person has chosen for the next game, because this one was too far on for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NextGame {
    /// Another opponent.
    pub opponent: Option<Opponent>,
    /// Another side.
    pub you: Option<Player>,
}

/// A game with all that is kept of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Its identity.
    pub id: GameId,
    /// Of two games, the one that changed later has the larger stamp.
    pub stamp: u64,
    /// The game and its players.
    pub setup: Setup,
    /// What its board showed of the nim values.
    pub overlay: Overlay,
    /// Whether the person has moved in it. Only those are listed; the others serve Undo.
    pub moved: bool,
    /// Whether its result is still to be added to the score.
    pub counts: bool,
    /// The game that it replaced, which Undo brings back.
    pub previous: Option<GameId>,
    /// What is to change after it.
    pub next: NextGame,
}

impl Record {
    /// A game that has not been moved in or saved.
    pub fn new(id: GameId, setup: Setup, overlay: Overlay) -> Self {
        let counts = setup.game.start().is_blank() && setup.game.moves().is_empty();
        let next = NextGame::default();
        Self { id, stamp: 0, setup, overlay, moved: false, counts, previous: None, next }
    }

    /// Its link.
    pub fn link(&self) -> PlayLink {
        PlayLink { setup: self.setup.clone(), overlay: self.overlay, id: None }
    }

    /// Its stored text.
    pub fn write(&self) -> String {
        let mut pairs = self.link().pairs();
        pairs.extend(self.moved.then(|| ("moved", "1".to_owned())));
        pairs.extend(self.counts.then(|| ("counts", "1".to_owned())));
        pairs.extend(self.previous.map(|id| ("previous", id.to_string())));
        pairs.extend(self.next.opponent.map(|opponent| ("next-vs", opponent.name().to_owned())));
        pairs.extend(self.next.you.map(|you| ("next-you", you.number().to_string())));
        format!("{VERSION}{}:{}", self.stamp, Query::write(&pairs))
    }

    /// Reads what [`Self::write`] made.
    pub fn read(id: GameId, stored: &str) -> Option<Self> {
        let (stamp, query) = split(stored)?;
        let query = Query::read(query);
        let PlayLink { setup, overlay, .. } =
            PlayLink::read(&query, &mut None).ok().filter(|_| PlayLink::is_in(&query))?;
        Some(Self {
            id,
            stamp,
            setup,
            overlay,
            moved: query.text("moved").is_some(),
            counts: query.text("counts").is_some(),
            previous: query.text("previous").and_then(GameId::read),
            next: NextGame {
                opponent: read_opponent(&query, "next-vs").ok()?,
                you: read_side(&query, "next-you").ok()?,
            },
        })
    }
}

/// The stamp of a stored text, without the cost of replaying its game.
pub(super) fn read_stamp(stored: &str) -> Option<u64> {
    Some(split(stored)?.0)
}

/// Reads the game of version 1.
pub fn read_version_1(stored: &str) -> Option<PlayLink> {
    let Fragment { page, query, .. } = Fragment::read(stored.strip_prefix("1:")?);
    let query = query.ok().filter(|query| page == Page::Play && PlayLink::is_in(query))?;
    PlayLink::read(&query, &mut None).ok()
}

fn split(stored: &str) -> Option<(u64, &str)> {
    let (stamp, query) = stored.strip_prefix(VERSION)?.split_once(':')?;
    Some((stamp.parse().ok()?, query))
}
