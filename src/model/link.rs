//! Links: all state worth sharing, as a URL fragment such as `#/play?n=14&moves=4,9`.
//!
//! This reads and writes the links of all pages at once, for other programs. The app loads a page's
//! keys with the page, and does not use it.

use super::address::{Address, Fragment, Frame};
pub use super::address::{BadValue, Cause, Page, Pairs, Query};
use super::explorer::NimLink;
use super::language::Language;
use super::lesson::LessonLink;
use super::missions::MissionsLink;
use super::play::PlayLink;
use super::puzzle::PuzzleLink;
use super::table::TableLink;

/// What a link opens.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// The game that the person last moved in or started.
    Resume,
    /// A game.
    Play(PlayLink),
    /// The missions, or one of them.
    Missions(MissionsLink),
    /// A puzzle.
    Puzzle(PuzzleLink),
    /// The lesson.
    Learn(LessonLink),
    /// The count table.
    Table(TableLink),
    /// The sequence of nim values.
    Nim(NimLink),
    /// The judge.
    Judge,
}

impl Route {
    /// The page that shows it.
    pub fn page(&self) -> Page {
        match self {
            Self::Resume | Self::Play(_) => Page::Play,
            Self::Missions(_) => Page::Missions,
            Self::Puzzle(_) => Page::Puzzle,
            Self::Learn(_) => Page::Learn,
            Self::Table(_) => Page::Table,
            Self::Nim(_) => Page::Nim,
            Self::Judge => Page::Judge,
        }
    }

    /// The fragment that opens it, with its `#`.
    pub fn write(&self, language: Option<Language>, embedded: bool) -> String {
        let pairs = match self {
            Self::Resume | Self::Judge => Pairs::new(),
            Self::Play(link) => link.pairs(),
            Self::Missions(link) => link.pairs(),
            Self::Puzzle(link) => link.pairs(),
            Self::Learn(link) => link.pairs(),
            Self::Table(link) => link.pairs(),
            Self::Nim(link) => link.pairs(),
        };
        Address { page: self.page(), pairs }.write(Frame { language, embedded, theme: None })
    }

    /// Sets `warning` if it opens, but not as it was asked for.
    fn read(page: Page, query: &Query, warning: &mut Option<BadValue>) -> Result<Self, BadValue> {
        Ok(match page {
            Page::Play if !PlayLink::is_in(query) => Self::Resume,
            Page::Play => Self::Play(PlayLink::read(query, warning)?),
            Page::Missions => Self::Missions(MissionsLink::read(query)?),
            Page::Puzzle => Self::Puzzle(PuzzleLink::read(query)?),
            Page::Learn => Self::Learn(LessonLink::read(query)?),
            Page::Table => Self::Table(TableLink::read(query)?),
            Page::Nim => Self::Nim(NimLink::read(query)?),
            Page::Judge => Self::Judge,
        })
    }
}

/// A fragment, read.
///
/// ```
/// use treblecross::model::link::{Link, Page};
/// let link = Link::read("#/table?n=abc&embed=1");
/// assert_eq!((link.page, link.embedded, link.complaint.unwrap().key), (Page::Table, true, "n"));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// The page to show, whatever is wrong.
    pub page: Page,
    /// What to show on it, unless a bad value prevents that.
    pub route: Option<Route>,
    /// The language that it asks for.
    pub language: Option<Language>,
    /// Whether it asks for the page's widget alone.
    pub embedded: bool,
    /// What is wrong with it.
    pub complaint: Option<BadValue>,
}

impl Link {
    /// Reads a fragment, with or without its `#`.
    pub fn read(fragment: &str) -> Self {
        let Fragment { page, query, frame, complaint } = Fragment::read(fragment);
        let mut warning = None;
        let route = query.and_then(|query| Route::read(page, &query, &mut warning));
        Self {
            page,
            complaint: route.as_ref().err().cloned().or(complaint).or(warning),
            route: route.ok(),
            language: frame.language,
            embedded: frame.embedded,
        }
    }
}
