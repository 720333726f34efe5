//! Numbers as each language writes them. `Intl` cannot take the place of this: the counts are
//! digits in a string.

use std::fmt::Display;

use engine::game::Run;

use crate::shared::text::common::{AND, AND_MORE, DECIMAL_MARK, GROUP_MARK};

/// A whole number in groups of three digits.
pub fn grouped(number: &dyn Display) -> String {
    let (digits, mark) = (number.to_string(), GROUP_MARK.get());
    // Where the mark is a space, four digits stay together.
    if digits.len() == 4 && mark.trim().is_empty() {
        return digits;
    }
    let mut text = String::new();
    for (i, digit) in digits.chars().enumerate() {
        if i > 0 && (digits.len() - i).is_multiple_of(3) {
            text.push_str(&mark);
        }
        text.push(digit);
    }
    text
}

/// A number of modest size, rounded to `places` decimals.
pub fn decimal(number: f64, places: u32) -> String {
    let unit = 10u64.pow(places);
    let units = (number.abs() * unit as f64 + 0.5) as u64;
    let sign = if number < 0.0 && units > 0 { "−" } else { "" };
    let fraction = (unit + units % unit).to_string();
    [sign, &grouped(&(units / unit)), &DECIMAL_MARK.get(), &fraction[1..]].concat()
}

/// The first few of `squares`, and how many more there are.
pub fn list(squares: &[usize]) -> String {
    const SHOWN: usize = 12;
    let shown = squares.iter().take(SHOWN).map(usize::to_string).collect::<Vec<_>>().join(", ");
    if squares.len() > SHOWN { AND_MORE.with([&shown, &(squares.len() - SHOWN)]) } else { shown }
}

/// The lengths of `runs`, as in "2, 5 and 9".
pub fn lengths(runs: &[Run]) -> String {
    let lengths: Vec<_> = runs.iter().map(|run| run.len).collect();
    match &lengths[..] {
        [first @ .., last] if (1..6).contains(&first.len()) => AND.with([&list(first), last]),
        all => list(all),
    }
}
