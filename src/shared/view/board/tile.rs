//! One square in the page.

use engine::nim::Nimber;
use js_sys::JsString;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, Node};

use super::label;
use crate::shared::model::picture::{Cell, Face, Light, Mark};

// Turning a Rust string into JavaScript's costs more than the call that takes it. These are the
// calls made for every square on every move, with strings that are turned once.
#[wasm_bindgen]
extern "C" {
    type JsStringNode;

    #[wasm_bindgen(method, js_name = setAttribute)]
    fn set_attribute(this: &JsStringNode, name: &JsString, value: &JsString);

    #[wasm_bindgen(method, setter = data)]
    fn set_data(this: &JsStringNode, text: &JsString);
}

/// The strings that the squares of one picture share.
pub struct Strings {
    aria_label: JsString,
    data_after: JsString,
    /// An ordinary free square's text and the end of its label: with no value, then with 0, 1, 2…
    by_value: Vec<Option<(JsString, JsString)>>,
}

impl Strings {
    pub fn new() -> Self {
        let by_value = Vec::new();
        Self { aria_label: "aria-label".into(), data_after: "data-after".into(), by_value }
    }

    fn of(&mut self, cell: &Cell) -> (JsString, JsString) {
        let fresh = || (cell.text().unwrap_or_default().into(), label::of_cell(cell).into());
        match cell {
            Cell { face: Face::Free, mark: None, run: None, winning: false, after, .. } => {
                let index = after.map_or(0, |after| usize::from(after.0) + 1);
                self.by_value.resize(self.by_value.len().max(index + 1), None);
                self.by_value[index].get_or_insert_with(fresh).clone()
            }
            _ => fresh(),
        }
    }
}

/// The style sheet draws its number and its cross. Its only text is the value that it leaves.
pub struct Tile {
    pub element: HtmlElement,
    text: Node,
    /// The number that its label starts with, if it can be played.
    number: Option<JsString>,
    tag: Option<Nimber>,
    light: Option<Light>,
}

impl Tile {
    pub fn new(square: usize, playable: bool) -> Self {
        let (element, holder) = (create(if playable { "button" } else { "span" }), create("b"));
        let text = Node::from(document().create_text_node(""));
        _ = holder.append_child(&text);
        _ = element.append_child(&holder);
        // On the square itself, the number would be laid out again whenever any attribute changed.
        let (number, corner) = (square.to_string(), create("i"));
        _ = corner.set_attribute("data-number", &number);
        _ = element.append_child(&corner);
        let spoken = playable.then(|| number.as_str().into());
        let tile = Self { element, text, number: spoken, tag: None, light: None };
        tile.set("data-square", Some(&number));
        tile.set("tabindex", playable.then_some(if square == 1 { "0" } else { "-1" }));
        tile
    }

    /// Changes what differs between `before` and `cell`.
    pub fn paint(&self, before: Option<&Cell>, cell: &Cell, strings: &mut Strings) {
        if before == Some(cell) {
            return;
        }
        let old = before.map(attributes);
        for (i, (name, value)) in attributes(cell).into_iter().enumerate() {
            if old.is_none_or(|old| old[i].1 != value) {
                self.set(name, value);
            }
        }
        let (text, label) = strings.of(cell);
        let element: &JsStringNode = self.element.unchecked_ref();
        self.text.unchecked_ref::<JsStringNode>().set_data(&text);
        match cell.after {
            Some(_) => element.set_attribute(&strings.data_after, &text),
            None => self.set("data-after", None),
        }
        if let Some(number) = &self.number {
            element.set_attribute(&strings.aria_label, &number.concat(&label));
        }
    }

    /// Shows the value of its run, or stops.
    pub fn tag(&mut self, value: Option<Nimber>) {
        if std::mem::replace(&mut self.tag, value) != value {
            self.set("data-run", value.map(|value| value.to_string()).as_deref());
        }
    }

    /// Shows its part in a preview, or stops.
    pub fn light(&mut self, light: Option<Light>) {
        let attribute = |light| match light {
            Light::Cut => ("data-preview", "cut"),
            Light::Spoilt => ("data-preview", "spoilt"),
            Light::Removed => ("data-preview", "removed"),
            Light::Run => ("data-lit", "run"),
            Light::Reply => ("data-lit", "reply"),
        };
        if self.light != light {
            if let Some((name, _)) = std::mem::replace(&mut self.light, light).map(attribute) {
                self.set(name, None);
            }
            if let Some((name, value)) = light.map(attribute) {
                self.set(name, Some(value));
            }
        }
    }

    pub fn set(&self, name: &str, value: Option<&str>) {
        _ = match value {
            Some(value) => self.element.set_attribute(name, value),
            None => self.element.remove_attribute(name),
        };
    }
}

/// The attributes that the styles go by.
fn attributes(cell: &Cell) -> [(&'static str, Option<&'static str>); 4] {
    let state = match cell.face {
        Face::Free => "free",
        Face::Spoilt | Face::Removed => "blocked",
        Face::Cross => "cross",
    };
    let mark = cell.mark.map(|mark| match mark {
        Mark::Last(_) => "last",
        Mark::Triple => "triple",
        Mark::Advised => "advised",
        Mark::Region => "region",
    });
    [
        ("data-state", Some(state)),
        ("data-removed", (cell.face == Face::Removed).then_some("")),
        ("data-mark", mark),
        ("data-winning", cell.winning.then_some("")),
    ]
}

pub fn create(tag: &str) -> HtmlElement {
    document().create_element(tag).expect("a plain tag").unchecked_into()
}
