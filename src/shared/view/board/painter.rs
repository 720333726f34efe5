//! Keeping the squares in the page equal to a picture.
//!
//! One move can change the value on each of 2,000 squares. Comparing cells and touching only what
//! differs does that within a frame or two, where a view for each square does not.

use leptos::prelude::{document, request_animation_frame};
use web_sys::HtmlElement;

use super::sight::{self, Sight};
use super::tile::{Strings, Tile, create};
use crate::platform::{focus, layout};
use crate::shared::model::picture::{Picture, Pointed, Preview};
use crate::shared::model::winding::Winding;
use crate::text::Language;

#[derive(Default)]
pub struct Painter {
    playable: bool,
    tiles: Vec<Tile>,
    shown: Picture,
    /// How the tiles lie, and the language of their labels.
    painted_for: Option<(Winding, Language)>,
    tab_stop: usize,
    pointed: Option<Pointed>,
    pending: Option<usize>,
    sight: Option<Sight>,
}

impl Painter {
    pub fn new(playable: bool) -> Self {
        Self { playable, tab_stop: 1, ..Self::default() }
    }

    pub fn paint(
        &mut self,
        board: &HtmlElement,
        picture: Picture,
        winding: Winding,
        language: Language,
    ) {
        if self.painted_for.map(|(winding, _)| winding) != Some(winding) {
            self.lay_out(board, winding);
        }
        let is_fresh = self.painted_for.replace((winding, language)) != Some((winding, language));
        let mut strings = Strings::new();
        for (i, cell) in picture.cells.iter().enumerate() {
            let before = self.shown.cells.get(i).filter(|_| !is_fresh);
            self.tiles[i].paint(before, cell, &mut strings);
        }
        // A square that was just picked is in view already.
        let is_new =
            |&square: &usize| Some(square) != self.shown.spotlight && square != self.tab_stop;
        if let Some(square) = picture.spotlight.filter(is_new).filter(|_| !winding.is_straight()) {
            // By then the board has its final size.
            let (board, tile) = (board.clone(), self.tiles[square - 1].element.clone());
            request_animation_frame(move || layout::reveal(&board, &tile));
        }
        self.shown = picture;
        self.preview(self.pointed, self.pending);
    }

    /// Lights what is pointed at or `pending`, and writes the values of the runs or of their pieces.
    pub fn preview(&mut self, pointed: Option<Pointed>, pending: Option<usize>) {
        for (square, value) in [(self.pending, None), (pending, Some(""))] {
            if let Some(tile) = square.and_then(|square| self.tiles.get(square - 1)) {
                tile.set("data-pending", value);
            }
        }
        self.pending = pending;
        self.pointed = pointed;
        let Some((winding, _)) = self.painted_for else { return };
        let preview = Preview::of(&self.shown, pointed, winding);
        for (tile, (light, value)) in self.tiles.iter_mut().zip(preview.squares) {
            tile.light(light);
            tile.tag(value);
        }
    }

    /// The board is one stop for the Tab key, and this square becomes it.
    pub fn set_tab_stop(&mut self, square: usize) -> HtmlElement {
        self.tiles[self.tab_stop - 1].set("tabindex", Some("-1"));
        self.tiles[square - 1].set("tabindex", Some("0"));
        self.tab_stop = square;
        self.tiles[square - 1].element.clone()
    }

    /// Puts the tiles into laps, which the browser skips while they are scrolled out of view.
    fn lay_out(&mut self, board: &HtmlElement, winding: Winding) {
        let had_focus = board.contains(document().active_element().as_deref());
        if winding.size != self.tiles.len() {
            *self = Self { pointed: self.pointed, ..Self::new(self.playable) };
            self.tiles =
                (1..=winding.size).map(|square| Tile::new(square, self.playable)).collect();
        }
        board.set_text_content(None);
        let rows = winding.rows();
        for (name, count) in [("--columns", winding.columns), ("--rows", rows)] {
            _ = board.style().set_property(name, &count.to_string());
        }
        if winding.size % 2 == 1 {
            self.tiles[winding.size / 2].set("data-centre", Some(""));
        }
        for tiles in self.tiles.chunks(winding.period()) {
            let lap = create("div");
            for (step, tile) in tiles.iter().enumerate() {
                tile.set("data-corner", (step == winding.columns).then_some(""));
                _ = lap.append_child(&tile.element);
            }
            _ = board.append_child(&lap);
        }
        self.sight = if sight::scrolls(winding) { Sight::watch(board) } else { None };
        if had_focus {
            focus::focus(&self.tiles[self.tab_stop - 1].element);
        }
    }
}
