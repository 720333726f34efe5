//! The part of a study that the plot shows.

use std::ops::Range;

use super::{Phase, Study};
use crate::pages::nim::model::{Heights, Viewport};

/// How many boards lie on each side of the one that is zoomed to.
const CLOSE_UP: usize = 50;

impl Study {
    pub fn viewport(&self) -> Viewport {
        let last = match self.sequence.done() {
            0 => self.sequence.upto(),
            done => done,
        };
        self.zoom.map_or(Viewport::whole(last), |zoom| zoom.within(last))
    }

    pub fn heights(&self) -> Heights {
        Heights::up_to(self.sequence.largest_up_to(self.viewport().right() as usize))
    }

    pub fn in_view(&self) -> Range<usize> {
        self.viewport().boards(self.sequence.done())
    }

    /// The shares of the plot's width and height at which the point of `board` is, if it is in view.
    pub fn place_of(&self, board: usize) -> Option<(f64, f64)> {
        let value = *self.sequence.values().get(board)?;
        Some((self.viewport().share_of(board)?, self.heights().share_of(value.into())))
    }

    pub fn set_viewport(&mut self, viewport: Viewport) {
        self.zoom = Some(viewport).filter(|viewport| !viewport.is_whole());
    }

    /// Multiplies the span by `factor`, about the first in view of `pointed`, the board that is
    /// looked up, and the middle.
    pub fn zoom_by(&mut self, factor: f64, pointed: Option<usize>) {
        let viewport = self.viewport();
        let mut anchors = pointed.into_iter().chain(self.marked());
        let about = anchors.find_map(|board| viewport.share_of(board)).unwrap_or(0.5);
        self.set_viewport(viewport.zoomed(factor, about));
    }

    /// Shows the board that is looked up among its neighbours.
    pub fn zoom_to_mark(&mut self) {
        if let Some(board) = self.marked() {
            let whole = Viewport::whole(self.sequence.upto());
            self.set_viewport(whole.between(board.saturating_sub(CLOSE_UP), board + CLOSE_UP));
        }
    }

    /// Of the boards just beside the share `x` of the plot's width, the nearest to the share `y` of
    /// its height.
    pub fn board_near(&self, x: f64, y: f64) -> Option<usize> {
        let (viewport, values) = (self.viewport(), self.sequence.values());
        let value = self.heights().value_at(y).round() as u16;
        let edge = |share: f64| (viewport.board_at(share) + 0.5) as usize;
        let near = edge(x - 0.002).max(1)..=edge(x + 0.002).min(self.sequence.done());
        near.min_by_key(|&board| values[board].abs_diff(value))
    }

    /// Whether a run keeps adding to the boards in view.
    pub fn is_view_growing(&self) -> bool {
        self.phase() == Phase::Running && self.viewport().right() > self.sequence.done() as f64
    }
}
