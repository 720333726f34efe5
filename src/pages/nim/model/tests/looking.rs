use super::{finished, keys, opened};
use crate::pages::nim::model::fold::{Fold, Period, decimals_needed};
use crate::pages::nim::model::record::LEN;
use crate::pages::nim::model::{Inventory, NimLink, Step, Tuning};
use crate::shared::model::store::Store;

#[test]
fn a_link_is_only_shown_until_the_person_changes_something() {
    let store = Store::in_memory();
    opened(&store, "upto=5000");
    let mut visitor = opened(&store, "upto=7&by=heaps");
    visitor.remember();
    assert_eq!(keys(&opened(&store, "")), "upto=5000");
    assert_eq!(visitor.own_view(), Some(NimLink::up_to(5_000)));

    visitor.study_mut().look_up(3);
    visitor.remember();
    assert_eq!(keys(&opened(&store, "")), "upto=7&at=3&by=heaps");
    assert_eq!(visitor.own_view(), None);
}

#[test]
fn a_period_is_read_in_the_language_and_its_other_reading_is_named() {
    for (text, decimal, readings) in [
        ("10,000", '.', "10000 10"),
        ("10,000", ',', "10 10000"),
        ("10.000", '.', "10 10000"),
        (" 10.000 ", ',', "10000 10"),
        ("10\u{202f}000", ',', "10000"),
        ("1,000", '.', "1000"),
        ("7,25", '.', "7.25"),
        ("5.3935", ',', "5.3935"),
        ("10,000.5", ',', "10000.5"),
        ("10 000,5", '.', "10000.5"),
        ("12.0", ',', "12"),
        ("1e3", '.', "1000"),
        ("200,000", '.', ""),
        ("1.000", '.', ""),
        ("10,000,5", '.', ""),
        ("1,5", ',', ""),
        ("5.3x", '.', ""),
    ] {
        let read = Period::read(text, decimal).map(|(taken, other)| [Some(taken), other]);
        let read: Vec<_> = read.iter().flatten().flatten().map(Period::to_string).collect();
        assert_eq!(read.join(" "), readings, "{text} with {decimal}");
    }
}

#[test]
fn zooming_leaves_a_tuned_period_alone() {
    let mut explorer = finished("game=0.6&upto=5000");
    let study = explorer.study_mut();
    study.tuning = Tuning::fine(Fold { chosen: Some(Period::new(7.25)), fine: 9 }, 5_000);
    let tuned = study.tuning.period;
    study.zoom_by(0.1, None);
    assert!(study.tuning.period == tuned && tuned != Some(Period::new(7.25)));
}

#[test]
fn a_beat_has_more_decimals_the_more_periods_are_folded() {
    let cases = [(3.0, 240), (5.3935, 4_000), (5.3935, 10_000), (2.1, 100_000)];
    assert_eq!(cases.map(|(period, len)| decimals_needed(period, len)), [2, 3, 4, 5]);
}

#[test]
fn stored_values_that_come_late_are_taken_up_but_not_asked_for_without_end() {
    let mut explorer = opened(&Store::in_memory(), "upto=100000");
    assert_eq!(explorer.study().storage.late_survey(), None);
    explorer.study_mut().storage.surveyed(None);
    for attempt in 1..=3 {
        assert_eq!(explorer.study().step(), Step::Compute(100_000));
        assert_eq!(explorer.study().storage.late_survey(), Some(attempt));
        explorer.study_mut().storage.surveyed(Some(Inventory { full: (0..6).collect(), tail: 0 }));
        assert_eq!(explorer.study().step(), Step::Read(0..6));
        explorer.study_mut().restored(0, None);
    }
    assert_eq!(explorer.study().storage.late_survey(), None);
}

#[test]
fn a_record_past_a_gap_is_not_offered_as_computed() {
    let mut explorer = opened(&Store::in_memory(), "upto=25");
    explorer.study_mut().storage.surveyed(Some(Inventory { full: [0, 2_047].into(), tail: 0 }));
    assert_eq!(explorer.study().farther(), Some(LEN));
}
