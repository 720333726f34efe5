use engine::nim::octal::Octal;
use engine::nim::{Snapshot, Split};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use sha2::{Digest, Sha256};

use super::checkpoint::{read, write};
use super::tally::Tally;

fn runs() -> impl Strategy<Value = (Snapshot<'static>, Tally)> {
    (vec(0..4_096u16, 0..40), any::<(usize, usize, u16)>()).prop_map(|(values, header)| {
        let ((window, forgotten, mask), mut tally) = (header, Tally::default());
        let game = (window % 2 == 0).then_some(Octal::OFFICERS);
        let split = Split { mask, swapped: game.map(|_| 0) };
        tally.extend(game, &values);
        (Snapshot { game, window, kept: values.into(), forgotten, split }, tally)
    })
}

fn bytes((snapshot, tally): &(Snapshot<'_>, Tally)) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut bytes, snapshot, tally).unwrap();
    bytes
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(64)
    })]

    #[test]
    fn a_checkpoint_is_read_back_unless_a_byte_has_changed(run in runs(), at: Index, flip in 1..=u8::MAX) {
        let mut bytes = bytes(&run);
        prop_assert_eq!(read(&bytes), Some(run));
        *at.get_mut(&mut bytes) ^= flip;
        prop_assert_eq!(read(&bytes), None);
    }

    #[test]
    fn what_passes_behind_a_right_checksum_can_be_gone_on_with(
        run in runs(),
        changes in vec(any::<(Index, u8)>(), 1..4),
    ) {
        let mut body = bytes(&run);
        body.truncate(body.len() - 32);
        for (at, byte) in changes {
            *at.get_mut(&mut body) = byte;
        }
        body.extend(Sha256::digest(&body));
        if let Some((_, mut tally)) = read(&body) {
            tally.extend(None, &[u16::MAX]);
            prop_assert!(tally.is_sound() && tally.summary(None).contains("\t65535\t"));
        }
    }
}
