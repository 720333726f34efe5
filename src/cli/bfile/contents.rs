//! Reads a b-file, with its comments, empty lines, byte-order mark and line ends.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use crate::cli::failure::Failure;
use crate::cli::subject::Subject;

const LONGEST_LINE: u64 = 1 << 16;

/// What a b-file holds.
#[derive(Debug, Default)]
pub struct Contents {
    pub subject: Subject,
    /// The values from number 1, on lines that have their end.
    pub values: Vec<u16>,
    /// Whether the line `0 0` comes before them.
    pub has_zero: bool,
    /// A last line that lacks its end, unless it is empty. It may be whole, or cut off.
    pub tail: Vec<u8>,
    /// The length of the file, without the empty lines at its end.
    pub bytes: u64,
    pub is_crlf: bool,
    /// Whether a heading may come first, and a comma may stand for the space.
    pub may_be_csv: bool,
}

/// What a line holds.
#[derive(Debug, PartialEq, Eq)]
enum Item {
    Nothing,
    Comment,
    Zero,
    Value(u16),
}

impl Contents {
    pub fn of(subject: Subject) -> Self {
        Self { subject, ..Self::default() }
    }

    /// Reads `file` from where it stands, and stops after number `last`.
    pub fn read(self, file: impl Read, path: &Path, last: usize) -> Result<Self, Failure> {
        let unreadable = |error| Failure::on(path, error);
        let refused = |cause: String| Failure::new(format!("{}{cause}", path.display()));
        let mut input = BufReader::with_capacity(1 << 16, file);
        let mut bytes = match Encoding::for_bom(input.fill_buf().map_err(unreadable)?) {
            None => 0,
            Some((encoding, mark)) if encoding == UTF_8 => mark as u64,
            _ => return Err(refused(" is in UTF-16; save it as UTF-8 or ASCII".into())),
        };
        input.consume(bytes as usize);
        let (mut contents, mut line) = (Self { bytes, ..self }, Vec::new());
        for number in 1u64.. {
            line.clear();
            let read = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line);
            bytes += read.map_err(unreadable)? as u64;
            if line.is_empty() || contents.values.len() == last {
                break;
            }
            let is_filled = contents
                .take(&line)
                .map_err(|cause| refused(format!(", line {number}: {cause}")))?;
            if is_filled {
                contents.bytes = bytes;
            }
        }
        Ok(contents)
    }

    /// Takes in a line, and says whether it has anything on it.
    fn take(&mut self, line: &[u8]) -> Result<bool, String> {
        let next = self.values.len() + 1;
        if line.len() as u64 == LONGEST_LINE {
            return Err(format!("it is longer than {LONGEST_LINE} bytes, so this is no b-file"));
        }
        let has_end = line.ends_with(b"\n");
        let item = match self.item(line) {
            Err(_) if !has_end && format!("{next} ").as_bytes().starts_with(line) => Item::Comment,
            item => item?,
        };
        self.has_zero |= item == Item::Zero;
        match item {
            Item::Nothing => return Ok(false),
            _ if !has_end => self.tail = line.into(),
            Item::Comment | Item::Zero => self.is_crlf = line.ends_with(b"\r\n"),
            Item::Value(value) => {
                self.is_crlf = line.ends_with(b"\r\n");
                let full = |_| "there is no memory left for the values from here on";
                self.values.try_reserve(1).map_err(full)?;
                self.values.push(value);
            }
        }
        Ok(true)
    }

    /// Whether the last line is that of the next number, and lacks its end.
    pub fn has_number_in_tail(&self) -> bool {
        !self.tail.is_empty() && !matches!(self.item(&self.tail), Ok(Item::Comment | Item::Zero))
    }

    /// The value on such a line, if it gets that far. More digits may have been cut off.
    pub fn tail_value(&self) -> Option<u16> {
        if let Ok(Item::Value(value)) = self.item(&self.tail) { Some(value) } else { None }
    }

    /// What `line` holds, if it can follow the values so far.
    fn item(&self, line: &[u8]) -> Result<Item, String> {
        let (line, noun, next) = (line.trim_ascii(), self.subject.noun(), self.values.len() + 1);
        if line.contains(&b'\r') {
            return Err("its lines end with CR alone; save it with LF or CRLF".into());
        }
        let data = line.split(|&byte| byte == b'#').next().unwrap_or(line);
        let is_comma = |byte: &u8| self.may_be_csv && b",;\t\"".contains(byte);
        if next == 1 && data.iter().any(is_comma) && !data.iter().any(u8::is_ascii_digit) {
            return Ok(Item::Comment);
        }
        let is_gap = |byte: &u8| byte.is_ascii_whitespace() || is_comma(byte);
        let mut words = data.split(is_gap).filter(|word| !word.is_empty());
        let mut number =
            || words.next().map(|word| str::from_utf8(word).ok()?.parse::<usize>().ok());
        match [number(), number(), number()] {
            [None, ..] => Ok(if line.is_empty() { Item::Nothing } else { Item::Comment }),
            [Some(Some(0)), Some(Some(0)), None] if next == 1 => Ok(Item::Zero),
            [Some(Some(0)), Some(Some(value)), None] if next == 1 => {
                Err(format!("it gives {noun} 0 the value {value}, but that is 0"))
            }
            [Some(Some(found)), Some(Some(_)), None] if found != next => {
                Err(format!("it has {noun} {found}, where {noun} {next} should come"))
            }
            [Some(Some(_)), Some(Some(value)), None] => (value.try_into().map(Item::Value))
                .map_err(|_| format!("{value} is too large to be the value of {noun} {next}")),
            _ if line.contains(&0) => {
                Err("it has NUL bytes, as a crash, two runs at once or UTF-16 can leave".into())
            }
            _ => {
                let start: String = String::from_utf8_lossy(line).chars().take(30).collect();
                Err(format!("{start:?} is not {noun} {next}, a space and its value"))
            }
        }
    }
}
