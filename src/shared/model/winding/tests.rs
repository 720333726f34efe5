use crate::shared::model::winding::{Direction, Winding};

#[test]
fn neighbours_touch_and_no_other_squares_do() {
    for (size, columns) in (1..70).flat_map(|size| (3..14).map(move |columns| (size, columns))) {
        let winding = Winding { size, columns };
        for (a, b) in (1..=size).flat_map(|a| (1..a).map(move |b| (a, b))) {
            let (here, there) = (winding.place(a), winding.place(b));
            let apart = here.0.abs_diff(there.0) + here.1.abs_diff(there.1);
            assert_eq!(apart <= 1, a - b == 1, "{a} and {b} of {winding:?}");
        }
    }
}

#[test]
fn a_board_is_one_line_while_its_squares_are_wide_enough() {
    for width in (200..2_000).step_by(7).map(f64::from) {
        for size in (1..120).chain([2_000]) {
            let winding = Winding::fit(size, width, 24.0, 30.0);
            assert_eq!(winding.is_straight(), 24.0 * size as f64 <= width);
            assert!(width / winding.columns as f64 >= 24.0);
        }
    }
}

#[test]
fn the_arrows_go_as_the_eye_does() {
    use Direction::*;
    let winding = Winding { size: 12, columns: 4 };
    for (from, direction, to) in [
        (3, Right, Some(4)),
        (4, Right, None),
        (4, Down, Some(5)),
        (5, Down, Some(6)),
        (5, Left, None),
        (6, Left, Some(7)),
        (7, Right, Some(6)),
        (2, Down, Some(8)),
        (8, Down, Some(12)),
        (7, Down, None),
        (11, Up, Some(10)),
    ] {
        assert_eq!(winding.step(from, direction), to, "{direction:?} from {from}");
    }
}
