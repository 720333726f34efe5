//! What is typed in a field, and what is wrong with it.

use std::ops::RangeInclusive;

use engine::number::{self, NumberError};

/// What is typed in a field. A problem is about that very text, and goes with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed<Problem> {
    pub text: String,
    pub problem: Option<Problem>,
}

impl<Problem> Typed<Problem> {
    pub fn of(value: impl ToString) -> Self {
        Self { text: value.to_string(), problem: None }
    }

    pub fn type_in(&mut self, text: String) {
        *self = Self { text, problem: None };
    }

    /// What `read` makes of the text. If it refuses, the text stays to be mended.
    pub fn read<T>(&mut self, read: impl FnOnce(&str) -> Result<T, Problem>) -> Option<T> {
        self.problem = None;
        read(&self.text).map_err(|problem| self.problem = Some(problem)).ok()
    }
}

/// A text that is not a number in the range asked for, with all that a message needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadNumber {
    pub text: String,
    pub error: NumberError,
    pub range: RangeInclusive<u64>,
}

/// Reads a number that must lie in `range`.
pub fn read_number(text: &str, range: RangeInclusive<u64>) -> Result<u64, BadNumber> {
    number::read(text, range.clone()).map_err(|error| BadNumber { text: text.into(), error, range })
}
