//! One square in the page.

use std::ops::Deref;

use js_sys::JsString;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

use super::cell::Cell;
use crate::game::{Square, SquareState};

// Turning a Rust string into JavaScript's costs more than the call that takes it. These are the
// calls made for every square on every move, with arguments that need no turning.
#[wasm_bindgen]
extern "C" {
    type Direct;

    #[wasm_bindgen(method, js_name = setAttribute)]
    fn set_text(this: &Direct, name: &JsString, value: &JsString);

    #[wasm_bindgen(method, js_name = setAttribute)]
    fn set_number(this: &Direct, name: &JsString, value: u16);

    #[wasm_bindgen(method, js_name = toggleAttribute)]
    fn set_flag(this: &Direct, name: &JsString, present: bool);
}

/// The strings that the squares of one picture share.
pub struct Words {
    pro: bool,
    label: JsString,
    after: JsString,
    winning: JsString,
    /// How an ordinary free square is described, by the value that it leaves.
    descriptions: Vec<Option<JsString>>,
}

impl Words {
    pub fn new(pro: bool) -> Self {
        Self {
            pro,
            label: "aria-label".into(),
            after: "data-after".into(),
            winning: "data-winning".into(),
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
    /// Whether its label tells of what was last painted.
    labelled: bool,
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
        element.set_text_content(Some(&number));
        Self { element, number: playable.then(|| number.into()), labelled: false }
    }

    /// Changes what differs between `before` and `cell`, but for the label.
    pub fn paint(&mut self, before: Option<&Cell>, cell: &Cell, words: &Words) {
        self.labelled = false;
        let (after, winning) = (cell.after, cell.winning);
        if before.is_none_or(|before| Cell { after, winning, ..*before } != *cell) {
            let old = before.map(look).unwrap_or_default();
            for (old, (name, value)) in old.iter().zip(&look(cell)) {
                if old.1 != *value {
                    set(self, name, value.as_deref());
                }
            }
            if let Some((_, value)) = cell.run {
                let style = self.element.unchecked_ref::<HtmlElement>().style();
                _ = style.set_property("--run", &format!("'{value}'"));
            }
        }
        if before.is_some_and(|before| before.winning) != winning {
            self.direct().set_flag(&words.winning, winning);
        }
        match (before.and_then(|before| before.after), after) {
            (old, new) if old == new => {}
            (_, Some(after)) => self.direct().set_number(&words.after, after.0),
            (_, None) => set(self, "data-after", None),
        }
    }

    /// Brings what a screen reader says of it up to date.
    pub fn label(&mut self, cell: &Cell, words: &mut Words) {
        if let (Some(number), false) = (&self.number, self.labelled) {
            let label = words.describe(number, cell);
            self.direct().set_text(&words.label, &label);
        }
        self.labelled = true;
    }

    fn direct(&self) -> &Direct {
        self.element.unchecked_ref()
    }
}

/// The attributes that the styles go by.
fn look(cell: &Cell) -> [(&'static str, Option<String>); 4] {
    [
        ("data-state", Some(["free", "blocked", "cross"][cell.state as usize].into())),
        ("data-owner", cell.owner.map(|owner| owner.code().into())),
        ("data-mark", cell.mark.map(|mark| ["last", "triple", "advised"][mark as usize].into())),
        ("data-run", cell.run.map(|(_, value)| value.to_string())),
    ]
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
