//! Playing missions and puzzles, for the tests of their pages.

use engine::game::{Position, notation};

use crate::shared::model::progress::Attempt;
use crate::shared::model::puzzles::Day;

pub fn position(board: &str) -> Position {
    notation::read(board).unwrap()
}

pub fn day(date: &str) -> Day {
    Day::read(date).unwrap()
}

/// Plays winning moves to the end.
pub fn win(attempt: &mut Attempt) {
    attempt.reply(0);
    while !attempt.duel().is_over() {
        attempt.pick(attempt.duel().analysis().winning[0]);
        attempt.reply(0);
    }
    assert!(attempt.duel().is_won());
}

/// Plays moves that do not win to the end.
pub fn lose(attempt: &mut Attempt) {
    attempt.reply(0);
    while !attempt.duel().is_over() {
        let (board, analysis) = (attempt.duel().position(), attempt.duel().analysis());
        let loses =
            |square: &usize| !board.has_cross(*square) && !analysis.winning.contains(square);
        attempt.pick(board.squares().find(loses).unwrap());
        attempt.reply(0);
    }
    assert!(attempt.duel().is_lost());
}
