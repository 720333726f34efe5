//! The sequence as lines of text: an OEIS b-file, or CSV.

use std::io::{self, BufRead};

use super::VALUE_LIMIT;

/// Appends a line `board<separator>value` for each of `values`, whose first is that of `first`.
///
/// ```
/// let mut text = Vec::new();
/// treblecross_engine::nim::listing::write(&mut text, 9, &[1, 1], b' ');
/// assert_eq!(text, b"9 1\n10 1\n");
/// ```
pub fn write(text: &mut Vec<u8>, first: usize, values: &[u16], separator: u8) {
    for (board, &value) in (first..).zip(values) {
        // Built backwards by hand: `write!` takes several times as long, on 33 million lines.
        let mut line = [0; 28];
        let mut at = line.len();
        for (mut number, after) in [(usize::from(value), b'\n'), (board, separator)] {
            at -= 1;
            line[at] = after;
            loop {
                at -= 1;
                line[at] = b'0' + (number % 10) as u8;
                number /= 10;
                if number == 0 {
                    break;
                }
            }
        }
        text.extend_from_slice(&line[at..]);
    }
}

/// The whole lines of a b-file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    /// The values of the boards from 1.
    pub values: Vec<u16>,
    /// Their length in bytes. What follows is a line that was cut off.
    pub bytes: u64,
}

/// Why a b-file cannot be continued.
#[derive(Debug)]
pub enum ReadError {
    /// It could not be read.
    Io(io::Error),
    /// This line, from 1, is not its own number, a space and a value.
    BadLine(usize),
}

/// Reads a b-file as [`write()`] makes it. Its last line may be cut off anywhere.
pub fn read(mut input: impl BufRead) -> Result<Listing, ReadError> {
    let mut listing = Listing::default();
    let mut line = Vec::new();
    loop {
        line.clear();
        input.read_until(b'\n', &mut line).map_err(ReadError::Io)?;
        let board = listing.values.len() + 1;
        let (text, start) = (String::from_utf8_lossy(&line), format!("{board} "));
        let value = text.strip_prefix(&start).and_then(|rest| rest.trim_end().parse::<u16>().ok());
        match value.filter(|&value| usize::from(value) < VALUE_LIMIT) {
            Some(value) if text.ends_with('\n') => listing.values.push(value),
            Some(_) => return Ok(listing),
            None if start.starts_with(&*text) => return Ok(listing),
            None => return Err(ReadError::BadLine(board)),
        }
        listing.bytes += line.len() as u64;
    }
}
