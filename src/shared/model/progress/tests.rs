use std::collections::BTreeSet;

use engine::game::Level;
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Backup, BadProgress, MOST_STRETCHES, Progress, Series, Solved, packing};
use crate::shared::model::games::{Games, Score};
use crate::shared::model::store::Store;
use crate::shared::model::store::tests::Fillable;

const SERIES: [Series; 8] = [
    Series::MISSIONS,
    Series::DAYS,
    Series::OTHER_DAYS,
    Series::EASY,
    Series::MEDIUM,
    Series::HARD,
    Series::LESSON,
    Series::DRILL,
];

/// What the largest QR code holds, less room for the site's address.
const ROOM_IN_A_QR_CODE: usize = 2_953 - 200;

/// 2026-01-01, and ten years from it.
const DECADE: std::ops::Range<u32> = 739_617..739_617 + 3_653;

type Plain = (Vec<BTreeSet<u32>>, [u32; 6]);

fn plain() -> impl Strategy<Value = Plain> {
    let number = prop_oneof![4 => 1..30u32, 1 => u32::MAX - 5..u32::MAX, 1 => 1..u32::MAX];
    (vec(btree_set(number, 0..12), SERIES.len()), prop::array::uniform6(any::<u32>()))
}

fn store_with((sets, score): &Plain) -> Store {
    let store = Store::in_memory();
    for (series, set) in SERIES.into_iter().zip(sets) {
        set.iter().for_each(|&number| Solved::add(&store, series, number));
    }
    store.set("treblecross.score", &format!("1:{}", score.map(|it| it.to_string()).join(",")));
    store
}

fn add_all(store: &Store, series: Series, numbers: impl Iterator<Item = u32>) {
    let mut solved = Solved::default();
    numbers.for_each(|number| solved.insert(number, number));
    solved.add_to(store, series);
}

fn texts(store: &Store) -> Vec<Option<String>> {
    store.keys("").iter().map(|key| store.get(key)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), cases: 64, ..Default::default() })]

    #[test]
    fn merging_a_link_is_a_union_and_twice_is_once(ours in plain(), theirs in plain()) {
        let store = store_with(&ours);
        let carried = Progress::read(&Progress::load(&store_with(&theirs)).write()).unwrap();
        carried.merge_into(&store).unwrap();
        let sets = ours.0.iter().zip(&theirs.0).map(|(a, b)| a | b).collect();
        let score = std::array::from_fn(|i| ours.1[i].saturating_add(theirs.1[i]));
        let (merged, both) = (Progress::load(&store), Progress::load(&store_with(&(sets, score))));
        prop_assert_eq!(merged.score.tallies(), both.score.tallies());
        prop_assert_eq!(SERIES.map(|it| merged.solved(it)), SERIES.map(|it| both.solved(it)));
        let once = texts(&store);
        carried.merge_into(&store).unwrap();
        prop_assert_eq!(texts(&store), once);
    }

    #[test]
    fn a_link_that_is_cut_or_changed_is_refused(plain in plain(), place in any::<prop::sample::Index>(), wrong in "[!-~é]") {
        let text = Progress::load(&store_with(&plain)).write();
        let place = place.index(text.len());
        prop_assert_eq!(Progress::read(&text[..place]), Err(BadProgress::CutOff));
        let changed = [&text[..place], &wrong, &text[place + 1..]].concat();
        prop_assert_eq!(Progress::read(&changed).is_ok(), changed == text);
    }

    #[test]
    fn any_numbers_come_back_and_what_is_progress_can_be_written_again(
        numbers in vec(prop_oneof![8 => 0..2u32, 1 => any::<u32>(), 1 => Just(u32::MAX)], 12..24),
    ) {
        let text = packing::pack(&numbers);
        prop_assert_eq!(packing::unpack(&text), Ok((2, numbers)));
        if let Ok(progress) = Progress::read(&text) {
            prop_assert_eq!(Progress::read(&progress.write()), Ok(progress));
        }
    }
}

/// Add samples; never change one.
#[test]
fn a_link_of_version_1_opens() {
    let sample = include_str!("../../../../tests/samples/progress-1.txt").trim();
    let sets =
        [&[1, 2, 3, 7][..], &[739_975, 739_976], &[739_970], &[1], &[2], &[3], &[1, 8], &[5]];
    let sets = sets.iter().map(|set| set.iter().copied().collect()).collect();
    let progress = Progress::load(&store_with(&(sets, [3, 0, 2, 5, 0, 11])));
    assert_eq!(Progress::read(sample), Ok(progress));
    assert_eq!(Progress::read(&sample.replacen('1', "3", 1)), Err(BadProgress::Newer));
}

/// Stretches and gaps of two days cost the most bits a day, and those of one the most stretches.
#[test]
fn ten_years_of_daily_play_fit_a_qr_code_however_broken() {
    for stretch in 1..=9 {
        let store = store_with(&(vec![], [3_653; 6]));
        let on_the_day = |day: &u32| (day / stretch).is_multiple_of(2);
        add_all(&store, Series::DAYS, DECADE.filter(on_the_day));
        add_all(&store, Series::OTHER_DAYS, DECADE.filter(|day| !on_the_day(day)));
        for series in [Series::EASY, Series::MEDIUM, Series::HARD, Series::DRILL] {
            add_all(&store, series, (1..=3_653).filter(|number| number % 100 != 0));
        }
        let text = Progress::load(&store).write();
        println!("stretches of {stretch} days: {} characters", text.len());
        assert!(text.len() <= ROOM_IN_A_QR_CODE, "{stretch}: {}", text.len());
        let days = Progress::read(&text).unwrap().solved(Series::DAYS);
        assert_eq!(days.count() as usize, DECADE.filter(on_the_day).count());
    }
}

