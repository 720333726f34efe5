//! The value of a position.

use std::{fmt, iter::Sum, ops::Add};

/// The size of the Nim heap that a position equals. Nimbers add by XOR.
///
/// ```
/// use treblecross_engine::nim::Nimber;
/// assert_eq!(Nimber(3) + Nimber(5), Nimber(6));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nimber(pub u16);

impl Nimber {
    /// The value of the positions that the mover loses.
    pub const ZERO: Self = Self(0);
}

impl Add for Nimber {
    type Output = Self;

    #[expect(clippy::suspicious_arithmetic_impl, reason = "the nim-sum is XOR")]
    fn add(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Sum for Nimber {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The minimum excludant: the least value that is not among `options`.
///
/// ```
/// use treblecross_engine::nim::{Nimber, mex};
/// assert_eq!(mex([0, 1, 3].map(Nimber)), Nimber(2));
/// ```
///
/// # Panics
/// If the options hold every value that a [`Nimber`] can.
pub fn mex(options: impl IntoIterator<Item = Nimber>) -> Nimber {
    let mut met = Vec::new();
    for Nimber(value) in options {
        let value = usize::from(value);
        if value >= met.len() {
            met.resize((value + 1).next_power_of_two(), false);
        }
        met[value] = true;
    }
    let least = met.iter().position(|&met| !met).unwrap_or(met.len());
    Nimber(u16::try_from(least).expect("a nim value outgrew 16 bits"))
}
