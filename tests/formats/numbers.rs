use treblecross::number::NumberError::*;
use treblecross::number::{NumberError, read, read_big};

fn any(text: &str) -> Result<u64, NumberError> {
    read(text, 0..=u64::MAX)
}

#[test]
fn numbers_are_read_as_people_type_them() {
    let million = [
        "1000000",
        "1,000,000",
        "1.000.000",
        "1 000 000",
        "1\u{a0}000\u{a0}000",
        "1\u{2009}000\u{202f}000",
        "1_000_000",
        "1'000'000",
        "1’000’000",
        "1e6",
        "1E6",
        "1e+6",
        "10^6",
        "10**6",
        "10 ^ 6",
        "1.000e6",
        "１０＾６",
    ];
    let forms: [(&[&str], u64); 7] = [
        (&["13", " 13 ", "+13", "013", "１３", "\u{feff}13\r\n", "130e-1"], 13),
        (&million, 1_000_000),
        (&["1.000", "1,000"], 1_000),
        (&["2^20"], 1 << 20),
        (&["2.5e3", "2,5e3", ".25e4"], 2_500),
        (&["0", "0e5", "0^7"], 0),
        (&["1^999999999", "7^0"], 1),
    ];
    for (texts, number) in forms {
        texts.iter().for_each(|text| assert_eq!(any(text), Ok(number), "{text}"));
    }
    assert_eq!(read_big("10^200").unwrap().to_string().len(), 201);
}

#[test]
fn each_refusal_has_its_cause() {
    let causes: [(&[&str], NumberError); 9] = [
        (&["", " \t"], Empty),
        (&["-3", "−3"], Negative),
        (&["1.5", "0.007", "1.25e1", "1e-3", "2^-1", "1.5^2"], NotWhole),
        (&["1,00", "1,000.000", "12 34", "1,,000", "1000,000", "1.000.000e1", ",000"], Grouping),
        (&["abc"], Character('a')),
        (&["2*3"], Character('*')),
        (&["9^9^9", "1e2e3", "2**3**4"], Tower),
        (&["+", "1e", "^2", "e"], Incomplete),
        (
            &[
                "1e999999999",
                "9^999999999",
                "1e99999999999999999999",
                "18446744073709551616",
                "3^2900",
            ],
            OutOfRange,
        ),
    ];
    for (texts, cause) in causes {
        texts.iter().for_each(|text| assert_eq!(any(text), Err(cause), "{text}"));
    }
    assert_eq!(any(&"9".repeat(1 << 20)), Err(OutOfRange));
    assert_eq!(
        (read("0", 1..=5), read("5", 1..=5), read("6", 1..=5)),
        (Err(OutOfRange), Ok(5), Err(OutOfRange))
    );
}
