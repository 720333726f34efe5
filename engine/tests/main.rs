//! The mathematics, against brute force and published values.

mod advice;
mod counting;
mod ideas;
mod minimax;
mod numbers;
mod opponent;
mod period;
mod reading;
mod rules;
mod sequence;
mod solver;

use treblecross_engine::game::{Game, Position, Rules, notation};

fn position(text: &str) -> Position {
    notation::read(text).unwrap()
}

fn game(size: usize, rules: Rules, moves: &[usize]) -> Game {
    Game::replay(Position::empty(size).unwrap(), rules, moves).unwrap()
}
