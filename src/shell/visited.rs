//! The pages that have been opened, each as the person left it.

use std::sync::Arc;

use leptos::prelude::*;

use crate::shared::model::address::Page;
use crate::shared::page::PageState;

#[derive(Clone, Copy)]
pub struct Visited {
    states: RwSignal<Vec<(Page, Arc<dyn PageState>)>>,
    /// How far each page was scrolled when the person left it.
    scrolled: StoredValue<Vec<(Page, f64)>>,
    /// The states belong to it, so that a game or a long run outlasts its view.
    owner: StoredValue<Owner>,
}

impl Default for Visited {
    fn default() -> Self {
        let (states, scrolled) = Default::default();
        Self { states, scrolled, owner: StoredValue::new(Owner::new()) }
    }
}

impl Visited {
    pub fn state(self, page: Page) -> Option<Arc<dyn PageState>> {
        self.states.read().iter().find(|(of, _)| *of == page).map(|(_, state)| state.clone())
    }

    /// Makes the state of `page`, and says whether it is the first.
    pub fn add(self, page: Page, start: impl FnOnce() -> Box<dyn PageState>) -> bool {
        let state = self.owner.get_value().with(|| untrack(start));
        let mut states = self.states.write();
        states.push((page, state.into()));
        states.len() == 1
    }

    /// Something new starts at its top, and what the person comes back to is as they left it.
    pub fn scroll(self, left: Option<Page>, page: Page, is_familiar: bool) {
        let mut scrolled = self.scrolled.write_value();
        if let Some(left) = left.filter(|&left| left != page) {
            scrolled.retain(|&(of, _)| of != left);
            scrolled.push((left, window().scroll_y().unwrap_or(0.0)));
        }
        match scrolled.iter().find(|(of, _)| *of == page) {
            _ if is_familiar && left.is_none_or(|left| left == page) => {}
            Some(&(_, y)) if is_familiar => {
                request_animation_frame(move || window().scroll_to_with_x_and_y(0.0, y));
            }
            _ => window().scroll_to_with_x_and_y(0.0, 0.0),
        }
    }
}
