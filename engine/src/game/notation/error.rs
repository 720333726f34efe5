//! Why a text is not a position.

use super::Sketch;
use crate::game::MOST_JUDGED;

/// Why a text is not a position. A place is a character's number in its line, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    /// It has no squares.
    #[error("there are no squares; write a position such as ..X....X")]
    Empty,
    /// It has this many squares, which is too many.
    #[error("{}", too_long(*.0))]
    TooLong(usize),
    /// It has a character that is neither a square nor ignored.
    #[error("{}, at place {place}, is neither a dot nor a cross", shown(*found))]
    Character {
        /// The first such character.
        found: char,
        /// Its place in the line, from 1.
        place: usize,
    },
    /// It is too long even to count its squares.
    #[error("this is far past the limit of {MOST_JUDGED} squares")]
    Huge,
    /// It can be read in these two ways.
    #[error("this may be {0} or {1}; write it with dots and crosses")]
    Ambiguous(Sketch, Sketch),
    /// It is this position, or so many that stand side by side.
    #[error("this may be {0} or {1} boards; leave out the gaps, or give each board a line")]
    OneOrSeveral(Sketch, usize),
    /// It is these two numbers, and perhaps more, with no plus between them.
    #[error("if these are the lengths of runs, write {0}+{1}{more}", more = if *.2 { "+…" } else { "" })]
    Lengths(u32, u32, bool),
    /// The cell at this place is not one square.
    #[error("the cell at place {0} is not one square")]
    Cell(usize),
    /// The number at this place is neither a size nor a gap.
    #[error("the number at place {0} is neither a size on its own nor a gap, as in 2X2")]
    Number(usize),
    /// It opens a bracket and never closes it.
    #[error("a bracket is opened and never closed")]
    Unclosed,
    /// It has several positions, where one is wanted.
    #[error("there is more than one position")]
    Several,
    /// The size or the square numbers above it do not fit it.
    #[error("the line above announces {said} squares, but the position has {found}")]
    WrongSize {
        /// How many squares they announce.
        said: usize,
        /// How many it has.
        found: usize,
    },
    /// It is a size or a line of square numbers, and no position follows.
    #[error("no position follows this line")]
    NoBoard,
    /// The format wants a size here.
    #[error("this format wants a size here, as a whole number")]
    NoSize,
    /// The format wants the winner, and a board of 1 or 2 squares has none.
    #[error("nobody wins a board of fewer than 3 squares")]
    NoWinner,
}

fn too_long(size: usize) -> String {
    match size > MOST_JUDGED {
        true => format!("the position has {size} squares, and the limit is {MOST_JUDGED}"),
        false => format!("{size} squares are too many to play"),
    }
}

/// A character in quotes, or its code if it may be invisible.
fn shown(character: char) -> String {
    match character.is_ascii_graphic() || character.is_alphabetic() {
        true => format!("\"{character}\""),
        false => format!("U+{:04X}", u32::from(character)),
    }
}

/// A fault at the start of a part of a line, before its place is counted.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fault<'a> {
    Character(&'a str),
    Cell(&'a str),
    Number(&'a str),
    Unclosed,
}

impl Fault<'_> {
    /// The error, given the line that the part is a slice of.
    pub fn within(self, line: &str) -> NotationError {
        let place = |part: &str| {
            let before = &line[..part.as_ptr().addr() - line.as_ptr().addr()];
            before.trim_start_matches('\u{feff}').chars().count() + 1
        };
        match self {
            Self::Character(part) => NotationError::Character {
                found: part.chars().next().unwrap_or_default(),
                place: place(part),
            },
            Self::Cell(part) => NotationError::Cell(place(part)),
            Self::Number(part) => NotationError::Number(place(part)),
            Self::Unclosed => NotationError::Unclosed,
        }
    }
}
