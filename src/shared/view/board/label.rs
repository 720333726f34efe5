//! What a screen reader says of a board and its squares.

use crate::shared::model::picture::{Cell, Face, Mark};
use crate::shared::text::common::*;
use crate::text::{InWords, list};

/// A board that is only looked at.
pub fn describe(size: usize, crosses: &[usize]) -> String {
    let board = BOARD.with([&size]);
    if crosses.is_empty() {
        BOARD_BLANK.with([&board])
    } else {
        BOARD_PICTURE.with([&board, &crosses.len(), &list(crosses)])
    }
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
