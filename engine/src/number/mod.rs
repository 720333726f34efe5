//! Whole numbers as people type them: `1,000,000`, `1.000.000`, `1e6`, `10^6`, `5×10⁶`.

mod product;

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use product::Product;

/// No field takes a longer number.
const MOST_DIGITS: usize = 1_000;

const OPERATORS: [char; 4] = ['^', '*', 'e', 'E'];
const TIMES: [char; 6] = ['*', 'x', 'X', '×', '·', '⋅'];
const DECIMAL_MARKS: [char; 2] = ['.', ','];

/// Why a text is not a number that can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NumberError {
    /// There is no text.
    #[error("there is no number")]
    Empty,
    /// It has a minus sign.
    #[error("the number is negative")]
    Negative,
    /// It has a fractional part.
    #[error("the number is not whole")]
    NotWhole,
    /// Its separators do not part groups of three digits.
    #[error("separators must part groups of three digits")]
    Grouping,
    /// It has this character, which no number has.
    #[error("“{0}” does not belong in a number")]
    Character(char),
    /// It has more than one power or exponent.
    #[error("the number has more than one exponent")]
    Tower,
    /// A sign, power or exponent lacks its digits.
    #[error("some digits are missing")]
    Incomplete,
    /// It is beyond the range asked for.
    #[error("the number is out of range")]
    OutOfRange,
}
use NumberError::*;

/// Reads a number that must lie in `range`.
///
/// ```
/// use treblecross_engine::number::{NumberError, read};
/// assert_eq!(read("2,5e3", 1..=10_000), Ok(2_500));
/// assert_eq!(read("2×10³", 1..=10_000), Ok(2_000));
/// assert_eq!(read("1.5", 1..=10_000), Err(NumberError::NotWhole));
/// ```
pub fn read(text: &str, range: RangeInclusive<u64>) -> Result<u64, NumberError> {
    u64::try_from(product(text)?.value::<u128>()?)
        .ok()
        .filter(|n| range.contains(n))
        .ok_or(OutOfRange)
}

/// Reads a number of up to 900 digits.
pub fn read_big(text: &str) -> Result<BigUint, NumberError> {
    product(text)?.value()
}

fn product(text: &str) -> Result<Product, NumberError> {
    let text = lower_superscripts(text.chars().filter_map(plain))?.replace("**", "^");
    let text = text.trim();
    if text.is_empty() {
        return Err(Empty);
    }
    // A sign for times is read only before a power: `2*3` and `0x10` are no numbers.
    let product = text.split_once(TIMES).filter(|(_, power)| power.contains('^'));
    let (first, second) = product.unwrap_or((text, ""));
    let is_foreign = |c: &char| !"0123456789+-.,_' ^*eE".contains(*c);
    if let Some(foreign) = first.chars().chain(second.chars()).find(is_foreign) {
        return Err(Character(foreign));
    }
    if first.starts_with('-') {
        return Err(Negative);
    }
    let first = first.strip_prefix('+').unwrap_or(first).trim();
    if product.is_some() && first.contains(OPERATORS) {
        return Err(Tower);
    }
    let last = if product.is_some() { second } else { first };
    let Some((base, exponent)) = last.split_once(OPERATORS) else {
        return scaled(&grouped(without_zero_decimal(last))?, "10".into(), 0);
    };
    let operator = &last[base.len()..][..1];
    if operator == "*" {
        return Err(Character('*'));
    }
    let exponent = read_exponent(exponent.trim())?;
    match operator {
        _ if product.is_some() => scaled(first, grouped(base)?, exponent),
        "^" if exponent < 0 => Err(NotWhole),
        "^" => scaled("1", grouped(base)?, exponent),
        _ => scaled(base.trim(), "10".into(), exponent),
    }
}

fn read_exponent(text: &str) -> Result<i64, NumberError> {
    if text.contains(OPERATORS) {
        return Err(Tower);
    }
    let size = grouped(text.strip_prefix(['+', '-']).unwrap_or(text))?;
    let size = i64::from(size.parse::<u32>().map_err(|_| OutOfRange)?);
    Ok(if text.starts_with('-') { -size } else { size })
}

/// `mantissa` × `base`^`exponent`. Before an exponent, the mark is decimal.
fn scaled(mantissa: &str, base: String, exponent: i64) -> Result<Product, NumberError> {
    let (whole, fraction) = mantissa.split_once(DECIMAL_MARKS).unwrap_or((mantissa, ""));
    let digits = digits(&[whole, fraction].concat())?;
    Ok(Product { digits, tens: -(fraction.len() as i64), base, exponent })
}

/// `13.0` is how programs print 13. With more zeros it may be a slip for `13.000`, and stays.
fn without_zero_decimal(text: &str) -> &str {
    let whole = |mark: char| {
        let whole = text.strip_suffix('0')?.strip_suffix(mark)?;
        (whole.ends_with(|c: char| c.is_ascii_digit()) && !whole.contains(mark)).then_some(whole)
    };
    DECIMAL_MARKS.into_iter().find_map(whole).unwrap_or(text)
}

/// Writes `10¹⁸` as `10^18`.
fn lower_superscripts(text: impl Iterator<Item = char>) -> Result<String, NumberError> {
    let (mut lowered, mut raised) = (String::new(), false);
    for c in text {
        match "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻".chars().zip("0123456789+-".chars()).find(|pair| pair.0 == c)
        {
            Some((_, low)) if raised => lowered.push(low),
            Some((_, low)) => {
                lowered.extend(['^', low]);
                raised = true;
            }
            None if raised && c.is_ascii_digit() => return Err(Character(c)),
            None => lowered.push(c),
        }
    }
    Ok(lowered)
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
fn grouped(text: &str) -> Result<String, NumberError> {
    let text = text.trim();
    let Some(separator) = text.chars().find(|&c| ".,_' ".contains(c)) else {
        return digits(text);
    };
    let groups: Vec<&str> = text.split(separator).collect();
    let is_first = |group: &str| (1..=3).contains(&group.len()) && !group.starts_with('0');
    if is_first(groups[0]) && groups[1..].iter().all(|group| group.len() == 3) {
        digits(&groups.concat())
    } else if groups.len() == 2
        && DECIMAL_MARKS.contains(&separator)
        && digits(groups[1]).is_ok_and(|digits| digits.contains(|digit| digit != '0'))
    {
        Err(NotWhole)
    } else {
        Err(Grouping)
    }
}

fn digits(text: &str) -> Result<String, NumberError> {
    match text.chars().find(|c| !c.is_ascii_digit()) {
        Some(sign @ ('+' | '-')) => Err(Character(sign)),
        Some(_) => Err(Grouping),
        None if text.is_empty() => Err(Incomplete),
        None if text.trim_start_matches('0').len() > MOST_DIGITS => Err(OutOfRange),
        None => Ok(text.into()),
    }
}
