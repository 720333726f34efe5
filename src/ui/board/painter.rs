//! Keeping the squares in the page equal to a picture.
//!
//! One move can change the value on each of 2,000 squares. Comparing cells and touching only the
//! attributes that differ does that within a frame or two, where a view for each square does not.

use leptos::ev::KeyboardEvent;
use web_sys::{Element, HtmlElement};

use super::cell::Picture;
use super::tile::{Tile, Words, append, set};
use super::values::Values;
use super::{BLOCK, is_long};
use crate::game::{Square, SquareState};
use crate::ui::text::common::{BOARD, BOARD_PICTURE};
use crate::ui::text::list;
use crate::ui::{Language, browser};

pub struct Painter {
    playable: bool,
    squares: Vec<Tile>,
    values: Values,
    shown: Picture,
    language: Option<Language>,
    tab_stop: Square,
    pointed_at: Option<Square>,
    previewed: Vec<Square>,
}

impl Painter {
    pub fn new(playable: bool) -> Self {
        Self {
            playable,
            squares: Vec::new(),
            values: Values::new(),
            shown: Picture::default(),
            language: None,
            tab_stop: 1,
            pointed_at: None,
            previewed: Vec::new(),
        }
    }

    pub fn paint(&mut self, board: &HtmlElement, picture: Picture) {
        let size = picture.cells.len();
        if size != self.squares.len() {
            self.lay_out(board, size);
        }
        let language = Some(Language::current());
        let reworded = self.language != language || self.shown.pro != picture.pro;
        let words = Words::new(picture.pro);
        for (i, cell) in picture.cells.iter().enumerate() {
            let before = self.shown.cells.get(i);
            if before != Some(cell) || reworded {
                self.squares[i].paint(before, cell, &words);
            }
        }
        self.values.paint(&picture.cells);

        let crosses = || {
            (1..=size)
                .filter(|square| picture.cells[square - 1].state == SquareState::Cross)
                .collect::<Vec<_>>()
        };
        let label = if self.playable {
            BOARD.with([&size])
        } else {
            BOARD_PICTURE.with([&size, &list(&crosses())])
        };
        set(board, "aria-label", Some(&label));
        set(board, "data-pro", picture.pro.then_some(""));
        set(board, "data-overlay", picture.overlay.then_some(""));
        // A square that was just picked is in view already.
        let moved = picture
            .spotlight
            .filter(|&square| Some(square) != self.shown.spotlight && square != self.tab_stop);
        if let Some(square) = moved {
            browser::reveal(board, &self.squares[square - 1]);
        }
        (self.shown, self.language) = (picture, language);
        self.preview(self.pointed_at);
        if !is_long(size) {
            self.label();
        }
    }

    /// Does what painting left out because the eye would not miss it.
    pub fn catch_up(&mut self, board: &Element) {
        let columns = self.columns().max(1);
        self.values.catch_up(&self.shown.cells, board, columns);
        self.label();
    }

    fn label(&mut self) {
        let mut words = Words::new(self.shown.pro);
        for (tile, cell) in self.squares.iter_mut().zip(&self.shown.cells) {
            tile.label(cell, &mut words);
        }
    }

    /// Shows which free squares a cross on `square` would remove.
    pub fn preview(&mut self, square: Option<Square>) {
        self.pointed_at = square;
        let is_free = |square: &Square| {
            self.shown.cells.get(square - 1).is_some_and(|cell| cell.state == SquareState::Free)
        };
        let reach = square.filter(|square| self.playable && self.shown.pro && is_free(square));
        let reach = reach.into_iter().flat_map(|square| square.max(3) - 2..=square + 2);
        let before = std::mem::replace(&mut self.previewed, reach.filter(is_free).collect());
        before.iter().for_each(|square| set(&self.squares[square - 1], "data-preview", None));
        self.previewed
            .iter()
            .for_each(|square| set(&self.squares[square - 1], "data-preview", Some("")));
    }

    /// The board is one stop for the Tab key, and this square is it.
    pub fn set_tab_stop(&mut self, square: Square) {
        set(&self.squares[self.tab_stop - 1], "tabindex", Some("-1"));
        set(&self.squares[square - 1], "tabindex", Some("0"));
        self.tab_stop = square;
    }

    /// Where a key takes the focus.
    pub fn step(&self, from: Square, key: &KeyboardEvent) -> Option<(Square, Element)> {
        if key.alt_key() || key.meta_key() {
            return None;
        }
        let (columns, size) = (self.columns(), self.squares.len());
        let to = match key.key().as_str() {
            "ArrowLeft" => from - 1,
            "ArrowRight" => from + 1,
            "ArrowUp" => from.saturating_sub(columns),
            "ArrowDown" => from + columns,
            "PageUp" => from.saturating_sub(BLOCK).max(1),
            "PageDown" => size.min(from + BLOCK),
            "Home" => 1,
            "End" => size,
            _ => return None,
        };
        let to = if (1..=size).contains(&to) { to } else { from };
        Some((to, Element::clone(&self.squares[to - 1])))
    }

    fn columns(&self) -> usize {
        let top = |square: &Element| square.get_bounding_client_rect().top();
        self.squares.iter().take_while(|square| top(square) == top(&self.squares[0])).count()
    }

    fn lay_out(&mut self, board: &HtmlElement, size: usize) {
        *self = Self::new(self.playable);
        board.set_text_content(None);
        _ = board.style().set_property("--squares", &size.to_string());
        let mut block = Element::from(board.clone());
        for square in 1..=size {
            if square % BLOCK == 1 {
                block = append(board, "div");
                self.values.add_block(&block);
            }
            self.squares.push(Tile::new(&block, square, self.playable));
        }
    }
}
