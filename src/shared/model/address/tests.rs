use engine::game::notation::{NotationError, read};

use super::{Cause, Query};

#[test]
fn a_link_reads_as_the_same_text_does_when_typed() {
    let from = |value: &str| Query::read(&format!("from={value}")).position("from");
    for (value, typed) in [
        ("5+7+9", "5+7+9"),
        ("5%2B7%2B9", "5+7+9"),
        ("5+%2B+7", "5+7"),
        ("5%20+%207", "5+7"),
        ("1+2+3", "1+2+3"),
        ("5+100", "5+100"),
        ("1%2B1", "1+1"),
        ("1+1", "1+1"),
        (".+X", ".X"),
        ("0+0+1+0+0", "..X.."),
        ("1+100", "1+100"),
        ("1%20100", "1100"),
    ] {
        assert_eq!(from(value), Ok(Some(read(typed).unwrap())), "{value}");
    }
    let too_long = Cause::Notation(NotationError::TooLong(2_005));
    assert_eq!(from("1000+1000").unwrap_err().cause, too_long);
}

#[test]
fn a_size_that_may_be_squares_gets_its_note() {
    let Cause::Doubt(read, other) = Query::read("from=1001").doubt("from").unwrap().cause else {
        panic!()
    };
    assert_eq!((read.size, other.start().as_str()), (1_001, "X..X"));
    assert_eq!(Query::read("from=1+100").doubt("from"), None);
}

#[test]
fn a_link_out_of_an_embed_code_keeps_its_keys() {
    assert_eq!(Query::read("n=14&amp;moves=4,9&amp;embed=1").squares("moves"), Ok(vec![4, 9]));
}
