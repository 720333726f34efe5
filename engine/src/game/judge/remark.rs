//! What there is to say about an input, apart from its cases.

use std::fmt;

use crate::game::notation::{NotationError, Sketch};

/// A fault of the input as a whole, or a doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// It has no case.
    Empty,
    /// It is all numbers, and the first counts the others: the input of UVa 10561 or of POJ 3537.
    TwoFormats,
    /// The count on its first line is wrong.
    WrongCount {
        /// The count.
        said: u64,
        /// How many cases follow.
        found: u64,
    },
    /// It lacks the `0` that ends UVa 11840.
    NoClosingZero,
    /// It goes on after that `0`, on this line.
    AfterTheEnd(usize),
    /// A line was read by the rules, and its writer may have meant something else.
    Doubt {
        /// Its number.
        line: usize,
        /// What it was read as.
        read: Sketch,
        /// What it may have meant.
        other: Sketch,
    },
}

impl Remark {
    /// Whether the input is bad.
    pub fn is_fault(self) -> bool {
        !matches!(self, Self::Doubt { .. })
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => NotationError::Empty.fmt(f),
            Self::TwoFormats => write!(
                f,
                "the first number may count the boards after it (uva10561) or be a board itself \
                 (poj3537); choose the format"
            ),
            Self::WrongCount { said, found } => {
                write!(
                    f,
                    "the count on the first line is {said}, but the cases after it number {found}"
                )
            }
            Self::NoClosingZero => {
                write!(f, "the input does not end with a line 0; it may be cut off")
            }
            Self::AfterTheEnd(line) => {
                write!(
                    f,
                    "line {line} comes after the closing 0, and nothing from there on is judged"
                )
            }
            Self::Doubt { line, read, other } => write!(
                f,
                "line {line} was read as {read}; for {other}, write it with dots and crosses"
            ),
        }
    }
}
