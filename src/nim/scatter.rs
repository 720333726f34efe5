//! Binning millions of points (board, value) into the pixels of a plot.

use super::VALUE_LIMIT;

/// How many boards share one set of values in the index.
const BLOCK: usize = 512;
/// How many boards of a column are counted for its shading.
const SAMPLES: usize = 256;

/// The part of the plane that is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    /// The boards at the left and the right edge.
    pub boards: (f64, f64),
    /// The value at the top edge. The bottom edge is 0.
    pub top: f64,
}

/// For each whole block of boards, the set of its values. With it a pixel column costs a few
/// words a block, and still no lone point is dropped.
#[derive(Clone, Debug, Default)]
pub struct Scatter {
    blocks: Vec<Box<[u64]>>,
}

impl Scatter {
    /// Indexes the blocks of `values` (by board, from 0) that are new since the last call.
    pub fn catch_up(&mut self, values: &[u16]) {
        for block in values.chunks_exact(BLOCK).skip(self.blocks.len()) {
            let mut set = [0; VALUE_LIMIT / 64];
            insert(&mut set, block);
            let used = set.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1);
            self.blocks.push(set[..used].into());
        }
    }

    /// The ink of each cell of a `width` × `height` grid, by rows from the top: 0 exactly where
    /// there is no point, and up to 255 where they crowd. Board 0 is left out.
    pub fn ink(&self, values: &[u16], window: Window, width: usize, height: usize) -> Vec<u8> {
        let mut ink = vec![0u8; width * height];
        let row_of = |value: usize| {
            let level = (value as f64 / window.top * height as f64) as usize;
            height.checked_sub(level + 1).map(|row| row * width)
        };
        let rows: Vec<_> = (0..VALUE_LIMIT).map(row_of).collect();
        let (left, right) = window.boards;
        let edge = |x: usize| {
            let board = (left + (right - left) * x as f64 / width as f64).ceil();
            (board as usize).max(1).min(values.len())
        };
        // Where points are few, each needs more ink to be seen.
        let base = if right - left < 8.0 * width as f64 { 190 } else { 90 };
        for x in 0..width {
            let (from, to) = (edge(x), edge(x + 1));
            for (i, mut word) in self.values_between(values, from, to).into_iter().enumerate() {
                while word != 0 {
                    if let Some(row) = rows[64 * i + word.trailing_zeros() as usize] {
                        ink[row + x] = base;
                    }
                    word &= word - 1;
                }
            }
            for &value in &values[from..to.min(from + SAMPLES)] {
                if let Some(row) = rows[usize::from(value)] {
                    ink[row + x] = ink[row + x].saturating_add(32);
                }
            }
        }
        ink
    }

    fn values_between(&self, values: &[u16], from: usize, to: usize) -> [u64; VALUE_LIMIT / 64] {
        let mut set = [0; _];
        let (first, end) = (from.div_ceil(BLOCK), (to / BLOCK).min(self.blocks.len()));
        if first >= end {
            insert(&mut set, &values[from..to]);
            return set;
        }
        insert(&mut set, &values[from..first * BLOCK]);
        insert(&mut set, &values[end * BLOCK..to]);
        for block in &self.blocks[first..end] {
            for i in 0..block.len() {
                set[i] |= block[i];
            }
        }
        set
    }
}

fn insert(set: &mut [u64; VALUE_LIMIT / 64], values: &[u16]) {
    for &value in values {
        set[usize::from(value) % VALUE_LIMIT / 64] |= 1 << (value % 64);
    }
}
