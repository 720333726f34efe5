//! The arithmetic behind a typed number, in machine words or in numbers of any size.

use std::ops::{Div, Rem};

use num_bigint::BigUint;

use super::NumberError::{self, NotWhole, OutOfRange};

/// No field takes a longer number, so none much longer is ever built.
const MOST_BITS: u64 = 3_000;

/// `digits` × 10^`tens` × `base`^`exponent`. Both texts are plain digits.
pub struct Product {
    pub digits: String,
    pub tens: i64,
    pub base: String,
    pub exponent: i64,
}

/// Whole numbers up to some size. Most fields need only small ones, and no code for the others.
pub trait Whole: From<u8> + Clone + PartialEq + Div<Output = Self> + Rem<Output = Self> {
    /// `self` × `factor` + `digit`, unless that is too large.
    fn times_plus(&self, factor: &Self, digit: u8) -> Option<Self>;
}

impl Whole for u128 {
    fn times_plus(&self, factor: &Self, digit: u8) -> Option<Self> {
        self.checked_mul(*factor)?.checked_add(digit.into())
    }
}

impl Whole for BigUint {
    fn times_plus(&self, factor: &Self, digit: u8) -> Option<Self> {
        Some(self * factor + digit).filter(|number| number.bits() <= MOST_BITS)
    }
}

impl Product {
    pub fn value<T: Whole>(&self) -> Result<T, NumberError> {
        // Powers of ten cancel before anything is multiplied, so `1.000000e18` stays small.
        let digits = self.digits.trim_end_matches('0');
        let mut tens = self.tens + (self.digits.len() - digits.len()) as i64;
        let mut exponent = self.exponent;
        if self.base == "10" {
            (tens, exponent) = (tens + exponent, 0);
        }
        if !digits.is_empty() && tens < 0 && exponent == 0 {
            return Err(NotWhole);
        }
        let (zero, base) = (T::from(0), parse::<T>(&self.base).ok_or(OutOfRange)?);
        if digits.is_empty() && (base != zero || exponent >= 0) {
            return Ok(zero);
        }
        // The powers with the given sign, times `start`.
        let side = |start, sign: i64| {
            times_power(
                times_power(start, T::from(10), sign * tens)?,
                base.clone(),
                sign * exponent,
            )
        };
        let below = side(T::from(1), -1).filter(|below| *below != zero).ok_or(NotWhole)?;
        let above = parse(digits).and_then(|digits| side(digits, 1)).ok_or(OutOfRange)?;
        if above.clone() % below.clone() == zero { Ok(above / below) } else { Err(NotWhole) }
    }
}

fn parse<T: Whole>(digits: &str) -> Option<T> {
    digits
        .bytes()
        .try_fold(T::from(0), |number, digit| number.times_plus(&T::from(10), digit - b'0'))
}

/// `number` × `base`^`exponent`, or `number` if the exponent is negative.
fn times_power<T: Whole>(number: T, base: T, exponent: i64) -> Option<T> {
    // By then the product is too large, or the base is 0 or 1 and it changes no more.
    (0..exponent.min(MOST_BITS as i64 + 1))
        .try_fold(number, |number, _| number.times_plus(&base, 0))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::number::{NumberError, read, read_big};

    const TEXTS: &str = "[0-9]{1,6}([.,][0-9]{0,3}0{0,50})?(e-?[0-9]{1,3}|x10\\^-?[0-9]{1,2}|x[0-9]\\^-?[12]?[0-9])?\
                         |[0-9]{1,3}\\^[0-9]{1,3}|[0-9.,e^x +-]{0,5}|[0-9]{18,45}";

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::with_cases(5_000)
        })]

        #[test]
        fn small_and_large_arithmetic_agree(text in TEXTS) {
            let large = read_big(&text).and_then(|n| u64::try_from(n).or(Err(NumberError::OutOfRange)));
            prop_assert_eq!(read(&text, 0..=u64::MAX), large);
        }
    }
}
