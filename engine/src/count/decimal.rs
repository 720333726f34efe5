//! Long numbers as polynomials in a power of ten.
//!
//! Turning a million-digit number from binary into decimal costs more than computing it. A number
//! that is held as pieces of some hundred decimal digits never needs that: each piece is turned
//! by itself.

use num_bigint::BigInt;
use num_integer::Integer;

use super::convolution;

/// A number's pieces, the least significant first. They may have either sign.
pub type Pieces = Vec<BigInt>;

/// The base 10^`digits` of the pieces.
pub struct Base {
    digits: usize,
    base: BigInt,
}

impl Base {
    /// A base in which numbers of up to `bits` bits multiply quickly.
    pub fn for_bits(bits: u64) -> Self {
        // Transforms have a power of two of points, so aim a little below one.
        let pieces = (bits.isqrt() * 2 / 3).next_power_of_two().max(32) * 31 / 32;
        let digits = (bits * 30_103 / 100_000 / pieces).max(18) as usize;
        Self { digits, base: BigInt::from(10u8).pow(digits as u32) }
    }

    /// Carries, so that each piece is below the base in size.
    pub fn carried(&self, mut pieces: Pieces) -> Pieces {
        let mut carry = BigInt::ZERO;
        for piece in &mut pieces {
            (carry, *piece) = (carry + &*piece).div_rem(&self.base);
        }
        while carry != BigInt::ZERO {
            let (above, piece) = carry.div_rem(&self.base);
            pieces.push(piece);
            carry = above;
        }
        while pieces.len() > 1 && pieces.last() == Some(&BigInt::ZERO) {
            pieces.pop();
        }
        pieces
    }

    /// The product of `factor` and each of `others`, all carried, before its own carries.
    pub fn products<const N: usize>(&self, factor: &Pieces, others: [&Pieces; N]) -> [Pieces; N] {
        convolution::products(factor, others.map(Vec::as_slice), self.base.bits())
    }

    /// The digits of a positive number.
    pub fn text(&self, pieces: Pieces) -> String {
        let mut pieces = self.carried(pieces);
        for i in 1..pieces.len() {
            if pieces[i - 1] < BigInt::ZERO {
                pieces[i - 1] += &self.base;
                pieces[i] -= 1u8;
            }
        }
        let mut text = String::with_capacity(pieces.len() * self.digits);
        for piece in pieces.iter().rev().skip_while(|&piece| *piece == BigInt::ZERO) {
            let digits = piece.to_string();
            let zeros = if text.is_empty() { 0 } else { self.digits - digits.len() };
            text.extend(std::iter::repeat_n('0', zeros));
            text.push_str(&digits);
        }
        text
    }
}

/// Adds `factor` times `term` to `sum`, without carrying.
pub fn add(sum: &mut Pieces, factor: i8, term: &[BigInt]) {
    sum.resize(sum.len().max(term.len()), BigInt::ZERO);
    sum.iter_mut().zip(term).for_each(|(piece, term)| *piece += term * factor);
}
