//! The keys of `#/table`.

use std::ops::RangeInclusive;

use engine::count::{ENDS_LIMIT, Row};
use engine::number::NumberError;
use num_bigint::BigUint;

use super::Gallery;
use crate::shared::model::address::{Address, BadValue, Cause, Page, Pairs, Query};
pub use crate::shared::model::own_table::MOST_PICKED;

/// How many columns stand in the table without being asked for.
pub const STANDING: u64 = 12;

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

    /// In order, and each once.
    pub(super) fn sizes(&self) -> Vec<u64> {
        let mut sizes: Vec<u64> = self.standing().collect();
        for &n in &self.picked {
            if let Err(place) = sizes.binary_search(&n) {
                sizes.insert(place, n);
            }
        }
        sizes
    }

    fn standing(&self) -> RangeInclusive<u64> {
        self.start..=ENDS_LIMIT.min(self.start + STANDING - 1)
    }

    fn has(&self, n: u64) -> bool {
        self.standing().contains(&n) || self.picked.contains(&n)
    }

    /// The column that is shown in detail until another is chosen.
    fn latest(&self) -> u64 {
        self.picked.last().copied().unwrap_or(*self.standing().end())
    }
}

/// What a link says of the Table page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TableLink {
    pub columns: Columns,
    /// The column in detail, unless it is the latest.
    pub chosen: Option<u64>,
    /// Which of its final boards is drawn, unless it is the first.
    pub board: Option<BigUint>,
}

impl From<Columns> for TableLink {
    fn from(columns: Columns) -> Self {
        Self { columns, ..Self::default() }
    }
}

impl TableLink {
    pub fn read(query: &Query) -> Result<Self, BadValue> {
        if query.count("n") > MOST_PICKED {
            return Err(BadValue {
                key: "n",
                cause: Cause::TooMany(query.count("n"), MOST_PICKED),
            });
        }
        let mut columns = Columns::default();
        columns.start = query.number("start", 0..=ENDS_LIMIT)?.unwrap_or(columns.start);
        for n in query.numbers("n", 0..=ENDS_LIMIT)? {
            columns.pick(n);
        }
        let chosen = read_chosen(query, &columns)?;
        let mut link = Self { columns, chosen, board: None };
        link.forget_needless_choice();
        link.board = read_board(query, link.chosen())?;
        Ok(link)
    }

    pub fn pairs(&self) -> Pairs {
        let Columns { start, picked } = &self.columns;
        let mut pairs: Pairs = picked.iter().map(|n| ("n", n.to_string())).collect();
        pairs.extend((*start != Columns::default().start).then(|| ("start", start.to_string())));
        pairs.extend(self.chosen.map(|n| ("column", n.to_string())));
        pairs.extend(self.board.as_ref().map(|place| ("board", place.to_string())));
        pairs
    }

    pub fn chosen(&self) -> u64 {
        self.chosen.unwrap_or(self.columns.latest())
    }

    pub(super) fn forget_needless_choice(&mut self) {
        self.chosen = self.chosen.filter(|&n| self.columns.has(n) && n != self.columns.latest());
    }
}

impl From<TableLink> for Address {
    fn from(link: TableLink) -> Self {
        Self { page: Page::TABLE, pairs: link.pairs() }
    }
}

/// The rows of a widget, from the top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rows(pub Vec<Row>);

impl Default for Rows {
    fn default() -> Self {
        Self(Row::ALL.into())
    }
}

impl Rows {
    pub fn read(query: &Query) -> Result<Self, BadValue> {
        let Some(text) = query.text("rows") else { return Ok(Self::default()) };
        let names: Vec<_> = text.split(',').map(|name| name.trim().to_ascii_lowercase()).collect();
        let all = Row::ALL.map(Row::name);
        match names.iter().find(|name| !all.contains(&name.as_str())) {
            Some(name) => {
                Err(BadValue { key: "rows", cause: Cause::Choice(name.clone(), all.join(", ")) })
            }
            None => Ok(Self(
                Row::ALL
                    .into_iter()
                    .filter(|row| names.iter().any(|it| it == row.name()))
                    .collect(),
            )),
        }
    }

    pub fn add_to(&self, address: Address) -> Address {
        let names: Vec<_> = self.0.iter().map(|row| row.name()).collect();
        if *self == Self::default() { address } else { address.with("rows", names.join(",")) }
    }
}

fn read_chosen(query: &Query, columns: &Columns) -> Result<Option<u64>, BadValue> {
    match query.number("column", 0..=ENDS_LIMIT)? {
        Some(n) if !columns.has(n) => {
            let mut choices = format!("{}–{}", columns.start, columns.standing().end());
            choices.extend(columns.picked.iter().map(|n| format!(", {n}")));
            Err(BadValue { key: "column", cause: Cause::Choice(n.to_string(), choices) })
        }
        chosen => Ok(chosen),
    }
}

fn read_board(query: &Query, n: u64) -> Result<Option<BigUint>, BadValue> {
    let Some(text) = query.text("board") else { return Ok(None) };
    let Some(mut gallery) = Gallery::new(n, None) else { return Ok(None) };
    gallery.field.type_in(text.into());
    gallery.jump();
    let cause = match (gallery.field.problem, u64::try_from(gallery.boards().total())) {
        (None, _) => return Ok(gallery.place_unless_first()),
        (Some(NumberError::OutOfRange), Err(_)) => Cause::Choice(text.into(), format!("1–t({n})")),
        (Some(error), total) => Cause::Number(text.into(), error, 1..=total.unwrap_or(u64::MAX)),
    };
    Err(BadValue { key: "board", cause })
}
