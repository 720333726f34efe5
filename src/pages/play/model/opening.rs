//! Putting another game on screen.

use engine::game::judge::joined;

use super::place::Origin;
use super::{Bookmark, Play};
use crate::shared::model::duel::Duel;
use crate::shared::model::games::{Details, GameId, Overlay, PlayLink, Saved};
use crate::shared::model::progress::fingerprint;
use crate::shared::model::setup::Setup;

/// A deleted game, with all that it takes to bring it back as it was.
#[derive(Clone, Debug)]
pub struct Deleted {
    pub id: GameId,
    text: String,
    was_shown: bool,
}

impl Play {
    /// Opens the game that the person last moved in or started.
    pub fn resume(&mut self) {
        self.catch_up();
        let latest = self.place.games.all().next();
        match latest {
            Some(latest) => self.show_saved(latest),
            None => {
                let setup = Setup::default();
                let details = Details::new(self.place.new_id(), &setup, Overlay::Off);
                self.show(Saved { setup, details }, Origin::Fresh);
            }
        }
    }

    /// Opens an address: the game that its history entry refers to, or else that of its link.
    pub fn open(&mut self, link: PlayLink, bookmark: Option<Bookmark>) {
        if self.place.id().is_none() && link == self.link() {
            return;
        }
        self.catch_up();
        match bookmark {
            Some(Bookmark(seen)) => self.return_to(seen, &link),
            None => match self.friends_game(&link).or_else(|| self.own_game(&link)) {
                Some(saved) => self.show_saved(saved),
                None => self.show_linked(link),
            },
        }
    }

    /// Follows the moves that another tab has added. A line of play that it has replaced is not
    /// given up: what this tab shows becomes a second game.
    pub fn catch_up(&mut self) {
        self.place.games.look_again();
        let Some(stored) = self.place.id().and_then(|id| self.place.games.get(id)) else { return };
        let (own, is_played) = (self.duel.setup(), self.details().moved);
        if is_played && !stored.setup.continues(own) {
            let line = self.keep_apart(self.as_saved(), &stored.setup);
            self.show_saved(line);
        } else if !own.continues(&stored.setup)
            && self.draft().is_none()
            // Dr. No answers in the tab that moved.
            && !Duel::new(stored.setup.clone()).computer_is_due()
        {
            let details = Details { overlay: self.overlay(), ..stored.details };
            self.show_saved(Saved { details, ..stored });
        }
    }

    /// Shows the game that a history entry has `seen`, as it is now.
    fn return_to(&mut self, seen: Saved, link: &PlayLink) {
        let Some(stored) = self.place.games.get(seen.details.id) else {
            // It was deleted, or there was no room for it. A move stores it.
            return self.show(seen, Origin::Link(link.id));
        };
        if seen.details.stamp > stored.details.stamp && stored.setup.result().is_none() {
            // There was no room for its last moves.
            self.show(seen, Origin::saved(&stored.setup));
            return self.save();
        }
        let saved = match self.own_game(link) {
            _ if stored.setup.continues(&seen.setup) || !seen.details.moved => stored,
            Some(kept) => kept,
            // This very tab has gone another way since.
            None if self.place.has_saved => stored,
            None => self.keep_apart(seen, &stored.setup),
        };
        self.show_saved(saved);
    }

    /// Stores `line` beside the `other` that has taken its id, unless another tab has done so.
    pub(super) fn keep_apart(&mut self, mut line: Saved, other: &Setup) -> Saved {
        let name = format!("{} {}", line.details.id, joined(line.setup.game.moves(), ","));
        line.part_from(other, GameId(fingerprint(&name)));
        match self.place.games.get(line.details.id) {
            Some(kept) if kept.setup.continues(&line.setup) => return kept,
            Some(_) => line.details.id = self.place.new_id(),
            None => {}
        }
        self.place.games.put(&line);
        line
    }

    /// Opens one of the person's games from their list.
    pub fn reopen(&mut self, id: GameId) {
        self.place.later.clear();
        self.take_up(id);
    }

    /// Deletes one of the person's games. If it is on screen, the latest takes its place.
    pub fn delete(&mut self, id: GameId) -> Option<Deleted> {
        let (text, was_shown) = (self.place.games.text(id)?, self.place.id() == Some(id));
        self.place.games.remove(id);
        if was_shown {
            self.resume();
        }
        Some(Deleted { id, text, was_shown })
    }

    /// Brings a deleted game back to its place in the list, and to the board if it was there.
    pub fn restore(&mut self, Deleted { id, text, was_shown }: &Deleted) {
        if self.place.games.text(*id).is_none() {
            self.place.games.put_text(*id, text);
        }
        if let Some(game) = self.place.games.get(*id).filter(|_| *was_shown) {
            self.show_saved(game);
        }
    }

    /// Starts `setup` as a game of its own. Undo brings back the one that it replaces.
    pub(super) fn start(&mut self, setup: Setup) {
        // A board from elsewhere is kept only for Undo to return to.
        if self.place.id().is_none() {
            self.save();
        }
        if setup != *self.duel.setup() {
            let new = Details::new(self.place.new_id(), &setup, self.overlay());
            let (previous, number) = (Some(self.details().id), self.details().next_number());
            self.show_saved(Saved { setup, details: Details { previous, number, ..new } });
        }
        self.screen.clear();
        self.duel.dismiss_refusal();
        self.save();
    }

    /// Makes a saved game the latest, and shows it. The overlay is the viewer's, and stays,
    /// unless it came with a link.
    pub(super) fn take_up(&mut self, id: GameId) {
        let Some(mut saved) = self.place.games.get(id) else { return };
        if !self.place.is_from_link() {
            saved.details.overlay = self.overlay();
        }
        let later = std::mem::take(&mut self.place.later);
        self.show_saved(saved);
        self.place.later = later;
        self.save();
    }

    pub(super) fn show_saved(&mut self, saved: Saved) {
        let origin = Origin::saved(&saved.setup);
        self.show(saved, origin);
    }

    /// The person's game that stands exactly as `link` says.
    fn own_game(&self, link: &PlayLink) -> Option<Saved> {
        let is_it = |(place, saved): &(usize, Saved)| {
            (*place == 0 || saved.details.moved)
                && saved.setup == link.setup
                && link.id.is_none_or(|id| id == saved.details.in_links())
        };
        let (_, mut own) = self.place.games.all().enumerate().find(is_it)?;
        own.details.overlay = link.overlay;
        Some(own)
    }

    fn show_linked(&mut self, PlayLink { setup, overlay, id, .. }: PlayLink) {
        let id = id.filter(|&id| self.place.games.get(id).is_none());
        let new = Details::new(id.unwrap_or_else(|| self.place.new_id()), &setup, overlay);
        let latest = self.place.games.latest_id().and_then(|id| self.place.games.get(id));
        let number = latest.map_or(0, |latest| latest.details.next_number());
        self.show(Saved { setup, details: Details { number, ..new } }, Origin::Link(id));
    }

    pub(super) fn show(&mut self, Saved { setup, details }: Saved, origin: Origin) {
        // Coming back to the same game leaves its hint, its draft and its Redo as they were.
        if details.id != self.details().id || setup != *self.duel.setup() {
            self.duel = Duel::new(setup);
            self.screen.clear();
            self.place.later.clear();
        }
        (self.place.details, self.place.origin) = (details, origin);
    }
}
