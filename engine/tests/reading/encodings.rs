use treblecross_engine::game::judge::{Batch, decode};

#[test]
fn windows_1252_is_not_taken_for_latin_1() {
    let output = |bytes| Batch::read(&decode(bytes)).unwrap().output();
    assert_eq!(output(b"2\r\n\x85..\r\n\x85X\x85.\r\n"), output(b"2\n.....\n...X....\n"));
    assert!(output(b"2\r\n\x85..\r\n\x85X\x85.\r\n").starts_with("WINNING\n3\n"));
    assert_eq!(decode(b"\x93\x97\x95\x94\x81"), "“—•”\u{81}");
}

#[test]
fn a_cross_before_a_dot_is_not_taken_for_utf_8() {
    assert_eq!(decode(b"\xd7\xb7..\n\xd7\x85"), "×·..\n×…");
}

#[test]
fn utf_16_is_read_without_its_mark_and_a_stray_byte_shows() {
    assert_eq!([decode(b".\0X\0"), decode(b"\0.\0X")], [".X", ".X"]);
    assert_eq!(decode(b"\xff\xfe.\0X"), ".\u{fffd}");
}

#[test]
fn a_file_within_the_limit_is_read_however_long_its_text() {
    let file = [[0xb7; 599].as_slice(), b"\n"].concat().repeat(1_024);
    assert_eq!(Batch::read(&decode(&file)).unwrap().lines.len(), 1_024);
}
