//! Positions told by numbers: a size alone, `5`, or the gaps between the crosses, `2X2`.

use super::marks::{is_cross, is_ignored};
use super::{Reading, Row};
use crate::number::{self, NumberError};

/// No size or count is written at greater length.
const LONGEST_NUMBER: usize = 100;

/// The number that is all there is on a line, but for a spreadsheet's empty cells after it. One
/// that is too large to hold is given as the largest.
pub fn alone(line: &str) -> Option<u64> {
    let text = line.trim_start_matches(is_ignored);
    if !text.starts_with(|c: char| c.is_numeric() || c == '+') {
        return None;
    }
    let text = text.trim_end_matches(|c| is_ignored(c) || c == ',' || c == ';');
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Some(text.parse().unwrap_or(u64::MAX));
    }
    let is_list = matches!(text, "0,0" | "1,0");
    if is_list
        || text.len() > LONGEST_NUMBER
        || text.contains(|c: char| is_cross(c) || c.is_control())
    {
        return None;
    }
    match number::read(text, 0..=u64::MAX) {
        Err(NumberError::OutOfRange) => Some(u64::MAX),
        number => number.ok(),
    }
}

/// The empty board of `size`, which is written `text`. Zeros and ones may also be squares.
pub fn size(text: &str, size: u64) -> Reading {
    let (empty, digits) = (Row::empty(size), text.trim_matches(is_ignored));
    if digits.len() < 2 || digits.contains(|c| c != '0' && c != '1') {
        return Reading::One(empty);
    }
    let squares = digits.chars().map(|digit| digit == '1').collect();
    let is_round = !digits[1..].contains('1');
    if !digits.starts_with('0') {
        let is_plain = is_round || digits.len() == 2;
        if is_plain { Reading::One(empty) } else { Reading::Rather(empty, squares) }
    } else if empty.position().is_ok() {
        Reading::Either(empty, squares)
    } else {
        Reading::One(squares)
    }
}

/// Crosses, with the number of empty squares wherever there are some.
pub fn gaps(text: &str) -> Option<Row> {
    let mut row = Row::default();
    for (i, gap) in text.split(is_cross).enumerate() {
        if i > 0 {
            row.push(true);
        }
        let gap = gap.trim_matches(is_ignored);
        if !gap.bytes().all(|byte| byte.is_ascii_digit()) || gap.len() > 1 && gap.starts_with('0') {
            return None;
        }
        if !gap.is_empty() {
            row.skip(gap.parse().unwrap_or(usize::MAX));
        }
    }
    Some(row)
}

/// Crosses, with a zero for each empty square: `00X00`.
pub fn zeros(text: &str) -> Option<Row> {
    let square = |c| (c == '0' || is_cross(c)).then_some(c != '0');
    text.chars().filter(|&c| !is_ignored(c)).map(square).collect()
}

/// Cells that show their own number until they are crossed: `1 2 X 4 5`.
pub fn numbered(cells: &[&str]) -> Option<Row> {
    let is_crossed = |cell: &str| cell.chars().count() == 1 && cell.starts_with(is_cross);
    let from = |first: usize| {
        let square = |(number, cell): (usize, &&str)| {
            let cell = cell.trim_matches(is_ignored);
            (is_crossed(cell) || cell.parse() == Ok(number)).then(|| is_crossed(cell))
        };
        (first..).zip(cells).map(square).collect::<Option<Row>>()
    };
    from(1).or_else(|| from(0)).filter(|row| !row.sketch().is_blank)
}

/// Books write a board of twelve as `1×12`, which as `gaps` is another position.
pub fn or_dimensions(text: &str, gaps: Row) -> Reading {
    let sides = text.split_once(is_cross).map(|(a, b)| [a, b].map(|side| alone(side).unwrap_or(0)));
    match sides {
        Some([1, size] | [size, 1]) if size > 0 && text.split(is_cross).count() == 2 => {
            // That is how gaps are written, and no book does.
            let is_tight = text.bytes().all(|byte| byte == b'X' || byte.is_ascii_digit());
            match is_tight {
                true if size < 3 => Reading::One(gaps),
                true => Reading::Rather(gaps, Row::empty(size)),
                false => Reading::Either(Row::empty(size), gaps),
            }
        }
        _ => Reading::One(gaps),
    }
}
