//! Which records of values are stored, and so what is to be read, computed or written.

use std::collections::BTreeSet;
use std::ops::Range;

use super::record::LEN;

/// The most records that are read or written at once: a megabyte.
pub const BATCH: usize = 32;

/// What the database holds at one moment. Another tab, or the browser, may change it at any time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inventory {
    /// The indices of the full records.
    pub full: BTreeSet<usize>,
    /// The last board of the one partial record, or 0.
    pub tail: usize,
}

impl Inventory {
    /// The last board up to which every value is stored.
    pub fn unbroken(&self) -> usize {
        let whole = (0..).zip(&self.full).take_while(|(place, index)| place == *index).count();
        if self.tail / LEN == whole { self.tail } else { whole * LEN }
    }

    /// The last of the full records that [`Self::unbroken`] counts, unless the partial one follows.
    pub fn last_of_unbroken(&self) -> Option<usize> {
        let unbroken = self.unbroken();
        (unbroken / LEN).checked_sub(1).filter(|_| unbroken.is_multiple_of(LEN))
    }

    pub fn farthest(&self) -> usize {
        self.full.last().map_or(0, |index| (index + 1) * LEN).max(self.tail)
    }

    /// The records to read next, for the boards after `known` and up to `upto`.
    pub fn to_read(&self, known: usize, upto: usize) -> Range<usize> {
        let first = known / LEN;
        let stored = |&index: &usize| {
            self.full.contains(&index)
                || (self.tail / LEN == index && self.tail > known.max(index * LEN))
        };
        first..first + (first..upto.div_ceil(LEN)).take(BATCH).take_while(stored).count()
    }

    /// The last board of the gap after `known`, if something is stored beyond it.
    pub fn gap_end(&self, known: usize) -> Option<usize> {
        let next = known / LEN + 1;
        let tail = Some(self.tail / LEN).filter(|&index| index >= next);
        self.full
            .range(next..)
            .next()
            .copied()
            .into_iter()
            .chain(tail)
            .min()
            .map(|index| index * LEN)
    }

    /// The records that the values up to `known` can add, each as its index and its boards.
    pub fn to_write(&self, known: usize) -> impl Iterator<Item = (usize, Range<usize>)> {
        let end = if known > self.tail { known.div_ceil(LEN) } else { known / LEN };
        let boards = move |index: usize| index * LEN + 1..known.min((index + 1) * LEN) + 1;
        (0..end).filter(|index| !self.full.contains(index)).map(move |index| (index, boards(index)))
    }

    /// Notes a record that is stored, with this many values.
    pub fn add(&mut self, index: usize, len: usize) {
        if len == LEN {
            self.full.insert(index);
        } else {
            self.tail = index * LEN + len;
        }
    }

    /// Notes that reading the record `index` has given all that it can.
    pub fn forget(&mut self, index: usize) {
        self.full.remove(&index);
        if self.tail / LEN == index {
            self.tail = 0;
        }
    }
}
