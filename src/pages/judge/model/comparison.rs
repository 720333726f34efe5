//! Someone's own output beside the judge's.

use engine::game::judge::Format;
use engine::game::{Position, Rules, Square};

use crate::shared::model::judging::Report;
use crate::shared::model::picture::{Mark, Picture};

/// How much of their output is quoted, in bytes. A list of all 10,000 squares is shorter.
const QUOTED: usize = 64 << 10;

/// How an output compares with the judge's. Line ends and empty lines at the end do not count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Comparison {
    Same,
    Wrong(Difference),
    /// This answer says the right thing, but not as the judge writes it.
    Miswritten(Difference),
    /// Every answer is right, but this one has other spaces or empty lines.
    Spacing(Difference),
    /// Every answer is right, and this line follows the last.
    Extra(String),
}

/// The first case at which two outputs part.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Difference {
    /// The case, from 0.
    pub index: usize,
    pub ours: String,
    /// Theirs, which is empty if their output ends before it.
    pub theirs: String,
}

impl Comparison {
    pub fn of(report: &Report, theirs: &str) -> Self {
        let theirs = theirs.trim_start_matches('\u{feff}').replace('\r', "");
        if theirs.trim_end_matches('\n') == report.output.trim_end_matches('\n') {
            return Self::Same;
        }
        let same_bytes = report.output.bytes().zip(theirs.bytes()).take_while(|(a, b)| a == b);
        let first = report.answers_within(same_bytes.count()).min(report.cases().saturating_sub(1));
        let start = &theirs[report.start_of(first)..];
        let difference = |index: usize, theirs: &str| Difference {
            index,
            ours: report.answer(index).trim_end().into(),
            theirs: first_answer(report.format, theirs),
        };
        // The answer before it may go on in their output, on lines of its own.
        let doubtful = first.saturating_sub(1);
        let mut rest = &theirs[report.start_of(doubtful)..];
        for index in doubtful..report.cases() {
            // Every answer starts with a word, so anything else still belongs to the one before.
            let ends = |rest: &&str| {
                !report.format.is_counted() || !rest.starts_with(|c: char| !c.is_alphabetic())
            };
            match after_words(report.answer(index), rest).filter(ends) {
                Some(after) => rest = after,
                None => {
                    let found = difference(index, rest);
                    let is_meant = meaning(&found.theirs) == meaning(&found.ours);
                    return if is_meant { Self::Miswritten(found) } else { Self::Wrong(found) };
                }
            }
        }
        match rest.lines().next() {
            Some(line) => Self::Extra(quoted(line)),
            None if report.cases() == 0 => Self::Same,
            None => Self::Spacing(difference(first, start)),
        }
    }
}

impl Difference {
    /// The board with its winning squares. Those that only one answer names stand out.
    pub fn picture(&self, format: Format, position: &Position, winning: &[Square]) -> Picture {
        let mut picture = Picture::of(position, Rules::Classic);
        for (square, cell) in (1..).zip(&mut picture.cells) {
            cell.winning = winning.binary_search(&square).is_ok();
        }
        for square in self.squares(format, position.size(), winning) {
            picture.cells[square - 1].mark = Some(Mark::Region);
            picture.spotlight.get_or_insert(square);
        }
        picture
    }

    /// The squares of a board of `size` that only one of the two answers names.
    pub fn squares(&self, format: Format, size: usize, winning: &[Square]) -> Vec<Square> {
        if !format.is_counted() || self.theirs.is_empty() {
            return Vec::new();
        }
        let list = self.theirs.rsplit(':').next().unwrap_or_default();
        let mut is_named = vec![false; size + 1];
        for square in meaning(list).iter().filter_map(|word| word.parse::<Square>().ok()) {
            if let Some(is_named) = is_named.get_mut(square) {
                *is_named = true;
            }
        }
        (1..=size)
            .filter(|square| is_named[*square] != winning.binary_search(square).is_ok())
            .collect()
    }
}

/// What follows the words of `answer`, if `text` starts with them.
fn after_words<'a>(answer: &str, text: &'a str) -> Option<&'a str> {
    answer.split_ascii_whitespace().try_fold(text.trim_ascii_start(), |text, word| {
        let rest = text.strip_prefix(word)?;
        let next = rest.trim_ascii_start();
        (next.is_empty() || next.len() < rest.len()).then_some(next)
    })
}

/// The words and squares of an answer, without its punctuation and the ways to say “no square”.
fn meaning(answer: &str) -> Vec<String> {
    let words =
        answer.split(|c: char| !c.is_alphanumeric() && c != '-').map(str::to_ascii_lowercase);
    words.filter(|word| !["", "0", "-1", "none"].contains(&&**word)).collect()
}

/// The lines at the start of `text` that look like one answer.
fn first_answer(format: Format, text: &str) -> String {
    let mut lines = text.trim_ascii_start().lines().filter(|line| !line.trim_ascii().is_empty());
    let mut answer = lines.next().unwrap_or_default().to_owned();
    let goes_on = |line: &&str| {
        let first = meaning(line).into_iter().next().unwrap_or_default();
        format.is_counted() && !["winning", "losing", "case"].contains(&&*first)
    };
    for line in lines.take_while(goes_on) {
        answer.extend(["\n", line]);
    }
    quoted(&answer)
}

fn quoted(line: &str) -> String {
    match line[..line.floor_char_boundary(QUOTED)].rsplit_once([' ', '\n']) {
        _ if line.len() <= QUOTED => line.into(),
        Some((start, _)) => format!("{start} …"),
        None => "…".into(),
    }
}
