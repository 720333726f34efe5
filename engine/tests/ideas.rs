//! The idea that is named, against a search that knows no nim values.

use std::collections::{HashMap, HashSet};

use treblecross_engine::game::{Idea, Position, Rules, Win};

/// The lengths of some runs, rising.
type Lengths = Vec<usize>;

fn lengths(position: &Position) -> Lengths {
    let is_free =
        |square: usize| !(square.saturating_sub(2)..=square + 2).any(|s| position.has_cross(s));
    let free: Vec<bool> = position.squares().map(is_free).collect();
    tidy(free.split(|&free| !free).map(<[bool]>::len).collect())
}

fn tidy(mut runs: Lengths) -> Lengths {
    runs.retain(|&len| len > 0);
    runs.sort();
    runs
}

#[derive(Default)]
struct Search(HashMap<Lengths, bool>);

impl Search {
    fn mover_loses(&mut self, runs: Lengths) -> bool {
        if let Some(&known) = self.0.get(&runs) {
            return known;
        }
        let mut moves = (0..runs.len()).flat_map(|run| (1..=runs[run]).map(move |k| (run, k)));
        let loses = moves.all(|(run, k)| {
            let mut after = runs.clone();
            after[run] = k.saturating_sub(3);
            after.push(runs[run].saturating_sub(k + 2));
            !self.mover_loses(tidy(after))
        });
        drop(moves);
        *self.0.entry(runs).or_insert(loses)
    }

    /// Two runs are worth the same if the mover loses on the two alone.
    fn pair_off_by_value(&mut self, runs: &[usize]) -> bool {
        let mut alike = |a| runs.iter().filter(|&&b| self.mover_loses(tidy(vec![a, b]))).count();
        runs.iter().all(|&len| alike(len) % 2 == 0)
    }

    /// The simplest idea whose words are true of a move that leaves `runs`, if that move wins.
    fn idea(&mut self, runs: Lengths) -> Option<Idea> {
        let idea = if runs.is_empty() {
            Idea::LastSquare
        } else if runs.chunks(2).all(|pair| pair.len() == 2 && pair[0] == pair[1]) {
            Idea::EqualRuns
        } else if self.pair_off_by_value(&runs) {
            Idea::EqualValues
        } else {
            return self.mover_loses(runs).then_some(Idea::Sum);
        };
        assert!(self.mover_loses(runs.clone()), "{idea:?} does not win on {runs:?}");
        Some(idea)
    }
}

fn free_moves(position: &Position) -> impl Iterator<Item = Position> {
    position.squares().filter_map(|square| position.play(square, Rules::Pro).ok())
}

#[test]
fn the_idea_is_the_simplest_that_wins_and_is_true_of_its_square() {
    let (mut search, mut named) = (Search::default(), Vec::new());
    let mut open: Vec<_> = (3..=23).map(|size| Position::empty(size).unwrap()).collect();
    let mut seen = HashSet::new();
    while let Some(position) = open.pop() {
        let simplest = free_moves(&position).filter_map(|after| search.idea(lengths(&after))).min();
        let win = Win::of(&position, Rules::Classic);
        assert_eq!(win, Win::of(&position, Rules::Pro), "{position}");
        assert_eq!(win.map(|win| win.idea), simplest, "{position}");
        if let Some(Win { idea, square }) = win {
            let after = position.play(square, Rules::Pro).unwrap();
            assert_eq!(search.idea(lengths(&after)), Some(idea), "{position}");
            named.push(idea);
        }
        open.extend(free_moves(&position).filter(|after| seen.insert(after.to_string())));
    }
    named.sort();
    named.dedup();
    assert_eq!(named, [Idea::LastSquare, Idea::EqualRuns, Idea::EqualValues, Idea::Sum]);
}

#[test]
fn a_triple_is_named_whenever_one_is_on_offer() {
    for board in 0..1 << 12 {
        let position = Position::new((0..12).map(|i| board >> i & 1 == 1).collect()).unwrap();
        let completes = |square| {
            position.play(square, Rules::Classic).is_ok_and(|it| it.to_string().contains("XXX"))
        };
        let triple = Win::of(&position, Rules::Classic).filter(|win| win.idea == Idea::Triple);
        assert_eq!(triple.map(|win| win.square), position.squares().find(|&s| completes(s)));
    }
}
