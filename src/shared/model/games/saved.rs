//! One saved game, and its stored text.
//!
//! Version 2 is `2:`, a stamp, `:`, and the keys of the game's link followed by its own.
//! Version 1, the only game of its release, is `1:` and a link.

use super::details::{Details, Unscored};
use super::id::GameId;
use super::link::PlayLink;
use crate::shared::model::address::{Fragment, Page, Query};
use crate::shared::model::setup::{Opponent, Setup};

const VERSION: &str = "2:";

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

    /// Makes it a game of its own, beside the `other` line that has its id. Only one of them counts.
    pub fn part_from(&mut self, other: &Setup, id: GameId) {
        let (details, ours) = (&mut self.details, self.setup.game.moves());
        let common = ours.iter().zip(other.game.moves()).take_while(|(a, b)| a == b).count();
        details.linked = (self.setup.opponent == Opponent::Friend).then(|| details.in_links());
        (details.id, details.parted) = (id, Some(common + 1).filter(|_| common < ours.len()));
        details.stop_counting(Unscored::Branch);
    }

    pub fn write(&self) -> String {
        let (setup, details) = (self.setup.clone(), self.details);
        let mut pairs = PlayLink { setup, overlay: details.overlay, ..PlayLink::default() }.pairs();
        pairs.append(&mut details.pairs());
        format!("{VERSION}{}:{}", details.stamp, Query::write(&pairs))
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
