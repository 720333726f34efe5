//! Seeded mutations of good input. `FUZZ_ROUNDS=100000000` makes a long run of it.

use fastrand::Rng;

use super::properties;

const PIECES: &str = "0 1 9 000 999 2000 4294967296 e E ^ ** - + . , _ ' X x × … — １ \u{feff} \u{a0} \u{10ffff} \n \r \" % %ff \
    [ ] ( ) { } | │ ─ – ; : \t \u{85} \u{c} \u{2028} \u{fe0f} ⬜ O None \
    & = ? # / n= from= moves= redo= rules=pro vs=easy you=2 nim=1 seed= lang=es start= upto= &amp; game= \
    day= level= number= sheet= mistake= m= step= column= board= at= fold= by=heaps embed=1";

fn fuzz(property: fn(&[u8]), samples: &[&[u8]]) {
    let pieces: Vec<&str> = PIECES.split(' ').chain([" "]).collect();
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(50_000, |rounds| rounds.parse().unwrap());
    for seed in 0..rounds {
        let mut rng = Rng::with_seed(seed);
        let mut bytes = rng.choice(samples).unwrap().to_vec();
        for _ in 0..rng.usize(1..6) {
            let at = rng.usize(..=bytes.len());
            let removed = at..bytes.len().min(at + rng.usize(..3));
            let added = match rng.u8(..8) {
                0 => vec![rng.u8(..)],
                1 => Vec::new(),
                2 => rng.choice(&pieces).unwrap().repeat(rng.usize(..50)).into(),
                _ => rng.choice(&pieces).unwrap().as_bytes().to_vec(),
            };
            bytes.splice(removed, added);
        }
        let outcome = std::panic::catch_unwind(|| property(&bytes));
        assert!(outcome.is_ok(), "seed {seed}: {:?}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn numbers() {
    fuzz(properties::numbers, &[b"", b"13", b"1,000,000", b"2.5e3", b"10**6", b"2^20"]);
}

const POSITIONS: [&[u8]; 14] = [
    b"",
    b"..X....X",
    b"2\r\n.....\r\n.X.X...X\r\n",
    b"\xff\xfe.\0X\0",
    b"2\r\n\x85..\r\n\x85X\x85.\r\n",
    b"[0, 0,\n 1, 0]\n0 0 1\n0;1;0;;",
    b"['', 'X', None]\n[, , X, ]\n[' ' 'X']",
    b"1 2 3\n-------\n| |X| |\n-------",
    "┌─┬─┐\n│ │X│\n└─┴─┘\n□☒⬜❌".as_bytes(),
    b"[ ][X][ ]\n(2X2)\n\"[3X]\"",
    b"12345\n1 2 X 4 5\n00100",
    b"5\n..X..\n3\n1X1\n0\n",
    b"7\n22\n40\n",
    b"Case 1: 4\nWINNING\n3\nLOSING\n\n",
];

#[test]
fn positions() {
    fuzz(properties::positions, &POSITIONS);
}

#[test]
fn judges() {
    fuzz(properties::judges, &POSITIONS);
}

#[test]
fn links() {
    let samples = include_str!("../../tests/samples/links.txt")
        .split_whitespace()
        .filter(|word| word.starts_with('#'));
    fuzz(properties::links, &samples.map(str::as_bytes).collect::<Vec<_>>());
}

#[test]
fn stored() {
    let (game, values) = (
        include_bytes!("../../tests/samples/game-1.txt"),
        include_bytes!("../../tests/samples/values-1.bin"),
    );
    fuzz(
        properties::stored,
        &[
            game,
            include_bytes!("../../tests/samples/game-2.txt"),
            values,
            b"1:es",
            b"1 1\n2 1\n3 1\n4 2",
        ],
    );
}
