//! The person's own table, which outlives a visit. A link is only shown until they change it, and a
//! change takes from the stored table only the columns that they removed.

use super::{MOST_PICKED, TableLink};
use crate::shared::model::address::Query;
use crate::shared::model::own_table::KEY as OWN;
use crate::shared::model::store::Store;

/// What a person who has no table of their own looked at last.
const SEEN: &str = "treblecross.table-seen";
const VERSION: &str = "1:";

#[derive(Clone, Debug)]
pub(super) struct Own {
    store: Store,
    /// The stored table, as this tab last saw it.
    stored: Option<TableLink>,
    /// Whether that is the table on screen, and not a link that is only looked at.
    is_shown: bool,
    /// The picked columns on screen that were stored when it was opened or last changed.
    kept: Vec<u64>,
}

impl Own {
    pub fn new(store: Store) -> Self {
        Self { stored: read(&store, OWN), store, is_shown: false, kept: Vec::new() }
    }

    /// The table that a visit starts with.
    pub fn to_resume(&self) -> TableLink {
        self.stored.clone().or_else(|| read(&self.store, SEEN)).unwrap_or_default()
    }

    /// The stored table, and how many of its picked columns `shown` lacks, unless none.
    pub fn beyond(&self, shown: &TableLink) -> Option<(&TableLink, usize)> {
        let stored = self.stored.as_ref()?;
        let others = stored.columns.picked.iter().filter(|n| !shown.columns.picked.contains(n));
        Some((stored, others.count())).filter(|&(_, count)| count > 0)
    }

    /// Looks again, since another tab may have changed it.
    pub fn refresh(&mut self) {
        self.stored = read(&self.store, OWN);
    }

    /// A link is opened.
    pub fn opened(&mut self, shown: &TableLink) {
        self.refresh();
        self.is_shown = self.stored.as_ref() == Some(shown);
        let stored = self.stored.as_ref().map_or(&[][..], |link| &link.columns.picked);
        self.kept = shown.columns.picked.iter().copied().filter(|n| stored.contains(n)).collect();
        if self.stored.is_none() && self.to_resume() != *shown {
            self.store.set(SEEN, &text_of(shown));
        }
    }

    /// The person asks for column `n`, so it is stored even if another tab has removed it.
    pub fn ask_for(&mut self, n: u64) {
        self.kept.retain(|&other| other != n);
    }

    /// The person looks at another column or board.
    pub fn looked(&mut self, shown: &TableLink) {
        if self.is_shown { self.changed(shown) } else { self.opened(shown) }
    }

    /// The person has changed the columns.
    pub fn changed(&mut self, shown: &TableLink) {
        let link = shown.clone();
        let kept = std::mem::replace(&mut self.kept, shown.columns.picked.clone());
        self.store.update(OWN, move |text| {
            text_of(&merge(&kept, link_in(text).unwrap_or_default().columns.picked, &link))
        });
        self.store.remove(SEEN);
        self.is_shown = true;
        self.refresh();
    }
}

fn read(store: &Store, key: &str) -> Option<TableLink> {
    link_in(&store.get(key)?)
}

fn link_in(text: &str) -> Option<TableLink> {
    TableLink::read(&Query::read(text.strip_prefix(VERSION)?)).ok()
}

fn text_of(link: &TableLink) -> String {
    [VERSION, &Query::write(&link.pairs())].concat()
}

/// `shown`, with the columns that others have added to those that were `kept`, and without those
/// that they have removed. Past the limit, a new column is left out rather than a stored one.
fn merge(kept: &[u64], mut stored: Vec<u64>, shown: &TableLink) -> TableLink {
    let picked = &shown.columns.picked;
    stored.retain(|n| picked.contains(n) || !kept.contains(n));
    let mut merged = shown.clone();
    merged.columns.picked = stored;
    for &n in picked {
        let is_new = !kept.contains(&n) && merged.columns.picked.len() < MOST_PICKED;
        if is_new || merged.columns.picked.contains(&n) {
            merged.columns.pick(n);
        }
    }
    merged.chosen = Some(shown.chosen());
    merged.forget_needless_choice();
    if merged.chosen() != shown.chosen() {
        merged.board = None;
    }
    merged
}
