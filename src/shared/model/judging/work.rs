//! Reads an input and judges it in steps, each short enough for a page to stay alive.

use std::mem;

use engine::game::Position;
use engine::game::judge::{Choice, Format, Found, Reader, Remark};
use engine::game::notation::{NotationError, split_line};

use super::{Input, Report};

/// The most squares in all the positions of an input. A short text can name long boards.
pub const MOST_SQUARES_IN_ALL: usize = 100_000_000;

/// Why an input gets no output at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It is longer than [`MOST_BYTES`](super::MOST_BYTES).
    TooMuchText,
    /// It has more than [`MOST_SQUARES_IN_ALL`].
    TooManySquares,
    Unreadable,
    NotUtf8,
    /// It has no case, or two formats.
    Input(Remark),
    /// It is one line, with this number, that cannot go on the board.
    Line(usize, NotationError),
}

pub(super) enum End {
    Judged(Report),
    /// The input is one position, for the board; perhaps with a doubt about its reading.
    Position(Position, Option<Remark>),
}

/// The work on one input. All is read before anything is judged, so that a refusal comes early.
#[derive(Debug)]
pub struct Judging {
    input: Input,
    /// How many bytes the reader has had, until it has been told that there are no more.
    fed: Option<usize>,
    /// The reader, until it has given all.
    reader: Option<Reader>,
    squares: usize,
    has_board: bool,
    report: Report,
}

impl Judging {
    /// With `has_board`, a position that stands alone is not judged but handed back.
    pub(super) fn new(input: Input, choice: Choice, has_board: bool) -> Self {
        let reader = Some(Reader::new(choice));
        Self { input, fed: Some(0), reader, squares: 0, has_board, report: Report::default() }
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let share = |part: usize, whole: usize| part as f64 / whole.max(1) as f64;
        let read = self.fed.map_or(1.0, |fed| share(fed, self.input.text().len()));
        0.4 * read + 0.6 * share(self.report.answered(), self.report.cases())
    }

    pub(super) fn step(&mut self) -> Result<Option<End>, Refusal> {
        let Some(reader) = &mut self.reader else { return Ok(self.judge()) };
        match (reader.pop(), self.fed) {
            (Some(Found::Case(case)), _) => {
                self.squares += case.position.as_ref().map_or(0, Position::size);
                if self.squares > MOST_SQUARES_IN_ALL {
                    return Err(Refusal::TooManySquares);
                }
                self.report.add_case(case);
            }
            (Some(Found::Remark(remark @ (Remark::Empty | Remark::TwoFormats))), _) => {
                return Err(Refusal::Input(remark));
            }
            (Some(Found::Remark(remark)), _) => self.report.add_remark(remark),
            (None, Some(fed)) => {
                let next = split_line(&self.input.text()[fed..]);
                match next {
                    Some((line, _)) => reader.push(line),
                    None => reader.finish(),
                }
                self.fed = next.map(|(_, rest)| self.input.text().len() - rest.len());
            }
            (None, None) => {
                self.report.format = reader.format().unwrap_or_default();
                let is_alone = reader.count().is_none() && self.report.cases() == 1;
                self.reader = None;
                if self.has_board && is_alone && self.report.format == Format::Uva10561 {
                    return self.for_the_board().map(Some);
                }
            }
        }
        Ok(None)
    }

    fn judge(&mut self) -> Option<End> {
        if self.report.answered() == self.report.cases() {
            return Some(End::Judged(mem::take(&mut self.report)));
        }
        self.report.answer_next();
        None
    }

    fn for_the_board(&self) -> Result<End, Refusal> {
        let case = self.report.case(0);
        let position = case.position.map_err(|error| Refusal::Line(case.number, error))?;
        if !position.fits_the_board() {
            return Err(Refusal::Line(case.number, NotationError::TooLong(position.size())));
        }
        Ok(End::Position(position, self.report.doubts.first().copied()))
    }
}
