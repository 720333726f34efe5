//! The computer's choice of move.

use fastrand::Rng;

use super::run_values::run_values;
use super::{Analysis, Game, Run, Square};
use crate::nim::{Nimber, plain};

/// With this many free squares or fewer, [`Level::Medium`] plays perfectly.
const MEDIUM_ENDGAME: usize = 8;

/// How well the computer plays. Every level takes a triple that is on offer, and makes a threat
/// only when no free square is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// A random free square.
    Easy,
    /// Like `Easy` until the endgame, then like `Perfect`.
    Medium,
    /// A winning move, or else the one that leaves the smallest share of winning replies.
    Perfect,
}

impl Level {
    /// The move in the position on the board, if there is one. The same seed repeats a game.
    ///
    /// ```
    /// use treblecross_engine::game::{Game, Level, Position, Rules};
    /// let game = Game::new(Position::empty(5).unwrap(), Rules::Pro);
    /// assert_eq!(Level::Perfect.choose(&game, 7), Some(3));
    /// ```
    pub fn choose(self, game: &Game, seed: u64) -> Option<Square> {
        let position = game.position();
        if position.is_over(game.rules()) {
            return None;
        }
        let analysis = Analysis::of(&position, game.rules());
        let free: Vec<Square> = analysis.options().map(|(square, _)| square).collect();
        let careful = self == Self::Perfect || self == Self::Medium && free.len() <= MEDIUM_ENDGAME;
        let choices = if !analysis.winning.is_empty() && (careful || free.is_empty()) {
            analysis.winning
        } else if free.is_empty() {
            position.squares().filter(|&square| !position.has_cross(square)).collect()
        } else if careful {
            hardest_to_answer(&analysis.runs)
        } else {
            free
        };
        let mix = |seed: u64, &square: &Square| Rng::with_seed(seed ^ square as u64).u64(..);
        let mut rng = Rng::with_seed(game.played().iter().fold(seed, mix));
        // Drawn as a u32, so that the host and the browser agree.
        Some(choices[rng.u32(..choices.len() as u32) as usize])
    }
}

/// In a position of value 0, the moves that leave the smallest share of winning replies.
fn hardest_to_answer(runs: &[Run]) -> Vec<Square> {
    let longest = runs.iter().map(|run| run.len).max().unwrap_or(0);
    let g = run_values(longest);
    let bound = g[..=longest].iter().fold(0, |all, value| all | usize::from(value.0)) + 1;
    // Row `len` counts the moves in a run of that length by how they change the nim-sum.
    let mut changes = vec![0u16; (longest + 1) * bound.next_power_of_two()];
    let place =
        |len: usize, change: Nimber| len * bound.next_power_of_two() + usize::from(change.0);
    for len in 1..=longest {
        for k in 1..=len {
            let (left, right) = plain::remains(len, k);
            changes[place(len, g[len] + g[left] + g[right])] += 1;
        }
    }

    let free: usize = runs.iter().map(|run| run.len).sum();
    let (mut best, mut least) = (Vec::new(), (1, 1));
    for run in runs {
        for square in run.squares() {
            let (left, right) = run.remains(square);
            let after = g[run.len] + g[left] + g[right];
            let wins_in = |len: usize| usize::from(changes[place(len, after)]);
            let before: usize = runs.iter().map(|run| wins_in(run.len)).sum();
            let wins = before - wins_in(run.len) + wins_in(left) + wins_in(right);
            let replies = free - run.len + left + right;
            if wins * least.1 < least.0 * replies {
                (best, least) = (Vec::new(), (wins, replies));
            }
            if wins * least.1 == least.0 * replies {
                best.push(square);
            }
        }
    }
    best
}
