//! Which game is shown, and which there are to choose from.

use engine::nim::BROWSER_LIMIT;
use engine::nim::octal::Octal;

use super::{Explorer, NimLink, Study, visit};
use crate::shared::model::input::Typed;

/// Officers, which is unsolved too.
pub const SUGGESTED_CODE: &str = "0.6";

/// So many other games stay in memory, and so many of the person's own have a button.
const AT_HAND: usize = 8;

impl Explorer {
    /// Shows `game` as it was left, or else Treblecross.
    pub fn compare(&mut self, game: Option<Octal>) {
        if game != self.shown {
            self.code = Typed::of(game.map_or(SUGGESTED_CODE.into(), |game| game.to_string()));
        }
        if self.study_of(game).is_none() {
            // What leaves the memory is still stored.
            let known = |study: &Study| study.sequence().known();
            while self.studies.len() > AT_HAND
                || self.studies[1..].iter().map(known).sum::<usize>() > BROWSER_LIMIT
            {
                self.studies.remove(1);
            }
            let link = visit::left(&self.store, game);
            self.studies.push(Study::new(&link.unwrap_or(NimLink { game, ..NimLink::default() })));
        }
        self.shown = game;
        self.started |= game.is_none();
        // Another game's run rests while it is not shown, and that time does not count.
        self.study_mut().replies.take_if(|_| game.is_some());
    }

    /// The game whose code was typed, if it is one.
    pub fn typed_game(&mut self) -> Option<Octal> {
        self.code.read(str::parse)
    }

    /// The games to choose from: those for everyone, the person's own, and those shown in this visit.
    pub fn games(&self) -> Vec<Option<Octal>> {
        let mut games = vec![None, Some(Octal::KAYLES), Some(Octal::DAWSONS_KAYLES)];
        let own = self.own[self.own.len().saturating_sub(AT_HAND)..].iter().copied().map(Some);
        for game in own.chain(self.studies.iter().map(Study::game)) {
            if !games.contains(&game) {
                games.push(game);
            }
        }
        games
    }
}
