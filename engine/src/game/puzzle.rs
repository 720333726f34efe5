//! Positions to win, made from a number.
//!
//! People share and print these, so a number must give the same position in every release: the
//! recipes, the generator and the order of its draws are all frozen.

use super::{Analysis, Position, Rules};

/// The longest run in any puzzle, so that one short table of values serves them all.
pub const LONGEST_RUN: usize = 14;

/// How hard a puzzle is, from 1 to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade(usize);

/// What a puzzle of some grade is made of.
struct Recipe {
    /// The fewest and the most runs.
    runs: (usize, usize),
    /// The fewest and the most free squares.
    free: (usize, usize),
    /// At most one free square in this many wins.
    odds: usize,
    /// The longest board.
    size: usize,
}

impl Grade {
    /// The highest grade.
    pub const HARDEST: Self = Self(7);

    /// The grade nearest to `number`.
    pub fn new(number: usize) -> Self {
        Self(number.clamp(1, Self::HARDEST.0))
    }

    /// From 1 to 7.
    pub fn number(self) -> usize {
        self.0
    }

    fn recipe(self) -> Recipe {
        match self.0 {
            1 => Recipe { runs: (2, 3), free: (7, 9), odds: 3, size: 24 },
            2 => Recipe { runs: (2, 3), free: (10, 12), odds: 3, size: 27 },
            3 => Recipe { runs: (2, 3), free: (13, 15), odds: 4, size: 30 },
            4 => Recipe { runs: (2, 3), free: (16, 18), odds: 5, size: 33 },
            5 => Recipe { runs: (3, 3), free: (19, 21), odds: 6, size: 36 },
            6 => Recipe { runs: (3, 3), free: (22, 24), odds: 7, size: 39 },
            _ => Recipe { runs: (3, 4), free: (25, 27), odds: 8, size: 42 },
        }
    }
}

/// The puzzle of that grade and seed. It has several runs and no threat, the mover wins it, and at
/// most a third of its free squares win.
///
/// ```
/// use treblecross_engine::game::{Analysis, Rules, puzzle::{self, Grade}};
/// let position = puzzle::generate(Grade::new(3), 2026);
/// assert_eq!(Analysis::of(&position, Rules::Classic).mover_wins(), Some(true));
/// ```
pub fn generate(grade: Grade, seed: u64) -> Position {
    let (recipe, mut dice) = (grade.recipe(), SplitMix64(seed));
    loop {
        let position = lay_out(&run_lengths(&recipe, &mut dice), &mut dice);
        let analysis = Analysis::of(&position, Rules::Classic);
        let most_winning = analysis.options().count() / recipe.odds;
        if position.size() <= recipe.size && (1..=most_winning).contains(&analysis.winning.len()) {
            return position;
        }
    }
}

fn run_lengths(recipe: &Recipe, dice: &mut SplitMix64) -> Vec<usize> {
    let runs = dice.roll(recipe.runs.0, recipe.runs.1);
    loop {
        let lengths: Vec<_> = (0..runs).map(|_| dice.roll(1, LONGEST_RUN)).collect();
        if (recipe.free.0..=recipe.free.1).contains(&lengths.iter().sum()) {
            return lengths;
        }
    }
}

/// A board with just these runs, and crosses between them and perhaps at its ends.
fn lay_out(lengths: &[usize], dice: &mut SplitMix64) -> Position {
    const STARTS: [&str; 4] = ["", "X..", ".X..", "..X.."];
    const WALLS: [&str; 4] = ["..X..", "..X..X..", "..X...X..", "..X....X.."];
    const ENDS: [&str; 4] = ["", "..X", "..X.", "..X.."];
    let mut board = String::new();
    for &length in lengths {
        board += if board.is_empty() { STARTS } else { WALLS }[dice.roll(0, 3)];
        board += &".".repeat(length);
    }
    board += ENDS[dice.roll(0, 3)];
    Position::new(board.chars().map(|square| square == 'X').collect()).expect("a playable size")
}

/// The generator of Steele, Lea and Flood. A library's may change its numbers with its version.
struct SplitMix64(u64);

impl SplitMix64 {
    fn roll(&mut self, least: usize, most: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        least + ((z ^ (z >> 31)) % (most - least + 1) as u64) as usize
    }
}
