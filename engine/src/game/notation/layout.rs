//! Finds the positions among the lines of a text: it joins the lines of a list, and drops borders
//! and square numbers. It is fed a line at a time, and holds back only what it cannot yet place.

use std::collections::VecDeque;
use std::mem;

use super::forms::{self, BRACKETS};
use super::marks::{is_ignored, trim};
use super::{NotationError, Reading, Row, decoration, lists, numbers};
use crate::game::MOST_JUDGED;

/// The longest line that is read, in bytes of UTF-8.
pub const LONGEST_LINE: usize = 4 << 20;

/// A list or a drawing with more bytes has too many squares, and is not taken apart to count them.
const LONGEST_FORM: usize = 20 * MOST_JUDGED;

/// The first line of `text`, and the rest. A line ends with LF, CR or both.
pub fn split_line(text: &str) -> Option<(&str, &str)> {
    let end = text.bytes().position(|byte| byte == b'\n' || byte == b'\r').unwrap_or(text.len());
    let (line, rest) = text.split_at(end);
    (!text.is_empty()).then(|| (line, rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or("")))
}

/// A position, a size or a count.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The number that it is, if it is one.
    pub number: Option<u64>,
    /// What it is as a position.
    pub reading: Result<Reading, NotationError>,
}

impl Entry {
    fn read(line: usize, text: &str) -> Self {
        Self { line, number: numbers::alone(text), reading: forms::read(text) }
    }

    /// The entry as a position of the size announced, if it is one.
    pub fn of_size(&self, size: usize) -> Self {
        let reading = self.reading.as_ref().map_err(|&error| error);
        Self {
            line: self.line,
            number: None,
            reading: reading.and_then(|reading| reading.of_size(size)),
        }
    }
}

/// A line of square numbers that waits for its board.
#[derive(Clone, Debug)]
struct Ruler {
    line: usize,
    size: usize,
    /// Whether the board above has its size.
    fits_above: bool,
    /// What it is if no board fits.
    otherwise: Option<Entry>,
}

/// Turns lines into entries.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    lines: usize,
    /// The lines since a bracket was opened, and their length in bytes.
    list: Vec<(usize, String)>,
    list_bytes: usize,
    /// A rule, with its line unless it has closed a frame already; and the board under it.
    rule: Option<(Option<usize>, String)>,
    under_rule: Option<(usize, String)>,
    ruler: Option<Ruler>,
    /// The size of the last board, unless it had square numbers.
    above: Option<usize>,
    /// Whether the last line was a spreadsheet's with `0` for an empty square. A row of
    /// separators alone is then no board.
    has_zeros: bool,
    entries: VecDeque<Entry>,
}

impl Layout {
    /// Takes the next line, without its end.
    pub fn push(&mut self, text: &str) {
        self.lines += 1;
        if text.len() > LONGEST_FORM {
            self.finish();
            let reading = if text.len() > LONGEST_LINE {
                Err(NotationError::Huge)
            } else {
                forms::read_marks(text)
            };
            if reading != Ok(Reading::One(Row::default())) {
                self.entries.push_back(Entry { line: self.lines, number: None, reading });
            }
        } else if !trim(text).is_empty() {
            self.join(self.lines, text);
        }
    }

    /// Gives up waiting for further lines.
    pub fn finish(&mut self) {
        self.release_list();
        self.release_rule();
        self.release_ruler();
    }

    /// The next entry that is complete.
    pub fn pop(&mut self) -> Option<Entry> {
        self.entries.pop_front()
    }

    fn join(&mut self, line: usize, text: &str) {
        let opens = text.rfind(BRACKETS.map(|pair| pair[0]));
        let closes = text.rfind(BRACKETS.map(|pair| pair[1]));
        if opens.is_some() || self.list.len() > 2 * MOST_JUDGED || self.list_bytes > LONGEST_FORM {
            self.release_list();
        }
        if self.list.is_empty() && opens <= closes {
            return self.unframe(line, text);
        }
        self.list.push((line, text.to_owned()));
        self.list_bytes += trim(text).len();
        if opens < closes {
            let list = mem::take(&mut self.list);
            self.list_bytes = 0;
            let parts: Vec<&str> = list.iter().map(|(_, text)| trim(text)).collect();
            self.unframe(list[0].0, &parts.join(" "));
        }
    }

    /// A bracket that is never closed spoils its own line only.
    fn release_list(&mut self) {
        self.list_bytes = 0;
        for (line, text) in mem::take(&mut self.list) {
            self.unframe(line, &text);
        }
    }

    fn unframe(&mut self, line: usize, text: &str) {
        let is_empty =
            text.chars().all(|c| is_ignored(c) || self.has_zeros && matches!(c, ',' | ';'));
        if is_empty || decoration::is_border(text) || decoration::is_fence(text) {
            return;
        }
        self.has_zeros = decoration::is_row_of_zeros_and_ones(text);
        match (&mut self.rule, &self.under_rule) {
            (Some((_, rule)), None) if decoration::lies_under(text, rule) => {
                self.under_rule = Some((line, text.to_owned()));
            }
            (Some((own_line, rule)), Some(_)) if trim(text) == trim(rule) => {
                *own_line = None;
                self.release_rule();
                self.rule = Some((None, text.to_owned()));
            }
            _ => {
                self.release_rule();
                if decoration::is_rule(text) {
                    self.rule = Some((Some(line), text.to_owned()));
                } else {
                    self.measure(line, text);
                }
            }
        }
    }

    fn release_rule(&mut self) {
        let rule = self.rule.take().and_then(|(line, text)| Some((line?, text)));
        for (line, text) in rule.into_iter().chain(self.under_rule.take()) {
            self.measure(line, &text);
        }
    }

    fn measure(&mut self, line: usize, text: &str) {
        let tight = decoration::tight_ruler(text);
        if let Some(size) = tight.or_else(|| decoration::ruler(text)) {
            self.release_ruler();
            let fits_above = self.above.take() == Some(size);
            let otherwise = tight.map(|_| Entry::read(line, text));
            self.ruler = Some(Ruler { line, size, fits_above, otherwise });
            return;
        }
        let entry = Entry::read(line, text);
        if let Some(items) = entry.reading.is_err().then(|| lists::items(text)).flatten() {
            self.release_ruler();
            return self.entries.extend(items.into_iter().map(|item| Entry::read(line, item)));
        }
        if let Some(ruler) = &self.ruler {
            let measured = entry.of_size(ruler.size);
            if measured.reading.is_ok() || !ruler.fits_above && ruler.otherwise.is_none() {
                self.ruler = None;
                return self.entries.push_back(measured);
            }
            self.release_ruler();
        }
        let row = entry.reading.as_ref().ok().and_then(|reading| reading.row().ok());
        self.above = row.filter(|_| entry.number.is_none()).map(|row| row.size());
        self.entries.push_back(entry);
    }

    fn release_ruler(&mut self) {
        if let Some(Ruler { line, fits_above: false, otherwise, .. }) = self.ruler.take() {
            let alone = Entry { line, number: None, reading: Err(NotationError::NoBoard) };
            self.entries.push_back(otherwise.unwrap_or(alone));
        }
    }
}
