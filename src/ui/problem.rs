//! Bad input and failures, put into words when they are shown, so that they follow the language.

use std::ops::RangeInclusive;

use super::link::{BadValue, Cause};
use super::live::Handler;
use super::text::problem::*;
use super::text::{Text, grouped};
use crate::game::notation::NotationError;
use crate::game::{BadMove, IllegalMove, MOST_SQUARES, Square};
use crate::number::{self, NumberError};

/// A message that names a cause.
#[derive(Clone)]
pub struct Problem(Handler<(), String>);

impl Problem {
    pub fn new(words: impl Fn() -> String + Send + Sync + 'static) -> Self {
        Self(words.into())
    }

    pub fn words(&self) -> String {
        self.0.run(())
    }
}

impl From<Text> for Problem {
    fn from(text: Text) -> Self {
        Self::new(move || text.get())
    }
}

impl From<BadValue> for Problem {
    fn from(BadValue { key, cause }: BadValue) -> Self {
        Self::new(move || {
            let why = match &cause {
                Cause::Number(text, error, range) => {
                    bad_number(text, *error, &grouped(range.start()), &grouped(range.end()))
                }
                Cause::Choice(text, choices) => NOT_A_CHOICE.with([&excerpt(text), choices]),
                Cause::Notation(error) => bad_notation(*error),
                Cause::SizesDiffer(n, from) => SIZES_DIFFER.with([n, from]),
                Cause::NotAMove(text) => NOT_A_MOVE.with([&excerpt(text)]),
                Cause::Move(BadMove::Start) => STAYS_CLASSIC.with([&bad_move(BadMove::Start)]),
                Cause::Move(bad) => bad_move(*bad),
                Cause::NoPage(name) => return NO_PAGE.with([&excerpt(name)]),
            };
            BAD_LINK.with([&key, &why])
        })
    }
}

/// Reads a field's number.
pub fn read_number(text: &str, range: RangeInclusive<u64>) -> Result<u64, Problem> {
    number::read(text, range.clone()).map_err(|error| {
        let text = text.to_owned();
        Problem::new(move || {
            bad_number(&text, error, &grouped(range.start()), &grouped(range.end()))
        })
    })
}

pub fn bad_number(text: &str, error: NumberError, least: &str, most: &str) -> String {
    let text = excerpt(text);
    match error {
        NumberError::Empty => NO_NUMBER.get(),
        NumberError::Negative => NEGATIVE.with([&text]),
        NumberError::NotWhole => NOT_WHOLE.with([&text]),
        NumberError::Grouping => GROUPING.with([&text]),
        NumberError::Character(found) => NOT_A_DIGIT.with([&text, &visible(found)]),
        NumberError::Tower => TOWER.with([&text]),
        NumberError::Incomplete => INCOMPLETE.with([&text]),
        NumberError::OutOfRange => OUT_OF_RANGE.with([&text, &least, &most]),
    }
}

pub fn bad_notation(error: NotationError) -> String {
    match error {
        NotationError::Empty => NO_SQUARES.get(),
        NotationError::TooLong(size) => {
            TOO_MANY_SQUARES.with([&grouped(&size), &grouped(&MOST_SQUARES)])
        }
        NotationError::Character { found, place } => NOT_A_SQUARE.with([&visible(found), &place]),
    }
}

pub fn bad_move(bad: BadMove) -> String {
    match bad {
        BadMove::Start => CROWDED_START.get(),
        BadMove::At { number, square, why } => ON_MOVE.with([&number, &illegal(square, why)]),
    }
}

pub fn illegal(square: Square, why: IllegalMove) -> String {
    let text = match why {
        IllegalMove::GameOver => GAME_OVER,
        IllegalMove::OffBoard => OFF_BOARD,
        IllegalMove::Taken => TAKEN,
        IllegalMove::Blocked => BLOCKED,
    };
    text.with([&square])
}

/// The start of what someone typed.
fn excerpt(text: &str) -> String {
    let text = text.trim();
    text.char_indices()
        .nth(30)
        .map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// A character, by its code if it would not show.
fn visible(c: char) -> String {
    match c {
        '\0'..='\u{1f}'
        | '\u{7f}'..='\u{9f}'
        | '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}'
        | '\u{fe00}'..='\u{fe0f}' => format!("U+{:04X}", u32::from(c)),
        _ => c.into(),
    }
}
