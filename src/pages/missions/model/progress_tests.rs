use std::collections::BTreeSet;

use engine::game::{Player, Position};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::pages::missions::model::{Mission, MissionRun};
use crate::shared::model::progress::{Attempt, Effort, MOST_SOLVED, Series, Solved};
use crate::shared::model::store::{Backend, InMemory, Store};
use crate::tests::attempts::{day, lose, win};

const SOLVED: &str = "treblecross.solved.missions";
const ATTEMPTS: &str = "treblecross.attempts";

fn attempt(store: &Store, name: &str) -> Attempt {
    Attempt::open(store.clone(), name.into(), Position::empty(14).unwrap())
}

#[test]
fn version_1_is_read_and_written() {
    let store = Store::in_memory();
    for number in [7, 1, 3, 2] {
        Solved::add(&store, Series::MISSIONS, number);
    }
    assert_eq!(store.get(SOLVED).unwrap(), include_str!("../../../../tests/samples/solved-1.txt"));

    store.set(ATTEMPTS, include_str!("../../../../tests/samples/attempts-1.txt"));
    let run = MissionRun::open(store.clone(), Mission::new(7).unwrap());
    let duel = run.attempt.duel();
    assert_eq!((duel.setup().you, duel.game().played()), (Player::Second, &[3, 17][..]));
    let daily = Attempt::open(store, "2026-12-25".into(), day("2026-12-25").puzzle());
    assert_eq!(daily.effort(), Effort { losses: 2, hints: 3, solved: false });
}

#[test]
fn two_tabs_agree_with_a_plain_set() {
    let mut rng = fastrand::Rng::with_seed(13);
    for _ in 0..50 {
        let shared = InMemory::default();
        let (tabs, mut plain) = ([Store::new(shared.clone()), Store::new(shared)], BTreeSet::new());
        for _ in 0..40 {
            let (number, asked) = (rng.u32(1..40), rng.u32(1..40));
            Solved::add(&tabs[rng.usize(..2)], Series::DAYS, number);
            plain.insert(number);
            let solved = Solved::load(&tabs[rng.usize(..2)], Series::DAYS);
            assert!((0..42).all(|number| solved.contains(number) == plain.contains(&number)));
            assert_eq!(solved.count() as usize, plain.len());
            assert_eq!(Some(solved.first_unsolved(asked)), (asked..).find(|n| !plain.contains(n)));
            // Today is still open, so it is not missed.
            let is_missed = |day: u32| day < asked && !plain.contains(&day);
            let unbroken =
                (1..=asked).rev().take_while(|&day| !(is_missed(day) && is_missed(day - 1)));
            let streak = unbroken.filter(|day| plain.contains(day)).count();
            assert_eq!(solved.streak(asked) as usize, streak);
        }
    }
}

#[test]
fn the_effort_adds_up_over_tabs_and_stops_at_the_first_win() {
    let store = Store::in_memory();
    let (mut here, mut there) = (attempt(&store, "a"), attempt(&store, "a"));
    lose(&mut here);
    for _ in 0..5 {
        there.ask_for_hint();
    }
    there.pick(1);
    there.restart(Player::First);
    win(&mut there);
    here.restart(Player::First);
    lose(&mut here);
    assert_eq!(attempt(&store, "a").effort(), Effort { losses: 2, hints: 3, solved: true });
}

#[test]
fn only_the_moves_of_old_solved_attempts_are_dropped() {
    let store = Store::in_memory();
    let lines: Vec<_> = (0..=MOST_SOLVED).map(|name| format!("{name};1;7;0;0;1")).collect();
    store.set(ATTEMPTS, &format!("1:{}\nunfinished;1;7;0;0;0", lines.join("\n")));
    attempt(&store, "new").pick(7);
    let has_begun = |name: String| attempt(&store, &name).has_begun();
    let names = ["unfinished".into(), (MOST_SOLVED - 1).to_string(), MOST_SOLVED.to_string()];
    assert_eq!(names.map(has_begun), [true, true, false]);

    let stretches: Vec<_> = (1..=30_000).map(|day| format!("{0}-{0}", 2 * day)).collect();
    store.set(SOLVED, &format!("1:{}", stretches.join(",")));
    Solved::add(&store, Series::MISSIONS, 70_000);
    assert_eq!(Solved::load(&store, Series::MISSIONS).count(), 30_001);
}

#[test]
fn damaged_texts_count_as_not_there() {
    let store = Store::in_memory();
    for text in
        ["", "2:1-3", "1:3-1,x,0-4294967295,-", "1:a;1;7,7;0;0;0", "1:a;1;7", "1:a;1;99;0;0;0"]
    {
        store.set(SOLVED, text);
        store.set(ATTEMPTS, text);
        assert_eq!(Solved::load(&store, Series::MISSIONS), Solved::default());
        assert!(!attempt(&store, "a").has_begun());
    }
}

#[test]
fn missions_unlock_with_storage_blocked() {
    #[derive(Debug)]
    struct Blocked;
    impl Backend for Blocked {
        fn get(&self, _: &str) -> Option<String> {
            None
        }
        fn set(&self, _: &str, _: &str) -> bool {
            false
        }
        fn remove(&self, _: &str) {}
        fn keys(&self) -> Vec<String> {
            Vec::new()
        }
    }
    let store = Store::new(Blocked);
    win(&mut MissionRun::open(store.clone(), Mission::new(1).unwrap()).attempt);
    assert!(Solved::load(&store, Series::MISSIONS).contains(1));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), ..Default::default() })]

    #[test]
    fn an_attempt_opens_as_it_was_left(steps in vec((0..8, 1..=14usize), 0..30)) {
        let store = Store::in_memory();
        let mut played = attempt(&store, "a");
        for (step, square) in steps {
            match step {
                0 => played.restart(Player::after(square)),
                1 => played.ask_for_hint(),
                2 => attempt(&store, "ab").pick(square),
                3..=4 => played.reply(square as u64),
                _ => played.pick(square),
            }
            let opened = attempt(&store, "a");
            prop_assert_eq!(opened.duel().setup(), played.duel().setup());
            prop_assert_eq!(opened.effort(), played.effort());
        }
    }

    #[test]
    fn any_stored_attempts_can_be_played_over(text in "(1:)?((a|2026-)?(;[0-9,]{0,6}){4,6}\n|\\PC){0,4}") {
        let store = Store::in_memory();
        store.set(ATTEMPTS, &text);
        let mut played = attempt(&store, "a");
        played.restart(Player::First);
        win(&mut played);
        prop_assert!(attempt(&store, "a").duel().is_won());
    }

    #[test]
    fn stretches_in_any_order_and_among_rubbish_are_their_numbers(
        stretches in vec((1..60u32, 0..60u32, "(,[^0-9,]{0,3}|,4294967295-4294967295)?"), 0..12),
        added in 1..60u32,
    ) {
        let store = Store::in_memory();
        let written: Vec<_> = stretches.iter().map(|(a, b, rubbish)| format!("{a}-{b}{rubbish}")).collect();
        store.set(SOLVED, &format!("1:{}", written.join(",")));
        Solved::add(&store, Series::MISSIONS, added);
        let solved = Solved::load(&store, Series::MISSIONS);
        let plain: BTreeSet<_> = stretches.iter().flat_map(|&(a, b, _)| a..=b).chain([added]).collect();
        prop_assert_eq!(solved.count() as usize, plain.len());
        prop_assert!(plain.iter().all(|&number| solved.contains(number)));
    }
}
