//! A position in miniature, for lists.

use std::fmt::Write;

use engine::game::{Position, Square};
use leptos::prelude::*;

use super::board::{describe, with_marks};

/// Past this many squares they are too small to tell apart, and a cross becomes a tick on a strip.
const MOST_DRAWN: usize = 48;

/// The whole row in one line, however long. It is at most as wide as its container.
#[component]
pub fn Thumbnail(position: Position, #[prop(optional)] winning: Vec<Square>) -> impl IntoView {
    let size = position.size();
    let crosses: Vec<Square> = position.squares().filter(|&s| position.has_cross(s)).collect();
    let width = 10 * size.min(MOST_DRAWN);
    let (mut grid, mut ink) = (format!("M0 0h{width}v12H0z"), String::new());
    if size <= MOST_DRAWN {
        for square in 1..size {
            _ = write!(grid, "M{} 0v12", 10 * square);
        }
        for square in &crosses {
            _ = write!(ink, "M{} 3l6 6m0-6l-6 6", 10 * square - 8);
        }
    } else {
        for square in &crosses {
            _ = write!(ink, "M{} 2v8", (2 * square - 1) * width / (2 * size));
        }
    }
    let mut stars = String::new();
    for square in &winning {
        let half = if size <= MOST_DRAWN { 3 } else { 2 };
        let middle = (2 * square - 1) * width / (2 * size);
        _ = write!(stars, "M{middle} 2l{half} 4l-{half} 4l-{half}-4z");
    }
    view! {
        <svg
            class="thumbnail"
            role="img"
            aria-label=move || with_marks(describe(size, &crosses), &winning, &[])
            viewBox=format!("-1 -1 {} 14", width + 2)
            width=(width + 2) * 3 / 2
        >
            <path d=grid />
            <path d=ink />
            <path class="winning" d=stars />
        </svg>
    }
}
