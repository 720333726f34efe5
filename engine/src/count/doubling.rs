//! Every digit of t(n), with as few big products as can be.
//!
//! The characteristic polynomial is (x² + 1)(x³ − x − 1), so 10·t(n) is a sequence u(n) with
//! u(n) = u(n−2) + u(n−3), plus a small term of period 4. The m-th powers of the cubic's roots
//! are the roots of y³ − P(m)·y² + P(−m)·y − 1, where P is the Perrin sequence. Hence
//!
//! ```text
//! u(e + 2m) = P(m)·u(e + m) − P(−m)·u(e) + u(e − m)        P(2m) = P(m)² − 2·P(−m)
//! ```
//!
//! and the same with m negated. Terms at −m have half the digits, and u(e) is small. So doubling
//! m takes two big products and two half-size ones, and the last doubling takes one.

use num_bigint::BigInt;

use super::decimal::{Base, Pieces, add};
use super::recurrence::counts;

/// P(m) and u(e + m), for an m of either sign.
struct Side {
    perrin: Pieces,
    u: Pieces,
}

struct Doubling {
    base: Base,
    /// u(e).
    centre: Pieces,
}

impl Doubling {
    fn doubled(&self, side: &Side, opposite: &Side) -> Side {
        let [mut perrin, u] = self.base.products(&side.perrin, [&side.perrin, &side.u]);
        add(&mut perrin, -2, &opposite.perrin);
        Side {
            perrin: self.base.carried(perrin),
            u: self.base.carried(self.completed(u, opposite)),
        }
    }

    /// u(e + 2m), from its big term P(m)·u(e + m).
    fn completed(&self, mut u: Pieces, opposite: &Side) -> Pieces {
        let [small] = self.base.products(&self.centre, [&opposite.perrin]);
        add(&mut u, -1, &small);
        add(&mut u, 1, &opposite.u);
        u
    }
}

/// t(n) in decimal. `progress` hears of the share of the work done.
///
/// ```
/// assert_eq!(treblecross_engine::count::games(100, |_| {}), "1743689586432");
/// ```
pub fn games(n: u32, mut progress: impl FnMut(f32)) -> String {
    let t: Vec<BigInt> = counts().take(7).map(BigInt::from).collect();
    // x² + 1 annihilates the periodic term, and 8 + 2x − 4x² is 10 / (x² + 1) modulo the cubic.
    let s = |i: usize| &t[i] + &t[i + 2];
    let u = [0, 1, 2].map(|i| s(i) * 8 + s(i + 1) * 2 - s(i + 2) * 4);
    let phase = n as usize % 4;
    let periodic = &t[phase] * 10 - walk(&u, phase as i64);

    // n = e + m·2^doublings, with e and m both near √n and so cheap to walk to.
    let doublings = (n.max(1).ilog2() / 2).max(1);
    let (e, m) = (i64::from(n % (1 << doublings)), i64::from(n >> doublings));
    let perrin = |m| walk(&[3, 0, 2].map(BigInt::from), m);
    let base = Base::for_bits(perrin(m).bits() << doublings);
    let pieces = |number| base.carried(vec![number]);
    let side = |m| Side { perrin: pieces(perrin(m)), u: pieces(walk(&u, e + m)) };
    let (mut forward, mut backward) = (side(m), side(-m));
    let step = Doubling { centre: pieces(walk(&u, e)), base };

    for left in (1..doublings).rev() {
        (forward, backward) =
            (step.doubled(&forward, &backward), step.doubled(&backward, &forward));
        // Each doubling takes as long as all before it, and the last about half of that.
        progress(1.3 / (1 << left) as f32);
    }
    let [big] = step.base.products(&forward.perrin, [&forward.u]);
    progress(0.9);
    let mut tenfold = step.completed(big, &backward);
    add(&mut tenfold, 1, &[periodic]);
    let mut text = step.base.text(tenfold);
    text.pop();
    text
}

/// Term `index`, which may be negative, of the cubic's sequence that begins with `first`.
fn walk(first: &[BigInt; 3], index: i64) -> BigInt {
    let [mut a, mut b, mut c] = first.clone();
    for _ in 0..index.abs() {
        (a, b, c) = if index > 0 {
            let next = a + &b;
            (b, c, next)
        } else {
            (c - &a, a, b)
        };
    }
    a
}
