//! A mark for each square: `..X..`, `□□☒□□`.

use super::{Reading, Row};

/// What a character stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Cross,
    /// So many empty squares. Phones turn `--` into `—`, and `...` into `…`.
    Empty(usize),
    /// `–`, which word processors make of one hyphen and also of two.
    EnDash,
    Ignored,
}

pub fn mark(c: char) -> Option<Mark> {
    Some(match c {
        'X' | 'x' | '×' | '✕' | '✖' | '✗' | '✘' | '╳' | '☒' | '⊠' | '❌' | '❎' => {
            Mark::Cross
        }
        // Full-width, Cyrillic and Greek.
        'Ｘ' | 'ｘ' | '\u{425}' | '\u{445}' | '\u{3a7}' => Mark::Cross,
        '.' | '_' | '-' | '·' | '•' | '∙' | '⋅' | '−' | '．' | '＿' | '－' => {
            Mark::Empty(1)
        }
        '□' | '☐' | '▢' | '▫' | '◻' | '◽' | '⬜' => Mark::Empty(1),
        '—' => Mark::Empty(2),
        '…' => Mark::Empty(3),
        '–' => Mark::EnDash,
        _ if is_ignored(c) => Mark::Ignored,
        _ => return None,
    })
}

pub fn is_cross(c: char) -> bool {
    mark(c) == Some(Mark::Cross)
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '‘' | '’' | '“' | '”' | '„' | '«' | '»')
}

/// White space, and the invisible characters that come with emoji and with copied text.
pub fn is_space(c: char) -> bool {
    match c {
        ' ' | '\t' | '\r' | '\n' => true,
        ..='\u{9f}' => false,
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' => true,
        _ => c.is_whitespace(),
    }
}

pub fn is_ignored(c: char) -> bool {
    is_space(c) || is_quote(c)
}

/// Whether `text` came from a file in another encoding than it was read in: bytes that are not
/// UTF-8 become U+FFFD, and UTF-16 without its mark is full of NULs.
pub fn is_garbled(text: &str) -> bool {
    text.contains([char::REPLACEMENT_CHARACTER, '\0'])
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// Reads `text` if it has nothing but marks.
pub fn read(text: &str) -> Option<Reading> {
    let row = row(text, 1)?;
    if text.contains('–') {
        return Some(Reading::Either(row, self::row(text, 2)?));
    }
    let spaced = (row.size() > 0 && row.is_all_crosses()).then(|| with_blank_squares(text));
    Some(match spaced {
        Some(other) if other.size() > row.size().max(2) => Reading::Rather(row, other),
        _ => Reading::One(row),
    })
}

fn row(text: &str, en_dash: usize) -> Option<Row> {
    let mut row = Row::default();
    for c in text.chars() {
        match mark(c)? {
            Mark::Cross => row.push(true),
            Mark::Empty(squares) => row.skip(squares),
            Mark::EnDash => row.skip(en_dash),
            Mark::Ignored => {}
        }
    }
    Some(row)
}

/// Crosses with nothing but white space between: a row copied from a spreadsheet, or printed with
/// a space for each empty square.
fn with_blank_squares(text: &str) -> Row {
    if text.contains('\t') {
        text.split('\t').map(|cell| cell.contains(is_cross)).collect()
    } else {
        text.chars().filter(|&c| c == ' ' || is_cross(c)).map(is_cross).collect()
    }
}
