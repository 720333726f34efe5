//! t(n) as a b-file: a line `index value` for each term.

use std::ops::RangeInclusive;

use engine::count::{BY_LENGTH_LIMIT, counts};
use num_bigint::BigUint;

use crate::shared::model::input::Typed;
use crate::shared::model::input::{BadNumber, read_number};

/// The terms of A017818 before t(0). It counts the ways to write a number as a sum of 3s, 4s and 5s.
const BEFORE_THE_BOARDS: [u8; 5] = [1, 0, 0, 1, 1];

/// The OEIS takes lines of up to this many characters,
pub const OEIS_LINE: usize = 1_000;
/// and the line of t(n) is longer from this n on.
const FIRST_LONG_LINE: usize = 8_148;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Index {
    /// By the size of the board.
    Board,
    /// As in OEIS A017818, where t(n) is term n + 5.
    Oeis,
}

impl Index {
    /// The index of the first line that is too long for the OEIS.
    pub fn first_long_line(self) -> usize {
        FIRST_LONG_LINE + self.first_terms().len()
    }

    fn first_terms(self) -> &'static [u8] {
        match self {
            Self::Board => &[],
            Self::Oeis => &BEFORE_THE_BOARDS,
        }
    }
}

/// What is typed and chosen for a b-file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BFileForm {
    pub from: Typed<BadNumber>,
    pub to: Typed<BadNumber>,
    index: Index,
}

impl Default for BFileForm {
    fn default() -> Self {
        Self { from: Typed::of(0), to: Typed::of(1_000), index: Index::Board }
    }
}

impl BFileForm {
    pub fn index(&self) -> Index {
        self.index
    }

    /// Numbers the lines another way, which also moves the limit.
    pub fn set_index(&mut self, index: Index) {
        (self.index, self.from.problem, self.to.problem) = (index, None, None);
    }

    /// The file that is asked for, or else a problem in each field that has one.
    pub fn submit(&mut self) -> Option<BFile> {
        let last = BY_LENGTH_LIMIT + self.index.first_terms().len() as u64;
        let from = self.from.read(|text| read_number(text, 0..=last));
        let to = self.to.read(|text| read_number(text, from.unwrap_or(0)..=last));
        Some(BFile { index: self.index, range: from? as usize..=to? as usize })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BFile {
    index: Index,
    range: RangeInclusive<usize>,
}

impl BFile {
    pub fn name(&self) -> String {
        match (self.index, self.range.start(), self.range.end()) {
            (Index::Board, from, to) => format!("treblecross-games-{from}-{to}.txt"),
            (Index::Oeis, 0, _) => "b017818.txt".into(),
            (Index::Oeis, from, to) => format!("b017818-{from}-{to}.txt"),
        }
    }

    pub fn lines(&self) -> impl Iterator<Item = String> + use<> {
        let terms = self.index.first_terms().iter().copied().map(BigUint::from).chain(counts());
        let wanted = terms.enumerate().take(self.range.end() + 1).skip(*self.range.start());
        wanted.map(|(index, term)| format!("{index} {term}\n"))
    }
}
