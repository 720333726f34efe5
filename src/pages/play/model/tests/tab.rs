//! A browser tab in miniature: a history whose current entry follows the model, as the site's does.

use crate::pages::play::model::{Bookmark, Play};
use crate::shared::model::games::{PlayLink, Saved};
use crate::shared::model::store::{Backend, Store};

/// Another page has none.
type Entry = Option<(PlayLink, Option<Bookmark>)>;

pub struct Tab {
    pub play: Play,
    history: Vec<Entry>,
    at: usize,
}

impl Tab {
    /// Opens the bare address.
    pub fn new(storage: &(impl Backend + Clone + 'static), seed: u64) -> Self {
        let play = Play::new(Store::new(storage.clone()), seed);
        Self { history: vec![Some((play.link(), play.bookmark()))], at: 0, play }
    }

    pub fn is_on_play(&self) -> bool {
        self.history[self.at].is_some()
    }

    pub fn act(&mut self, action: impl FnOnce(&mut Play)) {
        action(&mut self.play);
        self.history[self.at] = Some((self.play.link(), self.play.bookmark()));
    }

    /// Hears that another tab has stored something, on whatever page it is.
    pub fn hear(&mut self) {
        if self.is_on_play() { self.act(Play::catch_up) } else { self.play.catch_up() }
    }

    pub fn pick(&mut self, squares: &[usize]) {
        squares.iter().for_each(|&square| self.act(|play| play.pick(square)));
    }

    pub fn follow(&mut self, link: PlayLink) {
        self.leave();
        self.act(|play| play.follow(link, None));
    }

    /// Opens the side of a friend's game that `link` names, even if this browser sent it.
    pub fn take_side(&mut self, link: PlayLink) {
        self.leave();
        self.act(|play| play.open(link, None));
    }

    pub fn menu_play(&mut self) {
        self.leave();
        self.act(Play::resume);
    }

    /// Goes to another page.
    pub fn leave(&mut self) {
        self.history.truncate(self.at + 1);
        self.history.push(None);
        self.at += 1;
    }

    /// Back, or Forward.
    pub fn go(&mut self, by: isize) {
        self.at = self.at.saturating_add_signed(by).min(self.history.len() - 1);
        if let Some((link, bookmark)) = self.history[self.at].clone() {
            let bookmark = bookmark.and_then(|bookmark| Bookmark::read(&bookmark.write()));
            self.act(|play| play.follow(link, bookmark));
        }
    }

    pub fn reload(&mut self, storage: &(impl Backend + Clone + 'static), seed: u64) {
        self.play = Play::new(Store::new(storage.clone()), seed);
        self.go(0);
    }

    pub fn played(&self) -> &[usize] {
        self.play.duel().game().played()
    }

    /// The person's games, the latest first.
    pub fn list(&self) -> Vec<Saved> {
        self.play.place.games.played().collect()
    }

    /// The moves of each of the person's games, the latest first.
    pub fn games(&self) -> Vec<Vec<usize>> {
        self.play.place.games.played().map(|game| game.setup.game.moves().to_vec()).collect()
    }
}
