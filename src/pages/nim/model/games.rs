//! The other games: which one is shown, which are the person's own, and keeping their values.

use engine::nim::octal::Octal;

use super::{Explorer, NimLink, Phase, Study};
use crate::shared::model::input::Typed;
use crate::shared::model::store::Store;

/// Its text is the version, and the codes between commas, the oldest first.
const KEY: &str = "treblecross.octal-games";
const VERSION: &str = "1:";

/// Officers, which is unsolved too.
pub const SUGGESTED_CODE: &str = "0.6";

/// So many games are kept, in memory and in storage. Each takes up to 2 MB.
const MOST_GAMES: usize = 8;
/// A run that is under way is stored at each power of two from this heap on.
const WORTH_STORING: usize = 1 << 14;

/// The games in which the person has done something, in any visit or tab.
pub fn own_games(store: &Store) -> Vec<Octal> {
    read(&store.get(KEY).unwrap_or_default())
}

fn read(text: &str) -> Vec<Octal> {
    let codes = text.strip_prefix(VERSION).unwrap_or_default().split(',');
    codes.filter_map(|code| code.parse().ok()).take(MOST_GAMES).collect()
}

impl Explorer {
    /// Shows `game` as it was left, or else Treblecross.
    pub fn compare(&mut self, game: Option<Octal>) {
        if game != self.shown {
            self.code = Typed::of(game.map_or(SUGGESTED_CODE.into(), |game| game.to_string()));
        }
        if self.study_of(game).is_none() {
            self.studies.drain(1..self.studies.len().saturating_sub(MOST_GAMES - 1).max(1));
            self.studies.push(Study::new(&NimLink { game, ..NimLink::default() }));
        }
        self.shown = game;
        self.started |= game.is_none();
        // Another game's run rests while it is not shown, and that time does not count.
        self.study_mut().replies.take_if(|_| game.is_some());
    }

    /// Shows the game whose code was typed, if it is one.
    pub fn submit_code(&mut self) {
        if let Some(game) = self.code.read(str::parse) {
            self.compare(Some(game));
        }
    }

    /// The games to choose from: those for everyone, the person's own, and those shown in this visit.
    pub fn games(&self) -> Vec<Option<Octal>> {
        let mut games = vec![None, Some(Octal::KAYLES), Some(Octal::DAWSONS_KAYLES)];
        for game in self.own.iter().copied().map(Some).chain(self.studies.iter().map(Study::game)) {
            if !games.contains(&game) {
                games.push(game);
            }
        }
        games
    }

    /// The person has done something to the game that is shown, which makes it their own.
    pub fn keep_game(&mut self) {
        let Some(game) = self.shown.filter(|game| !self.own.contains(game)) else { return };
        self.store.update(KEY, move |stored| {
            let mut games = read(stored);
            games.retain(|&other| other != game);
            games.drain(..games.len().saturating_sub(MOST_GAMES - 1));
            let codes: Vec<_> = games.iter().chain([&game]).map(Octal::to_string).collect();
            format!("{VERSION}{}", codes.join(","))
        });
        self.own = own_games(&self.store);
    }

    /// The game whose stored values have yet to be read.
    pub fn unread_game(&self) -> Option<Octal> {
        self.shown.filter(|_| self.study().stored.is_none())
    }

    /// The game to compute, its last heap, and a number that changes when stored values overtake it.
    pub fn octal_job(&self) -> Option<(Octal, usize, usize)> {
        let study = Some(self.study()).filter(|study| study.phase() == Phase::Running)?;
        Some((study.game()?, study.goal(), study.restored))
    }

    /// A game of the person's, and the heap up to which it is to be stored.
    pub fn unstored_game(&self) -> Option<(Octal, usize)> {
        self.studies.iter().find_map(|study| {
            let (game, known) = (study.game()?, study.sequence().known());
            let is_growing = self.shown == Some(game) && study.phase() == Phase::Running;
            let last = match known {
                _ if !is_growing => known,
                WORTH_STORING.. => 1 << known.ilog2(),
                _ => 0,
            };
            (self.own.contains(&game) && last > study.stored?).then_some((game, last))
        })
    }

    /// The values of `game` from heap 1 to `last`, and the games whose stored values are to stay.
    pub fn game_to_store(&self, game: Octal, last: usize) -> (Vec<u16>, Vec<Octal>) {
        let values =
            self.study_of(Some(game)).and_then(|study| study.sequence().all().get(1..=last));
        (values.unwrap_or_default().to_vec(), own_games(&self.store))
    }
}
