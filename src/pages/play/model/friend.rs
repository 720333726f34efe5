//! A game with a friend who is elsewhere. Each side keeps a copy, and links carry the moves. No link
//! replaces a move: one that goes another way makes a second game.

use super::{Bookmark, Play};
use crate::shared::model::games::{Overlay, PlayLink, Saved};
use crate::shared::model::setup::Opponent;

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

    /// As [`Self::open`], but a link that the person sent to a friend leads to their own side, and
    /// a friend's own address to the other.
    pub fn follow(&mut self, link: PlayLink, bookmark: Option<Bookmark>) {
        let Some(id) = link.id.filter(|_| bookmark.is_none() && link != self.link()) else {
            return self.open(link, bookmark);
        };
        let (has_its_side, other) = (!self.lines(&link).is_empty(), link.clone().other_side());
        let is_shown = self.details().in_links() == id.at_friends()
            && self.duel.setup().you == other.setup.you;
        if has_its_side || link.is_owners {
            return self.open(if has_its_side { link } else { other }, None);
        }
        let own = self.lines(&other);
        match own.iter().find(|own| own.setup.continues(&link.setup)).or(own.first()) {
            Some(own) => self.show_saved(own.clone()),
            None if is_shown => {}
            None => return self.open(link, None),
        }
        self.screen.is_own_link = true;
    }

    /// Whether a link has opened the side that has to wait for the other.
    pub fn is_senders_side(&self) -> bool {
        let setup = self.duel.setup();
        self.place.is_from_link() && setup.is_shared() && self.duel.is_opponents_turn()
    }

    /// Opens the friend's side after all, for two people who share a browser.
    pub fn take_friends_side(&mut self) {
        if let Some(link) = self.friends_side() {
            self.open(link, None);
        }
    }

    /// The person's game that a friend's link belongs to, brought up to date by it.
    pub(super) fn friends_game(&mut self, link: &PlayLink) -> Option<Saved> {
        let (lines, linked) = (self.lines(link), &link.setup);
        let later = lines.iter().find(|own| own.setup.continues(linked));
        let earlier =
            lines.iter().filter(|own| linked.continues(&own.setup) && own.setup.result().is_none());
        let mut saved = match (later, earlier.max_by_key(|own| own.setup.game.moves().len())) {
            (Some(own), _) => own.clone(),
            (None, earlier) => {
                let trunk = earlier.or(lines.first())?;
                let mut line = Saved { setup: linked.clone(), details: trunk.details };
                if earlier.is_none() {
                    line = self.keep_apart(line, &trunk.setup);
                }
                self.place.games.put_first(&mut line);
                line
            }
        };
        if link.overlay != Overlay::Off {
            saved.details.overlay = link.overlay;
        }
        Some(saved)
    }

    /// The person's games that `link` is about, the latest first.
    fn lines(&self, PlayLink { setup: linked, id, .. }: &PlayLink) -> Vec<Saved> {
        let is_it = |Saved { setup: own, details }: &Saved| {
            // An answer that was written by hand has no id.
            let is_answer =
                details.moved && linked.game.moves().len() == own.game.moves().len() + 1;
            (own.opponent, own.you, own.game.start())
                == (linked.opponent, linked.you, linked.game.start())
                && id.map_or(is_answer && linked.continues(own), |id| id == details.in_links())
        };
        let all = (linked.opponent == Opponent::Friend).then(|| self.place.games.all());
        all.into_iter().flatten().filter(is_it).collect()
    }

    fn friends_side(&self) -> Option<PlayLink> {
        let (setup, id) = (self.duel.setup().at_end(), Some(self.details().in_links()));
        let own = PlayLink { setup, id, ..PlayLink::default() };
        (own.setup.opponent == Opponent::Friend).then(|| own.other_side())
    }
}
