//! The chart of a column's final boards by their number of crosses.

use engine::count::{Lengths, shortest_game};

/// The axis has at least this many places, so that one or two bars are not slabs.
const LEAST_PLACES: u64 = 7;

/// The final boards with one number of crosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bar {
    pub crosses: u64,
    /// How many boards have it, in thousandths of the most. It is 0 only if none has.
    pub height: u32,
}

/// A bar for each place of the axis, and the mean.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub bars: Vec<Bar>,
    /// Where the mean lies, as a share of the axis.
    pub mean: f64,
}

impl Chart {
    pub fn of(n: u64, lengths: &Lengths) -> Self {
        let (shortest, count) = (shortest_game(n), lengths.boards.len() as u64);
        let places = count.max(LEAST_PLACES);
        let first = shortest.saturating_sub((places - count) / 2);

        // The first six digits of the largest number are enough to draw by.
        let dropped = lengths.boards.iter().map(String::len).max().unwrap_or(0).saturating_sub(6);
        let leading = |boards: &String| -> u32 {
            boards[..boards.len().saturating_sub(dropped)].parse().unwrap_or(0)
        };
        let largest = lengths.boards.iter().map(leading).max().unwrap_or(1);
        let bar = |crosses: u64| {
            let boards = crosses.checked_sub(shortest).and_then(|i| lengths.boards.get(i as usize));
            let height = boards.map_or(0, |boards| (1_000 * leading(boards) / largest).max(1));
            Bar { crosses, height }
        };
        let mean = lengths.mean_thousandths as f64 / 1e3;
        Self {
            bars: (first..first + places).map(bar).collect(),
            mean: (mean - first as f64 + 0.5) / places as f64,
        }
    }
}
