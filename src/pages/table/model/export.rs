//! The table and the lengths as CSV, and as the cells of a workbook.

use std::sync::Arc;

use engine::count::{Column, Digits, Ends, Row, shortest_game};
use engine::csv::{self, Line};
use engine::jobs::sheet::{CELL_CHARACTERS, Cell, Reply, Sheet, Workbook};

use crate::shared::model::worker::Job;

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
            Self::Workbook | Self::Table => csv::lacks(column),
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

impl Snapshot {
    pub fn chosen(&self) -> u64 {
        self.chosen
    }

    /// The table, with a line for each board.
    pub fn table_csv(&self) -> String {
        self.columns.iter().fold(csv::heading(), |text, column| text + &csv::line_for(column))
    }

    /// The chosen column, with a line for each number of crosses.
    pub fn lengths_csv(&self) -> String {
        self.lengths()
            .iter()
            .fold("crosses,boards\r\n".into(), |text, line| text + &csv::line(line))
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
        self.columns.iter().map(|column| csv::numbers(column)).collect()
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

fn sheet_cell(number: &Digits, word: &str) -> Cell {
    match (number.whole(), number.ends()) {
        (Some(text), _) if text.len() <= CELL_CHARACTERS => Cell::of_digits(text),
        (_, Ends { digits, head, tail }) => Cell::Text(format!("{head}…{tail} ({digits} {word})")),
    }
}
