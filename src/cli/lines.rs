//! The lines of a stream, in whichever encoding it comes.

use std::io::{self, BufRead, BufReader, Chain, Cursor, Read};

use engine::game::judge::Encoding;
use engine::game::notation::LONGEST_LINE;

/// Enough of a line to show that it is too long, even in UTF-16.
const KEPT: usize = 2 * LONGEST_LINE + 8;

/// Reads lines that end with LF, CR or both, in bounded memory.
pub struct Lines<R> {
    input: BufReader<Chain<Cursor<Vec<u8>>, R>>,
    encoding: Encoding,
    is_after_cr: bool,
    /// How many bytes have been read.
    pub bytes: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(mut input: R) -> io::Result<Self> {
        let mut start = Vec::new();
        input.by_ref().take(2).read_to_end(&mut start)?;
        // After a whole line, the third byte may not come until that line is answered.
        if !start.ends_with(b"\n") || start[0] == 0 {
            input.by_ref().take(1).read_to_end(&mut start)?;
        }
        let encoding = Encoding::of(&start);
        let input = BufReader::with_capacity(1 << 16, Cursor::new(start).chain(input));
        Ok(Self { input, encoding, is_after_cr: false, bytes: 0 })
    }

    /// Whether the next line may have to be waited for.
    pub fn may_wait(&self) -> bool {
        !self.input.buffer().get(2..).is_some_and(|ahead| ahead.contains(&b'\n'))
    }

    pub fn next_line(&mut self) -> io::Result<Option<String>> {
        let [lf, cr]: [&[u8]; 2] = match self.encoding {
            Encoding::Utf16Le => [b"\n\0", b"\r\0"],
            Encoding::Utf16Be => [b"\0\n", b"\0\r"],
            Encoding::Utf8 | Encoding::Unmarked => [b"\n", b"\r"],
        };
        let (mut line, mut start) = (Vec::new(), 0);
        while let Some(byte) = self.next_byte()? {
            line.push(byte);
            let unit = &line[start..];
            if unit.len() < lf.len() {
                continue;
            }
            let is_second_half = unit == lf && self.is_after_cr;
            self.is_after_cr = unit == cr;
            if !is_second_half && (unit == lf || unit == cr) {
                return Ok(Some(self.encoding.decode(&line[..start])));
            } else if is_second_half || start >= KEPT {
                line.truncate(start);
            }
            start = line.len();
        }
        Ok((!line.is_empty()).then(|| self.encoding.decode(&line)))
    }

    fn next_byte(&mut self) -> io::Result<Option<u8>> {
        let byte = self.input.fill_buf()?.first().copied();
        self.input.consume(usize::from(byte.is_some()));
        self.bytes += u64::from(byte.is_some());
        Ok(byte)
    }
}
