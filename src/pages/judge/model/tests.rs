//! The model of the Judge page.

use std::sync::Arc;

use engine::game::judge::Format::{self, *};
use engine::game::judge::{Choice, Found, Reader, Remark, sample};
use engine::game::notation::{self, NotationError};

use crate::pages::judge::model::{Comparison, Difference};
use crate::shared::model::judging::{Desk, Input, MOST_BYTES, Refusal, Report, Stage};

/// The output of the engine's reader, with no desk and no slices of time.
fn judged_at_once(text: &str) -> String {
    let mut reader = Reader::new(Choice::ByShape(None));
    text.lines().for_each(|line| reader.push(line));
    reader.finish();
    let format = reader.format().unwrap();
    let cases = std::iter::from_fn(|| reader.pop()).filter_map(|found| match found {
        Found::Case(line) => Some(line),
        Found::Remark(_) => None,
    });
    (1..).zip(cases).map(|(case, line)| format.answer(case, &line.verdict())).collect()
}

fn hand_in(desk: &mut Desk, text: &str) -> Option<String> {
    desk.edit(Input::new(text).unwrap());
    desk.hand_in();
    desk.work(|| true).map(|position| position.to_string())
}

fn output(desk: &mut Desk) -> Option<String> {
    desk.work(|| true);
    desk.report().map(|report| report.output.clone())
}

fn refusal(desk: &Desk) -> Option<Refusal> {
    if let Stage::Refused(refusal) = desk.stage() { Some(*refusal) } else { None }
}

fn report(format: Format, text: &str) -> Arc<Report> {
    let mut desk = Desk::default();
    desk.choose(format);
    hand_in(&mut desk, text);
    desk.report().unwrap()
}

#[test]
fn work_in_the_smallest_steps_gives_the_same_output() {
    for format in [Uva10561, Uva11840, Poj3537] {
        let mut desk = Desk::default();
        desk.choose(format);
        desk.make_test_file(3, 40);
        let mut done = 0.0;
        while let Stage::Working(judging) = desk.stage() {
            assert!((done..=1.0).contains(&judging.progress()) && desk.report().is_none());
            done = judging.progress();
            desk.work(|| false);
        }
        assert_eq!(output(&mut desk), Some(judged_at_once(&sample::write(format, 3, 40))));
    }
}

#[test]
fn beside_a_board_one_position_goes_to_it_and_several_are_judged() {
    let mut desk = Desk::beside_a_board();
    assert_eq!(
        (hand_in(&mut desk, "1\n2X2"), output(&mut desk)),
        (None, Some("LOSING\n\n".into()))
    );
    assert_eq!((hand_in(&mut desk, "1 2 3\nXXX"), output(&mut desk)), (Some("XXX".into()), None));
    assert_eq!(hand_in(&mut desk, "\n2001"), None);
    assert_eq!(refusal(&desk), Some(Refusal::Line(2, NotationError::TooLong(2_001))));
}

#[test]
fn an_edit_or_a_refusal_takes_the_earlier_output_away() {
    let mut desk = Desk::default();
    let too_many = "10000\n".repeat(10_002);
    for (text, why) in [(" ", Refusal::Input(Remark::Empty)), (&too_many, Refusal::TooManySquares)]
    {
        hand_in(&mut desk, ".....");
        desk.edit(Input::new(text).unwrap());
        assert!(desk.is_stale() && desk.report().is_none());
        hand_in(&mut desk, text);
        assert_eq!((refusal(&desk), output(&mut desk)), (Some(why), None));
    }
    desk.edit(Input::default());
    assert_eq!(refusal(&desk), None);
    assert_eq!(Input::new(&".".repeat(MOST_BYTES + 1)), None);
}

#[test]
fn a_chosen_format_binds_for_one_input_and_is_preferred_for_the_next() {
    let mut desk = Desk::default();
    hand_in(&mut desk, "2\n6\n7");
    assert_eq!(refusal(&desk), Some(Refusal::Input(Remark::TwoFormats)));
    desk.choose(LightOj1229);
    assert_eq!(output(&mut desk).unwrap(), "Case 1: 0\nCase 2: 4\n");
    for (text, format) in [("3\n...\n0", Uva11840), ("..X", LightOj1229), ("6\n7", Poj3537)] {
        hand_in(&mut desk, text);
        assert_eq!(desk.format(), format);
    }
    desk.choose(Uva10561);
    hand_in(&mut desk, "6\n7");
    assert_eq!(desk.format(), Uva10561);
}

#[test]
fn an_input_that_is_replaced_can_be_brought_back() {
    let mut desk = Desk::default();
    hand_in(&mut desk, "..X");
    desk.make_test_file(1, 5);
    desk.undo();
    assert_eq!((output(&mut desk), desk.input().text()), (None, "..X"));
    let long = ".\n".repeat(9_000);
    hand_in(&mut desk, &long);
    assert_eq!(desk.input().in_field(), "");
    desk.edit(Input::new("X").unwrap());
    desk.undo();
    assert!(desk.input().text() == long);
}

#[test]
fn no_number_of_test_files_hides_what_was_typed() {
    let mut desk = Desk::default();
    for typed in ["..X", "X...."] {
        desk.edit(Input::new(typed).unwrap());
        (1..30).for_each(|seed| desk.make_test_file(seed, 2));
    }
    for typed in ["X....", "..X", "X...."] {
        desk.undo();
        assert_eq!(desk.input().text(), typed);
    }
}

