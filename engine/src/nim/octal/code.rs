//! Reading and writing a game's code.

use std::fmt;
use std::str::FromStr;

use super::{LEAVES_TWO_HEAPS, MAX_DIGITS, Octal};

/// The games that have names.
pub const NAMES: [(&str, Octal); 5] = [
    ("Treblecross", Octal::TREBLECROSS),
    ("Kayles", Octal::KAYLES),
    ("Dawson’s Kayles", Octal::DAWSONS_KAYLES),
    ("Dawson’s Chess", Octal::DAWSONS_CHESS),
    ("Officers", Octal::OFFICERS),
];

/// The fault of a code whose digits repeat for ever, however that is written.
pub const ENDLESS: BadCode = BadCode::NotOctal('…');

/// Books raise the point, and encyclopedias have several signs for that.
const POINTS: [char; 6] = ['.', ',', '·', '⋅', '•', '∙'];

/// Why a text is not the code of an octal game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCode {
    /// It is no game's name, and has no point with digits after it.
    #[error("an octal code has a point with digits after it")]
    NoPoint,
    /// Before the point stands something other than 0 or 4.
    #[error("an octal code has 0 or 4 before its point")]
    Lead,
    /// This is not a digit from 0 to 7. It is `…` for any sign that the digits go on for ever.
    #[error("“{0}” is not a digit from 0 to 7")]
    NotOctal(char),
    /// It has more than [`MAX_DIGITS`] after the point.
    #[error("an octal code has at most {MAX_DIGITS} places")]
    TooLong,
}

impl FromStr for Octal {
    type Err = BadCode;

    /// Reads `0.77`, `.77`, `0,77`, `·77`, `**0.77**`, `4.` or `Kayles`.
    fn from_str(text: &str) -> Result<Self, BadCode> {
        let text = text.trim().trim_matches('*').trim();
        if let Some(&(_, game)) = NAMES.iter().find(|(name, _)| letters(name).eq(letters(text))) {
            return Ok(game);
        }
        let (lead, places) = match text.split_once(POINTS) {
            None if text == "4" => ("4", "0"),
            Some(("4", "")) => ("4", "0"),
            parts => parts.ok_or(BadCode::NoPoint)?,
        };
        let mut digits = [0; _];
        digits[0] = match lead {
            "" | "0" => 0,
            "4" => LEAVES_TWO_HEAPS,
            _ => return Err(BadCode::Lead),
        };
        if places.is_empty() {
            return Err(BadCode::NoPoint);
        } else if goes_on(places.trim_start_matches(|mark: char| mark.is_digit(8)).trim_start()) {
            return Err(ENDLESS);
        }
        for (place, mark) in (1..).zip(places.trim_end_matches('0').chars()) {
            let digit = mark.to_digit(8).ok_or(BadCode::NotOctal(mark))?;
            *digits.get_mut(place).ok_or(BadCode::TooLong)? = digit as u8;
        }
        Ok(Self { digits })
    }
}

/// A name without its case, its spaces and its apostrophe.
fn letters(name: &str) -> impl Iterator<Item = char> {
    let is_letter = |mark: &char| !mark.is_whitespace() && !"'’‘ʼ`´-_".contains(*mark);
    name.chars().filter(is_letter).map(|letter| letter.to_ascii_lowercase())
}

/// Whether what follows some digits says that they repeat: dots, brackets, or a bar or dot above.
fn goes_on(rest: &str) -> bool {
    let is_bracketed = |rest: &str| rest.starts_with(|mark: char| mark.is_ascii_digit());
    rest.starts_with(['…', '⋯', '\u{304}', '\u{305}', '\u{307}'])
        || rest.strip_prefix(POINTS).is_some_and(|rest| rest.trim_start().starts_with(POINTS))
        || rest.strip_prefix('(').is_some_and(is_bracketed)
}

impl fmt::Display for Octal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.", self.digits[0])?;
        self.digits[1..=self.most_removed().max(1)].iter().try_for_each(|digit| digit.fmt(f))
    }
}
