//! Writing the table's files, and handing them to the browser.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::cell::heading;
use super::text::*;
use crate::count::Row;
use crate::jobs::sheet::{Reply, Workbook};
use crate::model::table::{BFile, Export, Headings, Snapshot};
use crate::model::worker::Failure;
use crate::ui::platform::worker::Worker;
use crate::ui::platform::{download, time};
use crate::ui::text::InWords;

/// The page gets a turn after this many lines of a b-file.
const LINES_AT_A_TIME: usize = 256;

/// How the last file is doing.
#[derive(Clone, Copy, PartialEq)]
enum Saving {
    Done,
    Writing,
    NoRoom,
    Failed(Failure),
}

#[derive(Clone, Copy)]
pub struct Files {
    saving: RwSignal<Saving>,
    /// It lives only while it writes a workbook.
    sheet_worker: StoredValue<Option<Worker<Workbook>>, LocalStorage>,
}

impl Files {
    pub fn new() -> Self {
        Self { saving: RwSignal::new(Saving::Done), sheet_worker: StoredValue::new_local(None) }
    }

    pub fn is_writing(self) -> bool {
        self.saving.get() == Saving::Writing
    }

    /// Why the last file was not saved, or nothing.
    pub fn complaint(self) -> String {
        match self.saving.get() {
            Saving::NoRoom => NO_ROOM.get(),
            Saving::Failed(failure) => failure.words(),
            Saving::Done | Saving::Writing => String::new(),
        }
    }

    pub fn save(self, export: Export, snapshot: &Snapshot) {
        let n = snapshot.chosen();
        match export {
            Export::Table => {
                self.hand_over("treblecross-table.csv", snapshot.table_csv().as_bytes())
            }
            Export::Lengths => {
                self.hand_over(
                    &format!("treblecross-by-length-{n}.csv"),
                    snapshot.lengths_csv().as_bytes(),
                );
            }
            Export::Workbook => self.write_workbook(&snapshot.workbook(headings(n))),
        }
    }

    pub fn save_b_file(self, file: BFile) {
        self.saving.set(Saving::Writing);
        spawn_local(async move {
            let mut text = String::new();
            for (written, line) in (1..).zip(file.lines()) {
                text += &line;
                if written % LINES_AT_A_TIME == 0 {
                    time::next_task().await;
                }
            }
            self.hand_over(&file.name(), text.as_bytes());
        });
    }

    fn write_workbook(self, workbook: &Workbook) {
        let hear = move |reply| {
            self.sheet_worker.set_value(None);
            match reply {
                Ok(Reply::File(bytes)) => self.hand_over("treblecross-table.xlsx", &bytes),
                Ok(Reply::Ready) => self.saving.set(Saving::Failed(Failure::Crashed)),
                Err(failure) => self.saving.set(Saving::Failed(failure)),
            }
        };
        match Worker::start(hear) {
            Ok(worker) => {
                worker.send(workbook);
                self.sheet_worker.set_value(Some(worker));
                self.saving.set(Saving::Writing);
            }
            Err(failure) => self.saving.set(Saving::Failed(failure)),
        }
    }

    fn hand_over(self, name: &str, bytes: &[u8]) {
        self.saving.set(if download::save(name, bytes) { Saving::Done } else { Saving::NoRoom });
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
