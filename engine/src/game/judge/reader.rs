//! From lines to cases, a line at a time, so that an input of any length can stream through.

use std::collections::VecDeque;

use super::shape::{self, Choice};
use super::{Format, Line, Remark};
use crate::game::notation::{Entry, Layout, NotationError, Reading, Row};

/// What a [`Reader`] finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    /// The next case.
    Case(Line),
    /// Something to tell the person.
    Remark(Remark),
}

/// Reads a judge's input.
///
/// ```
/// use treblecross_engine::game::judge::{Choice, Format, Found, Reader};
/// let mut reader = Reader::new(Choice::ByShape(None));
/// ["5", "..X..", "0"].into_iter().for_each(|line| reader.push(line));
/// reader.finish();
/// assert!(matches!(reader.pop(), Some(Found::Case(case)) if case.number == 2));
/// assert_eq!((reader.pop(), reader.format()), (None, Some(Format::Uva11840)));
/// ```
#[derive(Clone, Debug)]
pub struct Reader {
    choice: Choice,
    format: Option<Format>,
    layout: Layout,
    /// The entries that are not yet cases.
    waiting: VecDeque<Entry>,
    count: Option<u64>,
    cases: u64,
    doubt: Option<Remark>,
    has_ended: bool,
    /// Whether the `0` that ends UVa 11840 has come.
    is_closed: bool,
    /// Whether the last remark has been made.
    is_done: bool,
}

impl Reader {
    /// A reader at the start of an input.
    pub fn new(choice: Choice) -> Self {
        Self {
            choice,
            format: if let Choice::Only(format) = choice { Some(format) } else { None },
            layout: Layout::default(),
            waiting: VecDeque::new(),
            count: None,
            cases: 0,
            doubt: None,
            has_ended: false,
            is_closed: false,
            is_done: false,
        }
    }

    /// Takes the next line, without its end.
    pub fn push(&mut self, line: &str) {
        if !self.is_done {
            self.layout.push(line);
            self.take_entries();
        }
    }

    /// Learns that there are no more lines.
    pub fn finish(&mut self) {
        self.layout.finish();
        self.take_entries();
        self.has_ended = true;
        self.tell_format();
    }

    /// The format. It is known before the first case is.
    pub fn format(&self) -> Option<Format> {
        self.format
    }

    /// The count on the first line, if there is one. It is known once the first case is.
    pub fn count(&self) -> Option<u64> {
        self.count
    }

    /// The next case or remark, if the lines so far settle it.
    pub fn pop(&mut self) -> Option<Found> {
        if let Some(doubt) = self.doubt.take() {
            return Some(Found::Remark(doubt));
        }
        let entry = match self.format {
            _ if self.is_done => return None,
            Some(Format::Uva10561 | Format::LightOj1229) => self.next_counted(),
            Some(Format::Uva11840) => self.next_pair(),
            Some(Format::Poj3537) => self.waiting.pop_front().map(empty_board),
            None => None,
        };
        match entry {
            Some(entry) => Some(Found::Case(self.case(entry))),
            None => self.last_remark().map(Found::Remark),
        }
    }

    fn take_entries(&mut self) {
        while let Some(entry) = self.layout.pop() {
            self.waiting.push_back(entry);
            self.tell_format();
        }
    }

    fn tell_format(&mut self) {
        if self.format.is_none() {
            let shape = shape::tell(self.waiting.make_contiguous(), self.has_ended);
            self.format = shape.and_then(|shape| self.choice.format(shape));
        }
    }

    fn next_counted(&mut self) -> Option<Entry> {
        if self.cases == 0 && self.count.is_none() && self.waiting.front()?.number.is_some() {
            if self.waiting.len() > 1 {
                self.count = self.waiting.pop_front()?.number;
            } else if !self.has_ended {
                return None;
            }
        }
        self.waiting.pop_front()
    }

    fn next_pair(&mut self) -> Option<Entry> {
        if self.is_closed {
            return None;
        }
        let refused = |entry: Entry, error| Entry { reading: Err(error), ..entry };
        match (self.waiting.front()?.number, self.waiting.len()) {
            (None, _) => Some(refused(self.waiting.pop_front()?, NotationError::NoSize)),
            (Some(0), _) => {
                self.is_closed = self.waiting.pop_front().is_some();
                None
            }
            (Some(_), 1) if !self.has_ended => None,
            (Some(size), _) => {
                let above = self.waiting.pop_front()?;
                let size = Row::empty(size).size();
                // Another size is no position: the position is missing.
                let is_position =
                    |next: &mut Entry| next.number.is_none() || next.of_size(size).reading.is_ok();
                let position = self.waiting.pop_front_if(is_position);
                Some(
                    position.map_or(refused(above, NotationError::NoBoard), |entry| {
                        entry.of_size(size)
                    }),
                )
            }
        }
    }

    fn case(&mut self, Entry { line, reading, .. }: Entry) -> Line {
        self.cases += 1;
        let position =
            reading.as_ref().map_err(|&error| error).and_then(|reading| reading.row()?.position());
        if let Ok(Reading::Rather(read, other)) = reading {
            self.doubt = Some(Remark::Doubt { line, read: read.sketch(), other: other.sketch() });
        }
        Line { number: line, position }
    }

    fn last_remark(&mut self) -> Option<Remark> {
        let after_the_end = self.waiting.front().filter(|_| self.is_closed);
        self.is_done = self.has_ended || after_the_end.is_some();
        match (self.format, after_the_end) {
            (_, Some(entry)) => Some(Remark::AfterTheEnd(entry.line)),
            _ if !self.has_ended || self.is_closed => None,
            (None, _) => Some(Remark::TwoFormats),
            _ if self.cases == 0 => Some(Remark::Empty),
            (Some(Format::Uva11840), _) => Some(Remark::NoClosingZero),
            _ => self
                .count
                .filter(|&said| said != self.cases)
                .map(|said| Remark::WrongCount { said, found: self.cases }),
        }
    }
}

/// A line of POJ 3537.
fn empty_board(entry: Entry) -> Entry {
    let reading = match entry.number {
        None => Err(NotationError::NoSize),
        Some(1 | 2) => Err(NotationError::NoWinner),
        Some(size) => Ok(Reading::One(Row::empty(size))),
    };
    Entry { reading, ..entry }
}
