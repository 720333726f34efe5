use engine::count::counts;
use engine::jobs::{Request, Runner};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::super::*;
use crate::shared::model::address::Query;

fn link(query: &str) -> TableLink {
    TableLink::read(&Query::read(query)).unwrap()
}

fn tab(store: &Store, query: &str) -> Table {
    let mut table = Table::new(store.clone());
    table.open(link(query));
    table
}

fn own(store: &Store) -> Vec<u64> {
    tab(store, "").link.columns.picked
}

fn with_own(columns: &[u64]) -> Store {
    let store = Store::in_memory();
    let mut table = tab(&store, "");
    columns.iter().for_each(|&n| table.ask_for(n));
    store
}

#[test]
fn a_link_is_only_shown_until_it_is_changed() {
    let store = with_own(&[13, 100]);
    let before = store.get("treblecross.table");
    let mut linked = tab(&store, "n=7&start=3");
    linked.choose(5);
    linked.browse(Gallery::forward);
    assert_eq!((store.get("treblecross.table"), store.keys("").len()), (before, 1));
    assert_eq!(linked.own_beyond(), Some((&link("n=13&n=100"), 2)));

    linked.ask_for(50);
    assert_eq!((own(&store), &*linked.link.columns.picked), (vec![13, 100, 7, 50], &[7, 50][..]));
}

#[test]
fn a_link_stands_in_for_a_table_that_the_person_has_yet_to_make() {
    let store = Store::in_memory();
    tab(&store, "n=30");
    assert_eq!(own(&store), [30]);
    let mut other = tab(&store, "n=40");
    assert_eq!(other.own_beyond(), None);
    other.ask_for(41);
    assert_eq!((own(&store), store.keys("").len()), (vec![40, 41], 1));
}

#[test]
fn two_tabs_keep_each_others_changes() {
    let store = with_own(&[13, 14]);
    let (mut one, mut other) = (tab(&store, ""), tab(&store, ""));
    one.ask_for(100);
    one.remove(14);
    other.ask_for(200);
    one.choose(3);
    assert_eq!(own(&store), [200, 13, 100]);
    assert_eq!(one.own_beyond().map(|(_, count)| count), Some(1));
}

#[test]
fn a_full_table_of_ones_own_loses_nothing_to_a_link() {
    let full: Vec<u64> = (20_000_000..).take(MOST_PICKED).collect();
    let store = with_own(&full);
    tab(&store, "n=7").ask_for(8);
    assert_eq!(own(&store), full);
}

#[test]
fn removals_are_undone_in_turn_with_what_was_computed() {
    let store = with_own(&[13, 600, 30]);
    let mut table = tab(&store, "");
    Runner::default().run(table.job().unwrap(), &mut |reply| table.hear(Ok(reply)));
    table.choose(13);
    table.browse(Gallery::forward);
    let before = table.link.clone();
    table.remove(600);
    table.remove(13);
    assert_eq!((table.last_removed(), own(&store)), (Some(13), vec![30]));
    table.restore();
    table.restore();
    assert_eq!((table.last_removed(), table.job()), (None, None));
    assert_eq!([&table.link, &tab(&store, "").link], [&before; 2]);
}

#[test]
fn the_job_is_the_column_under_way_or_a_first_warming_up() {
    let mut table = tab(&Store::in_memory(), "");
    assert_eq!(table.job(), Some(Request::WarmUp));
    table.ask_for(600);
    assert_eq!(table.job(), Some(Request::Column(600)));
    table.cancel();
    assert_eq!(table.job(), None);
}

fn b_file(index: Index, from: usize, to: usize) -> Vec<String> {
    let mut form = BFileForm::default();
    form.set_index(index);
    (form.from, form.to) = (Typed::of(from), Typed::of(to));
    form.submit().unwrap().lines().collect()
}

#[test]
fn the_first_line_that_is_too_long_for_the_oeis_is_named() {
    for index in [Index::Board, Index::Oeis] {
        let first = index.first_long_line();
        let is_long = |line: &String| line.trim_end().len() > OEIS_LINE;
        let lines = b_file(index, first - 1, first);
        assert_eq!(lines.iter().map(is_long).collect::<Vec<_>>(), [false, true]);
    }
}

fn size() -> impl Strategy<Value = u64> {
    prop_oneof![0..40u64, 0..=ENDS_LIMIT, Just(ENDS_LIMIT)]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_link_is_read_as_it_was_written(
        start in size(),
        picked in prop::collection::vec(size(), 0..6),
        chosen: prop::sample::Index,
        seed: u64,
    ) {
        let mut columns = Columns { start, picked: Vec::new() };
        picked.into_iter().for_each(|n| columns.pick(n));
        let mut table = Table::new(Store::in_memory());
        table.open(columns.into());
        table.choose(chosen.get(table.columns()).n);
        table.browse(|gallery| gallery.draw(seed));
        prop_assert_eq!(&link(&Query::write(&table.link.pairs())), &table.link);
    }

    #[test]
    fn any_link_is_refused_or_opens(query in r"((n|start|column|board)=([0-9]{1,2}|[0-9e^.,+-]{0,20}|\PC{0,4})&){0,4}") {
        if let Ok(link) = TableLink::read(&Query::read(&query)) {
            let table = tab(&Store::in_memory(), &query);
            prop_assert!(table.link == link && table.column(table.chosen()).is_some());
        }
    }

    #[test]
    fn no_tab_drops_a_column_that_none_removed(steps in prop::collection::vec((0..2usize, 0..4u8, 13..19u64), 0..20)) {
        let store = with_own(&[13]);
        let mut tabs = [tab(&store, ""), tab(&store, "")];
        for (place, step, n) in steps {
            let (table, mut expected) = (&mut tabs[place], own(&store));
            match step {
                0 => table.open(link(&format!("n={n}"))),
                1 => table.choose(n % 12 + 1),
                2 => table.ask_for(n),
                _ => table.remove(n),
            }
            match step {
                2 => expected.push(n),
                3 => expected.retain(|&other| other != n),
                _ => {}
            }
            let stored = own(&store);
            prop_assert!(expected.iter().all(|n| stored.contains(n)), "{expected:?} in {stored:?}");
        }
    }

    #[test]
    fn a_b_file_has_each_term_under_its_index(from in 5..300usize, more in 0..40usize, is_oeis: bool) {
        let (index, shift) = if is_oeis { (Index::Oeis, 5) } else { (Index::Board, 0) };
        let terms = (from..=from + more).zip(counts().skip(from - shift));
        let expected: Vec<_> = terms.map(|(i, term)| format!("{i} {term}\n")).collect();
        prop_assert_eq!(b_file(index, from, from + more), expected);
    }

    #[test]
    fn any_range_gives_a_b_file_or_a_problem(from in r"[0-9e^. -]{0,6}|\PC{0,6}", to in r"[0-9]{0,5}|\PC{0,6}") {
        let mut form = BFileForm::default();
        (form.from, form.to) = (Typed::of(from), Typed::of(to));
        let file = form.submit();
        prop_assert_eq!(file.is_none(), form.from.problem.is_some() || form.to.problem.is_some());
    }
}
