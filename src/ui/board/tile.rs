//! One square in the page.

use std::ops::Deref;

use js_sys::JsString;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Node};

use super::cell::Cell;
use crate::game::{Square, SquareState};
use crate::nim::Nimber;

// Turning a Rust string into JavaScript's costs more than the call that takes it. These are the
// calls made for every square on every move, with arguments that need no turning.
#[wasm_bindgen]
extern "C" {
    type Direct;

    #[wasm_bindgen(method, js_name = setAttribute)]
    fn set_text(this: &Direct, name: &JsString, value: &JsString);

    #[wasm_bindgen(method, js_name = setAttribute)]
    fn set_number(this: &Direct, name: &JsString, value: u16);

    #[wasm_bindgen(method, setter, js_name = nodeValue)]
    fn show_number(this: &Direct, value: u16);
}

/// The strings that the squares of one picture share.
pub struct Words {
    pro: bool,
    label: JsString,
    after: JsString,
    /// How an ordinary free square is described, by the value that it leaves.
    descriptions: Vec<Option<JsString>>,
}

impl Words {
    pub fn new(pro: bool) -> Self {
        Self {
            pro,
            label: "aria-label".into(),
            after: "data-after".into(),
            descriptions: Vec::new(),
        }
    }

    fn describe(&mut self, number: &JsString, cell: &Cell) -> JsString {
        let pro = self.pro;
        let fresh = || JsString::from(cell.describe(pro));
        if cell.state != SquareState::Free
            || cell.mark.is_some()
            || cell.run.is_some()
            || cell.winning
        {
            return number.concat(&fresh());
        }
        let index = cell.after.map_or(0, |after| usize::from(after.0) + 1);
        self.descriptions.resize(self.descriptions.len().max(index + 1), None);
        number.concat(self.descriptions[index].get_or_insert_with(fresh))
    }
}

pub struct Tile {
    element: Element,
    /// The number that its label starts with, if it can be played.
    number: Option<JsString>,
    /// The text of the overlay on it, while there is one.
    value: Option<Node>,
    /// The number that this text shows.
    written: Option<Nimber>,
}

impl Deref for Tile {
    type Target = Element;

    fn deref(&self) -> &Element {
        &self.element
    }
}

impl Tile {
    pub fn new(block: &Element, square: Square, playable: bool) -> Self {
        let (element, number) =
            (append(block, if playable { "button" } else { "span" }), square.to_string());
        set(&element, "data-square", Some(&number));
        set(&element, "tabindex", playable.then_some(if square == 1 { "0" } else { "-1" }));
        // The space keeps the number apart from a value, for whatever reads the text.
        element.set_text_content(Some(&format!("{number} ")));
        Self { element, number: playable.then(|| number.into()), value: None, written: None }
    }

    /// Changes what differs between `before` and `cell`, but for [`Self::write_value`].
    pub fn paint(&mut self, before: Option<&Cell>, cell: &Cell, words: &mut Words) {
        let look = |cell: &Cell| {
            (cell.state, cell.owner, cell.mark, cell.winning, cell.run.map(|run| run.1))
        };
        if before.map(look) != Some(look(cell)) {
            set(self, "data-state", Some(["free", "blocked", "cross"][cell.state as usize]));
            set(self, "data-owner", cell.owner.map(|owner| owner.code()));
            set(
                self,
                "data-mark",
                cell.mark.map(|mark| ["last", "triple", "advised"][mark as usize]),
            );
            set(self, "data-winning", cell.winning.then_some(""));
            set(self, "data-run", cell.run.map(|(_, value)| value.to_string()).as_deref());
        }
        if let Some(number) = &self.number {
            let label = words.describe(number, cell);
            self.element.unchecked_ref::<Direct>().set_text(&words.label, &label);
        }

        if cell.after.is_none() && self.value.take().is_some() {
            self.first_element_child().iter().for_each(Element::remove);
            set(self, "data-after", None);
        }
        if self.value.is_none() && (cell.after.is_some() || cell.winning) {
            // A move that wins at once leaves no value, and keeps the star.
            let holder = append(self, "span");
            holder.set_text_content(Some("★"));
            (self.value, self.written) = (holder.first_child(), None);
            self.write_value(cell);
        }
        if let Some(after) = cell.after {
            self.element.unchecked_ref::<Direct>().set_number(&words.after, after.0);
        }
    }

    /// Brings the visible number up to date, which is the dearest part of painting.
    pub fn write_value(&mut self, cell: &Cell) {
        if let (Some(text), Some(after)) = (&self.value, cell.after)
            && self.written.replace(after) != Some(after)
        {
            text.unchecked_ref::<Direct>().show_number(after.0);
        }
    }
}

pub fn append(parent: &Element, tag: &str) -> Element {
    let element = document().create_element(tag).expect("a plain tag");
    parent.append_child(&element).expect("a new element");
    element
}

pub fn set(element: &Element, name: &str, value: Option<&str>) {
    _ = match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}
