//! How a study is looked at: the zoom, the mark and the fold.

use std::ops::Range;

use super::{Phase, Study};
use crate::pages::nim::model::fold::{self, Fold, NotAPeriod, Period, TwoReadings};
use crate::pages::nim::model::{Heights, NimLink, Typed, Viewport};

/// How many boards lie on each side of the one that is zoomed to.
const CLOSE_UP: usize = 50;

impl Study {
    /// The board that is looked up.
    pub fn marked(&self) -> Option<usize> {
        self.marked.filter(|&board| board <= self.limit() as u64).map(|board| board as usize)
    }

    /// The boards across the plot.
    pub fn viewport(&self) -> Viewport {
        let last = match self.sequence.done() {
            0 => self.sequence.upto(),
            done => done,
        };
        self.zoom.map_or(Viewport::whole(last), |zoom| zoom.within(last))
    }

    /// The values up the plot.
    pub fn heights(&self) -> Heights {
        Heights::up_to(self.sequence.largest_up_to(self.viewport().right() as usize))
    }

    /// The known boards that the plot shows.
    pub fn in_view(&self) -> Range<usize> {
        self.viewport().boards(self.sequence.done())
    }

    /// The shares of the plot's width and height at which the point of `board` is, if it is in view.
    pub fn place_of(&self, board: usize) -> Option<(f64, f64)> {
        let value = *self.sequence.values().get(board)?;
        Some((self.viewport().share_of(board)?, self.heights().share_of(value.into())))
    }

    /// Shows `viewport`.
    pub fn set_viewport(&mut self, viewport: Viewport) {
        self.zoom = Some(viewport).filter(|viewport| !viewport.is_whole());
    }

    /// Shows all the boards.
    pub fn show_all(&mut self) {
        self.zoom = None;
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

    /// The boards whose beat is to be found: those in view, unless a run keeps adding to them.
    pub fn settled_view(&self) -> Option<Range<usize>> {
        let growing =
            self.phase() == Phase::Running && self.viewport().right() > self.sequence.done() as f64;
        (!growing).then(|| self.in_view())
    }

    /// The person's choice of a period.
    pub fn fold(&self) -> Fold {
        self.fold
    }

    /// Chooses a period, which replaces what was typed.
    pub fn set_fold(&mut self, fold: Fold) {
        (self.fold, self.typed_period, self.two_readings) = (fold, None, None);
        self.chosen_period = fold.period(fold::folded(self.in_view()).len());
    }

    /// What the person has typed for a period, and not yet folded at.
    pub fn typed_period(&self) -> Option<&Typed<NotAPeriod>> {
        self.typed_period.as_ref()
    }

    /// Notes the text of the field for the period.
    pub fn type_period(&mut self, text: String) {
        self.typed_period = Some(Typed::new(text));
    }

    /// Folds at the period that was typed, if it is one, read as in English.
    pub fn submit_period(&mut self) {
        self.submit_period_with('.');
    }

    /// The same, in a language that has this `decimal` mark.
    pub fn submit_period_with(&mut self, decimal: char) {
        let Some(typed) = self.typed_period.as_mut() else { return };
        if let Some((period, other)) = typed.read(|text| Period::read(text, decimal)) {
            let text = typed.text.trim().to_owned();
            self.set_fold(Fold::at(period));
            self.two_readings = other.map(|other| TwoReadings { text, taken: period, other });
        }
    }

    /// The period that was typed last, if it could have meant another.
    pub fn two_readings(&self) -> Option<&TwoReadings> {
        self.two_readings.as_ref().filter(|_| self.typed_period.is_none())
    }

    /// The period that the person has chosen to fold at.
    pub fn chosen_period(&self) -> Option<Period> {
        self.chosen_period
    }

    /// Takes the zoom, the mark and the fold from `link`.
    pub(in crate::pages::nim::model) fn look_as(&mut self, link: &NimLink) {
        let whole = Viewport::whole(self.sequence.upto());
        let zoom = whole.between(link.from.unwrap_or(0), link.to.unwrap_or(usize::MAX));
        self.zoom = Some(zoom).filter(|zoom| !zoom.is_whole());
        self.marked = link.at.map(|board| board as u64);
        if link.fold != self.chosen_period() {
            self.set_fold(link.fold.map(Fold::at).unwrap_or_default());
        }
    }

    pub(in crate::pages::nim::model) fn mark(&mut self, board: usize) {
        self.marked = Some(board as u64);
        self.zoom = self.zoom.map(|zoom| zoom.within(self.sequence.upto()).showing(board));
    }
}
