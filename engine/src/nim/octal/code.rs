//! Reading and writing a game's code.

use std::fmt;
use std::str::FromStr;

use super::{LEAVES_NOTHING, LEAVES_ONE_HEAP, LEAVES_TWO_HEAPS, MAX_DIGITS, Octal};

/// The games that have names.
pub const NAMES: [(&str, Octal); 6] = [
    ("Treblecross", Octal::TREBLECROSS),
    ("Kayles", Octal::KAYLES),
    ("Dawson’s Kayles", Octal::DAWSONS_KAYLES),
    ("Dawson’s Chess", Octal::DAWSONS_CHESS),
    ("Officers", Octal::OFFICERS),
    ("Guiles", Octal::GUILES),
];

/// Heap games that people ask for, and that no code with an end describes.
const UNCODED: [&str; 3] = ["Nim", "Lasker’s Nim", "Grundy’s game"];

/// Books raise the point, and encyclopedias have several signs for that.
const POINTS: [char; 6] = ['.', ',', '·', '⋅', '•', '∙'];

/// Why a text is not the code of an octal game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCode {
    /// It is no game's name, and has no point with digits after it.
    #[error("an octal code has a point with digits after it")]
    NoPoint,
    /// It is only digits, which with a point before them would be this game.
    #[error("an octal code has a point, as in {0}")]
    LacksPoint(Octal),
    /// Its digits go on for ever, however that is written.
    #[error("the code has no end, and only one that ends can be computed")]
    Endless,
    /// It names this game.
    #[error("{0} has no finite octal code")]
    Uncoded(&'static str),
    /// It starts as a subtraction game, and is none.
    #[error("a subtraction game lists numbers from 1 to {MAX_DIGITS}, as in S(2,5,7)")]
    BadSet,
    /// Before the point stands something other than 0 or 4.
    #[error("an octal code has 0 or 4 before its point")]
    Lead,
    /// This is not a digit from 0 to 7.
    #[error("“{0}” is not a digit from 0 to 7")]
    NotOctal(char),
    /// It has more than [`MAX_DIGITS`] after the point.
    #[error("an octal code has at most {MAX_DIGITS} places")]
    TooLong,
}

impl FromStr for Octal {
    type Err = BadCode;

    /// Reads `0.77`, `.77`, `0,77`, `·77`, `**0.77**`, `4.`, `Kayles` or `S(2,5,7)`.
    fn from_str(text: &str) -> Result<Self, BadCode> {
        let text = text.trim().trim_matches('*').trim();
        if let Some(&(_, game)) = NAMES.iter().find(|(name, _)| letters(name).eq(letters(text))) {
            return Ok(game);
        }
        let is_named = |name: &str| {
            letters(name).eq(letters(text)) || letters(name).eq(letters(text).chain("game".chars()))
        };
        if let Some(name) = UNCODED.into_iter().find(|name| is_named(name)) {
            return Err(BadCode::Uncoded(name));
        }
        let set = text.strip_prefix(['S', 's']).map(|rest| rest.trim_start_matches([' ', '=']));
        if let Some(set) = set.and_then(|set| set.strip_prefix(['(', '{'])) {
            return subtraction(set.trim_end_matches([')', '}'])).ok_or(BadCode::BadSet);
        }
        let (lead, places) = match text.split_once(POINTS) {
            None if text == "4" => ("4", "0"),
            None => {
                return Err(format!(".{text}")
                    .parse()
                    .map_or(BadCode::NoPoint, BadCode::LacksPoint));
            }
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
            return Err(BadCode::Endless);
        }
        for (place, mark) in (1..).zip(places.trim_end_matches('0').chars()) {
            let digit = mark.to_digit(8).ok_or(BadCode::NotOctal(mark))?;
            *digits.get_mut(place).ok_or(BadCode::TooLong)? = digit as u8;
        }
        Ok(Self { digits })
    }
}

/// The game in which a move takes one of the numbers in `set` from the end of a heap.
fn subtraction(set: &str) -> Option<Octal> {
    let mut digits = [0; _];
    for taken in set.split([',', ';', ' ']).filter(|taken| !taken.is_empty()) {
        let taken = taken.parse::<usize>().ok().filter(|&taken| taken > 0)?;
        *digits.get_mut(taken)? = LEAVES_NOTHING | LEAVES_ONE_HEAP;
    }
    Some(Octal { digits }).filter(|game| game.most_removed() > 0)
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
