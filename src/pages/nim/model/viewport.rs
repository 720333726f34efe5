//! Which part of the plane the plot shows, and the numbers on its axes.

use std::ops::Range;

/// The fewest boards across the plot.
const NARROWEST: f64 = 20.0;

/// A stretch of the boards from 0 to a limit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The board at the left edge.
    pub left: f64,
    /// How many boards lie across.
    pub span: f64,
    limit: f64,
}

impl Viewport {
    /// All the boards up to `last`.
    pub fn whole(last: usize) -> Self {
        let limit = NARROWEST.max(last as f64 + 1.0);
        Self { left: 0.0, span: limit, limit }
    }

    /// The boards from `from` to `to`, as far as they lie within the limit.
    pub fn between(self, from: usize, to: usize) -> Self {
        let span = ((to as f64).min(self.limit) - from as f64).max(NARROWEST);
        Self { left: from as f64, span, ..self }.panned(0.0)
    }

    /// The same stretch, which moves within the boards up to `last` from now on.
    pub fn within(self, last: usize) -> Self {
        Self { limit: Self::whole(last).limit, ..self }
    }

    pub fn right(self) -> f64 {
        self.left + self.span
    }

    pub fn is_whole(self) -> bool {
        self.left == 0.0 && self.span >= self.limit
    }

    /// Those of the boards from 1 to `last` that it shows.
    pub fn boards(self, last: usize) -> Range<usize> {
        let edge = |board: f64| (board.ceil() as usize).clamp(1, last + 1);
        edge(self.left)..edge(self.right())
    }

    /// The board at a share of the width.
    pub fn board_at(self, share: f64) -> f64 {
        self.left + share * self.span
    }

    /// The share of the width at which `board` is, if it is in view.
    pub fn share_of(self, board: usize) -> Option<f64> {
        Some((board as f64 - self.left) / self.span).filter(|share| (0.0..1.0).contains(share))
    }

    /// Moved right by a share of the width.
    pub fn panned(self, share: f64) -> Self {
        Self { left: self.board_at(share).min(self.limit - self.span).max(0.0), ..self }
    }

    /// With the span times `factor`, and the board at the share `about` where it was.
    pub fn zoomed(self, factor: f64, about: f64) -> Self {
        let span = (self.span * factor).clamp(NARROWEST, self.limit);
        Self { left: self.board_at(about) - about * span, span, ..self }.panned(0.0)
    }

    /// With `board` in the middle, unless it is in view already.
    pub fn showing(self, board: usize) -> Self {
        match self.share_of(board) {
            Some(_) => self,
            None => Self { left: board as f64 - self.span / 2.0, ..self }.panned(0.0),
        }
    }
}

/// The values from the bottom of a plot to its top, with a margin round the points at both ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heights {
    bottom: f64,
    /// The value at the top edge.
    pub top: f64,
}

impl Heights {
    /// Room for the values from 0 to `largest`.
    pub fn up_to(largest: u16) -> Self {
        let top = f64::from(largest.max(1)) * 1.06;
        Self { bottom: -0.03 * top, top }
    }

    /// The share of the height at which `value` is.
    pub fn share_of(self, value: f64) -> f64 {
        (value - self.bottom) / (self.top - self.bottom)
    }

    /// The value at a share of the height.
    pub fn value_at(self, share: f64) -> f64 {
        self.bottom + share * (self.top - self.bottom)
    }
}

/// Round numbers from `from` to `to`, evenly spaced, for an axis that has room for `most` gaps
/// between them. They are at least two, if two whole numbers lie there.
pub fn ticks(from: f64, to: f64, most: f64) -> Vec<usize> {
    let multiples =
        |step| ((from.ceil() as usize).next_multiple_of(step)..to as usize + 1).step_by(step);
    let steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    let mut ends = Vec::new();
    for step in steps {
        let mut ticks = multiples(step);
        let (Some(first), Some(last)) = (ticks.next(), ticks.next_back()) else { continue };
        if step as f64 * most >= to - from {
            return multiples(step).collect();
        }
        ends = vec![first, last];
    }
    // No step is both wide enough and met twice, so the widest that is met twice is thinned out.
    ends
}