#[test]
fn after_any_steps_the_verdicts_are_those_of_the_input() {
    const TEXTS: [&str; 4] = ["", ".....\n......", "6\n12\n22", "3\n...\n0"];
    let (mut desk, mut rng) = (Desk::default(), fastrand::Rng::with_seed(1));
    let mut judged = 0;
    for _ in 0..3_000 {
        let input = Input::new(rng.choice(TEXTS).unwrap()).unwrap();
        match rng.u8(..9) {
            0 => desk.edit(input),
            1 => desk.replace(input),
            2 => desk.choose(rng.choice(Format::ALL).unwrap()),
            3 => desk.make_test_file(rng.u64(..), 2),
            4 => desk.undo(),
            5 => desk.hand_in(),
            6 => _ = desk.work(|| false),
            _ => _ = desk.work(|| true),
        }
        if let Some(shown) = desk.report() {
            assert_eq!(shown, report(desk.format(), desk.input().text()));
            judged += 1;
        }
    }
    assert!(judged > 300);
}

#[test]
fn a_long_output_is_shown_in_whole_answers_and_listed_in_pages() {
    let report = report(Uva10561, &"...\n".repeat(9_050));
    let (cases, start, rest) = report.shown();
    assert!(
        cases < 9_050
            && start == "WINNING\n1 2 3\n".repeat(cases)
            && [start, rest].concat() == report.output
    );
    assert_eq!([report.page(0), report.page(90)], [0..100, 9_000..9_050]);
}

#[test]
fn the_first_case_that_differs_is_found() {
    use Comparison::*;
    let at = |index, ours: &str, theirs: &str| Difference {
        index,
        ours: ours.into(),
        theirs: theirs.into(),
    };
    let uva = report(Uva10561, ".....\n......\n.......");
    for (theirs, comparison) in [
        ("WINNING\n3\nLOSING\n\nWINNING\n4", Same),
        ("WINNING\n3 5\nLOSING\n\nWINNING\n4\n", Wrong(at(0, "WINNING\n3", "WINNING\n3 5"))),
        ("WINNING\n3\n4\nLOSING\n", Wrong(at(0, "WINNING\n3", "WINNING\n3\n4"))),
        ("WINNING\n3\nLOSING\n\n2\nWINNING\n4\n", Wrong(at(1, "LOSING", "LOSING\n2"))),
        ("WINNING\n3 \nWINNING\n1\nWINNING\n4\n", Wrong(at(1, "LOSING", "WINNING\n1"))),
        ("WINNING\n3\nLOSING\n1\nWINNING\n4\n", Wrong(at(1, "LOSING", "LOSING\n1"))),
        ("WINNING\n3\nLOSING\n\nWINNING\n44\n", Wrong(at(2, "WINNING\n4", "WINNING\n44"))),
        ("WINNING\n3\nLOSING\n", Wrong(at(2, "WINNING\n4", ""))),
        ("WINNING\n3\nLOSING\nWINNING\n4\n", Spacing(at(1, "LOSING", "LOSING"))),
        ("WINNING\n3\nLOSING\n\nWINNING\n4\nLOSING\n", Extra("LOSING".into())),
    ] {
        assert_eq!(Comparison::of(&uva, theirs), comparison, "{theirs}");
    }
    assert_eq!(Comparison::of(&report(Poj3537, "6\n7\n8"), "2\r\n1\r\n1\r\n"), Same);
    assert_eq!(Comparison::of(&report(Poj3537, "6\n7\n8"), "2\n2\n1"), Wrong(at(1, "1", "2")));

    assert_eq!(
        Comparison::of(&report(LightOj1229, ".....\n......"), "Case 1: 3\n4\nCase 2: 0"),
        Wrong(at(0, "Case 1: 3", "Case 1: 3\n4"))
    );

    let position = notation::read(".......").unwrap();
    let picture = at(0, "Case 1: 4", "Case 1: 2 4").picture(LightOj1229, &position, &[4]);
    let marked = position.squares().filter(|&square| picture.cell(square).mark.is_some());
    assert_eq!((marked.collect::<Vec<_>>(), picture.cell(4).winning), (vec![2], true));
}

#[test]
fn the_limit_is_one_megabyte_or_as_many_characters() {
    let fits = |piece: &str, times| Input::new(&piece.repeat(times)).is_some();
    assert!(fits(" ", MOST_BYTES) && fits("·", MOST_BYTES) && !fits(" ", MOST_BYTES + 1));
}

#[test]
fn an_answer_is_quoted_as_pasted_and_a_wrong_format_is_no_wrong_answer() {
    let uva = report(Uva10561, ".....\n......");
    let at = |index, ours: &str, theirs: &str| Difference {
        index,
        ours: ours.into(),
        theirs: theirs.into(),
    };
    let listed = at(0, "WINNING\n3", "WINNING\n[3]");
    assert!(listed.squares(Uva10561, 5, &[3]).is_empty());
    for (theirs, comparison) in [
        ("WINNING\n[3]\nLOSING\n[]", Comparison::Miswritten(listed)),
        ("WINNING\n3\nLOSING\n-1", Comparison::Miswritten(at(1, "LOSING", "LOSING\n-1"))),
        ("WINNING\n[2]\nLOSING", Comparison::Wrong(at(0, "WINNING\n3", "WINNING\n[2]"))),
        ("WINNING\n-1\nLOSING", Comparison::Wrong(at(0, "WINNING\n3", "WINNING\n-1"))),
    ] {
        assert_eq!(Comparison::of(&uva, theirs), comparison);
    }
}

#[test]
fn a_test_file_is_made_again_for_another_format() {
    let mut desk = Desk::default();
    desk.make_test_file(1, 90);
    desk.choose(Poj3537);
    output(&mut desk).unwrap();
    assert_eq!(
        (desk.input().text(), desk.report().unwrap().invalid()),
        (&*sample::write(Poj3537, 1, 90), 0)
    );
}
