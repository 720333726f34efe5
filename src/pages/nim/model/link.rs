//! The keys of `#/nim`.

use engine::nim::BROWSER_LIMIT;
use engine::nim::octal::Octal;

use super::fold::Period;
use crate::shared::model::address::{Address, BadValue, Cause, Page, Pairs, Query};

/// How far the Nim page goes unless it is told.
const DEFAULT_UPTO: usize = 10_000;
/// How far another octal game goes at least, unless it is told: a short period can be seen by eye.
pub const DEFAULT_HEAPS: usize = 240;
/// The largest limit on the workers that a link can set.
const MOST_CORES: usize = 1_024;

/// What a link says of the Nim page. One that says nothing resumes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NimLink {
    /// The last board to compute.
    pub upto: Option<usize>,
    /// The game to show in place of Treblecross. Its numbers are heaps.
    pub game: Option<Octal>,
    /// The board at the plot's left edge.
    pub from: Option<usize>,
    /// The board at the plot's right edge.
    pub to: Option<usize>,
    /// The board that is looked up.
    pub at: Option<u64>,
    /// The period to fold at, in place of the strongest beat.
    pub fold: Option<Period>,
    pub by_heaps: bool,
    pub cores: Option<usize>,
    /// Whether to show what is stored, and compute nothing.
    pub paused: bool,
}

impl NimLink {
    /// The link to the boards up to `board`.
    pub fn up_to(board: usize) -> Self {
        Self { upto: Some(board), ..Self::default() }
    }

    pub fn read(query: &Query) -> Result<Self, BadValue> {
        let number = |key, least: usize, most: usize| -> Result<_, BadValue> {
            Ok(query.number(key, least as u64..=most as u64)?.map(|number| number as usize))
        };
        let game = parsed(query, "game", |_, bad| Cause::NotACode(bad))?;
        let from = number("from", 0, BROWSER_LIMIT)?;
        let by = query.choice("by", &[false, true], numbering)?;
        Ok(Self {
            upto: number("upto", 1, BROWSER_LIMIT)?,
            game,
            from,
            to: number("to", from.unwrap_or(0) + 1, BROWSER_LIMIT + 1)?,
            at: query.number("at", 0..=farthest_look_up(game))?,
            fold: parsed(query, "fold", |text, _| Cause::NotAPeriod(text))?,
            by_heaps: by == Some(true),
            cores: number("cores", 1, MOST_CORES)?,
            paused: number("paused", 0, 1)? == Some(1),
        })
    }

    pub fn pairs(&self) -> Pairs {
        let number = |number: Option<usize>| number.map(|number| number.to_string());
        let pairs = [
            ("game", self.game.map(|game| game.to_string())),
            ("upto", number(self.upto)),
            ("from", number(self.from)),
            ("to", number(self.to)),
            ("at", self.at.map(|at| at.to_string())),
            ("fold", self.fold.map(|period| period.to_string())),
            ("by", self.by_heaps.then(|| numbering(true).to_owned())),
            ("cores", number(self.cores)),
            ("paused", number(self.paused.then_some(1))),
        ];
        pairs.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    }

    /// Whether the run goes on past [`Self::last`], in search of a period.
    pub(super) fn searches(&self) -> bool {
        self.game.is_some() && self.upto.is_none()
    }

    /// The last board to compute. Without `upto`, it is far enough for the other keys.
    pub(super) fn last(&self) -> usize {
        let default = if self.game.is_some() { DEFAULT_HEAPS } else { DEFAULT_UPTO };
        let at = self.at.filter(|&at| at <= BROWSER_LIMIT as u64).map(|at| at as usize);
        let named = self.to.max(at).max(self.from).unwrap_or(0);
        self.upto.unwrap_or(default.max(named).min(BROWSER_LIMIT))
    }
}

impl From<NimLink> for Address {
    fn from(link: NimLink) -> Self {
        Self { page: Page::NIM, pairs: link.pairs() }
    }
}

/// A heap past the limit may still follow from a period.
pub fn farthest_look_up(game: Option<Octal>) -> u64 {
    if game.is_some() { 10u64.pow(18) } else { BROWSER_LIMIT as u64 }
}

fn numbering(by_heaps: bool) -> &'static str {
    if by_heaps { "heaps" } else { "boards" }
}

fn parsed<T: std::str::FromStr>(
    query: &Query,
    key: &'static str,
    cause: fn(String, T::Err) -> Cause,
) -> Result<Option<T>, BadValue> {
    let parse = |text: &str| {
        text.parse().map_err(|error| BadValue { key, cause: cause(text.into(), error) })
    };
    query.text(key).map(parse).transpose()
}
