//! t(n), one term after another.

use num_bigint::BigUint;

/// The characteristic polynomial x⁵ − x² − x − 1, from the constant term up.
pub const CHARACTERISTIC: [i32; 6] = [-1, -1, -1, 0, 0, 1];

/// t(0), …, t(4): where the first cross may use up the board, and the recurrence does not apply.
pub(super) const FIRST_COUNTS: [u32; 5] = [1, 1, 2, 3, 3];

/// t(0), t(1), t(2), … without end.
///
/// ```
/// assert_eq!(treblecross_engine::count::counts().nth(13), Some(41u8.into()));
/// ```
pub fn counts() -> impl Iterator<Item = BigUint> {
    let mut window = FIRST_COUNTS.map(BigUint::from);
    std::iter::repeat_with(move || {
        let next = &window[0] + &window[1] + &window[2];
        window.rotate_left(1);
        std::mem::replace(&mut window[4], next)
    })
}
