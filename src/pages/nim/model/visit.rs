//! Links, and how Treblecross was left. A link is only shown, until the person changes something.

use super::{Explorer, NimLink, Study};
use crate::shared::model::address::Query;
use crate::shared::model::store::Store;

/// Its text is the version, and the keys of the link to Treblecross as it was left.
const KEY: &str = "treblecross.explorer";
const VERSION: &str = "1:";

/// How Treblecross was left, if it ever was.
pub fn left(store: &Store) -> Option<NimLink> {
    let link = NimLink::read(&Query::read(store.get(KEY)?.strip_prefix(VERSION)?)).ok()?;
    link.game.is_none().then_some(link)
}

impl Explorer {
    /// Shows what `link` says.
    pub fn open(&mut self, link: &NimLink) {
        if *link == NimLink::default() {
            return self.compare(None);
        }
        (self.by_heaps, self.cores) = (link.by_heaps, link.cores);
        if link.game.map_or(!self.started, |_| link.game != self.shown) {
            self.tell(link.game, |study| {
                study.resume();
                study.paused = link.paused;
            });
        }
        self.compare(link.game);
        self.tell(link.game, |study| study.open(link));
        self.unchanged = self.link_to(&self.studies[0]);
        if link.game.is_none() {
            match left(&self.store) {
                Some(own) => self.own_view = Some(own).filter(|own| *own != self.unchanged),
                // With nothing of the person's to lose, the menu may as well lead back here.
                None => self.store_view(),
            }
        }
    }

    /// The link to what is shown, or to what would be.
    pub fn link(&self) -> NimLink {
        match self.shown {
            None if !self.started => left(&self.store).unwrap_or_default(),
            _ => self.link_to(self.study()),
        }
    }

    /// How the person left Treblecross, while a link shows it otherwise.
    pub fn own_view(&self) -> Option<NimLink> {
        self.own_view.clone().filter(|_| self.shown.is_none())
    }

    /// Stores how Treblecross is being looked at, if the person has changed that in this tab.
    pub fn remember(&mut self) {
        if self.started && self.link_to(&self.studies[0]) != self.unchanged {
            self.store_view();
        }
    }

    fn store_view(&mut self) {
        (self.unchanged, self.own_view) = (self.link_to(&self.studies[0]), None);
        self.store.set(KEY, &format!("{VERSION}{}", Query::write(&self.unchanged.pairs())));
    }

    pub(super) fn link_to(&self, study: &Study) -> NimLink {
        NimLink { by_heaps: self.by_heaps, cores: self.cores, ..study.link() }
    }
}
