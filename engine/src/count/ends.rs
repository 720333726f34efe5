//! The length and the ends of t(n) for any n, proven.
//!
//! t(n) is a combination of t(0), …, t(4) by the coefficients of xⁿ modulo the characteristic
//! polynomial. As x⁵ = x² + x + 1, those are found by sums and products of positive numbers
//! only. So rounding every step down gives a lower bound, and rounding up an upper bound; and
//! where the two agree, so does t(n).

use num_bigint::BigUint;

use super::Ends;
use super::recurrence::FIRST_COUNTS;
use super::scientific::{Rounding, Scientific, shorten, ten_to};

/// The ends of t(n), in time logarithmic in n.
///
/// ```
/// let ends = treblecross_engine::count::games_ends(1_000_000_000_000);
/// assert_eq!((ends.digits, ends.head.as_str()), (122_123_423_443, "108342233737"));
/// ```
pub fn games_ends(n: u64) -> Ends {
    let modulus = ten_to(Ends::KEPT as u32);
    let residue = power(n, |coefficients| {
        coefficients.iter_mut().for_each(|coefficient| *coefficient %= &modulus);
        0
    });
    let tail = (residue.mantissa % &modulus + &modulus).to_string();

    // Each squaring doubles the relative error, so 60 of them use up 19 of these digits.
    let mut precision = 48;
    loop {
        let bound = |rounding| {
            power(n, |coefficients| shorten(coefficients, precision, rounding)).leading(Ends::KEPT)
        };
        let (head, digits) = bound(Rounding::Down);
        if bound(Rounding::Up) == (head.clone(), digits) {
            return Ends { digits, tail: tail[tail.len() - head.len()..].into(), head };
        }
        precision *= 2;
    }
}

/// t(n) by squaring. After each step `trim` may change the coefficients, and returns how many
/// decimal places it dropped.
fn power(n: u64, trim: impl Fn(&mut [BigUint]) -> u32) -> Scientific {
    let (mut coefficients, mut exponent) = (vec![BigUint::from(1u8)], 0);
    for bit in (0..u64::BITS - n.leading_zeros()).rev() {
        let times_x = (n >> bit & 1) as usize;
        let mut square = vec![BigUint::ZERO; 10];
        for (i, a) in coefficients.iter().enumerate() {
            for (j, b) in coefficients.iter().enumerate() {
                square[i + j + times_x] += a * b;
            }
        }
        for degree in (5..10).rev() {
            let top = std::mem::take(&mut square[degree]);
            square[degree - 5..degree - 2].iter_mut().for_each(|lower| *lower += &top);
        }
        square.truncate(5);
        exponent = 2 * exponent + i64::from(trim(&mut square));
        coefficients = square;
    }
    let mantissa = coefficients.into_iter().zip(FIRST_COUNTS).map(|(c, t)| c * t).sum();
    Scientific { mantissa, exponent }
}
