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

/// Puts `value` ever more seldom into invented `values`, so that they never prove a period.
fn break_period(values: &mut [u16], value: u16) {
    let places = std::iter::successors(Some(4), |place| Some(place + place / 3));
    let len = values.len();
    places.take_while(|&place| place < len).for_each(|place| values[place] = value);
}

/// Against the zeros, every value of so many `bits` is an option of the next board.
fn with_every_value(bits: u32) -> Vec<u16> {
    // The 1 keeps the zeros from proving a period.
    (0..=u16::MAX >> (16 - bits))
        .chain([0; 60])
        .chain([1])
        .chain(vec![0; 39 + (1 << bits)])
        .collect()
}
