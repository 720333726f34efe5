use treblecross_engine::game::judge::{Choice, Format, Remark, Unplayable};
use treblecross_engine::game::notation::{NotationError, read};

use super::Judged;

#[test]
fn positions_are_read_as_people_type_them() {
    for (text, position) in
        [("Xx×✕", "XXXX"), ("._-·", "...."), ("…X—", "...X.."), ("\u{feff} \"‘.\t`X`’”'\r", ".X")]
    {
        assert_eq!(read(text).unwrap().to_string(), position);
    }
    assert_eq!(read("…o"), Err(NotationError::Character { found: 'o', place: 2 }));
    assert_eq!(read(" \"\" "), Err(NotationError::Empty));
    assert_eq!(read(&".".repeat(2_000)).unwrap().size(), 2_000);
    assert_eq!(read(&"…".repeat(667)), Err(NotationError::TooLong(2_001)));
}

#[test]
fn a_text_gives_the_same_verdicts_however_it_is_laid_out() {
    let plain = "3\n.....\n......\n.X.X...X\n";
    for text in [
        plain.into(),
        plain[2..].trim().into(),
        format!("\u{feff}{}", plain.replace('\n', "\r\n")),
        plain.replace('\n', "\r"),
        format!("\n{}", plain.replace('\n', " \n\n")),
        format!("\"{}\"", plain.trim().replace('\n', "\"\n\"")),
        plain.replace('X', "×"),
    ] {
        let judged = Judged::by_shape(&text);
        assert_eq!(judged.output(), "WINNING\n3\nLOSING\n\nWINNING\n3\n");
        assert_eq!(judged.remarks, []);
    }
}

#[test]
fn bad_lines_are_named_and_the_rest_stay_in_step() {
    let judged = Judged::with(Choice::Only(Format::Uva10561), "5\n..o\n\nXXX\n.....\n7");
    assert_eq!(judged.output(), "INVALID\n\nINVALID\n\nWINNING\n3\nWINNING\n4\n");
    assert_eq!(judged.remarks, [Remark::WrongCount { said: 5, found: 4 }]);
    assert_eq!(
        (judged.cases[1].number, judged.cases[1].playable()),
        (4, Err(Unplayable::Finished))
    );
}
