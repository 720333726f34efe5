use engine::game::notation::{NotationError, read};

use super::{Cause, Query};

#[test]
fn a_link_takes_a_sum_unless_it_was_a_position_with_spaces() {
    let from = |value: &str| Query::read(&format!("from={value}")).position("from");
    for (value, typed) in [
        ("5+7+9", "5+7+9"),
        ("5%2B7%2B9", "5+7+9"),
        ("5+%2B+7", "5+7"),
        ("5%20+%207", "5+7"),
        ("1+2+3", "1+2+3"),
        ("5+100", "5+100"),
        ("1%2B1", "1+1"),
        ("1+1", "XX"),
        ("0+0+1+0+0", "..X.."),
        ("1+100", "1100"),
    ] {
        assert_eq!(from(value), Ok(Some(read(typed).unwrap())), "{value}");
    }
    let too_long = Cause::Notation(NotationError::TooLong(2_005));
    assert_eq!(from("1000+1000").unwrap_err().cause, too_long);
}
