//! The grammar of links, such as `#/play?n=14&moves=4,9&lang=es`. It knows the pages' names and the
//! frame's keys. Each page's model reads and writes its own.

mod page;
mod query;
#[cfg(test)]
mod tests;

pub use page::Page;
pub use query::{BadValue, Cause, Pairs, Query};

use crate::text::Language;

/// A page and its keys: where a link leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub page: Page,
    pub pairs: Pairs,
}

impl Address {
    pub fn with(mut self, key: &'static str, value: impl Into<String>) -> Self {
        self.pairs.push((key, value.into()));
        self
    }

    /// The fragment that opens it, with its `#`.
    pub fn write(&self, frame: Frame) -> String {
        let mut pairs = self.pairs.clone();
        pairs.extend(frame.embedded.then(|| ("embed", "1".to_owned())));
        pairs.extend(frame.theme.map(|theme| ("theme", theme.name().to_owned())));
        pairs.extend(frame.language.map(|language| ("lang", language.code().to_owned())));
        let mark = if pairs.is_empty() { "" } else { "?" };
        format!("#/{}{mark}{}", self.page.name(), Query::write(&pairs))
    }
}

/// With no keys, a page opens at its start or where the person left it.
impl From<Page> for Address {
    fn from(page: Page) -> Self {
        Self { page, pairs: Pairs::new() }
    }
}

/// The keys that any link may have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    pub language: Option<Language>,
    /// Whether the page's widget stands alone.
    pub embedded: bool,
    pub theme: Option<Theme>,
}

/// Colours that a link asks for, in place of the system's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 2] = [Self::Light, Self::Dark];

    pub fn name(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

/// A fragment, read as far as it can be without the page's model.
#[derive(Clone, Debug)]
pub struct Fragment {
    /// The page to show, whatever is wrong.
    pub page: Page,
    /// Its keys, unless the fragment names no page.
    pub query: Result<Query, BadValue>,
    pub frame: Frame,
    /// What is wrong with the frame's keys.
    pub complaint: Option<BadValue>,
}

impl Fragment {
    /// Reads a fragment, with or without its `#`.
    pub fn read(fragment: &str) -> Self {
        let fragment = without_punctuation(fragment.trim_start_matches('#'));
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let (path, query) = (path.trim_matches('/'), Query::read(query));
        let named = Page::ALL.into_iter().find(|page| page.name().eq_ignore_ascii_case(path));
        let page = named.unwrap_or(Page::PLAY);

        let language = query.choice("lang", &Language::ALL, Language::code);
        let embed = if page.has_widget() { query.number("embed", 0..=1) } else { Ok(None) };
        let theme = query.choice("theme", &Theme::ALL, Theme::name);
        let complaint = language.as_ref().err().or(embed.as_ref().err()).or(theme.as_ref().err());
        Self {
            page,
            complaint: complaint.cloned(),
            frame: Frame {
                language: language.unwrap_or(None),
                embedded: embed == Ok(Some(1)),
                theme: theme.unwrap_or(None),
            },
            query: if named.is_some() || path.is_empty() {
                Ok(query)
            } else {
                Err(BadValue { key: "#", cause: Cause::NoPage(path.into()) })
            },
        }
    }
}

/// A link in a sentence often takes the mark after it along. In a position a dot is a square,
/// and after a game's code several dots say that it goes on.
fn without_punctuation(fragment: &str) -> &str {
    let last_pair = fragment.rsplit(['?', '&']).next().unwrap_or(fragment);
    let last_pair = last_pair.trim_start_matches("amp;");
    let has_dots = last_pair.starts_with("from=")
        || last_pair.starts_with("game=") && last_pair.contains("..");
    let marks: &[char] = if has_dots { &[';', ')'] } else { &['.', ',', ';', ')'] };
    fragment.trim_end_matches(marks)
}
