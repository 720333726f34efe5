//! A tab that takes the model's steps as the page does, over a database in memory.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::VALUES;
use crate::pages::nim::model::record::LEN;
use crate::pages::nim::model::{Explorer, Inventory, NimLink, Step};
use crate::shared::model::address::Query;
use crate::shared::model::store::Store;

/// How many values each record has. One that is listed with none is damaged.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Database {
    pub full: BTreeMap<usize, usize>,
    pub tail: usize,
}

impl Database {
    pub fn inventory(&self) -> Inventory {
        Inventory { full: self.full.keys().copied().collect(), tail: self.tail }
    }

    fn read(&mut self, index: usize) -> Vec<u16> {
        let tail = if self.tail / LEN == index { self.tail % LEN } else { 0 };
        if self.full.get(&index) == Some(&0) {
            self.full.remove(&index);
        }
        VALUES[index * LEN + 1..][..self.full.get(&index).copied().unwrap_or(tail)].to_vec()
    }

    fn write(&mut self, explorer: &Explorer) {
        let study = explorer.study_of(None).unwrap();
        for (index, values) in study.storage.to_write(&self.inventory(), study.sequence().all()) {
            assert!(VALUES[index * LEN + 1..].starts_with(&values));
            match values.len() {
                LEN => _ = self.full.insert(index, LEN),
                len => self.tail = index * LEN + len,
            }
        }
    }
}

pub struct Tab {
    pub explorer: Explorer,
    /// The stretches of boards that were computed, not read.
    pub computed: Vec<RangeInclusive<usize>>,
}

pub fn link(keys: &str) -> NimLink {
    NimLink::read(&Query::read(keys)).unwrap()
}

impl Tab {
    pub fn open(store: &Store, keys: &str) -> Self {
        let mut explorer = Explorer::new(store.clone());
        explorer.open(&link(keys));
        Self { explorer, computed: Vec::new() }
    }

    /// A tab of a new browser that has computed all that `keys` ask for.
    pub fn finished(keys: &str) -> Self {
        let mut tab = Self::open(&Store::in_memory(), keys);
        tab.finish(&mut Database::default());
        tab
    }

    pub fn keys(&self) -> String {
        Query::write(&self.explorer.link().pairs())
    }

    /// Takes one step, and says whether there was one.
    pub fn step(&mut self, database: &mut Database) -> bool {
        let explorer = &mut self.explorer;
        if explorer.study().game().is_some() {
            super::run(explorer, usize::MAX);
            return false;
        }
        match explorer.study().step() {
            Step::Rest => return false,
            Step::Survey => explorer.study_mut().storage.surveyed(Some(database.inventory())),
            Step::Read(records) => {
                let (first, records) = (records.start, records.map(|i| database.read(i)).collect());
                explorer.tell(None, |study| study.restored(first, Some(records)));
            }
            Step::Compute(last) => {
                let first = explorer.study_of(None).unwrap().sequence().known() + 1;
                let last = last.min(first + 8_191);
                explorer
                    .tell(None, |study| study.computed(first, &VALUES[first..=last], last as f64));
                database.write(explorer);
                explorer.study_mut().storage.saw(Some(database.inventory()));
                let joined = self.computed.pop_if(|boards| boards.end() + 1 == first);
                self.computed.push(joined.map_or(first, |boards| *boards.start())..=last);
            }
        }
        explorer.remember();
        true
    }

    pub fn finish(&mut self, database: &mut Database) {
        assert!((0..1_000).any(|_| !self.step(database)), "the run does not end");
        let all = self.explorer.study_of(None).unwrap().sequence().all();
        assert!(all == &VALUES[..all.len()]);
    }

    pub fn run_until(&mut self, board: usize, database: &mut Database) {
        while self.explorer.study_of(None).unwrap().sequence().known() < board {
            assert!(self.step(database));
        }
    }
}
