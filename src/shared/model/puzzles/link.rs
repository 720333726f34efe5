//! The keys of `#/puzzle`.

use engine::game::Position;

use super::{Day, Difficulty, LAST_NUMBER, MOST_ON_A_SHEET, Worksheet};
use crate::shared::model::address::{Address, BadValue, Cause, Page, Pairs, Query};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum PuzzleLink {
    /// Today's puzzle, by the reader's clock.
    #[default]
    Today,
    /// That day's.
    Day(Day),
    /// A position that someone has set.
    Homework(Position),
    /// The practice puzzle of that number, or else the first that is not solved.
    Practice(Difficulty, Option<u32>),
    /// One of the reader's own mistakes, from 1.
    Mistake(usize),
    Worksheet(Worksheet),
}

impl PuzzleLink {
    pub fn read(query: &Query) -> Result<Self, BadValue> {
        let not_a_date = |text: &str| BadValue { key: "day", cause: Cause::NotADate(text.into()) };
        let day = query.text("day").map(|text| Day::read(text).ok_or_else(|| not_a_date(text)));
        let day = day.transpose()?;
        let level = query.choice("level", &Difficulty::ALL, Difficulty::name)?;
        let number = query.number("number", 1..=LAST_NUMBER.into())?.map(|number| number as u32);
        Ok(if let Some(position) = query.position("from")? {
            Self::Homework(position)
        } else if let Some(count) = query.number("sheet", 1..=MOST_ON_A_SHEET as u64)? {
            let (level, first) = (level.unwrap_or_default(), number.unwrap_or(1));
            Self::Worksheet(Worksheet { level, count: count as usize, first })
        } else if let Some(number) = query.number("mistake", 1..=LAST_NUMBER.into())? {
            Self::Mistake(number as usize)
        } else if level.is_some() || number.is_some() {
            Self::Practice(level.unwrap_or_default(), number)
        } else {
            day.map_or(Self::Today, Self::Day)
        })
    }

    pub fn pairs(&self) -> Pairs {
        let practice = |level: Difficulty, number: Option<u32>| {
            let mut pairs = vec![("level", level.name().to_owned())];
            pairs.extend(number.map(|number| ("number", number.to_string())));
            pairs
        };
        match *self {
            Self::Today => Pairs::new(),
            Self::Day(day) => vec![("day", day.to_string())],
            // The second key means nothing. It keeps chat apps from cutting off a final dot.
            Self::Homework(ref position) => {
                vec![("from", position.to_string()), ("to", "win".into())]
            }
            Self::Practice(level, number) => practice(level, number),
            Self::Mistake(number) => vec![("mistake", number.to_string())],
            Self::Worksheet(Worksheet { level, count, first }) => {
                let mut pairs = practice(level, Some(first));
                pairs.insert(0, ("sheet", count.to_string()));
                pairs
            }
        }
    }
}

impl From<PuzzleLink> for Address {
    fn from(link: PuzzleLink) -> Self {
        Self { page: Page::PUZZLE, pairs: link.pairs() }
    }
}
