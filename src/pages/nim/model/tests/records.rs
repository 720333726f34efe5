//! Stored records, also those that are wrong behind a right checksum.

use fastrand::Rng;

use super::VALUES;
use crate::pages::nim::model::record::{self, LEN};

/// `body` and its FNV-1a hash.
fn sealed(body: &[u8]) -> Vec<u8> {
    let mut hash = 14_695_981_039_346_656_037_u64;
    for &byte in body {
        hash = (hash ^ u64::from(byte)).wrapping_mul(1_099_511_628_211);
    }
    [body, &hash.to_le_bytes()].concat()
}

#[test]
fn any_value_fits_and_a_length_out_of_range_is_refused() {
    let largest = u16::MAX;
    let round_trip = |values: &[u16]| record::read(None, 1, &record::write(None, 1, values));
    assert_eq!(round_trip(&[0, largest]), Some(vec![0, largest]));
    assert!(round_trip(&VALUES[1..=LEN]).is_some());
    assert_eq!(round_trip(&VALUES[1..=LEN + 1]), None);
}

#[test]
fn any_flipped_bit_is_noticed() {
    let bytes = record::write(None, 1, &VALUES[1..40]);
    for bit in 0..8 * bytes.len() {
        let mut flipped = bytes.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(
            (record::read(None, 1, &flipped), record::last_board(None, &flipped)),
            (None, None)
        );
    }
}

#[test]
fn a_partial_record_says_where_it_ends_if_it_starts_where_records_do() {
    assert_eq!(
        record::last_board(None, &record::write(None, 2 * LEN + 1, &[5, 6])),
        Some(2 * LEN + 2)
    );
    assert_eq!(record::last_board(None, &record::write(None, 2 * LEN, &[5, 6])), None);
    assert_eq!(record::last_board(None, &record::write(None, 1, &VALUES[1..=LEN])), None);
    assert_eq!(record::last_board(None, &record::write(None, LEN + 1, &[])), None);
    assert_eq!(record::last_board(None, &record::write(None, (1 << 25) + 1, &[5])), None);
}

#[test]
fn mutations_behind_a_right_checksum_are_judged_by_their_content() {
    let good = record::write(None, LEN + 1, &VALUES[LEN + 1..LEN + 9]);
    let (mut accepted, mut refused) = (0, 0);
    for seed in 0..20_000 {
        let mut rng = Rng::with_seed(seed);
        let mut body = good[..good.len() - 8].to_vec();
        for _ in 0..rng.usize(1..3) {
            let at = rng.usize(..=body.len());
            let added: Vec<u8> = (0..rng.usize(..3)).map(|_| rng.u8(..) >> rng.u8(..8)).collect();
            body.splice(at..body.len().min(at + rng.usize(..3)), added);
        }
        let is_sound = body.starts_with(&good[..8]) && body.len().is_multiple_of(2);
        let bytes = sealed(&body);
        match record::read(None, LEN + 1, &bytes) {
            Some(values) => {
                assert!(is_sound && record::write(None, LEN + 1, &values) == bytes, "seed {seed}");
                accepted += 1;
            }
            None => {
                assert!(!is_sound, "seed {seed}");
                refused += 1;
            }
        }
        _ = record::last_board(None, &bytes);
    }
    assert!(accepted > 2_000 && refused > 2_000);
}
