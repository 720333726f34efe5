//! The nim values of a block of squares, as one text that lies over them.
//!
//! A move changes nearly every value, and the browser lays out one long text several times faster
//! than a short one in each square. In `board.css` a digit is a fifth of a square wide and a space
//! a tenth, so each value is centred on its square, and the text wraps where the squares do.

use std::iter::repeat_n;

use super::cell::Cell;

const DIGITS_A_SQUARE: usize = 5;

pub fn html(cells: &[Cell]) -> String {
    let mut text = String::new();
    let end = cells.iter().rposition(|cell| cell.after.is_some() || cell.winning);
    for cell in &cells[..end.map_or(0, |last| last + 1)] {
        // A move that wins at once leaves no value, and has a star.
        let none = || if cell.winning { "★" } else { "" }.to_owned();
        let value = cell.after.map_or_else(none, |after| after.to_string());
        let margin = DIGITS_A_SQUARE - if cell.winning { 1 } else { value.len() };
        let (open, close) = if cell.winning { ("<b>", "</b>") } else { ("", "") };
        // A line can end after a value, and never in the margin before one.
        text.extend(repeat_n('\u{a0}', margin));
        text.extend([open, &value, close]);
        text.extend(repeat_n(' ', margin));
    }
    text
}
