//! Octal games, against a list of every move and against published periods.

use fastrand::Rng;
use treblecross_engine::nim::Periodicity;
use treblecross_engine::nim::octal::{BadCode, Octal};

fn heaps(code: &str, last: usize) -> Vec<u16> {
    let mut heaps = Vec::new();
    code.parse::<Octal>().unwrap().extend(&mut heaps, last).unwrap();
    heaps
}

fn by_every_move(digits: &[u8], last: usize) -> Vec<u16> {
    let mut h: Vec<u16> = Vec::new();
    for heap in 0..=last {
        let mut options = Vec::new();
        for (taken, digit) in digits.iter().enumerate().take(heap + 1) {
            for (a, b) in (0..=heap - taken).map(|a| (a, heap - taken - a)) {
                if digit >> (u8::from(a > 0) + u8::from(b > 0)) & 1 == 1 {
                    options.push(h[a] ^ h[b]);
                }
            }
        }
        h.push((0..).find(|value| !options.contains(value)).unwrap());
    }
    h
}

#[test]
fn any_code_agrees_with_listing_every_move_wherever_it_is_resumed() {
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let places = if seed % 10 == 0 { 30 } else { rng.usize(1..6) };
        let mut digits = vec![4 * rng.u8(..2)];
        digits.extend((0..places).map(|_| rng.u8(..8)));
        let mut code: String = digits.iter().map(u8::to_string).collect();
        code.insert(1, '.');
        let game: Octal = code.parse().unwrap();
        assert_eq!(game.to_string().parse(), Ok(game));

        let mut values = heaps(&code, rng.usize(..90));
        game.extend(&mut values, 120).unwrap();
        assert_eq!(values, by_every_move(&digits, 120), "{code}");
    }
}

/// From OEIS A002186, A002187, A071435 and A071452.
#[test]
fn published_periods_are_proved() {
    for (code, start, period) in [
        ("0.77", 71, 12),
        ("0.07", 53, 34),
        ("4.4", 72, 12),
        ("0.177", 497, 20),
        ("0.11377", 187, 32),
    ] {
        let most_removed = code.parse::<Octal>().unwrap().most_removed();
        let found = Periodicity::of_heaps(&heaps(code, 1_100), most_removed);
        assert_eq!(found, Periodicity::Proved { start, period }, "{code}");
    }
}

#[test]
fn codes_are_read_or_refused_with_their_cause() {
    for text in ["0.77", ".77", " 0,770 ", "·77"] {
        assert_eq!(text.parse(), Ok(Octal::KAYLES));
    }
    for (texts, code) in [
        (
            &["0·137", "0⋅137", "·137", "•137", "**0.137**", "Dawson's Chess", "DAWSONS  CHESS"][..],
            "0.137",
        ),
        (&["4", "4.", "4.0", "4·"], "4.0"),
        (&["dawson’s kayles", "dawsons-kayles"], "0.07"),
        (&["Treblecross"], "0.007"),
        (&["Guiles"], "0.15"),
        (&["S(2,5,7)", "s(2, 5, 7)", "S{2,5,7}"], "0.0300303"),
        (&["KAYLES"], "0.77"),
        (&[" officers "], "0.6"),
    ] {
        for text in texts {
            assert_eq!(text.parse::<Octal>().unwrap().to_string(), code, "{text}");
        }
    }
    for endless in ["0.333...", "0.333…", "0.(3)", "0.1(3", "·33 . . .", "0.3\u{305}", "0.30.."]
    {
        assert_eq!(endless.parse::<Octal>(), Err(BadCode::Endless), "{endless}");
    }
    let long = format!("0.{}", "7".repeat(31));
    for (text, cause) in [
        ("", BadCode::NoPoint),
        ("007", BadCode::LacksPoint(Octal::TREBLECROSS)),
        ("skittles", BadCode::NoPoint),
        ("nim", BadCode::Uncoded("Nim")),
        ("Lasker's Nim", BadCode::Uncoded("Lasker’s Nim")),
        ("Grundy's", BadCode::Uncoded("Grundy’s game")),
        ("S(2,31)", BadCode::BadSet),
        ("S()", BadCode::BadSet),
        ("0.", BadCode::NoPoint),
        ("1.7", BadCode::Lead),
        ("0.78", BadCode::NotOctal('8')),
        ("0.7.7", BadCode::NotOctal('.')),
        (&long, BadCode::TooLong),
    ] {
        assert_eq!(text.parse::<Octal>(), Err(cause), "{text}");
    }
}

#[test]
fn treblecross_is_0_007() {
    assert_eq!(heaps("0.007", 3_002)[2..], super::PLAIN[..=3_000]);
}
