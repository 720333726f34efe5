//! The files, and the wait for their cells.

use engine::count::games;
use engine::jobs::sheet::{Cell, Workbook};

use super::{open, settle};
use crate::pages::table::model::{BFileForm, Export, Headings, Index, Snapshot};
use crate::shared::model::worker::Failure;

fn saved(query: &str, export: Export) -> Snapshot {
    let mut table = open(query);
    table.export(export);
    table.export(export);
    settle(&mut table).remove(0).1
}

fn workbook(query: &str) -> Workbook {
    saved(query, Export::Workbook).workbook(Headings {
        table: "Tabla".into(),
        table_columns: Vec::new(),
        lengths: "Duración".into(),
        lengths_columns: Vec::new(),
        digits: "cifras".into(),
    })
}

#[test]
fn the_csv_files_keep_their_form() {
    let csv = saved("n=1e9&n=1000&n=13", Export::Table).table_csv();
    let lines: Vec<_> = csv.split("\r\n").collect();
    assert_eq!((lines[0], lines[13]), ("n,shortest,longest,games,orders,nim", "13,3,5,41,900,4"));
    assert!(lines[14].starts_with(&format!("1000,200,334,'{},'", games(1_000, |_| {}))));
    assert!(lines[14].ends_with(",39") && lines[15].ends_with(" (122123424 digits),,"));
    assert_eq!(lines[16..], [""]);
    let lengths = saved("n=13", Export::Lengths).lengths_csv();
    assert_eq!(lengths, "crosses,boards\r\n3,10\r\n4,30\r\n5,1\r\n");
}

#[test]
fn a_workbook_has_numbers_up_to_15_digits_and_text_up_to_a_full_cell() {
    let sizes = [122, 123, 268_310, 268_311];
    let [number, text, full, over] = sizes.map(|n| games(n, |_| {}));
    assert_eq!([&number, &text, &full, &over].map(String::len), [15, 16, 32_767, 32_768]);
    let Workbook { sheets } = workbook("n=122&n=123&n=268310&n=268311&n=13");
    let cells: Vec<_> = sheets[0].rows[13..].iter().map(|row| row[3].clone()).collect();
    let ends = format!("{}…{} (32768 cifras)", &over[..12], &over[32_756..]);
    assert_eq!(
        cells,
        [
            Cell::Number(number.parse().unwrap()),
            Cell::Text(text),
            Cell::Text(full),
            Cell::Text(ends)
        ]
    );
    assert_eq!(sheets[0].rows[16][4..], [Cell::Empty, Cell::Empty]);
    assert_eq!(sheets[1].rows, [[3, 10], [4, 30], [5, 1]].map(|row| row.map(Cell::Number)));
    assert_eq!(workbook("n=1e18").sheets.len(), 1);
}

#[test]
fn an_export_waits_for_its_cells_even_if_their_work_was_stopped() {
    let mut table = open("start=600&n=1e7");
    table.cancel();
    table.export(Export::Table);
    table.export(Export::Table);
    assert_eq!(table.awaited(), 12);
    let files = settle(&mut table);
    assert_eq!((files.len(), table.awaited()), (1, 0));
    assert_eq!(files[0].1.table_csv().matches(",,").count(), 1);
    assert!(table.is_stopped(10_000_000), "no cell holds its digits");
}

#[test]
fn an_export_is_of_the_column_that_was_chosen_when_it_was_asked_for() {
    let mut table = open("n=600");
    table.export(Export::Lengths);
    table.choose(3);
    assert!(settle(&mut table)[0].1.lengths_csv().starts_with("crosses,boards\r\n120,"));
}

#[test]
fn a_waiting_export_can_be_cancelled_or_saved_with_gaps() {
    let mut table = open("n=600");
    table.export(Export::Table);
    table.cancel();
    table.retry();
    assert_eq!(settle(&mut table), []);

    let mut table = open("n=600");
    table.export(Export::Table);
    table.hear(Err(Failure::Missing));
    assert_eq!((settle(&mut table), table.awaited()), (vec![], 1));
    table.export_now();
    let [(_, snapshot)] = &table.take_files()[..] else { panic!("one file") };
    assert!(snapshot.table_csv().ends_with(" (74 digits),,\r\n"));
}

fn form(from: &str, to: &str, index: Index) -> BFileForm {
    let mut form = BFileForm::default();
    form.from.type_in(from.into());
    form.to.type_in(to.into());
    form.set_index(index);
    form
}

#[test]
fn a_b_file_is_numbered_by_board_or_as_a017818() {
    let by_board = form("11", "13", Index::Board).submit().unwrap();
    assert_eq!(by_board.lines().collect::<String>(), "11 24\n12 31\n13 41\n");

    // The series of 1 / (1 − x³ − x⁴ − x⁵).
    let mut terms = vec![1u64];
    for i in 1..=100usize {
        terms.push((3..=5).filter_map(|part| Some(terms[i.checked_sub(part)?])).sum());
    }
    let lines: Vec<_> = terms.iter().enumerate().map(|(i, term)| format!("{i} {term}\n")).collect();
    let file = form("0", "100", Index::Oeis).submit().unwrap();
    assert_eq!((file.name(), file.lines().collect()), ("b017818.txt".into(), lines));
}

#[test]
fn the_field_that_is_wrong_is_the_one_that_is_marked() {
    for (from, to, index, marked) in [
        ("abc", "13", Index::Board, (true, false)),
        ("14", "13", Index::Board, (false, true)),
        ("abc", "10001", Index::Board, (true, true)),
        ("0", "10005", Index::Oeis, (false, false)),
        ("0", "10006", Index::Oeis, (false, true)),
    ] {
        let mut form = form(from, to, index);
        assert_eq!(form.submit().is_some(), marked == (false, false));
        assert_eq!((form.from.problem.is_some(), form.to.problem.is_some()), marked);
    }
}
