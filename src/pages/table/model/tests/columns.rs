//! Columns, the choice among them, their boards, and what outlives a visit.

use engine::count::Column;
use engine::number::NumberError;
use fastrand::Rng;

use super::{ask, keys, link, open, settle};
use crate::pages::table::model::{Chart, Export, Gallery, Refusal, Table, TableLink};
use crate::shared::model::address::Cause;
use crate::shared::model::store::Store;

fn many(count: u64) -> String {
    (0..count).map(|i| format!("n={}", 20_000_000 + i)).collect::<Vec<_>>().join("&")
}

#[test]
fn the_answer_is_the_column_asked_for_last_whatever_is_chosen() {
    let mut table = open("");
    assert_eq!((table.answer(), table.chosen()), (None, 12));
    ask(&mut table, "10^18");
    ask(&mut table, "150");
    table.choose(7);
    assert_eq!(table.answer().unwrap().games.whole(), Some("2226590470361786850"));
    assert_eq!(keys(&table), "n=1000000000000000000&n=150&column=7");
    table.remove(150);
    assert_eq!((table.answer().unwrap().n, table.chosen()), (10u64.pow(18), 7));
    ask(&mut table, "13");
    assert_eq!(keys(&table), "n=1000000000000000000&n=13");
}

#[test]
fn asking_again_for_a_column_seeks_it_again() {
    let mut table = open("n=150");
    let before = table.sought();
    table.compute();
    assert!(table.sought() != before && table.sought().n == 150);
    assert_eq!(open("start=40").sought().n, 40);
}

#[test]
fn a_link_and_the_trasto_stop_at_200_columns() {
    for count in [201, 5_000] {
        assert_eq!(link(&many(count)).unwrap_err().cause, Cause::TooMany(count as usize, 200));
    }
    let mut table = open(&many(200));
    ask(&mut table, "13");
    assert_eq!((&table.trasto.problem, table.columns().len()), (&Some(Refusal::Full), 212));
    table.remove(20_000_000);
    assert_eq!(table.trasto.problem, None);
    table.compute();
    ask(&mut table, "20000001");
    assert_eq!((&table.trasto.problem, table.chosen()), (&None, 20_000_001));
}

#[test]
fn a_link_names_the_key_that_is_wrong() {
    for (query, key) in [
        ("column=13", "column"),
        ("n=13&column=x", "column"),
        ("n=13&board=42", "board"),
        ("n=13&board=0", "board"),
        ("n=13&column=5&board=5", "board"),
        ("n=2000&board=1e300", "board"),
    ] {
        assert_eq!(link(query).unwrap_err().key, key, "{query}");
    }
    for (query, plain) in [("n=13&column=13&board=1", "n=13"), ("n=2001&board=7", "n=2001")] {
        assert_eq!(link(query), link(plain));
    }
    assert_eq!(keys(&open("n=2000&board=1e20")), "n=2000&board=100000000000000000000");
}

#[test]
fn the_stored_table_of_version_1_is_resumed_once_a_visit() {
    let store = Store::in_memory();
    store.set("treblecross.table", "1:n=13&n=1000&start=50&column=13&board=17");
    let mut table = Table::new(store.clone());
    assert_eq!(table.progress(), None);
    table.open(TableLink::default());
    assert_eq!(keys(&table), "n=13&n=1000&start=50&column=13&board=17");
    assert_eq!((&*table.trasto.text, &*table.start.text), ("1000", "50"));
    assert_eq!(table.gallery().unwrap().field.text, "17");
    table.open(TableLink::default());
    assert_eq!(keys(&table), "");

    for unreadable in ["2:n=13", "1:n=abc", "n=13", ""] {
        store.set("treblecross.table", unreadable);
        assert_eq!(keys(&Table::new(store.clone())), "");
    }
}

#[test]
fn coming_back_keeps_what_was_typed() {
    let mut table = open("n=13");
    table.trasto.type_in("2^".into());
    table.open(link("n=13").unwrap());
    assert_eq!(table.trasto.text, "2^");
}

#[test]
fn a_message_about_a_board_goes_at_the_next_step() {
    let mut table = open("n=13&board=17");
    table.browse(|gallery| gallery.field.type_in("42".into()));
    table.browse(Gallery::jump);
    assert_eq!(table.gallery().unwrap().field.problem, Some(NumberError::OutOfRange));
    table.browse(Gallery::back);
    assert_eq!((table.gallery().unwrap().field.problem, &*keys(&table)), (None, "n=13&board=16"));
    table.choose(12);
    assert_eq!(keys(&table), "n=13&column=12");
}

#[test]
fn the_gallery_stops_at_both_ends() {
    let mut gallery = Gallery::new(2, None).unwrap();
    gallery.back();
    assert_eq!(gallery.crosses(), [1]);
    gallery.forward();
    gallery.forward();
    assert_eq!((gallery.crosses(), gallery.is_last()), (vec![2], true));
    assert_eq!([0, 2_001, 1 << 32].map(|n| Gallery::new(n, None)), [None, None, None]);
}

#[test]
fn a_chart_has_a_bar_for_each_length_and_room_beside_a_few() {
    for n in 0..=200 {
        let lengths = Column::at_once(n).lengths.unwrap();
        let Chart { bars, mean } = Chart::of(n, &lengths);
        let drawn: Vec<_> =
            bars.iter().filter(|bar| bar.height > 0).map(|bar| bar.crosses).collect();
        assert_eq!(drawn, (n.div_ceil(5)..=n.div_ceil(3)).collect::<Vec<_>>());
        assert!(bars.len() >= 7 && bars.iter().map(|bar| bar.height).max() == Some(1_000));
        assert!(bars[(mean * bars.len() as f64) as usize].height > 0);
    }
}

#[test]
fn after_any_steps_a_link_and_a_reload_show_the_same_table() {
    const SIZES: [u64; 8] = [0, 5, 13, 30, 501, 700, 2_001, 1 << 40];
    for seed in 0..150 {
        let (store, mut rng) = (Store::in_memory(), Rng::with_seed(seed));
        let mut table = Table::new(store.clone());
        table.open(TableLink::default());
        for _ in 0..20 {
            let n = rng.choice(SIZES).unwrap();
            match rng.u8(..9) {
                0 | 1 => table.ask_for(n),
                2 => table.remove(n),
                3 => table.choose(n),
                4 => {
                    table.start.type_in((n % 40).to_string());
                    table.move_start();
                }
                5 => table.browse(|gallery| gallery.draw(rng.u64(..))),
                6 => table.cancel(),
                7 => table.export(Export::Table),
                _ => _ = settle(&mut table),
            }
            assert_eq!(link(&keys(&table)).as_ref(), Ok(table.link()), "seed {seed}");
            assert_eq!(Table::new(store.clone()).link(), table.link(), "seed {seed}");
            assert!(table.column(table.chosen()).is_some(), "seed {seed}");
            assert!(table.awaited() == 0 || table.progress().is_some(), "seed {seed}");
        }
        let mut reloaded = Table::new(store);
        reloaded.open(TableLink::default());
        for table in [&mut table, &mut reloaded] {
            table.retry();
            settle(table);
        }
        assert_eq!((table.columns(), table.gallery()), (reloaded.columns(), reloaded.gallery()));
    }
}
