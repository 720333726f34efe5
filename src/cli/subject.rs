//! Which game a b-file is of, and how it is numbered.

use clap::Args;
use engine::nim::Solver;
use engine::nim::octal::{NAMES, Octal};

use super::arguments;

/// How many of a file's first values tell which game it is of.
pub const TELLING: usize = 1_000;

/// Some tables list Treblecross as 0.04, where a board of n squares is heap n + 3.
const TREBLECROSS_SHIFTED: Octal = Octal::of_digits([0, 4, 0]);

/// Treblecross by board, or any octal game by heap.
#[derive(Args, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Subject {
    /// An octal game, by its code or its name. The numbers are then heaps, from heap 0
    #[arg(long, value_name = "CODE", value_parser = arguments::game)]
    pub game: Option<Octal>,
}

impl Subject {
    /// What a line's first number counts.
    pub fn noun(self) -> &'static str {
        if self.game.is_some() { "heap" } else { "board" }
    }

    /// A sentence to add to a refusal, if `written`, from number 1, starts as another subject does.
    pub fn other_that_fits(self, written: &[u16]) -> String {
        let start = &written[..written.len().min(TELLING)];
        let games = NAMES.iter().map(|named| named.1).chain([TREBLECROSS_SHIFTED]);
        let others = [None].into_iter().chain(games.map(Some)).map(|game| Self { game });
        let found = [self].into_iter().chain(others).find(|subject| subject.starts_with(start));
        match found.filter(|&found| found != self).map(|found| found.game) {
            None => String::new(),
            Some(None) => ". Its values fit Treblecross numbered by board: leave out --game".into(),
            Some(Some(game)) => {
                format!(". Its values fit the game {game} numbered by heap: give --game {game}")
            }
        }
    }

    /// Whether its values from number 1 are `values`.
    pub fn starts_with(self, values: &[u16]) -> bool {
        let mut solver = Solver::of(self.game);
        solver.solve_to(values.len()).is_ok() && solver.values()[1..] == *values
    }
}
