//! A position as the lengths of its runs, as textbooks write it: `5+7+9`.

use super::error::Fault;
use super::marks::{is_space, trim};
use super::{Reading, Row};

/// A cross spoils this many squares on each side.
const REACH: usize = 2;

fn is_plus(c: char) -> bool {
    matches!(c, '+' | '＋' | '⊕')
}

/// Whether `text` starts with a length and a plus, as no other form does.
pub fn is_sum(text: &str) -> bool {
    text.split_once(is_plus).is_some_and(|(first, _)| is_length(trim(first)))
}

/// The board with these runs, and `..X..` between each two.
pub fn read(text: &str) -> Result<Reading, Fault<'_>> {
    let (mut row, mut as_cells) = (Row::default(), Row::default());
    let (mut has_zero, mut has_long_run) = (false, false);
    for (i, term) in text.split(is_plus).enumerate() {
        let len = length(text, term)?;
        if i > 0 {
            row.skip(REACH);
            row.push(true);
            row.skip(REACH);
        }
        row.skip(len);
        as_cells.push(len == 1);
        has_zero |= len == 0;
        has_long_run |= len > 1;
    }
    // In a link, `0+0+1+0+0` is a list of cells.
    Ok(if has_zero && !has_long_run { Reading::Either(row, as_cells) } else { Reading::One(row) })
}

/// `5+7+9` again, if `text` is what a link's decoding makes of that: `5 7 9`.
pub fn from_spaces(text: &str) -> Option<String> {
    let terms: Vec<&str> = text.split(' ').filter(|term| !term.is_empty()).collect();
    (terms.len() > 1 && terms.iter().all(|term| is_length(term))).then(|| terms.join("+"))
}

fn is_length(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// One term of `sum`, of which it is a slice.
fn length<'a>(sum: &'a str, term: &'a str) -> Result<usize, Fault<'a>> {
    let digits = trim(term);
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start_matches(is_space);
    match rest.chars().next() {
        None if digits.is_empty() => {
            let before = &sum[..term.as_ptr().addr() - sum.as_ptr().addr()];
            Err(Fault::Character(&sum[before.rfind(is_plus).unwrap_or(0)..]))
        }
        None => Ok(digits.parse().unwrap_or(usize::MAX)),
        Some('0'..='9') => Err(Fault::Number(rest)),
        Some(_) => Err(Fault::Character(rest)),
    }
}
