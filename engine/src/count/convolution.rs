//! Products of polynomials with big coefficients, by Schönhage and Strassen's transform.
//!
//! Modulo 2^r + 1 the number 2 is a root of unity of order 2r, so a Fourier transform there takes
//! only shifts and sums, and is exact. It turns a product of two polynomials of k terms into
//! about 2k products of coefficients, in place of k².

use num_bigint::{BigInt, BigUint};

/// With a factor this short, multiplying term by term is quicker.
const FEW_TERMS: usize = 4;

/// The product of `factor` and each of `others`. No coefficient has more than `bits` bits.
pub fn products<const N: usize>(
    factor: &[BigInt],
    others: [&[BigInt]; N],
    bits: u64,
) -> [Vec<BigInt>; N] {
    if factor.len() <= FEW_TERMS {
        return others.map(|other| term_by_term(factor, other));
    }
    let terms = |other: &[BigInt]| factor.len() + other.len() - 1;
    let ring =
        Ring::new(others.map(terms).into_iter().max().unwrap_or(1).next_power_of_two(), bits);
    let spectrum = ring.spectrum(factor);
    others.map(|other| {
        let mut points =
            if std::ptr::eq(other, factor) { spectrum.clone() } else { ring.spectrum(other) };
        for (point, by) in points.iter_mut().zip(&spectrum) {
            *point = ring.shifted(&*point * by, 0);
        }
        ring.backward(&mut points);
        points.into_iter().take(terms(other)).map(|point| ring.coefficient(point)).collect()
    })
}

fn term_by_term(a: &[BigInt], b: &[BigInt]) -> Vec<BigInt> {
    let mut product = vec![BigInt::ZERO; a.len() + b.len()];
    for (i, x) in a.iter().enumerate() {
        for (j, y) in b.iter().enumerate() {
            product[i + j] += x * y;
        }
    }
    product
}

/// The integers modulo 2^r + 1, for transforms of `len` points. Elements are signed, and are kept
/// only roughly reduced.
struct Ring {
    len: usize,
    r: usize,
    mask: BigUint,
}

impl Ring {
    fn new(len: usize, bits: u64) -> Self {
        // Room for a sum of `len` products and its sign; and 2r / len must be whole.
        let r = (2 * bits as usize + len.ilog2() as usize + 2).next_multiple_of(len / 2);
        Self { len, r, mask: (BigUint::from(1u8) << r) - 1u8 }
    }

    /// x · 2^shift, for a shift of at most r. What passes 2^r comes back negated.
    fn shifted(&self, x: BigInt, shift: usize) -> BigInt {
        let (sign, magnitude) = x.into_parts();
        let high = &magnitude >> (self.r - shift);
        let low = (magnitude << shift) & &self.mask;
        BigInt::from_biguint(sign, low) - BigInt::from_biguint(sign, high)
    }

    fn spectrum(&self, coefficients: &[BigInt]) -> Vec<BigInt> {
        let mut points = coefficients.to_vec();
        points.resize(self.len, BigInt::ZERO);
        self.forward(&mut points);
        points
    }

    /// The transform, with its points in bit-reversed order.
    fn forward(&self, points: &mut [BigInt]) {
        let half = points.len() / 2;
        if half == 0 {
            return;
        }
        let (low, high) = points.split_at_mut(half);
        for (i, (a, b)) in low.iter_mut().zip(&mut *high).enumerate() {
            let difference = &*a - &*b;
            *a += &*b;
            *b = if i == 0 { difference } else { self.shifted(difference, i * (self.r / half)) };
        }
        self.forward(low);
        self.forward(high);
    }

    /// Undoes [`Self::forward`], but for a factor of `len`.
    fn backward(&self, points: &mut [BigInt]) {
        let half = points.len() / 2;
        if half == 0 {
            return;
        }
        let (low, high) = points.split_at_mut(half);
        self.backward(low);
        self.backward(high);
        for (i, (a, b)) in low.iter_mut().zip(high).enumerate() {
            // 2^−s is −2^(r − s).
            let turned = std::mem::take(b);
            let turned =
                if i == 0 { turned } else { -self.shifted(turned, self.r - i * (self.r / half)) };
            *b = &*a - &turned;
            *a += turned;
        }
    }

    /// The integer nearest to 0 that `point / len` stands for.
    fn coefficient(&self, point: BigInt) -> BigInt {
        let mut x = -self.shifted(point, self.r - self.len.ilog2() as usize);
        while x.bits() > self.r as u64 {
            x = self.shifted(x, 0);
        }
        if x.bits() == self.r as u64 {
            x -= BigInt::from_biguint(x.sign(), &self.mask + 2u8);
        }
        x
    }
}
