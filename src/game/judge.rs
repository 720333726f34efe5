//! Many positions at once, in the input and output format of the contest problem UVa 10561.

use super::notation::{self, NotationError, is_ignored};
use super::{Analysis, Position, Rules, Square};
use crate::number;

/// The longest text or file that is read, in bytes.
pub const MOST_BYTES: usize = 1 << 20;

/// Why a line is not a playable position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unplayable {
    /// It is no position.
    Notation(NotationError),
    /// Its game is over.
    Finished,
}

/// A line that is not empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Its number in the text, from 1.
    pub number: usize,
    /// What it reads as.
    pub position: Result<Position, NotationError>,
}

impl Line {
    /// The position, if it has a move under classic rules.
    pub fn playable(&self) -> Result<&Position, Unplayable> {
        match &self.position {
            Err(error) => Err(Unplayable::Notation(*error)),
            Ok(position) if position.is_over(Rules::Classic) => Err(Unplayable::Finished),
            Ok(position) => Ok(position),
        }
    }

    /// The position, solved.
    pub fn verdict(&self) -> Result<Analysis, Unplayable> {
        Ok(Analysis::of(self.playable()?, Rules::Classic))
    }
}

/// A pasted text or a file: perhaps a count, then a position a line.
///
/// ```
/// let batch = treblecross::game::judge::Batch::read("2\n.....\n......\n").unwrap();
/// assert_eq!(batch.output(), "WINNING\n3\nLOSING\n\n");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    /// What the first line says, if it is a number and others follow.
    pub count: Option<u64>,
    /// The other lines.
    pub lines: Vec<Line>,
}

impl Batch {
    /// Reads `text`, unless it is longer than [`MOST_BYTES`].
    pub fn read(text: &str) -> Option<Self> {
        if text.len() > MOST_BYTES {
            return None;
        }
        let all = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
        let lines: Vec<_> =
            (1..).zip(all).filter(|(_, line)| !line.chars().all(is_ignored)).collect();
        let count = match lines[..] {
            [(_, first), _, ..] => number::read(first.trim_matches(is_ignored), 0..=u64::MAX).ok(),
            _ => None,
        };
        let positions = lines[usize::from(count.is_some())..].iter();
        let lines =
            positions.map(|&(number, line)| Line { number, position: notation::read(line) });
        Some(Self { count, lines: lines.collect() })
    }

    /// The count, if it is not the number of lines that follow it.
    pub fn wrong_count(&self) -> Option<u64> {
        self.count.filter(|&count| count != self.lines.len() as u64)
    }

    /// The judge's output: two lines for each position.
    pub fn output(&self) -> String {
        let answer = |line: &Line| match line.verdict() {
            Err(_) => "INVALID\n\n".to_owned(),
            Ok(analysis) if analysis.winning.is_empty() => "LOSING\n\n".to_owned(),
            Ok(analysis) => format!("WINNING\n{}\n", joined(&analysis.winning, " ")),
        };
        self.lines.iter().map(answer).collect()
    }
}

/// Squares as plain digits, with `separator` between them.
pub fn joined(squares: &[Square], separator: &str) -> String {
    squares.iter().map(Square::to_string).collect::<Vec<_>>().join(separator)
}

/// The text of a file: UTF-8, UTF-16 with a byte-order mark, or else Latin-1.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().copied().map(char::from).collect(), String::from),
    }
}
