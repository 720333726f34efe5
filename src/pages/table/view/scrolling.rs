//! Scrolling the table sideways, and knowing which columns are wholly in view.
//!
//! Part of a number would read as a smaller number, so the styles blank every other column.

use leptos::html::{Div, Tr};
use leptos::prelude::*;
use web_sys::Element;

use super::Table;
use super::cell::Shown;
use crate::pages::table::model::Sought;
use crate::platform::layout;
use crate::platform::time::Timer;
use crate::text;

/// This much of a column may be hidden, since it is padding.
const SLACK_PIXELS: f64 = 3.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// Where the table is scrolled to, and why.
#[derive(Clone, Copy, Default)]
pub struct Place {
    scroll_left: i32,
    sought: Sought,
    /// Whether the sought column is to stay in view, until the person scrolls away from it.
    is_following: bool,
    /// The widths of the frame and of the table, once they are on screen. A scroll that comes with
    /// new ones is the browser's doing.
    widths: Option<(i32, i32)>,
}

/// The nearest column on each side that is not wholly in view.
#[derive(Clone, Copy, Default, PartialEq)]
struct Edges {
    left: Option<u64>,
    right: Option<u64>,
}

#[derive(Clone, Copy)]
pub struct Scrolling {
    pub frame: NodeRef<Div>,
    pub headings: NodeRef<Tr>,
    columns: Memo<Vec<Shown>>,
    place: StoredValue<Place>,
    /// As last measured.
    edges: RwSignal<Edges>,
}

impl Scrolling {
    pub fn new(table: Table, columns: Memo<Vec<Shown>>) -> Self {
        let (frame, headings) = (NodeRef::new(), NodeRef::new());
        let scrolling =
            Self { frame, headings, columns, place: table.place, edges: RwSignal::default() };
        let (sought, width) = (table.select(|model| model.sought()), layout::width_of(frame));
        table.place.write_value().widths = None;
        Effect::new(move || {
            // All that changes where the columns lie. The next frame has them in place.
            _ = (columns.read(), width.get(), text::language());
            let sought = sought.get();
            Timer::next_frame(move || scrolling.settle(sought)).keep();
        });
        scrolling
    }

    /// The side at which column `n` is cut off or out of sight, for the styles.
    pub fn cut(self, n: u64) -> Option<&'static str> {
        self.edges.get().hides(n).map(|side| if side == Side::Left { "left" } else { "right" })
    }

    pub fn has_more(self, side: Side) -> bool {
        self.edges.get().at(side).is_some()
    }

    /// Takes note of where the table is scrolled to.
    pub fn moved(self) {
        // The last scroll event may come after the page was left.
        let Some(frame) = self.frame.try_get_untracked().flatten() else { return };
        let Some((from, to)) = self.window() else { return };

        let mut edges = Edges::default();
        for (n, left, right) in self.spans() {
            if left < from - SLACK_PIXELS {
                edges.left = Some(n);
            } else if right > to + SLACK_PIXELS {
                edges.right = Some(n);
                break;
            }
        }
        let mut place = self.place.write_value();
        if place.widths == Some(widths(&frame)) {
            place.scroll_left = frame.scroll_left();
            place.is_following = edges.hides(place.sought.n).is_none();
        }
        if edges != self.edges.get_untracked() {
            self.edges.set(edges);
        }
    }

    /// Brings in the next columns on `side`.
    pub fn turn(self, side: Side) {
        if let Some(n) = self.edges.get_untracked().at(side) {
            self.reveal(n, side);
        }
    }

    /// A browser does not scroll to a control that is partly in view.
    pub fn reveal_focus(self) {
        let cell = document().active_element().and_then(|it| it.closest("[data-cut]").ok()?);
        if let Some(cell) = cell {
            layout::bring_into_view(&cell);
        }
    }

    /// Follows a new request, and keeps its column in view while the numbers arrive.
    fn settle(self, sought: Sought) {
        let Some(frame) = self.frame.get_untracked() else { return };
        let before = self.place.get_value();
        if before.widths.is_none() {
            frame.set_scroll_left(before.scroll_left);
        }
        if sought != before.sought || before.is_following {
            self.reveal(sought.n, Side::Right);
        }
        self.place.set_value(Place { sought, widths: Some(widths(&frame)), ..before });
        self.moved();
    }

    /// Scrolls until column `n` is wholly in view, with as many as fit of those on its `side`.
    fn reveal(self, n: u64, side: Side) -> Option<()> {
        let (from, to) = self.window()?;
        let (_, left, right) = self.spans().find(|span| span.0 == n)?;
        if left < from - SLACK_PIXELS || right > to + SLACK_PIXELS {
            let leftmost = match side {
                Side::Left => self.spans().find(|span| right - span.1 <= to - from),
                Side::Right => None,
            };
            let start = leftmost.map_or(left, |span| span.1.min(left));
            self.frame.get_untracked()?.scroll_by_with_x_and_y(start - from, 0.0);
        }
        Some(())
    }

    /// From the row headings to the frame's right edge.
    fn window(self) -> Option<(f64, f64)> {
        let corner = self.headings.get_untracked()?.first_element_child()?;
        let frame = self.frame.get_untracked()?;
        Some((corner.get_bounding_client_rect().right(), frame.get_bounding_client_rect().right()))
    }

    /// Each column with its left and its right edge.
    fn spans(self) -> impl Iterator<Item = (u64, f64, f64)> {
        let corner = self.headings.get_untracked().and_then(|row| row.first_element_child());
        let headings = std::iter::successors(corner, Element::next_element_sibling).skip(1);
        self.columns.get_untracked().into_iter().zip(headings).map(|(shown, heading)| {
            let span = heading.get_bounding_client_rect();
            (shown.column.n, span.left(), span.right())
        })
    }
}

fn widths(frame: &Element) -> (i32, i32) {
    (frame.client_width(), frame.scroll_width())
}

impl Edges {
    fn at(self, side: Side) -> Option<u64> {
        match side {
            Side::Left => self.left,
            Side::Right => self.right,
        }
    }

    fn hides(self, n: u64) -> Option<Side> {
        if self.left.is_some_and(|left| n <= left) {
            Some(Side::Left)
        } else {
            self.right.filter(|&right| n >= right).map(|_| Side::Right)
        }
    }
}
