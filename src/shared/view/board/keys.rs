//! Moving about the board by keyboard.

use engine::game::Square;
use leptos::ev::KeyboardEvent;

use crate::shared::model::winding::{Direction, Winding};

/// How many squares Page Up and Page Down move.
const PAGE: usize = 140;

/// Where a key takes the focus. The arrows go as the eye does, whichever way a lap runs.
pub fn destination(event: &KeyboardEvent, from: Square, winding: Winding) -> Option<Square> {
    let step = |direction| winding.step(from, direction).unwrap_or(from);
    Some(match event.key().as_str() {
        _ if event.alt_key() || event.meta_key() => return None,
        "ArrowLeft" => step(Direction::Left),
        "ArrowRight" => step(Direction::Right),
        "ArrowUp" => step(Direction::Up),
        "ArrowDown" => step(Direction::Down),
        "PageUp" => from.saturating_sub(PAGE).max(1),
        "PageDown" => winding.size.min(from + PAGE),
        "Home" => 1,
        "End" => winding.size,
        _ => return None,
    })
}
