//! The Table page's model, with the worker's jobs run in place.

mod columns;
mod exports;
mod own;
mod work;

use engine::jobs::{Request, Runner};

use crate::pages::table::model::{Export, Snapshot, Table, TableLink};
use crate::shared::model::address::{BadValue, Query};
use crate::shared::model::store::Store;

fn link(query: &str) -> Result<TableLink, BadValue> {
    TableLink::read(&Query::read(query))
}

fn open(query: &str) -> Table {
    let mut table = Table::new(Store::in_memory());
    table.open(link(query).unwrap());
    table
}

fn keys(table: &Table) -> String {
    Query::write(&table.link().pairs())
}

fn ask(table: &mut Table, text: &str) {
    table.trasto.type_in(text.into());
    table.compute();
}

fn run(table: &mut Table, n: u32) {
    Runner::default().run(Request::Column(n), &mut |reply| table.hear(Ok(reply)));
}

/// The column that the table wants of the worker.
fn wanted(table: &Table) -> Option<u32> {
    if let Some(Request::Column(n)) = table.job() { Some(n) } else { None }
}

/// Does all that the table wants, and returns the files to save.
fn settle(table: &mut Table) -> Vec<(Export, Snapshot)> {
    while let Some(n) = wanted(table) {
        run(table, n);
    }
    table.take_files()
}
