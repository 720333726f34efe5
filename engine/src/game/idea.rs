//! Why a move wins, in the simplest terms that find it.

use super::{Analysis, MirrorStep, Position, Rules, Run, Square, Value};

/// A way to find a winning move, from the simplest to the most general.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    /// Complete three in a row.
    Triple,
    /// Take the last free square.
    LastSquare,
    /// Leave runs that pair off by length, and copy the opponent from then on.
    EqualRuns,
    /// Leave runs that pair off by value.
    EqualValues,
    /// Leave a nim-sum of 0.
    Sum,
}

impl Idea {
    /// The simplest reason why the mover loses among `runs`, whose nim-sum is 0.
    fn behind(runs: &[Run]) -> Self {
        if runs.is_empty() {
            Self::LastSquare
        } else if pair_off(runs, |run| run.len) {
            Self::EqualRuns
        } else if pair_off(runs, |run| run.value().0.into()) {
            Self::EqualValues
        } else {
            Self::Sum
        }
    }
}

/// A winning move, and the idea that finds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    /// No simpler idea finds any winning move.
    pub idea: Idea,
    /// The move.
    pub square: Square,
}

impl Win {
    /// The winning move that is easiest to explain, if any move wins.
    ///
    /// ```
    /// use treblecross_engine::game::{Idea, Position, Rules, Win};
    /// // It leaves runs of 4 and 5, which are both worth 2.
    /// let win = Win::of(&Position::empty(14).unwrap(), Rules::Classic);
    /// assert_eq!(win, Some(Win { idea: Idea::EqualValues, square: 7 }));
    /// ```
    pub fn of(position: &Position, rules: Rules) -> Option<Self> {
        let Analysis { value, winning, .. } = Analysis::of(position, rules);
        if value == Value::Threat {
            return Some(Self { idea: Idea::Triple, square: winning[0] });
        }
        // Whoever has been mirroring is not led away from it. Otherwise fewer runs are easier to see.
        let mirror = MirrorStep::of(position, rules).and_then(MirrorStep::square);
        let rank = |square| {
            let left = position.toggled(square).runs();
            (Idea::behind(&left), Some(square) != mirror, left.len(), square)
        };
        winning.into_iter().map(rank).min().map(|(idea, .., square)| Self { idea, square })
    }
}

fn pair_off(runs: &[Run], key: fn(&Run) -> usize) -> bool {
    let mut single = Vec::new();
    for key in runs.iter().map(key) {
        match single.iter().position(|&other| other == key) {
            Some(place) => _ = single.swap_remove(place),
            None => single.push(key),
        }
    }
    single.is_empty()
}
