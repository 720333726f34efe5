//! Marking the laps that are scrolled well out of sight, whose values the styles then leave out.
//!
//! `content-visibility` alone lays out six times the squares that the board's box shows.

use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit};

use crate::shared::model::winding::Winding;

const MOST_LAPS_IN_SIGHT: usize = 6;
/// About a lap above and below the box is kept ready for scrolling.
const MARGIN: &str = "30% 0%";

/// Whether the board has so many laps that it scrolls in a box of its own.
pub fn scrolls(winding: Winding) -> bool {
    winding.size > MOST_LAPS_IN_SIGHT * winding.period()
}

/// Keeps `data-far` right on a board's laps, until it is dropped.
pub struct Sight {
    observer: IntersectionObserver,
    _listener: Closure<dyn Fn(Vec<IntersectionObserverEntry>)>,
}

impl Sight {
    pub fn watch(board: &Element) -> Option<Self> {
        let listener = Closure::<dyn Fn(_)>::new(|laps: Vec<IntersectionObserverEntry>| {
            for lap in laps {
                _ = lap.target().toggle_attribute_with_force("data-far", !lap.is_intersecting());
            }
        });
        let options = IntersectionObserverInit::new();
        options.set_root(Some(board));
        options.set_root_margin(MARGIN);
        let observer =
            IntersectionObserver::new_with_options(listener.as_ref().unchecked_ref(), &options)
                .ok()?;
        for lap in std::iter::successors(board.first_element_child(), Element::next_element_sibling)
        {
            observer.observe(&lap);
        }
        Some(Self { observer, _listener: listener })
    }
}

impl Drop for Sight {
    fn drop(&mut self) {
        self.observer.disconnect();
        // A report that is queued would still reach the listener.
        self.observer.take_records();
    }
}
