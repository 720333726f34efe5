//! A game with a friend who is elsewhere. Each side keeps one copy, and links carry the moves.

use super::{Bookmark, Play};
use crate::shared::model::games::{Overlay, PlayLink, Saved};
use crate::shared::model::setup::{Opponent, Setup};

impl Play {
    /// The link that passes the turn to a friend, while it is theirs or the person has just won.
    pub fn link_for_friend(&self) -> Option<PlayLink> {
        let theirs = self.duel.is_opponents_turn() || self.duel.is_over() && !self.duel.is_lost();
        self.friends_side().filter(|_| theirs && !self.duel.can_redo())
    }

    /// The link to hand to someone else: of a friend's game, the friend's side.
    pub fn link_to_share(&self) -> PlayLink {
        let for_friend = self.friends_side().filter(|_| self.draft().is_none());
        for_friend.unwrap_or_else(|| self.link_in_sight())
    }

    /// As [`Self::open`], but a link that the person sent to a friend leads to their own side.
    pub fn follow(&mut self, link: PlayLink, bookmark: Option<Bookmark>) {
        let is_new = |&id: &_| self.place.games.get(id).is_none() && link != self.link();
        let sender = link.id.filter(is_new).map(|id| id.at_friends());
        let is_other_side =
            |own: &Setup| own.opponent == Opponent::Friend && own.you != link.setup.you;
        match sender.and_then(|id| self.place.games.get(id)) {
            Some(own) if is_other_side(&own.setup) => self.show_saved(own),
            None if sender == Some(self.details().id) && is_other_side(self.duel.setup()) => {}
            _ => return self.open(link, bookmark),
        }
        self.screen.is_own_link = true;
    }

    /// Opens the friend's side after all, for two people who share a browser.
    pub fn take_friends_side(&mut self) {
        if let Some(link) = self.friends_side() {
            self.open(link, None);
        }
    }

    /// The person's game that a friend's link belongs to, brought up to date by it.
    pub(super) fn friends_game(&self, link: &PlayLink) -> Option<Saved> {
        let linked = Some(&link.setup).filter(|setup| setup.opponent == Opponent::Friend)?;
        let is_match = |Saved { setup: own, .. }: &Saved| {
            (own.opponent, own.you, own.game.start())
                == (Opponent::Friend, linked.you, linked.game.start())
        };
        let is_answered = |saved: &Saved| {
            let own = &saved.setup;
            let is_next = linked.game.moves().len() == own.game.moves().len() + 1;
            saved.details.moved && is_match(saved) && is_next && linked.continues(own)
        };
        let named = link.id.and_then(|id| self.place.games.get(id)).filter(is_match);
        let mut saved = named.or_else(|| self.place.games.all().find(is_answered))?;
        if is_newer(linked, &saved.setup)? {
            saved.setup = linked.clone();
            self.place.games.put_first(&mut saved);
        }
        if link.overlay != Overlay::Off {
            saved.details.overlay = link.overlay;
        }
        Some(saved)
    }

    fn friends_side(&self) -> Option<PlayLink> {
        let (setup, id) = (self.duel.setup().at_end(), Some(self.details().id));
        let own = PlayLink { setup, overlay: Overlay::Off, id };
        (own.setup.opponent == Opponent::Friend).then(|| own.other_side())
    }
}

/// Whether a link is to replace the person's copy, unless the two have become different games.
/// A last move may have been taken back after it was sent. It stands once it is answered.
fn is_newer(linked: &Setup, own: &Setup) -> Option<bool> {
    let (theirs, ours) = (linked.game.moves(), own.game.moves());
    let common = theirs.iter().zip(ours).take_while(|(a, b)| a == b).count();
    if theirs.len() > common && ours.len() <= common + 1 && own.result().is_none() {
        Some(true)
    } else {
        (theirs.len() == common || theirs.len() == common + 1 && ours.len() > common)
            .then_some(false)
    }
}
