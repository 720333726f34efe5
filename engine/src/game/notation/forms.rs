//! Tells which form a line is written in.

use super::cells::{self, is_bar};
use super::error::Fault;
use super::marks::{self, is_quote, is_space, trim};
use super::{NotationError, Reading, Row, lists, numbers, runs};

pub const BRACKETS: [[char; 2]; 3] = [['[', ']'], ['(', ')'], ['{', '}']];

/// How many quotes and brackets may stand round a position, as in `"[[0, 1]]"`.
const DEEPEST: usize = 4;

/// Reads a line, or the joined lines of a list.
pub fn read(line: &str) -> Result<Reading, NotationError> {
    // These are white space to Unicode, but an editor may show a line end in their place.
    if let Some(at) = trim(line).find(['\u{2028}', '\u{2029}']) {
        return Err(Fault::Character(&trim(line)[at..]).within(line));
    }
    lists::marked(line).unwrap_or_else(|| read_item(line))
}

/// Reads a text that can only be one position.
pub fn read_item(text: &str) -> Result<Reading, NotationError> {
    let explain = |fault: Fault<'_>| runs::lacks_pluses(text).unwrap_or_else(|| fault.within(text));
    marks::read(text).map_or_else(|| unwrapped(text).map_err(explain), Ok)
}

/// Reads a line that is too long to be anything but marks and white space.
pub fn read_marks(line: &str) -> Result<Reading, NotationError> {
    marks::read(line).ok_or_else(|| match first_misfit(line).within(line) {
        error @ NotationError::Character { found, .. }
            if !is_bar(found) && !"[({,;".contains(found) =>
        {
            error
        }
        _ => NotationError::Huge,
    })
}

/// Takes off the quotes and brackets, and reads what they hold.
fn unwrapped(mut text: &str) -> Result<Reading, Fault<'_>> {
    let mut is_bracketed = false;
    for _ in 0..DEEPEST {
        let bare = unpadded(text);
        if let Some(inside) = quoted(bare) {
            text = inside;
        } else if let Some([open, close]) =
            BRACKETS.into_iter().find(|pair| bare.starts_with(pair[0]))
        {
            let (inside, after) = bare[1..].rsplit_once(close).ok_or(Fault::Unclosed)?;
            if inside.contains(open) && !trim(inside).starts_with(open) {
                return cells::boxed(bare, [open, close]);
            } else if !after.is_empty() {
                return Err(Fault::Character(trim(after)));
            } else if !inside.is_empty() && trim(inside).is_empty() {
                return cells::boxed(bare, [open, close]);
            }
            (text, is_bracketed) = (inside, true);
        } else {
            break;
        }
    }
    separated(text, is_bracketed)
}

/// Without the empty cells that a spreadsheet writes after a short row.
fn unpadded(text: &str) -> &str {
    trim(text).trim_end_matches(|c| is_space(c) || c == ',' || c == ';')
}

/// What one pair of quotes holds, if that is more than a cell.
fn quoted(text: &str) -> Option<&str> {
    let (open, close) = (text.chars().next()?, text.chars().next_back()?);
    let inside = text.strip_prefix(is_quote)?.strip_suffix(is_quote)?;
    (!inside.contains([open, close]) && !cells::is_cell(inside)).then_some(inside)
}

fn separated(text: &str, is_bracketed: bool) -> Result<Reading, Fault<'_>> {
    let bare = unpadded(text);
    if bare.contains(is_bar) {
        let framed = bare.strip_prefix(is_bar).and_then(|rest| rest.strip_suffix(is_bar));
        return match framed.filter(|inside| !inside.contains(is_bar) && !cells::is_cell(inside)) {
            Some(inside) => unseparated(inside, false),
            None => cells::barred(if bare == trim(text) { text } else { bare }),
        };
    }
    let is_list =
        cells::is_cell(bare) || bare.contains([',', ';']) && numbers::alone(bare).is_none();
    let separator = [bare, text]
        .into_iter()
        .find_map(|part| [';', ','].into_iter().find(|&c| part.contains(c)));
    match separator {
        Some(separator) if is_list => cells::listed(text, separator, is_bracketed),
        _ => unseparated(bare, is_bracketed),
    }
}

fn unseparated(text: &str, is_bracketed: bool) -> Result<Reading, Fault<'_>> {
    let text = trim(text);
    if is_bracketed && text.contains(is_quote) {
        return cells::drawn(&cells::spaced(text)).map(Reading::One);
    }
    if let Some(reading) = marks::read(text) {
        return Ok(reading);
    }
    if runs::is_sum(text) {
        return runs::read(text);
    }
    match (text, numbers::alone(text)) {
        ("0", _) if is_bracketed => return Ok(Reading::One(Row::empty(1))),
        ("1", _) if is_bracketed => {
            return Ok(Reading::Either(Row::empty(1), Row::from_iter([true])));
        }
        (_, Some(size)) => return Ok(numbers::size(text, size)),
        _ => {}
    }
    let words = cells::spaced(text);
    let as_cells = cells::drawn(&words).or_else(|fault| numbers::zeros(text).ok_or(fault));
    match (numbers::gaps(text), as_cells) {
        (Some(gaps), Ok(cells)) => Ok(Reading::either(gaps, cells)),
        (Some(gaps), Err(_)) => Ok(numbers::or_dimensions(text, gaps)),
        (None, Ok(row)) => Ok(Reading::One(row)),
        (None, Err(fault)) if cells::is_cell(words[0]) && marks::read(words[0]).is_none() => {
            Err(fault)
        }
        (None, Err(_)) => Err(first_misfit(text)),
    }
}

/// The first character that belongs to no form, or else the first number.
fn first_misfit(text: &str) -> Fault<'_> {
    match text.find(|c: char| marks::mark(c).is_none() && !c.is_ascii_digit()) {
        Some(at) => Fault::Character(&text[at..]),
        None => Fault::Number(text.trim_start_matches(|c: char| !c.is_ascii_digit())),
    }
}
