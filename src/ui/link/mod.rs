//! Links: all state worth sharing, as a URL fragment such as `#/play?n=14&moves=4,9`.

mod query;
mod setup;

pub use query::{BadValue, Cause};
pub use setup::Setup;

use super::Language;
use crate::count::ENDS_LIMIT;
use crate::nim::BROWSER_LIMIT;
use query::Query;

/// The pages of the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// The board.
    Play,
    /// The count table.
    Table,
    /// The sequence of nim values.
    Nim,
    /// The lesson.
    Learn,
}

impl Page {
    /// Every page, in the order of the menu.
    pub const ALL: [Self; 4] = [Self::Play, Self::Table, Self::Nim, Self::Learn];

    /// Its name in a link.
    pub fn name(self) -> &'static str {
        ["play", "table", "nim", "learn"][self as usize]
    }
}

/// The columns of the count table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns {
    /// The first of the twelve standing columns.
    pub start: u64,
    /// The columns from the trasto, the latest last.
    pub picked: Vec<u64>,
}

impl Default for Columns {
    fn default() -> Self {
        Self { start: 1, picked: Vec::new() }
    }
}

impl Columns {
    /// Makes `n` the latest picked column.
    pub fn pick(&mut self, n: u64) {
        self.picked.retain(|&other| other != n);
        self.picked.push(n);
    }
}

/// How far the Nim page goes unless it is told.
pub const DEFAULT_UPTO: usize = 10_000;

/// What a link opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// The saved game.
    Resume,
    /// A game.
    Play(Setup),
    /// The count table.
    Table(Columns),
    /// The nim values up to this board.
    Nim(usize),
    /// The lesson.
    Learn,
}

/// A fragment, read.
///
/// ```
/// use treblecross::ui::link::{Link, Route};
/// let link = Link::read("#/nim?upto=2^20&lang=es");
/// assert_eq!(link.route, Some(Route::Nim(1 << 20)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The page to show, whatever is wrong.
    pub page: Page,
    /// What to show on it, unless a bad value prevents that.
    pub route: Option<Route>,
    /// The language that it asks for.
    pub language: Option<Language>,
    /// What is wrong with it.
    pub complaint: Option<BadValue>,
}

impl Link {
    /// Reads a fragment, with or without its `#`.
    pub fn read(fragment: &str) -> Self {
        let fragment = fragment.trim_start_matches('#');
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let (path, query) = (path.trim_matches('/'), Query::read(query));
        let named = Page::ALL.into_iter().find(|page| page.name().eq_ignore_ascii_case(path));
        let page = named.unwrap_or(Page::Play);

        let mut warning = None;
        let route = match page {
            _ if named.is_none() && !path.is_empty() => {
                Err(BadValue { key: "#", cause: Cause::NoPage(path.into()) })
            }
            Page::Play if !Setup::KEYS.iter().any(|key| query.text(key).is_some()) => {
                Ok(Route::Resume)
            }
            Page::Play => Setup::read(&query, &mut warning).map(Route::Play),
            Page::Table => read_columns(&query).map(Route::Table),
            Page::Nim => query
                .number("upto", 1..=BROWSER_LIMIT as u64)
                .map(|upto| Route::Nim(upto.map_or(DEFAULT_UPTO, |n| n as usize))),
            Page::Learn => Ok(Route::Learn),
        };
        let language = query.choice("lang", &Language::ALL.map(Language::code));
        let complaint = route.as_ref().err().or(language.as_ref().err()).cloned().or(warning);
        Self {
            page,
            route: route.ok(),
            language: language.ok().flatten().map(|i| Language::ALL[i]),
            complaint,
        }
    }
}

fn read_columns(query: &Query) -> Result<Columns, BadValue> {
    let mut columns = Columns::default();
    columns.start = query.number("start", 0..=ENDS_LIMIT)?.unwrap_or(columns.start);
    query.numbers("n", 0..=ENDS_LIMIT)?.into_iter().for_each(|n| columns.pick(n));
    Ok(columns)
}

impl Route {
    /// The fragment that opens it, with its `#`.
    pub fn write(&self, language: Option<Language>) -> String {
        let (page, mut pairs) = match self {
            Self::Resume => (Page::Play, Vec::new()),
            Self::Play(setup) => (Page::Play, setup.pairs()),
            Self::Table(Columns { start, picked }) => {
                let start = (*start != Columns::default().start).then(|| format!("start={start}"));
                (Page::Table, picked.iter().map(|n| format!("n={n}")).chain(start).collect())
            }
            Self::Nim(DEFAULT_UPTO) => (Page::Nim, Vec::new()),
            Self::Nim(upto) => (Page::Nim, vec![format!("upto={upto}")]),
            Self::Learn => (Page::Learn, Vec::new()),
        };
        pairs.extend(language.map(|language| format!("lang={}", language.code())));
        format!("#/{}{}{}", page.name(), if pairs.is_empty() { "" } else { "?" }, pairs.join("&"))
    }
}
