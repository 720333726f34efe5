//! Binning millions of points (board, value) into the pixels of a plot.

use std::ops::Range;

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
            let mut set = Vec::new();
            insert(&mut set, block);
            self.blocks.push(set.into());
        }
    }

    /// Divides `boards` into `width` columns, and calls `visit` with a column and a value for each
    /// value that occurs in it: at least once, and more often where they crowd. Board 0 is left out.
    pub fn points(
        &self,
        values: &[u16],
        (left, right): (f64, f64),
        width: usize,
        mut visit: impl FnMut(usize, u16),
    ) {
        let edge = |x: usize| {
            let board = (left + (right - left) * x as f64 / width as f64).ceil();
            (board as usize).max(1).min(values.len())
        };
        for x in 0..width {
            let (from, to) = (edge(x), edge(x + 1));
            let sampled = to.min(from + SAMPLES);
            for &value in &values[from..sampled] {
                visit(x, value);
            }
            for (i, mut word) in self.values_in(values, sampled..to).into_iter().enumerate() {
                while word != 0 {
                    visit(x, (64 * i as u32 + word.trailing_zeros()) as u16);
                    word &= word - 1;
                }
            }
        }
    }

    /// The ink of each cell of a `width` × `height` grid, by rows from the top: 0 exactly where
    /// there is no point, and up to 255 where they crowd. Board 0 is left out.
    pub fn ink(&self, values: &[u16], window: Window, width: usize, height: usize) -> Vec<u8> {
        let mut ink = vec![0u8; width * height];
        self.points(values, window.boards, width, |x, value| {
            let level = (f64::from(value) / window.top * height as f64) as usize;
            if let Some(row) = height.checked_sub(level + 1) {
                ink[row * width + x] = ink[row * width + x].max(90).saturating_add(32);
            }
        });
        ink
    }

    fn values_in(&self, values: &[u16], boards: Range<usize>) -> Vec<u64> {
        let mut set = Vec::new();
        let (first, end) =
            (boards.start.div_ceil(BLOCK), (boards.end / BLOCK).min(self.blocks.len()));
        if first >= end {
            insert(&mut set, &values[boards]);
            return set;
        }
        insert(&mut set, &values[boards.start..first * BLOCK]);
        insert(&mut set, &values[end * BLOCK..boards.end]);
        for block in &self.blocks[first..end] {
            set.resize(set.len().max(block.len()), 0);
            for (word, more) in set.iter_mut().zip(block) {
                *word |= more;
            }
        }
        set
    }
}

fn insert(set: &mut Vec<u64>, values: &[u16]) {
    for &value in values {
        let word = usize::from(value) / 64;
        if word >= set.len() {
            set.resize(word + 1, 0);
        }
        set[word] |= 1 << (value % 64);
    }
}
