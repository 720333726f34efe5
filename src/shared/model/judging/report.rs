//! The verdicts on one input.

use std::ops::Range;

use engine::game::judge::{Format, Line, Remark, Unplayable};
use engine::game::notation::{NotationError, Row};

use super::input::showable;

/// A page of the list has this many cases, or fewer if they are long.
const PAGE: usize = 100;
const SQUARES_A_PAGE: usize = 100_000;
/// How many bad lines are explained, and how many doubts.
const EXPLAINED: usize = 3;

/// The cases of an input, and the judge's output.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The format of the input and the output.
    pub format: Format,
    /// What is wrong with the input as a whole.
    pub faults: Vec<Remark>,
    /// The first few lines that may have meant something else.
    pub doubts: Vec<Remark>,
    /// The first few lines that cannot be judged, and why.
    pub bad_lines: Vec<(usize, Unplayable)>,
    /// The numbers of the others.
    pub other_bad_lines: Vec<usize>,
    /// How many cases the mover wins.
    pub won: usize,
    /// The judge's output.
    pub output: String,
    cases: Vec<(usize, Result<Row, NotationError>)>,
    /// Where the answer to each case ends in the output.
    ends: Vec<usize>,
    longest: usize,
}

impl Report {
    pub fn cases(&self) -> usize {
        self.cases.len()
    }

    pub fn invalid(&self) -> usize {
        self.bad_lines.len() + self.other_bad_lines.len()
    }

    /// The case at `index`, from 0.
    pub fn case(&self, index: usize) -> Line {
        let (number, row) = &self.cases[index];
        let position = row.as_ref().map_err(|&error| error).and_then(Row::position);
        Line { number: *number, position }
    }

    /// The output for the case at `index`.
    pub fn answer(&self, index: usize) -> &str {
        &self.output[self.start_of(index)..self.ends[index]]
    }

    /// The indices of the cases on a page of the list, from 0.
    pub fn page(&self, page: usize) -> Range<usize> {
        let len = PAGE.min(SQUARES_A_PAGE / self.longest.max(1));
        (page * len).min(self.cases())..((page + 1) * len).min(self.cases())
    }

    /// How many cases have answers that a page can show without a wait, and the output cut there.
    pub fn shown(&self) -> (usize, &str, &str) {
        let cases = self.answers_within(showable(&self.output).len());
        let (start, rest) = self.output.split_at(self.start_of(cases));
        (cases, start, rest)
    }

    /// How many whole answers the first `bytes` of the output hold.
    pub fn answers_within(&self, bytes: usize) -> usize {
        self.ends.partition_point(|&end| end <= bytes)
    }

    pub fn start_of(&self, index: usize) -> usize {
        index.checked_sub(1).map_or(0, |before| self.ends[before])
    }

    pub(super) fn answered(&self) -> usize {
        self.ends.len()
    }

    pub(super) fn add_case(&mut self, Line { number, position }: Line) {
        self.longest = self.longest.max(position.as_ref().map_or(0, |position| position.size()));
        self.cases.push((number, position.map(|position| Row::of(&position))));
    }

    pub(super) fn add_remark(&mut self, remark: Remark) {
        if remark.is_fault() {
            self.faults.push(remark);
        } else if self.doubts.len() < EXPLAINED {
            self.doubts.push(remark);
        }
    }

    /// Works towards the answer to the first case that has none.
    pub(super) fn answer_next(&mut self) {
        let case = self.case(self.answered());
        if case.prepare() {
            return;
        }
        let verdict = case.verdict();
        self.output += &self.format.answer(self.answered() as u64 + 1, &verdict);
        self.ends.push(self.output.len());
        match verdict {
            Ok(analysis) => self.won += usize::from(!analysis.winning.is_empty()),
            Err(why) if self.bad_lines.len() < EXPLAINED => self.bad_lines.push((case.number, why)),
            Err(_) => self.other_bad_lines.push(case.number),
        }
    }
}
