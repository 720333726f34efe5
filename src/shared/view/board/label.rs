//! What a screen reader says of a board and its squares.

use engine::game::judge::joined;
use engine::game::{MOST_SQUARES, Square};

use crate::shared::model::picture::{Cell, Face, Mark, Picture};
use crate::shared::text::common::*;
use crate::text::{InWords, list};

/// A board that is only looked at. Every cross is named, so that two boards never sound alike,
/// unless it is too long to be drawn square by square.
pub fn describe(size: usize, crosses: &[Square]) -> String {
    let board = BOARD.with([&size]);
    let squares = if size <= MOST_SQUARES { joined(crosses, ", ") } else { list(crosses) };
    match crosses.len() {
        0 => BOARD_BLANK.with([&board]),
        count => BOARD_PICTURE.with([&board, &count, &squares]),
    }
}

/// The same, with the squares that stand out.
pub fn with_marks(mut name: String, winning: &[Square], marked: &[Square]) -> String {
    for (text, squares) in [(WINNING_ON, winning), (MARKED_ON, marked)] {
        if !squares.is_empty() {
            name = text.with([&name, &joined(squares, ", ")]);
        }
    }
    name
}

pub fn of_picture(picture: &Picture) -> String {
    let crosses = picture.squares(|cell| cell.face == Face::Cross);
    let marked = picture.squares(|cell| matches!(cell.mark, Some(Mark::Advised | Mark::Region)));
    let name = describe(picture.cells.len(), &crosses);
    with_marks(name, &picture.squares(|cell| cell.winning), &marked)
}

/// What follows a square's number.
pub fn of_cell(cell: &Cell) -> String {
    let face = match cell.face {
        Face::Free => FREE,
        Face::Spoilt => NEAR_A_CROSS,
        Face::Removed => OUT_OF_PLAY,
        Face::Cross => CROSS,
    };
    let mark = cell.mark.map(|mark| match mark {
        Mark::Last(mover) => IS_LAST.with([&mover.words()]),
        Mark::Triple => IS_TRIPLE.get(),
        Mark::Advised => IS_ADVISED.get(),
        Mark::Region => IS_IN_REGION.get(),
    });
    let parts = [
        cell.after.map(|after| LEAVES.with([&after])),
        Some(face.get()),
        mark,
        cell.winning.then(|| IS_WINNING.get()),
        cell.run.map(|(len, value)| STARTS_RUN.with([&len, &value])),
    ];
    parts.iter().flatten().fold(String::new(), |text, part| text + ", " + part)
}
