//! Does the sequence repeat? The Guy–Smith criterion, in linear time.

use super::HEAP_OF_BOARD_0;

/// What a finite run of an octal game's values says about its period.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Periodicity {
    /// The values repeat for ever.
    Proved {
        /// The first index from which they do.
        start: usize,
        /// The least period.
        period: usize,
    },
    /// No period is proved.
    Open {
        /// Every pair with start + period below this is contradicted by the values. This sum is
        /// the least that is not.
        least_sum: usize,
        /// How many of the last values stand earlier too, in the same order.
        repeat: usize,
    },
}

impl Periodicity {
    /// Checks `heaps`, the values from heap 0 of a game whose moves remove at most `most_removed`.
    ///
    /// ```
    /// use treblecross_engine::nim::Periodicity;
    /// let take_one = [0, 1, 0, 1, 0, 1, 0, 1];
    /// assert_eq!(Periodicity::of_heaps(&take_one, 1), Periodicity::Proved { start: 0, period: 2 });
    /// ```
    pub fn of_heaps(heaps: &[u16], most_removed: usize) -> Self {
        Self::check(heaps, 0, most_removed)
    }

    /// Checks Treblecross's values from board 0. The start is a board size too.
    pub fn of_boards(values: &[u16]) -> Self {
        Self::check(values, HEAP_OF_BOARD_0, 3)
    }

    fn check(values: &[u16], first_heap: usize, most_removed: usize) -> Self {
        // If the last r values stand p places earlier too, period p holds from len − r − p. So
        // start + period is least, and the criterion nearest to being met, for the longest repeat.
        let (repeat, period) = longest_repeat(values);
        let least_sum = values.len() - repeat;
        let start = least_sum.saturating_sub(period);
        let needed = 2 * ((start + first_heap).max(1) + period) + most_removed;
        if repeat > 0 && values.len() + first_heap >= needed {
            Self::Proved { start, period }
        } else {
            Self::Open { least_sum, repeat }
        }
    }
}

/// The length of the longest suffix that also stands earlier, and the least distance at which it does.
///
/// This is Knuth–Morris–Pratt on the reversed sequence against itself. The table of borders is
/// kept only as far as a match has reached, which is a handful of entries when there is no period.
fn longest_repeat(values: &[u16]) -> (usize, usize) {
    let back = |i: usize| values[values.len() - 1 - i];
    let mut borders = vec![0];
    let (mut matched, mut best) = (0, (0, 0));
    for i in 1..values.len() {
        matched = advance(values, &borders, matched, back(i));
        if matched > best.0 {
            best = (matched, i + 1 - matched);
            borders.push(advance(values, &borders, borders[matched - 1], back(matched)));
        }
    }
    best
}

#[inline(always)]
fn advance(values: &[u16], borders: &[usize], mut matched: usize, next: u16) -> usize {
    loop {
        if values[values.len() - 1 - matched] == next {
            return matched + 1;
        }
        if matched == 0 {
            return 0;
        }
        matched = borders[matched - 1];
    }
}
