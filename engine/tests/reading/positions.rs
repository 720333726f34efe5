use treblecross_engine::game::judge::{Batch, MOST_BYTES, Unplayable, decode};
use treblecross_engine::game::notation::{NotationError, read};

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
fn a_file_gives_the_same_verdicts_however_it_was_saved() {
    let plain = "3\n.....\n......\n.X.X...X\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{plain}").encode_utf16().flat_map(bytes).collect()
    };
    let files: [Vec<u8>; 9] = [
        plain.into(),
        plain[2..].trim().into(),
        format!("\u{feff}{}", plain.replace('\n', "\r\n")).into(),
        plain.replace('\n', "\r").into(),
        format!("\n{}", plain.replace('\n', " \n\n")).into(),
        format!("\"{}\"", plain.trim().replace('\n', "\"\n\"")).into(),
        plain.replace('X', "×").chars().map(|c| c as u8).collect(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for file in files {
        let batch = Batch::read(&decode(&file)).unwrap();
        assert_eq!(
            (batch.output().as_str(), batch.wrong_count()),
            ("WINNING\n3\nLOSING\n\nWINNING\n3\n", None)
        );
    }
}

#[test]
fn bad_lines_are_named_and_the_rest_stay_in_step() {
    let batch = Batch::read("5\n..o\n\nXXX\n.....\n7").unwrap();
    assert_eq!(batch.output(), "INVALID\n\nINVALID\n\nWINNING\n3\nWINNING\n4\n");
    assert_eq!(batch.wrong_count(), Some(5));
    assert_eq!((batch.lines[1].number, batch.lines[1].playable()), (4, Err(Unplayable::Finished)));
}

#[test]
fn the_limit_is_one_megabyte() {
    assert!(Batch::read(&" ".repeat(MOST_BYTES)).is_some());
    assert!(Batch::read(&" ".repeat(MOST_BYTES + 1)).is_none());
}
