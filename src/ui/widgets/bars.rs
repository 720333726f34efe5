//! The outline of a bar chart.

use std::fmt::Write;

/// An SVG path with bar i from x = 10i to 10i + `width`, rising from y = 0 by its height.
pub fn bars(heights: &mut dyn Iterator<Item = i32>, width: usize) -> String {
    let mut path = String::new();
    for (i, height) in heights.enumerate().filter(|&(_, height)| height != 0) {
        _ = write!(path, "M{} 0V{}h{width}V0z", 10 * i, -height);
    }
    path
}
