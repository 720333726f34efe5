//! The trasto: asking for a column, and taking it away again.

use std::sync::Arc;

use engine::count::{Column, ENDS_LIMIT};

use super::{MOST_PICKED, Table, TableLink};
use crate::shared::model::input::{BadNumber, read_number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The text is no size of a board.
    Number(BadNumber),
    /// The table has [`MOST_PICKED`] computed columns already.
    Full,
}

/// A column that was taken away, and the table as it was with it.
#[derive(Clone, Debug)]
pub(super) struct Removed {
    column: Arc<Column>,
    before: TableLink,
}

impl Table {
    /// The column that the trasto was asked for last.
    pub fn answer(&self) -> Option<&Arc<Column>> {
        self.column(*self.link.columns.picked.last()?)
    }

    /// Adds and chooses the column that is typed in the trasto. Other work gives way to it.
    pub fn compute(&mut self) {
        let picked = &self.link.columns.picked;
        let Some(n) = self.trasto.read(|text| {
            let n = read_number(text, 0..=ENDS_LIMIT).map_err(Refusal::Number)?;
            if picked.len() < MOST_PICKED || picked.contains(&n) {
                Ok(n)
            } else {
                Err(Refusal::Full)
            }
        }) else {
            return;
        };
        self.work.give_way_to(n);
        self.seek(n);
        self.removed.clear();
        self.own.ask_for(n);
        self.change(|link| {
            link.columns.pick(n);
            link.chosen = None;
        });
    }

    /// Puts `n` in the trasto, and computes it.
    pub fn ask_for(&mut self, n: u64) {
        self.trasto.type_in(n.to_string());
        self.compute();
    }

    /// Takes away a column that the trasto added.
    pub fn remove(&mut self, n: u64) {
        let is_picked = self.link.columns.picked.contains(&n);
        let Some(column) = self.column(n).filter(|_| is_picked).cloned() else { return };
        self.removed.push(Removed { column, before: self.link.clone() });
        self.trasto.problem.take_if(|problem| *problem == Refusal::Full);
        self.change(|link| link.columns.picked.retain(|&other| other != n));
    }

    /// The column that [`Self::restore`] would bring back.
    pub fn last_removed(&self) -> Option<u64> {
        Some(self.removed.last()?.column.n)
    }

    /// Undoes the last removal. What was computed of the column comes back with it.
    pub fn restore(&mut self) {
        let Some(Removed { column, before }) = self.removed.pop() else { return };
        self.seek(column.n);
        if self.column(column.n).is_none() {
            self.columns.insert(self.columns.partition_point(|other| other.n < column.n), column);
        }
        self.show(before);
        self.own.changed(&self.link);
    }
}
