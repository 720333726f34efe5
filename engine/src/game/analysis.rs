//! What a position is worth, and which moves win.

use super::run_values::run_values;
use super::{Position, Rules, Run, Square};
use crate::nim::Nimber;

/// The worth of a position to the player who is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// The nim-sum of the runs. The mover loses exactly when it is 0.
    Nim(Nimber),
    /// The mover can complete a triple.
    Threat,
    /// There is a triple: the mover has lost.
    Triple,
    /// The board is too short for a triple.
    Drawn,
}

/// A position, solved.
///
/// ```
/// use treblecross_engine::game::{Analysis, Position, Rules};
/// assert_eq!(Analysis::of(&Position::empty(5).unwrap(), Rules::Classic).winning, [3]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// Its worth.
    pub value: Value,
    /// Its runs, while it has a nim value.
    pub runs: Vec<Run>,
    /// The moves that win, rising.
    pub winning: Vec<Square>,
}

impl Analysis {
    /// Solves `position`, in time linear in its size.
    pub fn of(position: &Position, rules: Rules) -> Self {
        let without_runs = |value, winning| Self { value, runs: Vec::new(), winning };
        if position.is_drawn(rules) {
            return without_runs(Value::Drawn, Vec::new());
        }
        if !position.triple().is_empty() {
            return without_runs(Value::Triple, Vec::new());
        }
        let completions = position.completions();
        if !completions.is_empty() {
            return without_runs(Value::Threat, completions);
        }
        let runs = position.runs();
        let value = Value::Nim(runs.iter().map(|run| run.value()).sum());
        let mut analysis = Self { value, runs, winning: Vec::new() };
        let wins = analysis.options().filter(|&(_, after)| after == Nimber::ZERO);
        analysis.winning = wins.map(|(square, _)| square).collect();
        analysis
    }

    /// Each free square with the nim value that playing there leaves, while there is a nim value.
    pub fn options(&self) -> impl Iterator<Item = (Square, Nimber)> {
        let total = if let Value::Nim(total) = self.value { total } else { Nimber::ZERO };
        self.runs.iter().flat_map(move |run| {
            let g = run_values(run.len);
            run.squares().map(move |square| {
                let (left, right) = run.remains(square);
                (square, total + g[run.len] + g[left] + g[right])
            })
        })
    }

    /// Whether the mover wins with best play, unless nobody can.
    pub fn mover_wins(&self) -> Option<bool> {
        (self.value != Value::Drawn).then_some(!self.winning.is_empty())
    }
}
