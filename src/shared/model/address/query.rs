//! The keys and values of a link.

use std::ops::RangeInclusive;

use engine::game::notation::{self, NotationError, Sketch};
use engine::game::{BadMove, Position, Square};
use engine::nim::octal::BadCode;
use engine::number::{self, NumberError};

/// Keys with their values, in the order in which a link has them.
pub type Pairs = Vec<(&'static str, String)>;

/// A key of a link, and what is wrong with its value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadValue {
    pub key: &'static str,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// This text is not a number in this range.
    Number(String, NumberError, RangeInclusive<u64>),
    /// This text is none of the choices, which are listed.
    Choice(String, String),
    Notation(NotationError),
    /// `n` is the first number, and `from` has the second number of squares.
    SizesDiffer(usize, usize),
    /// This item of a list of moves is not plain digits.
    NotAMove(String),
    Move(BadMove),
    NoPage(String),
    /// This text is not a day of the calendar.
    NotADate(String),
    /// It is not the code of an octal game.
    NotACode(BadCode),
    /// It was read as the first position, and may have meant the second.
    Doubt(Sketch, Sketch),
    /// This text is not a period to fold the nim values at.
    NotAPeriod(String),
    /// The key stands the first number of times, and the limit is the second.
    TooMany(usize, usize),
}

/// The part of a link after its `?`, decoded.
#[derive(Clone, Debug)]
pub struct Query {
    pairs: Vec<(String, String)>,
    /// The same with each `+` as itself, and not as a space.
    as_typed: Vec<(String, String)>,
}

impl Query {
    /// Reads `key=value&…`.
    pub fn read(query: &str) -> Self {
        // A link that is copied out of an embed code has `&amp;`.
        let query = query.replace("&amp;", "&");
        let decode = |text: &str| form_urlencoded::parse(text.as_bytes()).into_owned().collect();
        let as_typed = query.contains('+').then(|| decode(&query.replace('+', "%2B")));
        Self { pairs: decode(&query), as_typed: as_typed.unwrap_or_default() }
    }

    /// Writes `key=value&…`. The values are the app's own, and need no escaping.
    pub fn write(pairs: &Pairs) -> String {
        pairs.iter().map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join("&")
    }

    pub fn count(&self, key: &str) -> usize {
        self.pairs.iter().filter(|pair| pair.0 == key).count()
    }

    /// The value of `key`: the last, if it repeats.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.pairs.iter().rfind(|pair| pair.0 == key).map(|pair| pair.1.as_str())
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
        self.pairs.iter().filter(|pair| pair.0 == key).map(read).collect()
    }

    pub fn number(
        &self,
        key: &'static str,
        range: RangeInclusive<u64>,
    ) -> Result<Option<u64>, BadValue> {
        Ok(self.numbers(key, range)?.pop())
    }

    /// The one of `choices` whose name is the value of `key`.
    pub fn choice<T: Copy>(
        &self,
        key: &'static str,
        choices: &[T],
        name: fn(T) -> &'static str,
    ) -> Result<Option<T>, BadValue> {
        let Some(text) = self.text(key) else { return Ok(None) };
        match choices.iter().find(|&&choice| name(choice).eq_ignore_ascii_case(text.trim())) {
            Some(&choice) => Ok(Some(choice)),
            None => {
                let names: Vec<_> = choices.iter().copied().map(name).collect();
                Err(BadValue { key, cause: Cause::Choice(text.into(), names.join(", ")) })
            }
        }
    }

    /// The value of `key`, as a position. A `+` is a space only where it cannot be a plus.
    pub fn position(&self, key: &'static str) -> Result<Option<Position>, BadValue> {
        let typed =
            self.as_typed.iter().rfind(|pair| pair.0 == key).map(|pair| notation::read(&pair.1));
        let read = match (typed, self.text(key).map(notation::read)) {
            (Some(typed @ (Ok(_) | Err(NotationError::TooLong(_)))), _) => typed.map(Some),
            (Some(Err(error)), Some(Err(_))) => Err(error),
            (_, spaced) => spaced.transpose(),
        };
        read.map_err(|error| BadValue { key, cause: Cause::Notation(error) })
    }

    /// What to say of that position, if it has another reading.
    pub fn doubt(&self, key: &'static str) -> Option<BadValue> {
        let (read, other) = notation::doubt(self.text(key).filter(|text| !text.contains(' '))?)?;
        Some(BadValue { key, cause: Cause::Doubt(read, other) })
    }

    /// The value of `key`, as plain digits between commas.
    pub fn squares(&self, key: &'static str) -> Result<Vec<Square>, BadValue> {
        let read = |item: &str| {
            let digits =
                Some(item.trim()).filter(|item| item.bytes().all(|byte| byte.is_ascii_digit()));
            let square = digits.and_then(|digits| digits.parse::<u32>().ok());
            square
                .map(|square| square as Square)
                .ok_or_else(|| BadValue { key, cause: Cause::NotAMove(item.into()) })
        };
        self.text(key).unwrap_or("").split_terminator(',').map(read).collect()
    }
}
