use std::fmt::Write as _;
use std::path::Path;

use engine::nim::listing;
use engine::nim::octal::Octal;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::Contents;
use crate::cli::subject::Subject;

fn read(text: &[u8], subject: Subject) -> Option<Contents> {
    Contents::of(subject).read(text, Path::new("b"), usize::MAX).ok()
}

fn subjects() -> impl Strategy<Value = Subject> {
    select(&[None, Some(Octal::KAYLES)][..]).prop_map(|game| Subject { game })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn values_are_read_back_in_any_style(
        subject in subjects(),
        head in select(&["", "\u{feff}", "0 0\n", "# a b-file\n\n"][..]),
        lines in vec((0..4_096u16, "[ \t]{1,2}", "( |\t# 1 2|\n# note|\n)?"), 0..40),
        is_crlf: bool,
    ) {
        let mut text = head.to_owned();
        for (number, (value, gap, after)) in (1..).zip(&lines) {
            writeln!(text, "{number}{gap}{value}{after}").unwrap();
        }
        let text = if is_crlf { text.replace('\n', "\r\n") } else { text };
        let values: Vec<_> = lines.iter().map(|line| line.0).collect();
        prop_assert_eq!(read(text.as_bytes(), subject).unwrap().values, values);
    }

    #[test]
    fn a_file_cut_off_anywhere_has_the_values_of_its_whole_lines(
        subject in subjects(),
        values in vec(0..4_096u16, 1..40),
        cut: prop::sample::Index,
    ) {
        let mut text = Vec::new();
        listing::write(&mut text, 1, &values, b' ');
        text.truncate(cut.index(text.len() + 1));
        let whole = &values[..text.iter().filter(|&&byte| byte == b'\n').count()];
        prop_assert_eq!(read(&text, subject).unwrap().values, whole);
    }

    #[test]
    fn no_bytes_make_it_panic_or_pass_their_end(
        subject in subjects(),
        text in vec(prop_oneof![9 => select(&b"0112 \n\r#-"[..]), 1 => any::<u8>()], 0..24),
    ) {
        if let Some(contents) = read(&text, subject) {
            prop_assert!(contents.bytes <= text.len() as u64 && text.ends_with(&contents.tail));
        }
    }
}
