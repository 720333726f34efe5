//! A whole text at once, as the contest problem UVa 10561 has it.

use super::{Choice, Format, Found, Line, Reader};
use crate::game::notation::split_line;

/// The longest file that a page reads, in bytes, and the longest text, in characters.
pub const MOST_BYTES: usize = 1 << 20;

/// Whether `text` is past the limit. The text of a file that is within it never is.
pub fn is_too_long(text: &str) -> bool {
    text.len() > MOST_BYTES && text.chars().count() > MOST_BYTES
}

/// A pasted text or a file: perhaps a count, then a position a line.
///
/// ```
/// let batch = treblecross_engine::game::judge::Batch::read("2\n.....\n......\n").unwrap();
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
    pub fn read(mut text: &str) -> Option<Self> {
        if is_too_long(text) {
            return None;
        }
        let mut reader = Reader::new(Choice::Only(Format::Uva10561));
        while let Some((line, rest)) = split_line(text) {
            reader.push(line);
            text = rest;
        }
        reader.finish();
        let cases = std::iter::from_fn(|| reader.pop()).filter_map(|found| match found {
            Found::Case(line) => Some(line),
            Found::Remark(_) => None,
        });
        Some(Self { lines: cases.collect(), count: reader.count() })
    }

    /// The count, if it is not the number of lines that follow it.
    pub fn wrong_count(&self) -> Option<u64> {
        self.count.filter(|&count| count != self.lines.len() as u64)
    }

    /// The judge's output: two lines for each position.
    pub fn output(&self) -> String {
        let answer = |(case, line): (u64, &Line)| Format::Uva10561.answer(case, &line.verdict());
        (1..).zip(&self.lines).map(answer).collect()
    }
}
