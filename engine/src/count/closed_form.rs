//! The formula without recursion: t(n) is a sum of five geometric sequences.

use num_bigint::BigUint;
use num_complex::Complex64;

use super::recurrence::{CHARACTERISTIC, FIRST_COUNTS};
use super::scientific::{Scientific, ten_to};

/// The decimal places to which the real root is found. Raising it to 10^18 uses up 18.
const PLACES: u32 = 60;

/// One geometric sequence, coefficient × rootⁿ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term {
    /// A root of the characteristic polynomial.
    pub root: Complex64,
    /// Its weight in t(n).
    pub coefficient: Complex64,
}

/// The characteristic polynomial, solved.
///
/// ```
/// let form = treblecross_engine::count::ClosedForm::find();
/// assert_eq!(form.factors, [vec![1, 0, 1], vec![-1, -1, 0, 1]]);
/// assert!((form.terms[0].root.re - 1.324_717_957_2).abs() < 1e-10);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct ClosedForm {
    /// The polynomial's factors over the integers, each from its constant term up.
    pub factors: Vec<Vec<i32>>,
    /// The five terms, the largest root first.
    pub terms: Vec<Term>,
}

/// The closed form at one n.
#[derive(Clone, Debug, PartialEq)]
pub struct Evaluation {
    /// The first 24 digits of the real root's term, cut, without a point.
    pub leading: String,
    /// How many digits that term has before its point.
    pub digits: u64,
    /// The sum of the other four terms.
    pub rest: f64,
}

impl ClosedForm {
    /// Finds the roots, the factors and the coefficients from the recurrence.
    pub fn find() -> Self {
        let mut roots = roots();
        roots.sort_by_key(|&root| std::cmp::Reverse(rank(root)));
        let term = |&root: &Complex64| {
            let coefficient = evaluate(&numerator(), root) / evaluate(&derivative(), root);
            Term { root, coefficient }
        };
        Self { factors: factors(&roots), terms: roots.iter().map(term).collect() }
    }

    /// The value at `n`.
    pub fn at(&self, n: u64) -> Evaluation {
        let (root, mut value) = real_term(self.terms[0].root.re);
        let mut power = root;
        for bit in 0..u64::BITS - n.leading_zeros() {
            if n >> bit & 1 == 1 {
                value = value.times(&power, PLACES);
            }
            power = power.times(&power, PLACES);
        }
        let (leading, digits) = value.leading(24);
        // Past 1,000 the small roots' terms are below 10^-60, and those of ±i have period 4.
        let n = if n > 1_000 { 1_000 + n % 4 } else { n } as u32;
        let rest =
            self.terms[1..].iter().map(|term| (term.coefficient * term.root.powu(n)).re).sum();
        Evaluation { leading, digits, rest }
    }
}

/// By modulus, then the upper of a conjugate pair first.
fn rank(root: Complex64) -> (i64, bool) {
    ((root.norm_sqr() * 1e6 + 0.5) as i64, root.im > 0.0)
}

/// All five at once, by the Durand–Kerner iteration.
fn roots() -> [Complex64; 5] {
    let mut roots = [0, 1, 2, 3, 4].map(|i| Complex64::new(0.4, 0.9).powu(i));
    for i in (0..5).cycle().take(500) {
        let others = (0..5).filter(|&j| j != i).map(|j| roots[i] - roots[j]);
        let step = evaluate(&CHARACTERISTIC, roots[i]) / others.product::<Complex64>();
        roots[i] -= step;
    }
    roots
}

/// A conjugate pair of roots with an integer quadratic, if there is one, and the quotient.
fn factors(roots: &[Complex64]) -> Vec<Vec<i32>> {
    let split = |root: &Complex64| {
        let quadratic = [root.norm_sqr(), -2.0 * root.re, 1.0].map(|c| c.round() as i32);
        let mut rest = CHARACTERISTIC;
        for top in (2..rest.len()).rev() {
            rest[top - 1] -= rest[top] * quadratic[1];
            rest[top - 2] -= rest[top] * quadratic[0];
        }
        (rest[..2] == [0, 0]).then(|| vec![quadratic.to_vec(), rest[2..].to_vec()])
    };
    roots.iter().find_map(split).unwrap_or_else(|| vec![CHARACTERISTIC.to_vec()])
}

/// N such that the sum of t(n) / x^(n+1) is N(x) / p(x). A root's coefficient is N / p′ there.
fn numerator() -> [i32; 5] {
    let products = |i: usize| {
        CHARACTERISTIC[i + 1..].iter().zip(FIRST_COUNTS).map(|(p, t)| p * t as i32).sum()
    };
    std::array::from_fn(products)
}

fn derivative() -> [i32; 5] {
    std::array::from_fn(|i| (i as i32 + 1) * CHARACTERISTIC[i + 1])
}

fn evaluate(polynomial: &[i32], x: Complex64) -> Complex64 {
    polynomial.iter().rev().fold(Complex64::ZERO, |sum, &c| sum * x + f64::from(c))
}

/// The real root and its coefficient to [`PLACES`] places, by Newton's method in fixed point.
fn real_term(guess: f64) -> (Scientific, Scientific) {
    let one = ten_to(PLACES);
    // The guess is above the root and Newton stays there, so the polynomials are never negative.
    let evaluate = |polynomial: &[i32], x: &BigUint| {
        let part = |sign: i32| {
            let horner = |sum: BigUint, c: &i32| sum * x / &one + &one * (c * sign).max(0) as u32;
            polynomial.iter().rev().fold(BigUint::ZERO, horner)
        };
        let (plus, minus) = (part(1), part(-1));
        if plus > minus { plus - minus } else { BigUint::ZERO }
    };
    let mut root = ten_to(PLACES - 6) * ((guess * 1e6) as u32 + 1);
    for _ in 0..5 {
        root -= evaluate(&CHARACTERISTIC, &root) * &one / evaluate(&derivative(), &root);
    }
    let coefficient = evaluate(&numerator(), &root) * &one / evaluate(&derivative(), &root);
    let fixed = |mantissa| Scientific { mantissa, exponent: -i64::from(PLACES) };
    (fixed(root), fixed(coefficient))
}
