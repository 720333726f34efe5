//! The table and the lengths as CSV, and as the cells of a workbook.

use std::sync::Arc;

use crate::count::{Column, Digits, Ends, Row, shortest_game};
use crate::jobs::sheet::{CELL_CHARACTERS, Cell, NUMBER_DIGITS, Reply, Sheet, Workbook};
use crate::model::worker::Job;

/// A file that is made of the table's columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    /// The table, and the chosen column's games by length, as `.xlsx`.
    Workbook,
    /// The table as CSV.
    Table,
    /// The chosen column's games by length as CSV.
    Lengths,
}

impl Export {
    /// Whether `column` lacks something that this file would hold.
    pub(super) fn waits_for(self, column: &Column, chosen: u64) -> bool {
        match self {
            Self::Lengths => column.n == chosen && column.lacks(Row::Orders),
            Self::Workbook | Self::Table => csv_lacks(column),
        }
    }
}

impl Job for Workbook {
    type Reply = Reply;

    const PROGRAM: &'static str = "sheet";

    fn is_last(reply: &Reply) -> bool {
        matches!(reply, Reply::File(_))
    }
}

/// The words of a workbook, in the reader's language.
#[derive(Clone, Debug)]
pub struct Headings {
    /// The name of the table's sheet.
    pub table: String,
    /// The heading of the sizes, and then of each [`Row`].
    pub table_columns: Vec<String>,
    /// The name of the sheet of lengths.
    pub lengths: String,
    /// The headings of the crosses and of the boards.
    pub lengths_columns: Vec<String>,
    /// The word after the length of a number that no cell holds.
    pub digits: String,
}

/// The columns at the moment of an export.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub(super) columns: Vec<Arc<Column>>,
    pub(super) chosen: u64,
}

/// The numbers of a line of a file, with none where a cell is empty.
type Line = Vec<Option<Digits>>;

impl Snapshot {
    /// The column in detail.
    pub fn chosen(&self) -> u64 {
        self.chosen
    }

    /// The table, with a line for each board.
    pub fn table_csv(&self) -> String {
        self.columns.iter().fold(csv_heading(), |text, column| text + &csv_line(column))
    }

    /// The chosen column, with a line for each number of crosses.
    pub fn lengths_csv(&self) -> String {
        self.lengths().iter().fold("crosses,boards\r\n".into(), |text, line| text + &csv(line))
    }

    /// A sheet for the table and, if they are known, one for the lengths.
    pub fn workbook(&self, headings: Headings) -> Workbook {
        let cell = |number: Option<Digits>| match number {
            Some(number) => sheet_cell(&number, &headings.digits),
            None => Cell::Empty,
        };
        let sheet = |name, headings, lines: Vec<Line>| {
            let rows = lines.into_iter().map(|line| line.into_iter().map(cell).collect());
            Sheet { name, headings, rows: rows.collect() }
        };
        let mut sheets = vec![
            sheet(headings.table, headings.table_columns, self.table()),
            sheet(headings.lengths, headings.lengths_columns, self.lengths()),
        ];
        sheets.retain(|sheet| !sheet.rows.is_empty());
        Workbook { sheets }
    }

    fn table(&self) -> Vec<Line> {
        self.columns.iter().map(|column| line_of(column)).collect()
    }

    fn lengths(&self) -> Vec<Line> {
        let column = self.columns.iter().find(|column| column.n == self.chosen);
        let Some(lengths) = column.and_then(|column| column.lengths.as_ref()) else {
            return Vec::new();
        };
        let line =
            |(crosses, boards)| vec![Some(Digits::exact(&crosses)), Some(Digits::exact(boards))];
        (shortest_game(self.chosen)..).zip(&lengths.boards).map(line).collect()
    }
}

/// The first line of the table's CSV.
pub(crate) fn csv_heading() -> String {
    format!("n,{}\r\n", Row::ALL.map(Row::name).join(","))
}

/// The line of the table's CSV for one board.
pub(crate) fn csv_line(column: &Column) -> String {
    csv(&line_of(column))
}

/// Whether more work on `column` would change its line. Of a longer t(n), a file has only the ends.
pub(crate) fn csv_lacks(column: &Column) -> bool {
    !column.is_complete() && column.games.count() <= CELL_CHARACTERS as u64
}

fn line_of(column: &Column) -> Line {
    let mut line = vec![Some(Digits::exact(&column.n))];
    line.extend(Row::ALL.map(|row| column.digits(row)));
    line
}

fn csv(line: &Line) -> String {
    let cell = |number: &Option<Digits>| number.as_ref().map(csv_cell).unwrap_or_default();
    line.iter().map(cell).collect::<Vec<_>>().join(",") + "\r\n"
}

/// A number that a spreadsheet will not round: a leading apostrophe makes a long one text.
fn csv_cell(number: &Digits) -> String {
    match (number.whole(), number.ends()) {
        (Some(text), _) if text.len() <= NUMBER_DIGITS => text.to_owned(),
        (Some(text), _) if text.len() < CELL_CHARACTERS => format!("'{text}"),
        (_, Ends { digits, head, tail }) => format!("{head}...{tail} ({digits} digits)"),
    }
}

fn sheet_cell(number: &Digits, word: &str) -> Cell {
    match (number.whole(), number.ends()) {
        (Some(text), _) if text.len() <= CELL_CHARACTERS => Cell::of_digits(text),
        (_, Ends { digits, head, tail }) => Cell::Text(format!("{head}…{tail} ({digits} {word})")),
    }
}
