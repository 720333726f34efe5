//! The runs of a position, set out as a sum.

use engine::game::Run;
use engine::nim::Nimber;

use super::Cut;

/// The columns for 4, 2 and 1 are always there.
const FEWEST_BITS: usize = 3;

/// A run, and its part in the sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Term {
    pub run: Run,
    /// Whether it is paired with another run of the same value.
    pub cancels: bool,
    /// If a winning move lies in it, the value to which that brings it.
    pub target: Option<Nimber>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    pub terms: Vec<Term>,
    pub total: Nimber,
    /// How many binary columns it takes.
    pub bits: usize,
}

impl Sum {
    /// The targets give the winning moves away, so they have to be asked for.
    pub fn of(runs: &[Run], with_targets: bool) -> Self {
        let values: Vec<Nimber> = runs.iter().map(|run| run.value()).collect();
        let total = values.iter().copied().sum();
        let term = |(&run, &value): (&Run, &Nimber)| {
            let reaches = |&target: &Nimber| {
                (1..=run.len.div_ceil(2)).any(|place| Cut::new(run.len, place).value() == target)
            };
            Term {
                run,
                cancels: false,
                target: with_targets.then(|| value + total).filter(reaches),
            }
        };
        let mut terms: Vec<Term> = runs.iter().zip(&values).map(term).collect();
        // Twins first, since anyone can see that those cancel.
        pair_off(&mut terms, &|i, j| runs[i].len == runs[j].len);
        pair_off(&mut terms, &|i, j| values[i] == values[j] && values[i] != Nimber::ZERO);
        let all_bits = values.iter().fold(1, |all, value| all | value.0);
        Self { terms, total, bits: FEWEST_BITS.max(all_bits.ilog2() as usize + 1) }
    }

    /// The run to play in, as in Nim: the first whose value has to come down. With it, its target.
    pub fn plan(&self) -> Option<(Run, Nimber)> {
        let lowered =
            |term: &Term| Some((term.run, term.target.filter(|&to| to < term.run.value())?));
        self.terms.iter().find_map(lowered)
    }
}

fn pair_off(terms: &mut [Term], are_equal: &dyn Fn(usize, usize) -> bool) {
    for i in 0..terms.len() {
        if !terms[i].cancels
            && let Some(j) = (i + 1..terms.len()).find(|&j| !terms[j].cancels && are_equal(i, j))
        {
            (terms[i].cancels, terms[j].cancels) = (true, true);
        }
    }
}
