//! Keeping the values between visits.

use leptos::prelude::*;

use crate::ui::live::spawn;
use crate::ui::storage::database::Database;
use crate::ui::storage::record::LEN;
use crate::ui::text::Text;
use crate::ui::text::nim::{CLEARED, KEPT, NOT_KEPT};

#[derive(Default)]
struct Held {
    database: Option<Database>,
    /// The boards up to this one are stored, as far as this tab knows.
    stored: usize,
}

#[derive(Clone, Copy)]
pub struct Shelf {
    held: StoredValue<Held, LocalStorage>,
    /// How the keeping goes.
    pub note: RwSignal<Text>,
}

impl Shelf {
    pub fn new() -> Self {
        Self { held: StoredValue::new_local(Held::default()), note: RwSignal::new(KEPT) }
    }

    /// Some of the stored values that follow board `known`, or none.
    pub async fn after(self, known: usize) -> Vec<u16> {
        let Some(database) = self.database().await else { return Vec::new() };
        let record = database.read(known / LEN).await.unwrap_or_default();
        let new = record.get(known % LEN..).unwrap_or_default();
        let mut held = self.held.write_value();
        if held.stored == known {
            held.stored += new.len();
        }
        new.to_vec()
    }

    /// Stores what is new among `values`, which are those of the boards from 1.
    pub fn keep(self, values: &[u16]) {
        let mut held = self.held.write_value();
        let Some(database) = held.database.clone() else { return };
        for (index, record) in values.chunks(LEN).enumerate().skip(held.stored / LEN) {
            let written = database.write(index, record);
            spawn(async move { self.tell(if written.await { KEPT } else { NOT_KEPT }) });
        }
        held.stored = values.len();
    }

    pub async fn clear(self) {
        if let Some(database) = self.database().await {
            self.held.write_value().stored = 0;
            self.tell(if database.clear().await { CLEARED } else { NOT_KEPT });
        }
    }

    async fn database(self) -> Option<Database> {
        if self.held.read_value().database.is_none() {
            let database = Database::open().await;
            self.tell(if database.is_some() { KEPT } else { NOT_KEPT });
            self.held.write_value().database = database;
        }
        self.held.read_value().database.clone()
    }

    fn tell(self, note: Text) {
        self.note.maybe_update(|shown| std::mem::replace(shown, note) != note);
    }
}
