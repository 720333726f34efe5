//! Seeded test files, with the cases on which programs go wrong.

use fastrand::Rng;

use super::Format;
use crate::game::{Analysis, Position, Rules, Run};

/// The most cases in a test file.
pub const MOST_CASES: usize = 1_000;

/// The shortest boards, threats of each kind at each end, and boards with no free square.
const EDGES: [&str; 12] = [
    "...", "......", "XX.", "X.X", ".X.", ".....XX", ".XX..X.X", "X..", "X....X", "X.....X",
    "XX.XX", "....",
];

/// The longest board in a test file of `format`.
pub fn longest(format: Format) -> usize {
    match format {
        Format::Uva10561 | Format::LightOj1229 => 200,
        Format::Uva11840 => 10_000,
        Format::Poj3537 => 2_000,
    }
}

/// The most cases that the judge itself puts in one input, if its problem states a limit.
pub fn most_judged_cases(format: Format) -> Option<usize> {
    match format {
        Format::Uva10561 => Some(99),
        Format::LightOj1229 => Some(200),
        Format::Uva11840 => None,
        Format::Poj3537 => Some(1),
    }
}

/// An input of `cases` cases. The same seed gives the same file, on any machine.
///
/// Edge cases, lost positions, threats and positions at random take turns.
pub fn write(format: Format, seed: u64, cases: usize) -> String {
    let mut rng = Rng::with_seed(seed);
    let cases = cases.clamp(1, MOST_CASES);
    if format == Format::Poj3537 {
        return sizes(&mut rng, cases).iter().map(|size| format!("{size}\n")).collect();
    }
    let boards = (0..cases).map(|case| board(&mut rng, case, longest(format)));
    if format.is_counted() {
        format!("{cases}\n{}", boards.map(|board| board + "\n").collect::<String>())
    } else {
        boards.map(|board| format!("{}\n{board}\n", board.len())).collect::<String>() + "0\n"
    }
}

/// A number from `least` to `most`. `Rng::usize` would differ between 32 and 64 bits.
fn between(rng: &mut Rng, least: usize, most: usize) -> usize {
    rng.u32(least as u32..=most as u32) as usize
}

fn board(rng: &mut Rng, case: usize, longest: usize) -> String {
    // Short boards can be checked by eye, and keep the file small.
    let size = if rng.bool() { between(rng, 7, 30) } else { between(rng, 31, 200) };
    match (case % 4, case / 4) {
        (0, 1) => ".".repeat(longest),
        (0, 0) => EDGES[0].into(),
        (0, round) if round <= EDGES.len() => EDGES[round - 1].into(),
        (1, _) => lost(rng, size).to_string(),
        (2, _) => threat(rng, size).to_string(),
        (3, round) if round % 16 == 1 => {
            let size = between(rng, longest / 2, longest);
            quiet(rng, size).to_string()
        }
        _ => quiet(rng, size).to_string(),
    }
}

/// A position with no threat.
fn quiet(rng: &mut Rng, size: usize) -> Position {
    let widest = between(rng, 4, size);
    let mut squares = vec![false; size];
    let mut next = between(rng, 0, widest);
    while next < size {
        squares[next] = true;
        next += between(rng, 3, widest);
    }
    Position::to_judge(squares).expect("a size within the limit")
}

fn lost(rng: &mut Rng, size: usize) -> Position {
    let position = quiet(rng, size);
    match Analysis::of(&position, Rules::Classic).winning[..] {
        [] => position,
        ref winning => position.toggled(winning[between(rng, 0, winning.len() - 1)]),
    }
}

fn threat(rng: &mut Rng, size: usize) -> Position {
    let mut position = quiet(rng, size);
    while position.completions().is_empty() {
        let square = between(rng, 1, size);
        if !position.has_cross(square) {
            position = position.toggled(square);
        }
    }
    position
}

fn sizes(rng: &mut Rng, cases: usize) -> Vec<usize> {
    let longest = longest(Format::Poj3537);
    let is_lost = |&len: &usize| Run { first: 1, len }.value().0 == 0;
    let lost: Vec<usize> = (3..=longest).filter(is_lost).collect();
    // The longest comes first: a size that counted the lines after it would read in two ways.
    let edges = [longest, 3, 4, 5, longest - 1];
    let size = |case: usize| match case % 3 {
        0 if case / 3 < edges.len() => edges[case / 3],
        1 => lost[between(rng, 0, lost.len() - 1)],
        _ => between(rng, 3, longest),
    };
    (0..cases).map(size).collect()
}
