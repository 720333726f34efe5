//! A position as the lengths of its runs, as textbooks write it: `5+7+9`.

use super::error::Fault;
use super::marks::{is_space, trim};
use super::{NotationError, Reading, Row};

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

/// The hint for `4, 9`, which would be runs with a plus between them.
pub fn lacks_pluses(text: &str) -> Option<NotationError> {
    let terms =
        text.split(|c| is_space(c) || ",;[](){}".contains(c)).filter(|term| !term.is_empty());
    let length = |term: &str| term.parse().ok().filter(|&len| len > 0 && is_length(term));
    match terms.map(length).collect::<Option<Vec<u32>>>()?[..] {
        [first, second, ref more @ ..] => {
            Some(NotationError::Lengths(first, second, !more.is_empty()))
        }
        _ => None,
    }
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
