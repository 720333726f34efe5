//! The lines of a stream of UTF-8, or of UTF-16 with its byte-order mark.

use std::io::{self, BufRead, BufReader, Read};
use std::mem;

use encoding_rs::{Decoder, UTF_8};
use engine::game::notation::{LONGEST_LINE, is_garbled};

/// Reads lines that end with LF, CR or both, in bounded memory.
pub struct Lines<R> {
    input: BufReader<R>,
    /// Gone once the input has ended.
    decoder: Option<Decoder>,
    /// The latest piece of the input, and how much of it has been given out.
    text: String,
    taken: usize,
    is_after_cr: bool,
    /// How many bytes have been read.
    pub bytes: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        let (input, decoder) = (BufReader::with_capacity(1 << 16, input), UTF_8.new_decoder());
        let text = String::new();
        Self { input, decoder: Some(decoder), text, taken: 0, is_after_cr: false, bytes: 0 }
    }

    /// Whether the next line may have to be waited for.
    pub fn may_wait(&self) -> bool {
        !self.text[self.taken..].trim_start_matches('\n').contains('\n')
    }

    /// Of a line past [`LONGEST_LINE`], it keeps enough to show that.
    pub fn next_line(&mut self) -> io::Result<Option<String>> {
        let (mut line, mut has_end) = (String::new(), false);
        while !has_end && self.fill()? {
            if mem::take(&mut self.is_after_cr) && self.text[self.taken..].starts_with('\n') {
                self.taken += 1;
            }
            let rest = &self.text[self.taken..];
            let end = rest.find(['\n', '\r']).unwrap_or(rest.len());
            if line.len() <= LONGEST_LINE {
                line += &rest[..end];
            }
            (has_end, self.is_after_cr) = (end < rest.len(), rest[end..].starts_with('\r'));
            self.taken += end + usize::from(has_end);
        }
        if is_garbled(&line) {
            return Err(io::Error::other("it is not UTF-8 text; save it as UTF-8"));
        }
        Ok((has_end || !line.is_empty()).then_some(line))
    }

    /// Decodes more if all is taken, and says whether there is any.
    fn fill(&mut self) -> io::Result<bool> {
        while self.taken == self.text.len() {
            let Some(decoder) = &mut self.decoder else { return Ok(false) };
            let bytes = self.input.fill_buf()?;
            let (length, is_last) = (bytes.len(), bytes.is_empty());
            let room = decoder.max_utf8_buffer_length(length).expect("a small buffer");
            (self.text, self.taken) = (String::with_capacity(room), 0);
            _ = decoder.decode_to_string(bytes, &mut self.text, is_last);
            self.decoder.take_if(|_| is_last);
            self.input.consume(length);
            self.bytes += length as u64;
        }
        Ok(true)
    }
}
