//! Every word that a person reads, in each language. A missing text, or one with the wrong
//! placeholders, does not compile.

mod language;
mod numerals;

use std::fmt::{Display, Write};

use super::live::{Live, live};
pub use language::Language;
pub use numerals::{decimal, grouped, list};

/// Declares texts: `NAME: "English", "Spanish";` or, with two placeholders, `NAME(2): …`.
macro_rules! texts {
    ($($name:ident $(($count:literal))?: $en:literal, $es:literal;)*) => {
        $(pub const $name: super::Text$(<$count>)? = super::Text::new(&[$en, $es]);)*
    };
}

pub mod common;
pub mod learn;
pub mod nim;
pub mod play;
pub mod problem;
pub mod table;

/// A text in each [`Language`], with the placeholders `{0}` to `{N − 1}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text<const N: usize = 0>(&'static [&'static str; Language::ALL.len()]);

impl<const N: usize> Text<N> {
    const fn new(versions: &'static [&'static str; Language::ALL.len()]) -> Self {
        let mut i = 0;
        while i < versions.len() {
            assert!(!versions[i].is_empty(), "a text is missing");
            assert!(placeholders(versions[i]) == (1 << N) - 1, "a text has the wrong placeholders");
            i += 1;
        }
        Self(versions)
    }

    /// The text in the current language, filled in.
    pub fn with(self, arguments: [&dyn Display; N]) -> String {
        fill(self.0[Language::current() as usize], &arguments)
    }
}

impl Text {
    /// The text in the current language.
    pub fn get(self) -> String {
        self.with([])
    }

    /// The text as a view or an attribute that follows the language.
    pub fn live(self) -> Live<String> {
        live(move || self.get())
    }
}

const fn placeholders(text: &str) -> u32 {
    let (mut rest, mut found) = (text.as_bytes(), 0);
    while let [_, tail @ ..] = rest {
        if let [b'{', digit @ b'0'..=b'9', b'}', ..] = rest {
            found |= 1 << (*digit - b'0');
        }
        rest = tail;
    }
    found
}

fn fill(template: &str, arguments: &[&dyn Display]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        _ = match piece.as_bytes() {
            [digit @ b'0'..=b'9', b'}', ..] => {
                write!(text, "{}{}", arguments[usize::from(digit - b'0')], &piece[2..])
            }
            _ => write!(text, "{{{piece}"),
        };
    }
    // A name such as "el Dr. No" may open the sentence.
    if let (true, Some(initial)) = (template.starts_with('{'), text.get_mut(..1)) {
        initial.make_ascii_uppercase();
    }
    text
}
