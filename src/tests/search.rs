//! The game searched move by move, with no nim values: the check on what the engine claims.

use std::collections::HashMap;

use engine::game::Position;

/// The lengths of the stretches of safe squares, rising.
pub type Runs = Vec<usize>;

pub fn runs_of(position: &Position) -> Runs {
    let safe =
        |square: usize| !(square.saturating_sub(2)..=square + 2).any(|s| position.has_cross(s));
    let squares: Vec<bool> = position.squares().map(safe).collect();
    tidy(squares.split(|&safe| !safe).map(<[bool]>::len).collect())
}

fn tidy(mut runs: Runs) -> Runs {
    runs.retain(|&len| len > 0);
    runs.sort_unstable();
    runs
}

/// What each safe square leaves.
pub fn options(runs: &Runs) -> Vec<Runs> {
    let cut = |run: usize, k: usize| {
        let mut after = runs.clone();
        after[run] = k.saturating_sub(3);
        after.push((runs[run] - k).saturating_sub(2));
        tidy(after)
    };
    (0..runs.len()).flat_map(|run| (1..=runs[run]).map(move |k| cut(run, k))).collect()
}

#[derive(Default)]
pub struct Search {
    wins: HashMap<Runs, bool>,
    luck: HashMap<Runs, f64>,
}

impl Search {
    pub fn mover_wins(&mut self, runs: &Runs) -> bool {
        if let Some(&known) = self.wins.get(runs) {
            return known;
        }
        let wins = options(runs).iter().any(|after| !self.mover_wins(after));
        self.wins.insert(runs.clone(), wins);
        wins
    }

    pub fn winning_moves(&mut self, runs: &Runs) -> usize {
        options(runs).iter().filter(|after| !self.mover_wins(after)).count()
    }

    /// The chance that a mover who picks safe squares at random, and takes any triple, beats a
    /// Dr. No who always leaves the smallest share of winning replies. Ties go the mover's way.
    pub fn luck(&mut self, runs: &Runs) -> f64 {
        if let Some(&known) = self.luck.get(runs) {
            return known;
        }
        let all = options(runs);
        let wins: f64 = all.iter().map(|after| self.luck_going_second(after)).sum();
        let luck = wins / all.len().max(1) as f64;
        self.luck.insert(runs.clone(), luck);
        luck
    }

    pub fn luck_going_second(&mut self, runs: &Runs) -> f64 {
        if self.mover_wins(runs) {
            return 0.0;
        }
        let mut share = |after: Runs| {
            (self.winning_moves(&after) as f64 / after.iter().sum::<usize>() as f64, after)
        };
        let replies: Vec<_> = options(runs).into_iter().map(&mut share).collect();
        let least = replies.iter().map(|reply| reply.0).fold(1.0, f64::min);
        let hardest = replies.iter().filter(|reply| reply.0 == least);
        hardest.map(|(_, after)| self.luck(after)).reduce(f64::max).unwrap_or(1.0)
    }
}