#[test]
fn a_merge_that_would_drop_something_is_refused_whole() {
    let (ours, theirs) = (Store::in_memory(), store_with(&(vec![[1].into()], [1; 6])));
    add_all(&ours, Series::EASY, (1..=MOST_STRETCHES as u32).map(|number| 2 * number + 2));
    Solved::add(&theirs, Series::EASY, 1);
    let before = texts(&ours);
    assert_eq!(Progress::load(&theirs).merge_into(&ours), Err(BadProgress::TooMuch));
    assert_eq!((texts(&ours), Score::load(&ours).tallies()[0].1.won), (before, 0));
}

#[test]
fn what_was_solved_while_storage_was_full_joins_what_another_tab_solved() {
    let storage = Fillable::default();
    let (first, second) = (storage.tab(), storage.tab());
    storage.set_full(true);
    Solved::add(&first, Series::EASY, 1);
    storage.set_full(false);
    (2..=4).for_each(|number| Solved::add(&second, Series::EASY, number));
    first.flush();
    assert_eq!(second.get("treblecross.solved.easy").unwrap(), "1:1-4");
}

#[test]
fn results_add_up_however_often_two_browsers_swap_them() {
    let stores =
        [[10, 5], [7, 3]].map(|[won, lost]| store_with(&(vec![], [won, lost, 0, 0, 0, 0])));
    let swap = || {
        for (from, to) in [(0, 1), (1, 0), (0, 1)] {
            Progress::read(&Progress::load(&stores[from]).write())
                .unwrap()
                .merge_into(&stores[to])
                .unwrap();
        }
        stores.each_ref().map(|store| Score::load(store).tallies()[0].1).map(|it| (it.won, it.lost))
    };
    assert_eq!(swap(), [(17, 8); 2]);
    for round in 1..=2 {
        Score::add(&stores[0], Level::Easy, true, 10 + round);
        Score::add(&stores[1], Level::Easy, true, 20 + round);
        assert_eq!(swap(), [(17 + 2 * round, 8); 2]);
    }
}

fn store_of(texts: &[(&str, &str)]) -> Store {
    let store = Store::in_memory();
    texts.iter().for_each(|(key, text)| _ = store.set(&format!("treblecross.{key}"), text));
    store
}

fn backup() -> String {
    let store = store_of(&[
        ("game.a", "2:1:n=30&moves=1,5,9&moved=1"),
        ("game.b", "2:2:n=30&moves=2,20&moved=1"),
        ("game.c", "2:3:n=30&moves=3&moved=1"),
        ("score", "1:7,3,0,0,0,0"),
        ("solved.missions", "1:1-3"),
        ("solved.mistakes", "1:77-77"),
        ("attempts", "1:mission-4;1;3;1;0;0"),
        ("table", "1:n=100&n=200"),
    ]);
    Backup::load(&store).write()
}

#[test]
fn a_backup_brings_everything_loses_nothing_and_a_second_time_changes_nothing() {
    let (empty, file) = (Store::in_memory(), Backup::read(&backup()).unwrap());
    file.merge_into(&empty).unwrap();
    assert_eq!(Backup::load(&empty).write(), backup());

    let store = store_of(&[
        ("game.a", "2:1:n=30&moves=1,5&moved=1"),
        ("game.b", "2:5:n=30&moves=2,25&moved=1"),
        ("table", "1:n=200&n=300&start=5"),
    ]);
    assert_eq!(file.is_new_to(&store), Ok(true));
    file.merge_into(&store).unwrap();
    let games = Games::open(store.clone());
    let moves: Vec<_> = games.played().map(|game| game.setup.game.moves().to_vec()).collect();
    assert_eq!(moves, [&[2, 25][..], &[3], &[2, 20], &[1, 5, 9]]);
    assert_eq!(store.get("treblecross.table").unwrap(), "1:n=100&n=200&n=300&start=5");
    let once = texts(&store);
    file.merge_into(&store).unwrap();
    assert_eq!((texts(&store), file.is_new_to(&store)), (once, Ok(false)));
}

#[test]
fn a_backup_opens_with_any_line_ends_and_no_other_change() {
    let text = backup();
    let resaved = format!("\u{feff}{}\r\n", text.replace('\n', " \r\n"));
    assert_eq!(Backup::read(&resaved), Ok(Backup::read(&text).unwrap()));
    for (text, cause) in [
        ("", BadProgress::Foreign),
        ("{\"games\": []}", BadProgress::Foreign),
        (&text[..text.len() / 2], BadProgress::CutOff),
        (&text.replace("2,20", "2,21"), BadProgress::Damaged),
        (&text.replace("backup 1", "backup 2"), BadProgress::Newer),
    ] {
        assert_eq!(Backup::read(text), Err(cause));
    }
}
