use treblecross_engine::number::NumberError::*;
use treblecross_engine::number::{NumberError, read, read_big};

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
fn powers_are_read_as_books_print_them_and_whole_numbers_as_programs_do() {
    let forms: [(&[&str], u64); 6] = [
        (&["10¹⁸", " 10¹⁸ ", "10⁺¹⁸", "1×10¹⁸"], 10u64.pow(18)),
        (&["2*10^6", "2 * 10**6", "+2·10⁶", "0.2x10^7", "20 × 10^5"], 2_000_000),
        (&["5x10^6", "5X10^6", "5×10^6", "5 × 10⁶", "５＊１０＾６"], 5_000_000),
        (&["1.5×2^21", "1,5*2^21", "3*2²⁰"], 3 << 20),
        (&["13.0", "13,0", "013.0", "130×10⁻¹", "1.3×10¹"], 13),
        (&["1000.0", "1,000.0", "1.000,0", "1 000,0"], 1_000),
    ];
    for (texts, number) in forms {
        texts.iter().for_each(|text| assert_eq!(any(text), Ok(number), "{text}"));
    }
    let refusals = [
        ("0x10", Character('x')),
        ("2×3", Character('×')),
        ("2*3*10^6", Character('*')),
        ("10¹8", Character('8')),
        ("-2*10^6", Negative),
        ("1.25×10¹", NotWhole),
        ("10⁻¹", NotWhole),
        ("1*0^-1", NotWhole),
        ("13.00", Grouping),
        ("1.000.0", Grouping),
        (".0", Grouping),
        ("2^3*10^6", Tower),
        ("2*1e3^2", Tower),
        ("10^2³", Tower),
        ("×10^6", Incomplete),
        ("¹⁸", Incomplete),
        ("2×10⁹⁹⁹⁹⁹⁹⁹⁹⁹", OutOfRange),
    ];
    for (text, cause) in refusals {
        assert_eq!(any(text), Err(cause), "{text}");
    }
}

#[test]
fn a_refusal_is_an_error_that_names_its_cause() {
    let error: Box<dyn std::error::Error> = any("abc").unwrap_err().into();
    assert_eq!(error.to_string(), "“a” does not belong in a number");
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
