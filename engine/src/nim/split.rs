//! The sparse space: a bit mask that divides the values into rare and common.

/// A value is *common* if it has an odd number of the mask's bits, and *rare* otherwise.
///
/// Parity adds under XOR, so a common value is always a rare one plus a common one. That holds
/// for any mask: a good mask makes the solver faster, and a bad one cannot make it wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Split {
    /// The bits whose parity decides.
    pub mask: u16,
}

impl Split {
    /// The split with the fewest rare boards, where `histogram[v]` boards have the value v.
    ///
    /// ```
    /// use treblecross_engine::nim::Split;
    /// assert_eq!(Split::best(&[1, 40, 50, 2]).mask, 0b11);
    /// ```
    pub fn best(histogram: &[u64]) -> Self {
        // Entry m of the Walsh–Hadamard transform is rare minus common under the mask m.
        let mut excess: Vec<i64> = histogram.iter().map(|&count| count as i64).collect();
        excess.resize(excess.len().next_power_of_two(), 0);
        let mut half = 1;
        while half < excess.len() {
            for block in excess.chunks_exact_mut(2 * half) {
                let (low, high) = block.split_at_mut(half);
                for (a, b) in low.iter_mut().zip(high) {
                    (*a, *b) = (*a + *b, *a - *b);
                }
            }
            half *= 2;
        }
        let mask = (0..excess.len()).min_by_key(|&mask| excess[mask]);
        Self { mask: mask.unwrap_or(0) as u16 }
    }

    /// Whether `value` is on the rare side.
    pub fn is_rare(self, value: u16) -> bool {
        (value & self.mask).count_ones().is_multiple_of(2)
    }
}
