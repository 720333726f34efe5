//! Whole numbers as people type them: `1,000,000`, `1.000.000`, `1e6`, `10^6`.

use std::ops::RangeInclusive;

use num_bigint::BigUint;
use num_integer::Integer;

/// No field takes a longer number, so none much longer is ever built.
const MOST_BITS: u64 = 3_000;
const MOST_DIGITS: usize = 1_000;

const OPERATORS: [char; 4] = ['^', '*', 'e', 'E'];

/// Why a text is not a number that can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    /// There is no text.
    Empty,
    /// It has a minus sign.
    Negative,
    /// It has a fractional part.
    NotWhole,
    /// Its separators do not part groups of three digits.
    Grouping,
    /// It has this character, which no number has.
    Character(char),
    /// It has more than one power or exponent.
    Tower,
    /// A sign, power or exponent lacks its digits.
    Incomplete,
    /// It is beyond the range asked for.
    OutOfRange,
}
use NumberError::*;

/// Reads a number that must lie in `range`.
///
/// ```
/// use treblecross::number::{NumberError, read};
/// assert_eq!(read("2,5e3", 1..=10_000), Ok(2_500));
/// assert_eq!(read("1.5", 1..=10_000), Err(NumberError::NotWhole));
/// ```
pub fn read(text: &str, range: RangeInclusive<u64>) -> Result<u64, NumberError> {
    u64::try_from(read_big(text)?).ok().filter(|n| range.contains(n)).ok_or(OutOfRange)
}

/// Reads a number of up to 900 digits.
pub fn read_big(text: &str) -> Result<BigUint, NumberError> {
    Some(evaluate(text)?).filter(|number| number.bits() <= MOST_BITS).ok_or(OutOfRange)
}

fn evaluate(text: &str) -> Result<BigUint, NumberError> {
    let text: String = text.chars().filter_map(plain).collect();
    let text = text.trim();
    if text.is_empty() {
        return Err(Empty);
    }
    if let Some(stranger) = text.chars().find(|&c| !"0123456789+-.,_' ^*eE".contains(c)) {
        return Err(Character(stranger));
    }
    if text.starts_with('-') {
        return Err(Negative);
    }
    let text = text.strip_prefix('+').unwrap_or(text);
    let Some(at) = text.find(OPERATORS) else {
        return grouped(text);
    };
    let (base, rest) = (text[..at].trim(), &text[at..]);
    let raised = rest.strip_prefix("**").or(rest.strip_prefix('^'));
    let exponent = raised.or(rest.strip_prefix(['e', 'E'])).ok_or(Character('*'))?.trim();
    if exponent.contains(OPERATORS) {
        return Err(Tower);
    }
    let negative = exponent.starts_with('-');
    let exponent = grouped(exponent.strip_prefix(['+', '-']).unwrap_or(exponent))?;
    let exponent = u32::try_from(exponent).map_err(|_| OutOfRange)?;
    if raised.is_some() {
        return if negative { Err(NotWhole) } else { power(grouped(base)?, exponent) };
    }

    // Before an exponent, the mark is decimal.
    let (whole, fraction) = base.split_once(['.', ',']).unwrap_or((base, ""));
    let mantissa = digits(&[whole, fraction].concat())?;
    let places = u32::try_from(fraction.len()).map_err(|_| OutOfRange)?;
    let (up, down) =
        if negative { (0, exponent.saturating_add(places)) } else { (exponent, places) };
    let ten = || BigUint::from(10u8);
    let (value, rest) =
        (mantissa * power(ten(), up)?).div_rem(&power(ten(), down).or(Err(NotWhole))?);
    if rest == BigUint::ZERO { Ok(value) } else { Err(NotWhole) }
}

/// The ASCII character that `c` stands for, or none if it is invisible.
fn plain(c: char) -> Option<char> {
    Some(match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0)?,
        '−' | '–' => '-',
        '’' => '\'',
        c if c.is_whitespace() => ' ',
        c => c,
    })
}

/// Digits, perhaps in groups of three with one kind of separator.
fn grouped(text: &str) -> Result<BigUint, NumberError> {
    let text = text.trim();
    let Some(separator) = text.chars().find(|&c| ".,_' ".contains(c)) else {
        return digits(text);
    };
    let groups: Vec<&str> = text.split(separator).collect();
    let is_first = |group: &str| (1..=3).contains(&group.len()) && !group.starts_with('0');
    if is_first(groups[0]) && groups[1..].iter().all(|group| group.len() == 3) {
        digits(&groups.concat())
    } else if groups.len() == 2
        && ".,".contains(separator)
        && digits(groups[1]).is_ok_and(|n| n != BigUint::ZERO)
    {
        Err(NotWhole)
    } else {
        Err(Grouping)
    }
}

fn digits(text: &str) -> Result<BigUint, NumberError> {
    match text.chars().find(|c| !c.is_ascii_digit()) {
        Some(sign @ ('+' | '-')) => Err(Character(sign)),
        Some(_) => Err(Grouping),
        None if text.is_empty() => Err(Incomplete),
        None if text.trim_start_matches('0').len() > MOST_DIGITS => Err(OutOfRange),
        None => {
            Ok(text.bytes().fold(BigUint::ZERO, |n, digit| n * 10u32 + u32::from(digit - b'0')))
        }
    }
}

fn power(base: BigUint, exponent: u32) -> Result<BigUint, NumberError> {
    let least_bits = base.bits().saturating_sub(1) * u64::from(exponent);
    if least_bits > MOST_BITS { Err(OutOfRange) } else { Ok(base.pow(exponent)) }
}
