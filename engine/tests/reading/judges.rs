use std::fs;

use treblecross_engine::game::judge::Format::{self, *};
use treblecross_engine::game::judge::{Choice, Remark};
use treblecross_engine::game::notation::NotationError;
use treblecross_engine::game::{MOST_JUDGED, Position, Run};
use treblecross_engine::nim::Solver;

use super::Judged;

fn only(format: Format, text: &str) -> Judged {
    Judged::with(Choice::Only(format), text)
}

#[test]
fn each_judge_gets_its_own_output() {
    for (name, format, told) in [
        ("uva10561-as-lists", Uva10561, Uva10561),
        ("lightoj1229", LightOj1229, Uva10561),
        ("uva11840", Uva11840, Uva11840),
        ("poj3537", Poj3537, Poj3537),
    ] {
        let file = |end| fs::read_to_string(format!("../tests/cases/{name}.{end}")).unwrap();
        let judged = only(format, &file("in"));
        assert_eq!((judged.output(), judged.remarks), (file("out"), vec![]), "{name}");
        assert_eq!(Judged::by_shape(&file("in")).format, Some(told));
    }
}

#[test]
fn the_format_is_told_from_the_shape() {
    let many = "7\n".repeat(MOST_JUDGED + 9);
    for (text, format) in [
        ("7", Some(Uva10561)),
        ("5\n.....", Some(Uva10561)),
        ("3\n...\n7\nX..", Some(Uva10561)),
        ("3\n7\n8\n..X", Some(Uva10561)),
        ("..X\n7", Some(Uva10561)),
        ("5\n.....\n0", Some(Uva11840)),
        ("5\n2X2\n3\n[0, 0, 0]", Some(Uva11840)),
        ("9\n..X\n4\n....\n0", Some(Uva11840)),
        ("7\n8", Some(Poj3537)),
        ("7\n101\noops\n8", Some(Poj3537)),
        (&many, Some(Poj3537)),
        ("3\n7\n8\n9", None),
    ] {
        assert_eq!(Judged::by_shape(text).format, format, "{text}");
    }
    let two = Judged::by_shape("3\n7\n8\n9");
    assert_eq!((two.cases, two.remarks), (vec![], vec![Remark::TwoFormats]));
}

#[test]
fn a_preferred_format_holds_unless_the_shape_rules_it_out() {
    for (preferred, text, format) in [
        (LightOj1229, "1\n...", LightOj1229),
        (LightOj1229, "3\n...\n0", Uva11840),
        (Poj3537, "7", Poj3537),
        (Poj3537, "3\n7\n8\n9", Poj3537),
        (Poj3537, "..X", Uva10561),
        (Uva11840, "7", Uva10561),
    ] {
        assert_eq!(Judged::with(Choice::ByShape(Some(preferred)), text).format, Some(format));
    }
}

#[test]
fn bad_cases_keep_the_rest_in_step() {
    assert_eq!(
        only(LightOj1229, "XXX\n..\n...").output(),
        "Case 1: INVALID\nCase 2: 0\nCase 3: 1 2 3\n"
    );
    assert_eq!(only(Poj3537, "2\n..X\n0\n10001\n6").output(), "INVALID\n".repeat(4) + "2\n");
    let judged = only(Uva11840, "4\n...\n...\n7\n3\n101\n6\n......\n0\n");
    let errors: Vec<_> = judged.cases.iter().map(|case| case.position.clone().err()).collect();
    let (wrong, none) = (NotationError::WrongSize { said: 4, found: 3 }, NotationError::NoSize);
    assert_eq!(errors, [Some(wrong), Some(none), Some(NotationError::NoBoard), None, None]);
    assert!(judged.output().ends_with("INVALID\nS\nN\n"));
}

#[test]
fn faults_of_the_whole_input_are_remarked_on() {
    for (format, text, remarks) in [
        (Uva10561, "3\n...", &[Remark::WrongCount { said: 3, found: 1 }][..]),
        (Uva10561, " \n\"\"\n", &[Remark::Empty]),
        (Uva11840, "3\n...", &[Remark::NoClosingZero]),
        (Uva11840, "3\n...\n0\n\n3\n...\n0", &[Remark::AfterTheEnd(5)]),
        (Uva11840, "0", &[]),
    ] {
        assert_eq!(only(format, text).remarks, remarks, "{text}");
    }
}

#[test]
fn boards_go_up_to_ten_thousand_squares_and_agree_with_the_solver() {
    let mut solver = Solver::new();
    solver.solve_to(MOST_JUDGED).unwrap();
    for (len, &value) in solver.values().iter().enumerate() {
        assert_eq!(Run { first: 1, len }.value().0, value);
    }
    let pairs = [7_866, 10_000, 10_001].map(|size| format!("{size}\n{}\n", ".".repeat(size)));
    let judged = Judged::by_shape(&(pairs.concat() + "0\n"));
    assert_eq!(judged.output(), "N\nS\nINVALID\n");
    assert_eq!(judged.cases[2].position, Err(NotationError::TooLong(10_001)));
    assert_eq!(Position::empty(2_001), None);
}
