//! Links, and how each game was left. A link is only shown, until the person changes something.

use engine::nim::octal::Octal;

use super::{Explorer, NimLink, Study};
use crate::shared::model::address::Query;
use crate::shared::model::store::Store;

/// Its text is the version, and the keys of the link to Treblecross as it was left.
const KEY: &str = "treblecross.explorer";
const VERSION: &str = "1:";

/// Its text is the version, and a line of such keys for each other game, the oldest first.
const GAMES_KEY: &str = "treblecross.octal-games";
const GAMES_VERSION: &str = "2:";

/// Past this, the oldest is no longer shown as it was left. Its values stay.
const MOST_GAMES: usize = 1_000;

fn link_of(keys: &str) -> Option<NimLink> {
    NimLink::read(&Query::read(keys)).ok()
}

fn other_games(text: &str) -> Vec<NimLink> {
    let links: Vec<_> = match text.strip_prefix(VERSION) {
        Some(codes) => codes.split(',').map(|code| link_of(&format!("game={code}"))).collect(),
        None => text.strip_prefix(GAMES_VERSION).unwrap_or_default().lines().map(link_of).collect(),
    };
    links.into_iter().flatten().filter(|link| link.game.is_some()).collect()
}

/// The other games in which the person has done something, in any visit or tab.
pub fn own_games(store: &Store) -> Vec<Octal> {
    let links = other_games(&store.get(GAMES_KEY).unwrap_or_default());
    links.into_iter().filter_map(|link| link.game).collect()
}

/// How `game` was left, if it ever was.
pub fn left(store: &Store, game: Option<Octal>) -> Option<NimLink> {
    let links = match game {
        None => Vec::from_iter(link_of(store.get(KEY)?.strip_prefix(VERSION)?)),
        Some(_) => other_games(&store.get(GAMES_KEY)?),
    };
    links.into_iter().find(|link| link.game == game)
}

impl Explorer {
    pub fn open(&mut self, link: &NimLink) {
        if *link == NimLink::default() {
            return self.compare(None);
        }
        (self.by_heaps, self.cores) = (link.by_heaps, link.cores);
        let is_new = link.game.map_or(!self.started, |_| link.game != self.shown);
        self.compare(link.game);
        self.tell(link.game, |study| {
            if is_new {
                study.resume();
                study.paused = link.paused;
            }
            study.open(link);
        });
        self.unchanged = self.link_to(&self.studies[0]);
        if link.game.is_none() {
            match left(&self.store, None) {
                Some(own) => self.own_view = Some(own).filter(|own| *own != self.unchanged),
                // With nothing of the person's to lose, the menu may as well lead back here.
                None => self.store_view(),
            }
        }
    }

    /// The link to what is shown, or to what would be.
    pub fn link(&self) -> NimLink {
        match self.shown {
            None if !self.started => left(&self.store, None).unwrap_or_default(),
            _ => self.link_to(self.study()),
        }
    }

    /// How the person left Treblecross, while a link shows it otherwise.
    pub fn own_view(&self) -> Option<NimLink> {
        self.own_view.clone().filter(|_| self.shown.is_none())
    }

    /// The person has changed something in this tab: stores how the games are being looked at.
    pub fn remember(&mut self) {
        if self.started && self.link_to(&self.studies[0]) != self.unchanged {
            self.store_view();
        }
        let link = self.study().link();
        if self.shown.is_some() && left(&self.store, self.shown).as_ref() != Some(&link) {
            self.store.update(GAMES_KEY, move |stored| {
                let mut links = other_games(stored);
                match links.iter_mut().find(|other| other.game == link.game) {
                    Some(before) => before.clone_from(&link),
                    None => links.push(link.clone()),
                }
                let kept = &links[links.len().saturating_sub(MOST_GAMES)..];
                let lines: Vec<_> = kept.iter().map(|link| Query::write(&link.pairs())).collect();
                format!("{GAMES_VERSION}{}", lines.join("\n"))
            });
            self.own = own_games(&self.store);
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
