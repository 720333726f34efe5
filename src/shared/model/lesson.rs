//! The steps of the lesson, and the keys of `#/learn`.

use super::address::{Address, BadValue, Page, Pairs, Query};

/// A step of the lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The story and the rules.
    Rules = 1,
    /// The squares that a cross spoils.
    Poison,
    /// The strategy for odd boards.
    Mirror,
    /// Runs, and what the nim values on a board mean.
    Runs,
    /// Ordinary Nim, and why pairs cancel.
    Nim,
    /// The mex, and the theorem of Sprague and Grundy.
    Mex,
    /// The strategy for every board.
    Strategy,
    /// The lengths and the number of games.
    Counting,
    /// The game's name, and the open problem.
    Octal,
}

impl Step {
    /// Every step, in order.
    pub const ALL: [Self; 9] = [
        Self::Rules,
        Self::Poison,
        Self::Mirror,
        Self::Runs,
        Self::Nim,
        Self::Mex,
        Self::Strategy,
        Self::Counting,
        Self::Octal,
    ];

    /// Its number, from 1.
    pub fn number(self) -> usize {
        self as usize
    }
}

/// What a link says of the page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LessonLink {
    /// The step to scroll to.
    pub step: Option<Step>,
}

impl LessonLink {
    /// The step that explains what the nim values on the board mean.
    pub fn nim_values() -> Self {
        Self { step: Some(Step::Runs) }
    }

    /// Reads its keys.
    pub fn read(query: &Query) -> Result<Self, BadValue> {
        let number = query.number("step", 1..=Step::ALL.len() as u64)?;
        Ok(Self { step: number.map(|number| Step::ALL[number as usize - 1]) })
    }

    /// Writes its keys.
    pub fn pairs(&self) -> Pairs {
        self.step.iter().map(|step| ("step", step.number().to_string())).collect()
    }
}

impl From<LessonLink> for Address {
    fn from(link: LessonLink) -> Self {
        Self { page: Page::LEARN, pairs: link.pairs() }
    }
}

impl From<Step> for Address {
    fn from(step: Step) -> Self {
        LessonLink { step: Some(step) }.into()
    }
}
