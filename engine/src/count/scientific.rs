//! Decimal floating point with room for an exponent of 10^17.

use num_bigint::BigUint;

/// The number mantissa × 10^exponent.
#[derive(Clone, Debug)]
pub struct Scientific {
    pub mantissa: BigUint,
    pub exponent: i64,
}

impl Scientific {
    /// The product, rounded down to about `precision` digits.
    pub fn times(&self, other: &Self, precision: u32) -> Self {
        let mut mantissa = [&self.mantissa * &other.mantissa];
        let dropped = shorten(&mut mantissa, precision, Rounding::Down);
        let [mantissa] = mantissa;
        Self { mantissa, exponent: self.exponent + other.exponent + i64::from(dropped) }
    }

    /// The first `count` digits, and how many stand before the point. The number is at least 1.
    pub fn leading(&self, count: usize) -> (String, u64) {
        let mut text = self.mantissa.to_string();
        let digits = (text.len() as i64 + self.exponent) as u64;
        text.truncate(count);
        (text, digits)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rounding {
    Down,
    Up,
}

/// Drops the same number of digits from all `numbers`, so that the largest keeps about
/// `precision`, and returns that number.
pub fn shorten(numbers: &mut [BigUint], precision: u32, rounding: Rounding) -> u32 {
    let bits = numbers.iter().map(BigUint::bits).max().unwrap_or(0);
    let dropped = (bits as u32 * 3 / 10).saturating_sub(precision);
    if dropped > 0 {
        let unit = ten_to(dropped);
        for number in numbers {
            *number = &*number / &unit + u32::from(rounding == Rounding::Up);
        }
    }
    dropped
}

pub fn ten_to(power: u32) -> BigUint {
    BigUint::from(10u8).pow(power)
}
