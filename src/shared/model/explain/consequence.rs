//! What a cross on one square would bring about.

use engine::game::{Analysis, Position, Rules, Run, Square, Value};
use engine::nim::Nimber;

use super::Cut;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Consequence {
    /// It cuts its run, beside these other runs, and leaves this nim-sum.
    Cuts {
        cut: Cut,
        others: Vec<Run>,
        after: Nimber,
    },
    Wins,
    /// The opponent makes three in a row on this square.
    LosesTo(Square),
}

impl Consequence {
    /// Nothing, if `square` cannot be played or nobody can win.
    pub fn of(
        position: &Position,
        rules: Rules,
        analysis: &Analysis,
        square: Square,
    ) -> Option<Self> {
        let played = position.play(square, rules).ok()?;
        let run = analysis.runs.iter().find(|run| run.squares().contains(&square));
        Some(match (analysis.value, run) {
            (Value::Nim(total), Some(run)) => {
                let cut = Cut::new(run.len, square + 1 - run.first);
                let others = analysis.runs.iter().filter(|&other| other != run).copied().collect();
                Self::Cuts { cut, others, after: total + run.value() + cut.value() }
            }
            (Value::Threat, _) if analysis.winning.contains(&square) => Self::Wins,
            _ => {
                let replies = played.completions().into_iter();
                Self::LosesTo(replies.min_by_key(|reply| reply.abs_diff(square))?)
            }
        })
    }
}
