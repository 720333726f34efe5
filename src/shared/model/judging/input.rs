//! A text of up to a megabyte, which may be too long to lay out.

use std::sync::Arc;

/// The longest file that a page reads, in bytes, and the longest text, in characters.
pub const MOST_BYTES: usize = 1 << 20;

/// A browser lays out this much text within a few frames.
const MOST_LINES_SHOWN: usize = 2_500;
const MOST_BYTES_SHOWN: usize = 128 << 10;

/// As much of the start of `text` as a page can show without a wait.
pub(super) fn showable(text: &str) -> &str {
    let start = &text[..text.floor_char_boundary(MOST_BYTES_SHOWN)];
    let mut ends = start.bytes().enumerate().filter(|&(_, byte)| byte == b'\n' || byte == b'\r');
    match ends.nth(MOST_LINES_SHOWN) {
        Some((end, _)) => &start[..=end],
        // Part of a line would read as a whole one.
        None if start.len() < text.len() => &start[..start.rfind('\n').map_or(0, |end| end + 1)],
        None => text,
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Input {
    text: Arc<str>,
    is_attached: bool,
}

impl Input {
    /// The input, unless it is past the limit.
    pub fn new(text: &str) -> Option<Self> {
        let is_attached = showable(text).len() < text.len();
        let fits = text.len() <= MOST_BYTES || text.chars().count() <= MOST_BYTES;
        fits.then(|| Self { text: text.into(), is_attached })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether it is too long for its field, and is kept beside it as a letter keeps an attachment.
    pub fn is_attached(&self) -> bool {
        self.is_attached
    }

    /// What its field holds.
    pub fn in_field(&self) -> &str {
        if self.is_attached { "" } else { &self.text }
    }
}
