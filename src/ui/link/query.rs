//! The keys and values of a link.

use std::ops::RangeInclusive;

use crate::game::BadMove;
use crate::game::notation::NotationError;
use crate::number::{self, NumberError};

/// A key of a link, and what is wrong with its value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadValue {
    /// The key.
    pub key: &'static str,
    /// What is wrong.
    pub cause: Cause,
}

/// What can be wrong with a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// This text is not a number in this range.
    Number(String, NumberError, RangeInclusive<u64>),
    /// This text is none of the choices, which are listed.
    Choice(String, String),
    /// It is not a position.
    Notation(NotationError),
    /// `n` is the first number, and `from` has the second number of squares.
    SizesDiffer(usize, usize),
    /// This item of a list of moves is not plain digits.
    NotAMove(String),
    /// The moves are not a game.
    Move(BadMove),
    /// There is no page of this name.
    NoPage(String),
}

pub struct Query(Vec<(String, String)>);

impl Query {
    pub fn read(query: &str) -> Self {
        Self(form_urlencoded::parse(query.as_bytes()).into_owned().collect())
    }

    /// The value of `key`: the last, if it repeats.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.0.iter().rfind(|pair| pair.0 == key).map(|pair| pair.1.as_str())
    }

    pub fn numbers(
        &self,
        key: &'static str,
        range: RangeInclusive<u64>,
    ) -> Result<Vec<u64>, BadValue> {
        let read = |(_, text): &(String, String)| {
            let cause = |error| Cause::Number(text.clone(), error, range.clone());
            number::read(text, range.clone()).map_err(|error| BadValue { key, cause: cause(error) })
        };
        self.0.iter().filter(|pair| pair.0 == key).map(read).collect()
    }

    pub fn number(
        &self,
        key: &'static str,
        range: RangeInclusive<u64>,
    ) -> Result<Option<u64>, BadValue> {
        Ok(self.numbers(key, range)?.pop())
    }

    /// Which of `choices` the value of `key` is.
    pub fn choice(&self, key: &'static str, choices: &[&str]) -> Result<Option<usize>, BadValue> {
        let Some(text) = self.text(key) else { return Ok(None) };
        match choices.iter().position(|choice| choice.eq_ignore_ascii_case(text.trim())) {
            None => Err(BadValue { key, cause: Cause::Choice(text.into(), choices.join(", ")) }),
            found => Ok(found),
        }
    }

    /// Plain digits between commas.
    pub fn squares(&self, key: &'static str) -> Result<Vec<usize>, BadValue> {
        let read = |item: &str| {
            let digits =
                Some(item.trim()).filter(|item| item.bytes().all(|byte| byte.is_ascii_digit()));
            let square = digits.and_then(|digits| digits.parse::<u32>().ok());
            square
                .map(|square| square as usize)
                .ok_or_else(|| BadValue { key, cause: Cause::NotAMove(item.into()) })
        };
        self.text(key).unwrap_or("").split_terminator(',').map(read).collect()
    }
}
