//! The Table page: its columns, the work that completes them, and what is saved from them.

mod b_file;
mod chart;
mod export;
mod gallery;
mod link;
mod own;
mod trasto;
mod work;

#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use b_file::{BFile, BFileForm, Index, OEIS_LINE};
pub use chart::{Bar, Chart};
pub use export::{Export, Headings, Snapshot};
pub use gallery::Gallery;
pub use link::{Columns, MOST_PICKED, Rows, TableLink};
pub use trasto::Refusal;

use engine::count::{Column, ENDS_LIMIT};

use crate::shared::model::input::{BadNumber, Typed, read_number};
use crate::shared::model::store::Store;
use own::Own;
use trasto::Removed;
use work::Work;

/// What stands in the trasto before it is used.
pub const FIRST_QUESTION: u64 = 13;

/// A column that the table is to scroll to. Each request differs from the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sought {
    pub n: u64,
    request: u32,
}

#[derive(Clone, Debug)]
pub struct Table {
    /// The field of the trasto.
    pub trasto: Typed<Refusal>,
    pub start: Typed<BadNumber>,
    pub b_file: BFileForm,
    own: Own,
    link: TableLink,
    /// The standing and the picked columns, by size. There are none until the page is opened.
    columns: Vec<Arc<Column>>,
    gallery: Option<Gallery>,
    sought: Sought,
    /// The columns that were removed one after another, the latest last.
    removed: Vec<Removed>,
    work: Work,
}

impl Table {
    /// The person's own table. Nothing is computed before [`Self::open`].
    pub fn new(store: Store) -> Self {
        let own = Own::new(store);
        Self {
            trasto: Typed::of(FIRST_QUESTION),
            start: Typed::of(Columns::default().start),
            b_file: BFileForm::default(),
            link: own.to_resume(),
            own,
            columns: Vec::new(),
            gallery: None,
            sought: Sought::default(),
            removed: Vec::new(),
            work: Work::default(),
        }
    }

    pub fn link(&self) -> &TableLink {
        &self.link
    }

    /// The standing and the picked columns, by size.
    pub fn columns(&self) -> &[Arc<Column>] {
        &self.columns
    }

    /// The column for boards of `n` squares, if the table has it.
    pub fn column(&self, n: u64) -> Option<&Arc<Column>> {
        self.place_of(n).map(|place| &self.columns[place])
    }

    /// How many columns stand to the left of column `n`.
    pub fn place_of(&self, n: u64) -> Option<usize> {
        self.columns.binary_search_by_key(&n, |column| column.n).ok()
    }

    pub fn chosen(&self) -> u64 {
        self.link.chosen()
    }

    /// The final boards of the chosen column, if they can be drawn.
    pub fn gallery(&self) -> Option<&Gallery> {
        self.gallery.as_ref()
    }

    pub fn sought(&self) -> Sought {
        self.sought
    }

    /// The person's own table and how many of its columns are not on screen, if some are not.
    pub fn own_beyond(&self) -> Option<(&TableLink, usize)> {
        self.own.beyond(&self.link)
    }

    /// Another tab has stored something.
    pub fn notice_other_tabs(&mut self) {
        self.own.refresh();
    }

    /// Shows what a link says, and leaves the person's own table alone. As the first table of a
    /// visit, a link with no keys opens that one.
    pub fn open(&mut self, link: TableLink) {
        let is_first = self.columns.is_empty();
        let link = if is_first && link == TableLink::default() { self.link.clone() } else { link };
        if is_first || link != self.link {
            self.work.start_afresh();
            self.trasto = Typed::of(link.columns.picked.last().unwrap_or(&FIRST_QUESTION));
            self.start = Typed::of(link.columns.start);
            let is_plain = link.columns.picked.is_empty() && link.chosen.is_none();
            self.seek(if is_plain { link.columns.start } else { link.chosen() });
            self.removed.clear();
            self.show(link);
            self.own.opened(&self.link);
        }
    }

    /// Moves the standing columns to where their field says.
    pub fn move_start(&mut self) {
        if let Some(start) = self.start.read(|text| read_number(text, 0..=ENDS_LIMIT)) {
            self.seek(start);
            self.removed.clear();
            self.change(|link| link.columns.start = start);
        }
    }

    pub fn choose(&mut self, n: u64) {
        self.seek(n);
        self.move_to(TableLink { chosen: Some(n), ..self.link.clone() });
        self.own.looked(&self.link);
    }

    /// Does something in the gallery.
    pub fn browse(&mut self, action: impl FnOnce(&mut Gallery)) {
        if let Some(gallery) = &mut self.gallery {
            action(gallery);
            self.link.board = gallery.place_unless_first();
            self.own.looked(&self.link);
        }
    }

    fn seek(&mut self, n: u64) {
        self.sought = Sought { n, request: self.sought.request.wrapping_add(1) };
    }

    /// Changes the columns, which makes them the person's own.
    fn change(&mut self, change: impl FnOnce(&mut TableLink)) {
        let mut link = self.link.clone();
        change(&mut link);
        self.move_to(link);
        self.own.changed(&self.link);
    }

    fn move_to(&mut self, mut link: TableLink) {
        link.forget_needless_choice();
        if link.chosen() != self.chosen() {
            link.board = None;
        }
        self.show(link);
    }

    fn show(&mut self, link: TableLink) {
        let column = |n| self.column(n).cloned().unwrap_or_else(|| Column::at_once(n).into());
        self.columns = link.columns.sizes().into_iter().map(column).collect();
        if self.gallery.is_none()
            || (link.chosen(), &link.board) != (self.chosen(), &self.link.board)
        {
            self.gallery = Gallery::new(link.chosen(), link.board.clone());
        }
        self.link = link;
        self.plan();
    }
}
