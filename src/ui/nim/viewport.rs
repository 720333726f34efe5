//! Which boards the plot shows.

/// The fewest boards across the plot.
const NARROWEST: f64 = 20.0;

/// A stretch of the boards from 0 to `limit`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub left: f64,
    pub span: f64,
    limit: f64,
}

impl Viewport {
    pub fn whole(upto: usize) -> Self {
        let limit = NARROWEST.max(upto as f64 + 1.0);
        Self { left: 0.0, span: limit, limit }
    }

    /// The board at a share of the width.
    pub fn board_at(self, share: f64) -> f64 {
        self.left + share * self.span
    }

    /// The share of the width at which `board` is.
    pub fn share_of(self, board: usize) -> f64 {
        (board as f64 - self.left) / self.span
    }

    /// Moved right by a share of the width.
    pub fn panned(self, share: f64) -> Self {
        Self { left: self.board_at(share).min(self.limit - self.span).max(0.0), ..self }
    }

    /// With the span times `factor`, and the board at the share `about` where it was.
    pub fn zoomed(self, factor: f64, about: f64) -> Self {
        let span = (self.span * factor).max(NARROWEST).min(self.limit);
        Self { left: self.board_at(about) - about * span, span, ..self }.panned(0.0)
    }
}

/// At most `most` round numbers from `from` up to `to`, evenly spaced.
pub fn ticks(from: f64, to: f64, most: usize) -> impl Iterator<Item = usize> {
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    let step = steps.find(|&step| (step * most) as f64 >= to - from).unwrap_or(1);
    ((from.ceil() as usize).next_multiple_of(step)..to.ceil() as usize).step_by(step)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zooming_keeps_its_point_and_stays_within_the_boards() {
        let view = Viewport::whole(999).zoomed(0.1, 0.25);
        assert_eq!((view.board_at(0.25), view.span), (250.0, 100.0));
        assert_eq!(view.panned(50.0).left, 900.0);
        assert_eq!(view.zoomed(1e9, 0.9), Viewport::whole(999));
        assert_eq!(ticks(225.0, 325.0, 5).collect::<Vec<_>>(), [240, 260, 280, 300, 320]);
    }
}
