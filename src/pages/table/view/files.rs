//! Writing the table's files, and handing them to the browser.

use std::sync::Arc;

use engine::count::Row;
use engine::jobs::sheet::{Reply, Workbook};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::cell::heading;
use super::text::*;
use crate::pages::table::model::{BFile, Export, Headings, Snapshot};
use crate::platform::{download, time};
use crate::shared::browser::driver::drive_worker;
use crate::shared::model::worker::Failure;
use crate::shared::page::Visit;
use crate::text::InWords;

/// The page gets a turn after this many lines of a b-file.
const LINES_AT_A_TIME: usize = 256;

#[derive(Default)]
struct Saving {
    /// The workbook that the worker is to write.
    workbook: Option<Arc<Workbook>>,
    is_writing_b_file: bool,
    /// Why the last file was not saved.
    trouble: Option<Trouble>,
}

#[derive(Clone, Copy)]
enum Trouble {
    NoRoom,
    Failed(Failure),
}

#[derive(Clone, Copy)]
pub struct Files {
    saving: RwSignal<Saving>,
    /// The owner of the page's state, until the first workbook has started its driver there.
    owner: StoredValue<Option<Owner>>,
}

lazy! {
    fn write(files: Files, export: Export, snapshot: &Snapshot), in extras {
        let n = snapshot.chosen();
        match export {
            Export::Table => files.hand_over("treblecross-table.csv", snapshot.table_csv().as_bytes()),
            Export::Lengths => {
                let name = format!("treblecross-by-length-{n}.csv");
                files.hand_over(&name, snapshot.lengths_csv().as_bytes());
            }
            Export::Workbook => files.write_workbook(snapshot.workbook(headings(n))),
        }
    }
}

impl Files {
    pub fn new(visit: Visit) -> Self {
        Self { saving: visit.state(Saving::default()), owner: StoredValue::new(Owner::current()) }
    }

    pub fn is_writing(self) -> bool {
        let saving = self.saving.read();
        saving.workbook.is_some() || saving.is_writing_b_file
    }

    /// Why the last file was not saved, or nothing.
    pub fn complaint(self) -> String {
        match self.saving.read().trouble {
            Some(Trouble::NoRoom) => NO_ROOM.get(),
            Some(Trouble::Failed(failure)) => failure.words(),
            None => String::new(),
        }
    }

    pub fn save(self, export: Export, snapshot: Snapshot) {
        spawn_local(async move {
            // The button that asked for the file is in the same piece, so it has loaded.
            if let Ok(write) = write().await {
                write(self, export, &snapshot);
            }
        });
    }

    pub fn save_b_file(self, file: BFile) {
        self.saving.write().is_writing_b_file = true;
        spawn_local(async move {
            let mut text = String::new();
            for (written, line) in (1..).zip(file.lines()) {
                text += &line;
                if written % LINES_AT_A_TIME == 0 {
                    time::next_task().await;
                }
            }
            self.saving.write().is_writing_b_file = false;
            self.hand_over(&file.name(), text.as_bytes());
        });
    }

    fn write_workbook(self, workbook: Workbook) {
        self.saving.update(|it| (it.workbook, it.trouble) = (Some(workbook.into()), None));
        if let Some(owner) = self.owner.write_value().take() {
            let wanted = move || self.saving.read().workbook.clone();
            let hear = move |_: &_, reply| self.hear(reply);
            owner.with(|| drive_worker(wanted, |workbook| Workbook::clone(workbook), hear));
        }
    }

    fn hear(self, reply: Result<Reply, Failure>) {
        self.saving.write().workbook = None;
        let failure = match reply {
            Ok(Reply::File(bytes)) => return self.hand_over("treblecross-table.xlsx", &bytes),
            Ok(Reply::Ready) => Failure::Crashed,
            Err(failure) => failure,
        };
        self.saving.write().trouble = Some(Trouble::Failed(failure));
    }

    fn hand_over(self, name: &str, bytes: &[u8]) {
        self.saving.write().trouble = (!download::save(name, bytes)).then_some(Trouble::NoRoom);
    }
}

fn headings(chosen: u64) -> Headings {
    let mut table_columns = vec![BOARD_SIZE.get()];
    table_columns.extend(Row::ALL.map(|row| heading(row).name.get()));
    Headings {
        table: TABLE_SHEET.get(),
        table_columns,
        lengths: LENGTHS_SHEET.with([&chosen]),
        lengths_columns: vec![CROSSES.get(), FINAL_BOARDS.get()],
        digits: DIGITS_WORD.get(),
    }
}
