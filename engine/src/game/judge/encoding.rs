//! From the bytes of a file to its text.

/// What Windows-1252 has from 0x80 to 0x9f. The rest is Latin-1.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// `×` in Windows-1252. Before `·`, `…` or `—` it makes valid UTF-8, of the Hebrew block.
const TIMES: u8 = 0xd7;

/// How a file is encoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// UTF-8, by its byte-order mark.
    Utf8,
    /// UTF-16, low byte first.
    Utf16Le,
    /// UTF-16, high byte first.
    Utf16Be,
    /// UTF-8 or Windows-1252. Each line is told by itself, so that a stream needs no second look.
    Unmarked,
}

impl Encoding {
    /// The encoding of a file that starts with `start`: three bytes are enough.
    pub fn of(start: &[u8]) -> Self {
        match start {
            [0xef, 0xbb, 0xbf, ..] => Self::Utf8,
            [0xff, 0xfe, ..] | [1..0x80, 0, 1..=0xff, ..] => Self::Utf16Le,
            [0xfe, 0xff, ..] | [0, 1..0x80, 0, ..] => Self::Utf16Be,
            _ => Self::Unmarked,
        }
    }

    /// The text of some whole lines.
    pub fn decode(self, bytes: &[u8]) -> String {
        match self {
            Self::Utf8 => String::from_utf8_lossy(bytes).into(),
            Self::Utf16Le => utf16(bytes, u16::from_le_bytes),
            Self::Utf16Be => utf16(bytes, u16::from_be_bytes),
            Self::Unmarked => utf8(bytes).map_or_else(|| line_by_line(bytes), String::from),
        }
    }
}

/// The text of a file: UTF-8, UTF-16 or Windows-1252.
///
/// ```
/// assert_eq!(treblecross_engine::game::judge::decode(b"\x85X\xb7"), "…X·");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    let text = Encoding::of(bytes).decode(bytes);
    text.strip_prefix('\u{feff}').map(String::from).unwrap_or(text)
}

fn utf8(bytes: &[u8]) -> Option<&str> {
    str::from_utf8(bytes).ok().filter(|_| !bytes.contains(&TIMES))
}

fn line_by_line(bytes: &[u8]) -> String {
    let windows = |&byte: &u8| match byte {
        0x80..0xa0 => WINDOWS_1252[usize::from(byte - 0x80)],
        _ => char::from(byte),
    };
    let mut text = String::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r') {
        match utf8(line) {
            Some(line) => text.push_str(line),
            None => text.extend(line.iter().map(windows)),
        }
    }
    text
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd_byte) = bytes.as_chunks();
    let chars = char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).map(Result::ok);
    let chars = chars.chain(odd_byte.iter().map(|_| None));
    chars.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}
