//! Positions as people and their programs write them. `docs/judge.md` lists the forms.
//!
//! A text goes through `Layout`, which finds the positions among its lines. Each is then read as
//! marks (`..X..`), as cells (`[0, 0, 1, 0, 0]`), by its numbers (`2X2`) or by its runs (`5+7`).

mod cells;
mod decoration;
mod error;
mod forms;
mod layout;
mod lists;
mod marks;
mod numbers;
mod row;
mod runs;

use std::fmt::{self, Write};

pub use error::NotationError;
pub(super) use layout::{Entry, Layout};
pub use layout::{LONGEST_LINE, split_line};
pub use marks::is_garbled;
pub(super) use row::Reading;
pub use row::{Row, Sketch};

use super::Position;

/// Reads one position that can be played. It may take several lines.
///
/// ```
/// use treblecross_engine::game::notation::read;
/// assert_eq!(read(" “…x—” ").unwrap().to_string(), "...X..");
/// assert_eq!(read("[0, 0, 1, 0, 0]"), read("2X2"));
/// assert_eq!(read("1+2"), read("...X...."));
/// ```
pub fn read(text: &str) -> Result<Position, NotationError> {
    let position = reading(text)?.row()?.position()?;
    if position.fits_the_board() {
        Ok(position)
    } else {
        Err(NotationError::TooLong(position.size()))
    }
}

/// What [`read`] makes of `text`, and what its writer may have meant instead.
pub fn doubt(text: &str) -> Option<(Sketch, Sketch)> {
    let Ok(Reading::Rather(read, other)) = reading(text) else { return None };
    Some((read.sketch(), other.sketch()))
}

fn reading(text: &str) -> Result<Reading, NotationError> {
    // Between plain marks, a line end is white space like any other.
    let is_wrapped = marks::trim(text).contains(['\n', '\r'])
        && text.lines().all(|line| lists::bulleted(line).is_none());
    marks::read(text).filter(|_| is_wrapped).map_or_else(|| only_entry(text), Ok)
}

fn only_entry(mut text: &str) -> Result<Reading, NotationError> {
    let mut layout = Layout::default();
    while let Some((line, rest)) = split_line(text) {
        layout.push(line);
        text = rest;
    }
    layout.finish();
    let first = layout.pop().ok_or(NotationError::Empty)?.reading?;
    layout.pop().map_or(Ok(first), |second| second.reading.and(Err(NotationError::Several)))
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.squares()
            .try_for_each(|square| f.write_char(if self.has_cross(square) { 'X' } else { '.' }))
    }
}
