//! A workbook, as the page describes it to the worker that writes it as `.xlsx`.

#[cfg(feature = "sheet")]
mod xlsx;

use serde::{Deserialize, Serialize};

/// A spreadsheet keeps this many digits of a number.
pub const NUMBER_DIGITS: usize = 15;
/// A spreadsheet holds this many characters in a cell.
pub const CELL_CHARACTERS: usize = 32_767;
/// A spreadsheet holds this many rows, with the headings.
pub const MOST_ROWS: usize = 1 << 20;

/// The content of a cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cell {
    /// Nothing.
    Empty,
    /// A whole number that a spreadsheet will not round.
    Number(u64),
    /// A text, or a longer number.
    Text(String),
}

impl Cell {
    /// The cell that keeps all of a number's `digits`.
    pub fn of_digits(digits: &str) -> Self {
        let number = digits.parse().ok().filter(|_| digits.len() <= NUMBER_DIGITS);
        number.map_or_else(|| Self::Text(digits.into()), Self::Number)
    }
}

/// Rows under a line of headings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    /// What its tab says: at most 31 characters.
    pub name: String,
    /// The heading of each column.
    pub headings: Vec<String>,
    /// The cells, row by row.
    pub rows: Vec<Vec<Cell>>,
}

/// What the `sheet` worker is asked to write.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Workbook {
    /// The sheets, from the left.
    pub sheets: Vec<Sheet>,
}

/// What the `sheet` worker tells the page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// It has loaded, and listens.
    Ready,
    /// The bytes of the `.xlsx` file.
    File(Vec<u8>),
}
