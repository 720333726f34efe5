//! What is pointed at, shared by a board and the parts that explain it.

use engine::game::Square;
use leptos::prelude::*;

use crate::shared::model::picture::Pointed;

/// Make one with `default`, and hand it to a board and to its explanation.
#[derive(Clone, Copy, Default)]
pub struct Pointing(RwSignal<Point>);

#[derive(Clone, Copy, Default, PartialEq)]
struct Point {
    at: Option<Pointed>,
    board_top: Option<i32>,
}

impl Pointing {
    pub fn at(self) -> Option<Pointed> {
        self.0.get().at
    }

    /// While a finger holds a square, how far down the window its board starts, in pixels.
    pub fn held_board_top(self) -> Option<i32> {
        self.0.get().board_top
    }

    pub fn point(self, at: Option<Pointed>) {
        self.change(Point { at, board_top: None });
    }

    pub(super) fn hold(self, square: Square, board_top: i32) {
        self.change(Point { at: Some(Pointed::Square(square)), board_top: Some(board_top) });
    }

    fn change(self, point: Point) {
        // A square that leaves the page reports its lost focus after the signal has gone.
        if self.0.try_get_untracked().is_some_and(|before| before != point) {
            self.0.set(point);
        }
    }
}
