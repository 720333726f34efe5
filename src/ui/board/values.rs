//! The nim values of a block of squares, as one text that lies over them.
//!
//! A move changes nearly every value, and the browser lays out one long text several times faster
//! than a short one in each square. In `board.css` a digit is a fifth of a square wide and a space
//! a tenth, so each value is centred on its square, and the text wraps where the squares do.

use std::iter::repeat_n;
use std::ops::Range;

use web_sys::Element;

use super::BLOCK;
use super::cell::Cell;
use super::tile::{append, set};

const DIGITS_A_SQUARE: usize = 5;

pub struct Values {
    /// For each block, what holds its text.
    holders: Vec<Element>,
    columns: usize,
    /// The rows that the board last showed through its scrolling box, as indices of squares.
    in_view: Range<usize>,
    /// Whether some values have been left out.
    behind: bool,
}

impl Values {
    pub fn new() -> Self {
        Self { holders: Vec::new(), columns: 1, in_view: 0..usize::MAX, behind: false }
    }

    pub fn add_block(&mut self, block: &Element) {
        let holder = append(block, "p");
        set(&holder, "aria-hidden", Some("true"));
        // A translator would tidy the spaces away.
        set(&holder, "translate", Some("no"));
        self.holders.push(holder);
    }

    /// Writes the rows in view, and leaves the others to [`Self::catch_up`].
    pub fn paint(&mut self, cells: &[Cell]) {
        self.write(cells, self.in_view.start..self.in_view.end.min(cells.len()));
    }

    /// Writes what was left out, and notes which rows are in view now.
    pub fn catch_up(&mut self, cells: &[Cell], board: &Element, columns: usize) {
        let (rows, height) = (cells.len().div_ceil(columns), board.scroll_height().max(1));
        let row_at = |y: i32| y.max(0) as usize * rows / height as usize;
        let (top, bottom) = (board.scroll_top(), board.scroll_top() + board.client_height());
        (self.columns, self.in_view) =
            (columns, columns * row_at(top)..columns * (row_at(bottom) + 1));
        if self.behind {
            self.write(cells, 0..cells.len());
        }
    }

    fn write(&mut self, cells: &[Cell], part: Range<usize>) {
        self.behind = part.len() < cells.len();
        for (block, holder) in self.holders.iter().enumerate() {
            let first = block * BLOCK;
            let (start, end) = (part.start.max(first), part.end.min(first + BLOCK));
            if start < end {
                let above = "\n".repeat((start - first) / self.columns);
                holder.set_inner_html(&(above + &html(&cells[start..end])));
            }
        }
    }
}

fn html(cells: &[Cell]) -> String {
    let mut text = String::new();
    let end = cells.iter().rposition(|cell| cell.after.is_some() || cell.winning);
    for cell in &cells[..end.map_or(0, |last| last + 1)] {
        let (open, value, close) = match (cell.after, cell.winning) {
            (Some(after), false) => ("", after.to_string(), ""),
            (Some(after), true) => ("<b>", after.to_string(), "</b>"),
            // A move that wins at once leaves no value.
            (None, true) => ("<b>", "★".to_owned(), "</b>"),
            (None, false) => ("", String::new(), ""),
        };
        let margin = DIGITS_A_SQUARE - value.chars().count();
        // A line can end after a value, and never in the margin before one.
        text.extend(repeat_n('\u{a0}', margin));
        text.extend([open, &value, close]);
        text.extend(repeat_n(' ', margin));
    }
    text
}
