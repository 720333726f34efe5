//! The missions, the puzzles, the lesson and the progress in them.

mod catalogue;
mod lesson;
mod progress;
mod puzzles;
mod search;

use treblecross::game::{Position, notation};
use treblecross::model::progress::Attempt;
use treblecross::model::puzzle::Day;

fn position(board: &str) -> Position {
    notation::read(board).unwrap()
}

fn day(date: &str) -> Day {
    Day::read(date).unwrap()
}

/// Plays winning moves to the end.
fn win(attempt: &mut Attempt) {
    attempt.reply(0);
    while !attempt.duel().is_over() {
        attempt.pick(attempt.duel().analysis().winning[0]);
        attempt.reply(0);
    }
    assert!(attempt.duel().is_won());
}

/// Plays moves that do not win to the end.
fn lose(attempt: &mut Attempt) {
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
