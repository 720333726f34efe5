//! A puzzle being played.

use engine::game::{Player, Square};

use crate::shared::model::progress::{Attempt, Series};
use crate::shared::model::puzzles::{Calendar, Day, Difficulty, LAST_NUMBER, Mistakes, PuzzleLink};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Daily(Day),
    /// A link.
    Homework,
    /// The practice puzzles: its level and number.
    Practice(Difficulty, u32),
    /// The person's own games.
    Mistake {
        /// Its place among their mistakes, from 1.
        number: usize,
        count: usize,
        /// What they played at the time.
        square: Square,
    },
}

impl Source {
    /// The day, if it is a day's puzzle.
    pub fn day(self) -> Option<Day> {
        if let Self::Daily(day) = self { Some(day) } else { None }
    }
}

#[derive(Clone, Debug)]
pub struct PuzzleRun {
    pub source: Source,
    pub attempt: Attempt,
}

impl PuzzleRun {
    /// The person picks a square, on the date `today`.
    pub fn pick(&mut self, square: Square, today: Day) {
        self.set_today(today);
        self.attempt.pick(square);
    }

    /// Tells it the date, which decides whether a day's puzzle counts for the streak.
    pub fn set_today(&mut self, today: Day) {
        if let Source::Daily(day) = self.source {
            let counts = Calendar::load(self.attempt.store(), today).counts(day);
            let series = if counts { Series::DAYS } else { Series::OTHER_DAYS };
            self.attempt.prizes = vec![(series, day.number())];
        }
    }

    /// Sets the board again. Solved homework starts with no tries: the next pupil may be at it.
    pub fn restart(&mut self) {
        match self.source == Source::Homework && self.attempt.effort().solved {
            true => self.attempt.reset(),
            false => self.attempt.restart(Player::First),
        }
    }

    /// Its link was followed anew, perhaps by another pupil, who must not find the homework done.
    pub fn hand_over(&mut self) {
        let has_ended = self.attempt.effort().solved || self.attempt.duel().is_over();
        if self.source == Source::Homework && has_ended {
            self.attempt.reset();
        }
    }

    /// The link that gives anyone this same puzzle.
    pub fn link(&self) -> PuzzleLink {
        match self.source {
            Source::Daily(day) => PuzzleLink::Day(day),
            Source::Practice(level, number) => PuzzleLink::Practice(level, Some(number)),
            Source::Homework | Source::Mistake { .. } => {
                PuzzleLink::Homework(self.attempt.duel().game().start().clone())
            }
        }
    }

    /// The next puzzle of its series, if there is one. Solved mistakes are passed over.
    pub fn next(&self) -> Option<PuzzleLink> {
        match self.source {
            Source::Practice(level, number) => {
                Some(PuzzleLink::Practice(level, Some(number % LAST_NUMBER + 1)))
            }
            Source::Mistake { number, .. } => {
                let open = Mistakes::load(self.attempt.store()).unsolved();
                let later = open.iter().find(|&&other| other > number);
                later
                    .or(open.first())
                    .filter(|&&it| it != number)
                    .map(|&it| PuzzleLink::Mistake(it))
            }
            Source::Daily(_) | Source::Homework => None,
        }
    }

    /// The level of practice that is most like it.
    pub fn difficulty(&self) -> Difficulty {
        let runs = self.attempt.duel().game().start().runs();
        match runs.iter().map(|run| run.len).sum() {
            0..=12usize => Difficulty::Easy,
            13..=21 => Difficulty::Medium,
            _ => Difficulty::Hard,
        }
    }
}
