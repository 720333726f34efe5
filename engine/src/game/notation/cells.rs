//! A cell for each square: `[0, 0, 1]`, `0 0 1`, `| | |X|`, `[ ][ ][X]`.

use super::error::Fault;
use super::marks::{self, Mark, is_ignored, is_quote, is_space, trim};
use super::{Reading, Row, numbers};

/// What programs print for an empty square.
const NOTHING: [&str; 10] =
    ["0", "０", "0.", "0.0", "none", "null", "nil", "nan", "false", "undefined"];
const ONE: [&str; 5] = ["1", "１", "1.", "1.0", "true"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    /// Nothing is written in it: an empty square, unless those are written in another way.
    Blank,
    Empty,
    Cross,
    /// A cross, unless those are written as crosses.
    One,
}

pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '¦' | '│' | '┃' | '║' | '｜')
}

pub fn is_cell(text: &str) -> bool {
    cell(text).is_ok()
}

fn cell(text: &str) -> Result<Cell, Fault<'_>> {
    if trim(text).is_empty() {
        return Ok(Cell::Blank);
    }
    // Underscores draw the floor of a wide cell: `|___|_X_|`.
    let word = text.trim_matches(|c| is_ignored(c) || c == '_');
    let is_among = |words: &[&str]| words.iter().any(|known| word.eq_ignore_ascii_case(known));
    let mut chars = word.chars();
    match (chars.next().map(marks::mark), chars.next()) {
        (None, _) | (Some(Some(Mark::Empty(1) | Mark::EnDash)), None) => Ok(Cell::Empty),
        (Some(Some(Mark::Cross)), None) => Ok(Cell::Cross),
        _ if is_among(&NOTHING) => Ok(Cell::Empty),
        _ if is_among(&ONE) => Ok(Cell::One),
        (_, None) => Err(Fault::Character(word)),
        _ => Err(word
            .find(|c: char| marks::mark(c).is_none() && !c.is_ascii_digit())
            .map_or(Fault::Cell(word), |at| Fault::Character(&word[at..]))),
    }
}

/// A square for each cell. Neither empty squares nor crosses may be written in two ways at once.
fn row<'a>(texts: &[&'a str]) -> Result<Row, Fault<'a>> {
    let cells = texts.iter().map(|text| cell(text)).collect::<Result<Vec<_>, _>>()?;
    let beside =
        |odd, usual| cells.iter().position(|&cell| cell == odd).filter(|_| cells.contains(&usual));
    match beside(Cell::Blank, Cell::Empty).or(beside(Cell::One, Cell::Cross)) {
        Some(odd) => Err(Fault::Cell(texts[odd])),
        None => Ok(cells.iter().map(|cell| matches!(cell, Cell::Cross | Cell::One)).collect()),
    }
}

/// As [`row`], for a drawing of a board, whose empty squares may show their numbers.
pub fn drawn<'a>(texts: &[&'a str]) -> Result<Row, Fault<'a>> {
    numbers::numbered(texts).map_or_else(|| row(texts), Ok)
}

fn has_written_empties(texts: &[&str]) -> bool {
    texts.iter().any(|text| matches!(cell(text), Ok(Cell::Empty)))
}

/// Cells between commas or semicolons.
pub fn listed(text: &str, separator: char, is_bracketed: bool) -> Result<Reading, Fault<'_>> {
    let texts: Vec<&str> = text.split(separator).collect();
    let written = texts.iter().rposition(|text| !trim(text).is_empty()).map_or(0, |last| last + 1);
    let (head, tail) = texts.split_at(written);
    // Programs leave a comma after the last item, and spreadsheets pad their shorter rows.
    let is_last_comma = tail.len() == 1
        && is_bracketed
        && head.iter().all(|text| text.contains(is_quote) || matches!(cell(text), Ok(Cell::One)));
    Ok(match head {
        _ if is_last_comma || has_written_empties(head) => Reading::One(row(head)?),
        [] if !is_bracketed => Reading::Either(Row::default(), row(&texts)?),
        [one] if !is_bracketed && trim(one) == "1" => Reading::Either(Row::empty(1), row(&texts)?),
        _ => Reading::One(row(&texts)?),
    })
}

/// Cells between bars. The outer bars may be missing, and then white space at an end is a cell.
pub fn barred(text: &str) -> Result<Reading, Fault<'_>> {
    let texts: Vec<&str> = text.split(is_bar).collect();
    let (left, right) = (texts[0], texts[texts.len() - 1]);
    let (opens, closes) = (trim(left).is_empty(), trim(right).is_empty());
    let inner = &texts[usize::from(opens)..texts.len() - usize::from(closes)];
    // Cells that each have their own two bars: `|_||X|`. But `|X||X|` has a cell of no width.
    let own: Vec<&str> = inner.iter().step_by(2).copied().collect();
    let is_doubled = (0..).zip(inner).all(|(i, text)| text.is_empty() == (i % 2 == 1))
        && inner.len() % 2 == 1
        && own.iter().any(|text| !text.chars().all(marks::is_cross));
    if opens && closes && own.len() > 1 && is_doubled {
        return drawn(&own).map(Reading::One);
    }
    let framed = drawn(inner)?;
    let is_as_wide_as_a_cell = |end: &str| {
        let width = inner.first().map_or(1, |cell| cell.chars().count());
        !end.is_empty() && (width.saturating_sub(1)..=width).contains(&end.chars().count())
    };
    let Ok(bare) = row(&texts) else { return Ok(Reading::One(framed)) };
    Ok(match (opens, closes) {
        (true, true) if left == right && is_as_wide_as_a_cell(left) => {
            Reading::either(framed, bare)
        }
        (true, true) => Reading::One(framed),
        _ if left.is_empty() || right.is_empty() => Reading::either(framed, bare),
        _ => Reading::One(bare),
    })
}

/// Cells between spaces. A space in quotes is a cell.
pub fn spaced(text: &str) -> Vec<&str> {
    if text.contains('\t') {
        return text.split('\t').collect();
    }
    let mut is_quoted = false;
    let parts = text.split(|c| {
        is_quoted ^= is_quote(c);
        !is_quoted && is_space(c)
    });
    parts.filter(|part| !part.is_empty()).collect()
}

/// Cells that each have their own brackets.
pub fn boxed(mut text: &str, [open, close]: [char; 2]) -> Result<Reading, Fault<'_>> {
    let mut texts = Vec::new();
    while !text.is_empty() {
        let inside = text.strip_prefix(open).ok_or(Fault::Character(text))?;
        let (cell, rest) = inside.split_once(close).ok_or(Fault::Unclosed)?;
        texts.push(cell);
        text = rest.trim_start_matches(|c| is_space(c) || c == ',' || c == ';');
    }
    drawn(&texts).map(Reading::One)
}
