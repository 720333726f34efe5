//! Reading, computing and storing, when storage and workers misbehave.

use engine::nim::octal::Octal;
use fastrand::Rng;

use super::VALUES;
use super::tab::{Database, Tab};
use crate::pages::nim::model::record::LEN;
use crate::pages::nim::model::{Inventory, Phase, Step, StorageState};
use crate::shared::model::store::Store;
use crate::shared::model::worker::Failure;

fn run(keys: &str, database: &mut Database) -> Tab {
    let mut tab = Tab::open(&Store::in_memory(), keys);
    tab.finish(database);
    tab
}

#[test]
fn only_damaged_and_missing_records_are_computed_again() {
    let mut database = Database::default();
    assert_eq!(run("upto=135000", &mut database).computed, [1..=135_000]);
    let whole = database.clone();
    assert_eq!(run("upto=135000", &mut database).computed, []);

    database.full.insert(0, 0);
    database.full.remove(&3);
    database.full.insert(4, 0);
    database.full.insert(7, 0);
    let gaps = [1..=LEN, 3 * LEN + 1..=5 * LEN, 7 * LEN + 1..=8 * LEN];
    assert_eq!(run("upto=135000", &mut database).computed, gaps);
    assert_eq!(database, whole);
}

#[test]
fn whatever_is_stored_a_run_computes_exactly_the_rest_and_leaves_no_hole() {
    for seed in 0..200 {
        let mut rng = Rng::with_seed(seed);
        let records =
            (0..8).filter_map(|i| Some((i, *[LEN, LEN, 0].get(rng.usize(..4))?))).collect();
        let tail = Some(rng.usize(..140_000)).filter(|tail| tail % LEN > 0).unwrap_or(0);
        let (before, upto) = (Database { full: records, tail }, rng.usize(1..140_000));
        let mut database = before.clone();
        let tab = run(&format!("upto={upto}"), &mut database);

        assert_eq!(tab.explorer.study().sequence().done(), upto);
        for board in 1..=upto {
            let index = (board - 1) / LEN;
            let stored =
                before.full.get(&index) == Some(&LEN) || (tail / LEN == index && board <= tail);
            let computed = tab.computed.iter().any(|boards| boards.contains(&board));
            assert_ne!(stored, computed, "seed {seed}, board {board}");
        }
        assert!(database.inventory().unbroken() >= upto / LEN * LEN, "seed {seed}");
    }
}

#[test]
fn a_store_that_is_emptied_in_mid_run_is_filled_again() {
    let (mut tab, mut database) =
        (Tab::open(&Store::in_memory(), "upto=100000"), Database::default());
    tab.run_until(60_000, &mut database);
    database = Database::default();
    tab.finish(&mut database);
    assert_eq!((database.inventory().unbroken(), tab.computed), (100_000, vec![1..=100_000]));
}

#[test]
fn what_is_said_to_be_kept_stops_at_a_hole() {
    let holed = Inventory { full: [0, 1, 3].into(), tail: 4 * LEN + 5 };
    assert_eq!((holed.unbroken(), holed.farthest()), (2 * LEN, 4 * LEN + 5));
}

#[test]
fn a_database_that_stops_answering_is_not_asked_again() {
    let mut tab = Tab::open(&Store::in_memory(), "upto=100000&cores=2");
    tab.explorer.study_mut().storage.surveyed(Some(Inventory { full: (0..6).collect(), tail: 0 }));
    assert_eq!(tab.explorer.study().step(), Step::Read(0..6));
    tab.explorer.study_mut().restored(0, None);
    assert_eq!(tab.explorer.study().step(), Step::Compute(100_000));
    assert_eq!(&tab.explorer.study().storage.state, &StorageState::Refused);
}

#[test]
fn late_repeated_and_foreign_values_change_nothing() {
    let mut tab = Tab::finished("upto=100");
    tab.explorer.tell(None, |study| study.computed(50, &VALUES[50..=120], 0.0));
    tab.explorer.tell(None, |study| study.computed(200, &VALUES[200..300], 0.0));
    tab.explorer.tell(None, |study| study.computed(1, &VALUES[1..10], 0.0));
    assert_eq!(tab.explorer.study_of(None).unwrap().sequence().all(), &VALUES[..=120]);

    tab.explorer.compare(Some(Octal::KAYLES));
    tab.explorer.tell(Some(Octal::DAWSONS_KAYLES), |study| study.computed(1, &[0, 1], 0.0));
    tab.explorer.tell(Some(Octal::DAWSONS_KAYLES), |study| study.failed(Failure::Crashed));
    let study = tab.explorer.study();
    assert_eq!((study.sequence().known(), study.phase()), (0, Phase::Running));
}

#[test]
fn a_failure_pauses_until_the_retry_but_is_no_pause_in_the_link() {
    let (mut tab, mut database) =
        (Tab::open(&Store::in_memory(), "upto=50000"), Database::default());
    tab.run_until(16_384, &mut database);
    assert_eq!(tab.explorer.study().rate(), Some(1e3));
    tab.explorer.tell(None, |study| study.failed(Failure::Silent));
    assert_eq!((tab.explorer.study().step(), tab.keys().as_str()), (Step::Rest, "upto=50000"));
    tab.explorer.study_mut().resume();
    tab.finish(&mut database);
    assert_eq!((tab.explorer.study().failure, tab.computed), (None, vec![1..=50_000]));
}

#[test]
fn clearing_pauses_and_holds_until_more_is_computed() {
    let (mut tab, mut database) =
        (Tab::open(&Store::in_memory(), "upto=50000"), Database::default());
    tab.run_until(20_000, &mut database);
    tab.explorer.study_mut().clear();
    tab.explorer.study_mut().storage.saw(Some(database.inventory()));
    assert!(tab.explorer.study().storage.to_write(&Inventory::default(), &VALUES).is_empty());
    tab.explorer.study_mut().storage.cleared(true);
    database = Database::default();
    tab.explorer.study_mut().storage.saw(Some(database.inventory()));
    assert_eq!(
        (tab.explorer.study().step(), &tab.explorer.study().storage.state),
        (Step::Rest, &StorageState::Cleared)
    );
    assert!(tab.explorer.study().storage.to_write(&database.inventory(), &VALUES).is_empty());
    tab.explorer.study_mut().resume();
    tab.finish(&mut database);
    assert_eq!(&tab.explorer.study().storage.state, &StorageState::Stored(database.inventory()));
    assert_eq!(database.inventory().unbroken(), 50_000);
}
