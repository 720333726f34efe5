use engine::game::IllegalMove;
use engine::game::puzzle::LONGEST_RUN;

use crate::pages::learn::model::Step;
use crate::pages::learn::model::{
    Exercise, Figures, Lesson, Miss, NimGame, Question, Take, tokens_left,
};
use crate::shared::model::address::{Address, Query};
use crate::shared::model::duel::Duel;
use crate::shared::model::store::Store;
use crate::tests::attempts::position;

fn win(duel: &mut Duel) {
    while !duel.is_over() {
        duel.pick(duel.analysis().winning[0]);
        duel.reply(0);
    }
}

fn answer(question: &mut Question, typed: &str) {
    question.set_typed(typed.into());
    question.check();
}

fn takes(game: &NimGame) -> Vec<NimGame> {
    let take = |heap, tokens| {
        let mut after = game.clone();
        after.take(Take { heap, tokens });
        after
    };
    (0..3).flat_map(|heap| (1..=game.heaps()[heap]).map(move |tokens| take(heap, tokens))).collect()
}

/// The game played out to the person's win, if any way of playing gets there.
fn won(game: &NimGame) -> Option<NimGame> {
    match game.is_won() {
        Some(is_won) => is_won.then(|| game.clone()),
        None => takes(game).iter().find_map(won),
    }
}

fn solve_all(figures: &mut Figures) {
    figures.triple.pick(10);
    figures.safe_square.pick(10);
    win(&mut figures.you_mirror);
    figures.twins.pick(figures.twins.duel().analysis().winning[0]);
    figures.three_heaps = won(&figures.three_heaps).unwrap();
    answer(&mut figures.mex, "4");
    figures.drill.pick(figures.drill.duel().analysis().winning[0]);
    win(&mut figures.final_duel);
    answer(&mut figures.count, "24");
    answer(&mut figures.heap, "22");
}

#[test]
fn every_exercise_can_be_solved_and_stays_solved() {
    let store = Store::in_memory();
    let mut lesson = Lesson::open(store.clone());
    assert!(Step::ALL.iter().all(|&step| !lesson.is_done(step)));
    lesson.change(solve_all);
    lesson.change(|figures| figures.final_duel.restart());
    for lesson in [lesson, Lesson::open(store)] {
        assert!(Step::ALL.iter().all(|&step| lesson.is_done(step)));
    }
}

#[test]
fn two_tabs_keep_each_others_exercises() {
    let store = Store::in_memory();
    let (mut here, mut there) = (Lesson::open(store.clone()), Lesson::open(store));
    here.change(|figures| figures.triple.pick(10));
    there.change(|figures| figures.safe_square.pick(10));
    assert!(there.is_solved(Exercise::Triple) && there.is_solved(Exercise::SafeSquare));
}

#[test]
fn a_wrong_move_is_told_why_and_leaves_no_cross() {
    let mut figures = Lesson::open(Store::in_memory()).figures().clone();
    figures.triple.pick(4);
    assert_eq!(figures.triple.miss(), Some(&(4, Miss::NoTriple)));
    figures.triple.pick(2);
    assert_eq!(figures.triple.miss(), Some(&(2, Miss::Illegal(IllegalMove::Taken))));
    figures.safe_square.pick(9);
    assert_eq!(figures.safe_square.miss(), Some(&(9, Miss::Poisoned(8))));
    figures.twins.pick(8);
    assert!(matches!(figures.twins.miss(), Some((8, Miss::NotZero(runs))) if runs.len() == 2));
    assert!(!figures.twins.duel().position().has_cross(8));
}

#[test]
fn a_verdict_goes_when_the_answer_changes() {
    let mut question = Question::new(24);
    answer(&mut question, "24");
    assert!(question.is_right());
    question.set_typed("245".into());
    assert_eq!(question.verdict(), None);
    answer(&mut question, "many");
    assert!(question.verdict().unwrap().is_err());
}

#[test]
fn the_drill_needs_only_the_lessons_table_and_counts_each_position_once() {
    let mut lesson = Lesson::open(Store::in_memory());
    for solved in 1..=200 {
        let analysis = lesson.figures().drill.duel().analysis().clone();
        assert!(analysis.runs.iter().all(|run| run.len <= LONGEST_RUN));
        lesson.change(|figures| figures.drill.pick(analysis.winning[0]));
        lesson.change(|figures| figures.drill.pick(analysis.winning[0]));
        assert_eq!(lesson.drilled(), solved);
        lesson.next_drill();
    }
}

#[test]
fn the_mirror_is_called_unbeatable_only_after_it_has_won() {
    let mut lesson = Lesson::open(Store::in_memory());
    for square in [1, 2] {
        lesson.change(|figures| figures.he_mirrors.reply(0));
        assert!(!lesson.mirror_has_won());
        lesson.change(|figures| assert!(figures.he_mirrors.pick(square)));
    }
    lesson.change(|figures| figures.he_mirrors.reply(0));
    lesson.change(|figures| figures.he_mirrors.restart());
    assert!(lesson.mirror_has_won());
}

#[test]
fn dr_no_loses_at_nim_exactly_when_some_bundle_has_no_partner() {
    for heaps in (1..216).map(|code| [code % 6, code / 6 % 6, code / 36]) {
        let game = NimGame::new(heaps);
        assert_eq!(won(&game).is_some(), heaps[0] ^ heaps[1] ^ heaps[2] != 0, "{heaps:?}");
        for mut after in takes(&game) {
            after.undo();
            assert_eq!(after, game);
        }
    }
}

#[test]
fn the_sandbox_keeps_crosses_apart_and_the_tokens_follow_a_board() {
    let mut sandbox = Lesson::open(Store::in_memory()).figures().sandbox.clone();
    for square in [9, 2, 10, 99] {
        sandbox.toggle(square);
    }
    sandbox.resize(6);
    assert_eq!(sandbox.position(), &position(".X...."));
    assert_eq!(
        tokens_left(sandbox.position()),
        [true, false, false, false, true, true, true, true]
    );
}

#[test]
fn each_step_has_a_link() {
    for (number, step) in (1..).zip(Step::ALL) {
        let keys = format!("step={number}");
        assert_eq!(Query::write(&Address::from(step).pairs), keys);
        assert_eq!(Step::read(&Query::read(&keys)), Ok(Some(step)));
    }
    assert_eq!(Step::read(&Query::read("step=10")).unwrap_err().key, "step");
}
