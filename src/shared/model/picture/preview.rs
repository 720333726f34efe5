//! What a board adds to its picture while a square or a run is pointed at. It follows from the
//! picture alone, so it gives away nothing that the picture hides.

use engine::game::{Run, Square};
use engine::nim::Nimber;

use super::{Face, Picture};
use crate::shared::model::winding::Winding;

/// A piece's value is written among this many of its squares, the nearest to the cut.
const NEAR_THE_CUT: usize = 5;

/// What the pointer, the focus or a finger is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointed {
    Square(Square),
    Run(Run),
}

/// The part that a square has in a preview.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    /// The cross would stand here.
    Cut,
    /// The cross would spoil it.
    Spoilt,
    /// Under pro rules, a move would remove it. No value is explained.
    Removed,
    /// It is in the run, or in a piece of it.
    Run,
    /// The opponent would make three in a row here.
    Reply,
}

/// For each square, its light and the run's value that is written under it.
#[derive(Debug)]
pub struct Preview {
    pub squares: Vec<(Option<Light>, Option<Nimber>)>,
}

impl Preview {
    pub fn of(picture: &Picture, pointed: Option<Pointed>, winding: Winding) -> Self {
        let mut preview = Self { squares: vec![(None, None); picture.cells.len()] };
        let square = match pointed {
            Some(Pointed::Square(square)) if square <= picture.cells.len() => Some(square),
            _ => None,
        };
        for (first, cell) in (1..).zip(&picture.cells) {
            let Some((len, _)) = cell.run else { continue };
            let run = Run { first, len };
            let inside = square.filter(|square| run.squares().contains(square));
            if inside.is_some() || pointed == Some(Pointed::Run(run)) {
                preview.light(first, first + len - 1, Light::Run);
            }
            match inside.filter(|_| cell.after.is_some()) {
                Some(square) => preview.cut(run, square),
                None => preview.tag(run, (len.min(winding.columns) - 1) / 2),
            }
        }
        if let Some(square) = square {
            let cell = picture.cell(square);
            if let Some((first, last)) = cell.removes.filter(|_| cell.after.is_none()) {
                preview.light(first, last, Light::Removed);
            }
            let shows_moves = || picture.cells.iter().any(|it| it.after.is_some() || it.winning);
            if cell.face == Face::Spoilt && !cell.winning && shows_moves() {
                preview.reply(picture, square);
            }
        }
        preview
    }

    fn cut(&mut self, run: Run, square: Square) {
        let (left, right) = run.remains(square);
        let right = Run { first: run.first + run.len - right, len: right };
        self.light(run.first + left, right.first - 1, Light::Spoilt);
        self.light(square, square, Light::Cut);
        if left > 0 {
            self.tag(Run { len: left, ..run }, left - 1 - left.min(NEAR_THE_CUT) / 2);
        }
        if right.len > 0 {
            self.tag(right, (right.len.min(NEAR_THE_CUT) - 1) / 2);
        }
    }

    /// Lights the third square of each three in which `square` would be the second cross.
    fn reply(&mut self, picture: &Picture, square: Square) {
        for first in square.saturating_sub(2).max(1)..=square {
            let Some(three) = picture.cells.get(first - 1..first + 2) else { return };
            let mut empty =
                (first..first + 3).filter(|&s| s != square && three[s - first].face != Face::Cross);
            if let (Some(reply), None) = (empty.next(), empty.next()) {
                self.light(reply, reply, Light::Reply);
            }
        }
    }

    fn light(&mut self, first: Square, last: Square, light: Light) {
        for square in &mut self.squares[first - 1..last] {
            square.0 = Some(light);
        }
    }

    /// Writes the value of `run` this far along it.
    fn tag(&mut self, run: Run, offset: usize) {
        self.squares[run.first + offset - 1].1 = Some(run.value());
    }
}
