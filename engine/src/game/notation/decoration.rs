//! The lines that a program draws round a board.

use super::cells::is_bar;
use super::marks::{is_cross, is_ignored, is_space, trim};

/// `┌─┬─┐`, `+---+---+`, or Markdown's `|---|---|`.
pub fn is_border(line: &str) -> bool {
    let line = line.trim_matches(|c| is_ignored(c) || c == ',' || c == ';');
    let is_drawing = |c| ('─'..='╰').contains(&c) && !is_bar(c);
    let is_stroke =
        |c| is_drawing(c) || is_bar(c) || is_space(c) || matches!(c, '+' | '-' | '=' | ':');
    let is_markdown = || {
        let cells = line.trim_matches('|');
        cells.contains('|') && cells.split('|').all(|cell| cell.contains("--"))
    };
    line.chars().all(is_stroke)
        && (line.contains(is_drawing)
            || line.contains("-+")
            || line.contains("=+")
            || is_markdown())
}

/// The line that opens a block of code in Markdown, with the name of its language.
pub fn is_fence(line: &str) -> bool {
    let name = trim(line).strip_prefix("```").or(trim(line).strip_prefix("~~~")).map(trim);
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || "+#-".contains(c);
    name.is_some_and(|name| {
        name.is_empty()
            || name.chars().all(is_in_name)
                && name.contains(|c: char| c.is_alphabetic() && !is_cross(c))
    })
}

/// `-------`, which is a border only above and below a board between bars. Elsewhere it is a board.
pub fn is_rule(line: &str) -> bool {
    ['-', '_', '='].into_iter().any(|stroke| trim(line).chars().all(|c| c == stroke))
}

/// Whether `line` is a board between bars, about as wide as `rule`.
pub fn lies_under(line: &str, rule: &str) -> bool {
    line.contains(is_bar) && trim(line).chars().count().abs_diff(trim(rule).len()) <= 2
}

/// How many squares `line` numbers, if it is `1 2 3 4 5`. It may start at 0, and may give only the
/// last digit of each number.
pub fn ruler(line: &str) -> Option<usize> {
    let is_between = |c| is_ignored(c) || is_bar(c) || "[](),;".contains(c);
    let words = || line.split(is_between).filter(|word| !word.is_empty());
    let first = words().next()?.parse().ok().filter(|&first: &usize| first <= 1)?;
    let fits = |(number, word): (usize, &str)| {
        // `1 +2` is a sum of runs.
        !word.starts_with('+') && word.parse().is_ok_and(|n: usize| n == number || n == number % 10)
    };
    // `0 1` is a position.
    (first..).zip(words()).all(fits).then(|| words().count()).filter(|&len| first + len > 2)
}

/// How many squares `line` numbers, if it is `1234567890123`. A shorter one than five is a size.
pub fn tight_ruler(line: &str) -> Option<usize> {
    let line = trim(line);
    let fits = line.bytes().zip(b"1234567890".iter().cycle()).all(|(a, &b)| a == b);
    (fits && line.len() >= 5).then_some(line.len())
}

/// `0,0,1`, as a spreadsheet saves it.
pub fn is_row_of_zeros_and_ones(line: &str) -> bool {
    let is_digit_or_blank = |cell: &str| matches!(cell.trim_matches(is_ignored), "0" | "1" | "");
    line.contains('0') && line.contains([',', ';']) && line.split([',', ';']).all(is_digit_or_blank)
}
