//! Texts. A missing one, or one with the wrong placeholders, does not compile.

use std::fmt::Display;

use leptos::prelude::*;

use super::fill::fill;
use super::{Language, language};

/// Declares texts: `NAME: "English", "Spanish";` or, with two placeholders, `NAME(2): …`.
macro_rules! texts {
    ($($name:ident $(($count:literal))?: $en:literal, $es:literal;)*) => {
        $(pub const $name: $crate::text::Text$(<$count>)? =
            $crate::text::Text::new(&$crate::text::Versions { english: $en, spanish: $es });)*
    };
}

#[derive(Debug, PartialEq, Eq)]
pub struct Versions {
    pub english: &'static str,
    pub spanish: &'static str,
}

/// A text in each [`Language`], with the placeholders `{0}` to `{N − 1}`. `{0|square|squares}` is
/// the singular if argument 0 is 1, and otherwise the plural.
///
/// One without placeholders can stand in a view, an attribute or a `TextProp`, and follows the
/// language there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text<const N: usize = 0>(&'static Versions);

impl<const N: usize> Text<N> {
    pub const fn new(versions: &'static Versions) -> Self {
        check(versions.english, N);
        check(versions.spanish, N);
        Self(versions)
    }

    /// The text in the current language, filled in.
    pub fn with(self, arguments: [&dyn Display; N]) -> String {
        fill(self.0.current(), &arguments)
    }
}

impl Versions {
    fn current(&self) -> &'static str {
        match language() {
            Language::English => self.english,
            Language::Spanish => self.spanish,
        }
    }
}

impl Text {
    /// The text in the current language.
    pub fn get(self) -> String {
        self.0.current().to_owned()
    }
}

impl From<Text> for TextProp {
    fn from(text: Text) -> Self {
        (move || text.0.current()).into()
    }
}

impl IntoAttributeValue for Text {
    type Output = <TextProp as IntoAttributeValue>::Output;

    fn into_attribute_value(self) -> Self::Output {
        TextProp::from(self).into_attribute_value()
    }
}

impl IntoRender for Text {
    type Output = <TextProp as IntoAttributeValue>::Output;

    fn into_render(self) -> Self::Output {
        self.into_attribute_value()
    }
}

/// What can be said to a person. It is put into words when it is shown, so it follows the language.
pub trait InWords {
    fn words(&self) -> String;
}

impl InWords for Text {
    fn words(&self) -> String {
        self.get()
    }
}

/// Nothing to say is no words.
impl<T: InWords> InWords for Option<T> {
    fn words(&self) -> String {
        self.as_ref().map(T::words).unwrap_or_default()
    }
}

const fn check(text: &str, placeholders: usize) {
    let (mut rest, mut found) = (text.as_bytes(), 0);
    while let [_, tail @ ..] = rest {
        if let [b'{', digit @ b'0'..=b'9', b'}' | b'|', ..] = rest {
            found |= 1 << (*digit - b'0');
        }
        rest = tail;
    }
    assert!(!text.is_empty(), "a text is missing");
    assert!(found == (1 << placeholders) - 1, "a text has the wrong placeholders");
}
