//! The count table as CSV.

use crate::count::{Column, Digits, Ends, Row};
use crate::jobs::sheet::{CELL_CHARACTERS, NUMBER_DIGITS};

/// The numbers of a line of a file, with none where a cell is empty.
pub type Line = Vec<Option<Digits>>;

/// The names of the table's columns.
pub fn names() -> String {
    format!("n,{}", Row::ALL.map(Row::name).join(","))
}

/// The line for a program: every digit, or an empty cell past a row's limit, and LF.
pub fn plain_line_for(column: &Column) -> String {
    let numbers = numbers(column);
    let cells = numbers.iter().map(|number| number.as_ref().and_then(Digits::whole));
    cells.map(Option::unwrap_or_default).collect::<Vec<_>>().join(",") + "\n"
}

/// The first line of the CSV for a spreadsheet.
pub fn heading() -> String {
    names() + "\r\n"
}

/// Its line for one board.
pub fn line_for(column: &Column) -> String {
    line(&numbers(column))
}

/// Whether more work on `column` would change its line. Of a longer t(n), a file has only the ends.
pub fn lacks(column: &Column) -> bool {
    !column.is_complete() && column.games.count() <= CELL_CHARACTERS as u64
}

/// The board, and its number in each [`Row`].
pub fn numbers(column: &Column) -> Line {
    let mut line = vec![Some(Digits::exact(&column.n))];
    line.extend(Row::ALL.map(|row| column.digits(row)));
    line
}

/// Any numbers as a line.
pub fn line(line: &Line) -> String {
    let cell = |number: &Option<Digits>| number.as_ref().map(spreadsheet_cell).unwrap_or_default();
    line.iter().map(cell).collect::<Vec<_>>().join(",") + "\r\n"
}

/// A number that a spreadsheet will not round: a leading apostrophe makes a long one text.
fn spreadsheet_cell(number: &Digits) -> String {
    match (number.whole(), number.ends()) {
        (Some(text), _) if text.len() <= NUMBER_DIGITS => text.to_owned(),
        (Some(text), _) if text.len() < CELL_CHARACTERS => format!("'{text}"),
        (_, Ends { digits, head, tail }) => format!("{head}...{tail} ({digits} digits)"),
    }
}
