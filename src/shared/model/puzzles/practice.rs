//! Numbered puzzles at three levels, to play or to print.

use engine::game::Position;
use engine::game::puzzle::{self, Grade};

use crate::shared::model::progress::Series;

/// The highest number of a practice puzzle. After it they start again.
pub const LAST_NUMBER: u32 = 1_000_000_000;

pub const MOST_ON_A_SHEET: usize = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    /// Like Monday's and Tuesday's puzzles.
    #[default]
    Easy,
    /// Like Wednesday's to Friday's.
    Medium,
    /// Like the weekend's.
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub fn series(self) -> Series {
        match self {
            Self::Easy => Series::EASY,
            Self::Medium => Series::MEDIUM,
            Self::Hard => Series::HARD,
        }
    }

    /// Its puzzle of that number, from 1.
    pub fn puzzle(self, number: u32) -> Position {
        let (lowest, grades) = match self {
            Self::Easy => (1, 2),
            Self::Medium => (3, 3),
            Self::Hard => (6, 2),
        };
        let grade = Grade::new(lowest + number.saturating_sub(1) as usize % grades);
        // Above every day's number, so that practice does not replay the calendar.
        puzzle::generate(grade, u64::from(number) << 32)
    }
}

/// Puzzles to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Worksheet {
    pub level: Difficulty,
    pub count: usize,
    /// The number of the first, among the practice puzzles.
    pub first: u32,
}

impl Default for Worksheet {
    /// As many as fill one page.
    fn default() -> Self {
        Self { level: Difficulty::Easy, count: 10, first: 1 }
    }
}

impl Worksheet {
    /// Its puzzles, no two alike.
    pub fn puzzles(self) -> Vec<Position> {
        self.draw().0
    }

    /// The sheet that goes on where this one ends.
    pub fn next(self) -> Self {
        Self { first: self.draw().1, ..self }
    }

    /// The puzzles, and the first number that they leave unused.
    fn draw(self) -> (Vec<Position>, u32) {
        let (mut puzzles, mut number) = (Vec::new(), self.first);
        while puzzles.len() < self.count.min(MOST_ON_A_SHEET) {
            let puzzle = self.level.puzzle(number);
            if !puzzles.contains(&puzzle) {
                puzzles.push(puzzle);
            }
            number = number % LAST_NUMBER + 1;
        }
        (puzzles, number)
    }
}
