//! What a text was read as, before its size is checked.

use std::fmt;

use super::NotationError;
use crate::game::{MOST_JUDGED, Position, Square};

/// Sizes are counted up to here, which fits in 32 bits.
const HUGE: usize = 1_000_000_000;

/// A row of any length. It takes room only for its crosses, so `9999X` costs as little as `X`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    size: usize,
    crosses: Vec<Square>,
}

impl Row {
    /// The row of `position`.
    pub fn of(position: &Position) -> Self {
        position.squares().map(|square| position.has_cross(square)).collect()
    }

    /// The position, if it can be judged.
    pub fn position(&self) -> Result<Position, NotationError> {
        match self.size {
            HUGE.. => Err(NotationError::Huge),
            size if size > MOST_JUDGED => Err(NotationError::TooLong(size)),
            size => {
                let mut squares = vec![false; size];
                for square in &self.crosses {
                    squares[square - 1] = true;
                }
                Position::to_judge(squares).ok_or(NotationError::Empty)
            }
        }
    }

    pub(in crate::game) fn empty(size: u64) -> Self {
        Self { size: size.min(HUGE as u64) as usize, crosses: Vec::new() }
    }

    pub(in crate::game) fn size(&self) -> usize {
        self.size
    }

    pub(in crate::game) fn sketch(&self) -> Sketch {
        let shown = self.crosses.iter().take_while(|&&square| square <= Sketch::SHOWN);
        Sketch {
            size: self.size,
            is_blank: self.crosses.is_empty(),
            start: shown.map(|square| 1 << (square - 1)).sum(),
        }
    }

    pub(super) fn is_all_crosses(&self) -> bool {
        self.crosses.len() == self.size
    }

    pub(super) fn push(&mut self, is_cross: bool) {
        self.skip(1);
        if is_cross {
            self.crosses.push(self.size);
        }
    }

    /// Adds empty squares.
    pub(super) fn skip(&mut self, squares: usize) {
        self.size = self.size.saturating_add(squares).min(HUGE);
    }
}

impl FromIterator<bool> for Row {
    fn from_iter<I: IntoIterator<Item = bool>>(squares: I) -> Self {
        let mut row = Self::default();
        squares.into_iter().for_each(|is_cross| row.push(is_cross));
        row
    }
}

/// Enough of a row to name it in a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sketch {
    /// How many squares it has. With none, it is an empty line.
    pub size: usize,
    /// Whether it has no cross.
    pub is_blank: bool,
    start: u32,
}

impl Sketch {
    /// How many squares are kept.
    pub const SHOWN: usize = 32;

    /// The first [`Self::SHOWN`] squares, as dots and crosses.
    pub fn start(self) -> String {
        let mark = |i: usize| if self.start >> i & 1 == 1 { 'X' } else { '.' };
        (0..self.size.min(Self::SHOWN)).map(mark).collect()
    }
}

impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.size {
            0 => write!(f, "an empty line"),
            size if self.is_blank => write!(f, "the empty board of size {size}"),
            1..=Self::SHOWN => write!(f, "\"{}\"", self.start()),
            size => write!(f, "{size} squares that start \"{}\"", self.start()),
        }
    }
}

/// The ways in which a text can be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    /// In this way alone.
    One(Row),
    /// In the first way by rule, though its writer may have meant the second.
    Rather(Row, Row),
    /// In two ways, and no rule chooses.
    Either(Row, Row),
    /// As this row, or as so many boards side by side.
    OrSeveral(Row, usize),
}

impl Reading {
    pub(super) fn either(one: Row, other: Row) -> Self {
        if one == other { Self::One(one) } else { Self::Either(one, other) }
    }

    /// The row, unless there are two with an equal claim.
    pub fn row(&self) -> Result<&Row, NotationError> {
        match self {
            Self::One(row) | Self::Rather(row, _) => Ok(row),
            Self::Either(one, other) => Err(NotationError::Ambiguous(one.sketch(), other.sketch())),
            Self::OrSeveral(row, boards) => Err(NotationError::OneOrSeveral(row.sketch(), *boards)),
        }
    }

    /// The reading that has the size announced.
    pub fn of_size(&self, said: usize) -> Result<Self, NotationError> {
        match self {
            Self::Rather(one, other) | Self::Either(one, other)
                if (one.size == said) != (other.size == said) =>
            {
                Ok(Self::One(if one.size == said { one } else { other }.clone()))
            }
            Self::OrSeveral(row, _) if row.size == said => Ok(Self::One(row.clone())),
            _ => match self.row()?.size {
                found if found == said => Ok(self.clone()),
                found => Err(NotationError::WrongSize { said, found }),
            },
        }
    }
}
