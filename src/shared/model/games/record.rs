//! One saved game, and its stored text.
//!
//! Version 2 is `2:`, a stamp, `:`, and the keys of the game's link followed by its own.
//! Version 1, the only game of its release, is `1:` and a link.

use super::details::{Details, NextGame};
use super::id::GameId;
use super::link::{Overlay, PlayLink};
use crate::shared::model::address::{Fragment, Page, Query};
use crate::shared::model::setup::Setup;

const VERSION: &str = "2:";

/// A game as it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub setup: Setup,
    pub details: Details,
}

impl Saved {
    pub fn read(id: GameId, stored: &str) -> Option<Self> {
        let (stamp, query) = split(stored)?;
        let query = Query::read(query);
        let PlayLink { setup, overlay, .. } =
            PlayLink::read(&query, &mut None).ok().filter(|_| PlayLink::is_in(&query))?;
        Some(Self { setup, details: Details::read(id, stamp, overlay, &query)? })
    }

    pub fn write(self) -> String {
        let Self { setup, details } = self;
        let mut pairs = PlayLink { setup, overlay: details.overlay, id: None }.pairs();
        pairs.append(&mut details.pairs());
        format!("{VERSION}{}:{}", details.stamp, Query::write(&pairs))
    }
}

/// A saved game, as a list of them needs it.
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
        Saved { details: Details::new(id, &setup, overlay), setup }.into()
    }

    /// Its link.
    pub fn link(&self) -> PlayLink {
        PlayLink { setup: self.setup.clone(), overlay: self.overlay, id: None }
    }

    /// Its stored text.
    pub fn write(&self) -> String {
        Saved::from(self.clone()).write()
    }

    /// Reads what [`Self::write`] made.
    pub fn read(id: GameId, stored: &str) -> Option<Self> {
        Saved::read(id, stored).map(Self::from)
    }
}

impl From<Saved> for Record {
    fn from(Saved { setup, details }: Saved) -> Self {
        let Details { id, stamp, overlay, moved, counts, previous, next, .. } = details;
        Self { id, stamp, setup, overlay, moved, counts, previous, next }
    }
}

impl From<Record> for Saved {
    fn from(Record { id, stamp, setup, overlay, moved, counts, previous, next }: Record) -> Self {
        let new = Details::new(id, &setup, overlay);
        let details = Details { stamp, moved, counts, previous, next, unscored: None, ..new };
        Self { setup, details }
    }
}

/// The stamp of a stored text, without the cost of replaying its game.
pub(super) fn read_stamp(stored: &str) -> Option<u64> {
    Some(split(stored)?.0)
}

/// Reads the game of version 1.
pub fn read_version_1(stored: &str) -> Option<PlayLink> {
    let Fragment { page, query, .. } = Fragment::read(stored.strip_prefix("1:")?);
    let query = query.ok().filter(|query| page == Page::PLAY && PlayLink::is_in(query))?;
    PlayLink::read(&query, &mut None).ok()
}

fn split(stored: &str) -> Option<(u64, &str)> {
    let (stamp, query) = stored.strip_prefix(VERSION)?.split_once(':')?;
    Some((stamp.parse().ok()?, query))
}
