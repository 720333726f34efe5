//! The lesson: its figures and exercises as the reader left them, and what they have solved.

mod exercises;
mod figures;
mod nim;
mod step;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub use exercises::{Miss, OneMove, Question};
pub use figures::{
    ASKED_COUNT, ASKED_HEAP, ASKED_RUN, Figures, board_with, small_count, switch_rules, tokens_left,
};
pub use nim::{NimGame, Take};
pub use step::Step;

use crate::shared::model::games::Games;
use crate::shared::model::progress::{Series, Solved};
use crate::shared::model::store::Store;

/// An exercise, with the number under which it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    Triple = 1,
    SafeSquare = 2,
    Mirror = 3,
    /// Find the winning move in one position after another.
    Drill = 4,
    Count = 5,
    Heap = 6,
    Final = 7,
    Twins = 8,
    Nim = 9,
    Mex = 10,
}

/// One reader's lesson. The figures last for the visit, and what is solved stays solved.
#[derive(Clone, Debug)]
pub struct Lesson {
    store: Store,
    figures: Figures,
    solved: Solved,
    drilled: Solved,
    drill_number: u32,
    mirror_has_won: bool,
}

impl Lesson {
    /// Sets the figures, and reads what is solved.
    pub fn open(store: Store) -> Self {
        let solved = Solved::load(&store, Series::LESSON);
        let drilled = Solved::load(&store, Series::DRILL);
        let drill_number = drilled.first_unsolved(1);
        let figures = Figures::new(drill_number);
        Self { store, figures, solved, drilled, drill_number, mirror_has_won: false }
    }

    pub fn figures(&self) -> &Figures {
        &self.figures
    }

    pub fn is_solved(&self, exercise: Exercise) -> bool {
        self.solved.contains(exercise as u32)
    }

    /// Whether they have solved all the exercises of `step`.
    pub fn is_done(&self, step: Step) -> bool {
        step.exercises().iter().all(|&exercise| self.is_solved(exercise))
    }

    /// Where the reader's knowledge ends: the first step that they have neither solved, nor shown
    /// in a game or a mission that they know.
    pub fn resume_at(&self) -> Step {
        let won = Solved::load(&self.store, Series::MISSIONS);
        let has_won =
            |missions: RangeInclusive<u32>| missions.into_iter().any(|it| won.contains(it));
        let is_known = |step| match step {
            Step::Rules => {
                has_won(1..=13) || Games::open(self.store.clone()).played().next().is_some()
            }
            Step::Poison => has_won(2..=13),
            Step::Mirror => has_won(4..=7),
            Step::Runs => has_won(8..=13),
            _ => false,
        };
        let is_new = |&step: &Step| !self.is_done(step) && !is_known(step);
        Step::ALL.into_iter().find(is_new).unwrap_or(Step::Rules)
    }

    /// The step after `step`. After the last comes the first that was skipped.
    pub fn step_after(&self, step: Step) -> Option<Step> {
        let skipped = Step::ALL.into_iter().find(|&other| other != step && !self.is_done(other));
        Step::ALL.get(step.number()).copied().or(skipped)
    }

    /// How many positions of the endless exercise they have solved.
    pub fn drilled(&self) -> u32 {
        self.drilled.count()
    }

    /// Whether they have lost to the mirror, so that saying it cannot be beaten spoils nothing.
    pub fn mirror_has_won(&self) -> bool {
        self.mirror_has_won
    }

    /// Changes the figures, and stores what that solves.
    pub fn change(&mut self, change: impl FnOnce(&mut Figures)) {
        change(&mut self.figures);
        self.take_note();
    }

    /// Sets the next position of the endless exercise.
    pub fn next_drill(&mut self) {
        self.drill_number = self.drilled.first_unsolved(self.drill_number.saturating_add(1));
        self.figures.drill = figures::drill(self.drill_number);
    }

    /// Takes in what other tabs have solved.
    pub fn reload(&mut self) {
        self.solved = Solved::load(&self.store, Series::LESSON);
        self.drilled = Solved::load(&self.store, Series::DRILL);
    }

    fn take_note(&mut self) {
        self.mirror_has_won |= self.figures.he_mirrors.is_lost();
        for &exercise in Step::ALL.iter().flat_map(|step| step.exercises()) {
            if self.is_right(exercise) && !self.is_solved(exercise) {
                Solved::add(&self.store, Series::LESSON, exercise as u32);
            }
        }
        if self.figures.drill.is_right() && !self.drilled.contains(self.drill_number) {
            Solved::add(&self.store, Series::DRILL, self.drill_number);
        }
        self.reload();
    }

    fn is_right(&self, exercise: Exercise) -> bool {
        let figures = &self.figures;
        match exercise {
            Exercise::Triple => figures.triple.is_right(),
            Exercise::SafeSquare => figures.safe_square.is_right(),
            Exercise::Mirror => figures.you_mirror.is_won(),
            Exercise::Twins => figures.twins.is_right(),
            Exercise::Nim => figures.three_heaps.is_won() == Some(true),
            Exercise::Mex => figures.mex.is_right(),
            Exercise::Drill => figures.drill.is_right(),
            Exercise::Final => figures.final_duel.is_won(),
            Exercise::Count => figures.count.is_right(),
            Exercise::Heap => figures.heap.is_right(),
        }
    }
}
