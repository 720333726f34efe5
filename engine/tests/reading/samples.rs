use treblecross_engine::game::Value;
use treblecross_engine::game::judge::{Format, sample};

use super::Judged;

#[test]
fn a_test_file_is_valid_and_has_its_own_shape() {
    for format in Format::ALL {
        for (seed, cases) in (0..).zip([2, 3, 4, 5, 6, 7, 20, 100, sample::MOST_CASES]) {
            let judged = Judged::by_shape(&sample::write(format, seed, cases));
            assert_eq!(
                judged.format,
                Some(if format.is_counted() { Format::Uva10561 } else { format })
            );
            assert_eq!(judged.cases.len(), cases);
            assert!(!judged.remarks.iter().any(|remark| remark.is_fault()));
            let sizes = 3..=sample::longest(format);
            assert!(
                judged.cases.iter().all(|case| sizes.contains(&case.playable().unwrap().size()))
            );
        }
    }
}

#[test]
fn twenty_cases_have_the_extremes_threats_and_lost_positions() {
    for format in Format::ALL {
        let judged = Judged::by_shape(&sample::write(format, 7, 20));
        let has_size = |size| judged.boards().iter().any(|board| board.len() == size);
        let has = |value| judged.cases.iter().any(|case| case.verdict().unwrap().value == value);
        assert!(has_size(3) && has_size(sample::longest(format)));
        assert!(has(Value::Nim(Default::default())));
        assert_eq!(has(Value::Threat), format != Format::Poj3537);
    }
}

#[test]
fn the_seed_decides_the_file() {
    // A browser test makes the same file, on 32 bits.
    assert!(
        sample::write(Format::Uva11840, 7, 20) == include_str!("../../../tests/cases/seed-7.in")
    );
    for format in Format::ALL {
        assert_eq!(sample::write(format, 1, 20), sample::write(format, 1, 20));
        assert_ne!(sample::write(format, 1, 20), sample::write(format, 2, 20));
    }
}
