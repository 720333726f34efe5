//! The steps of the lesson, and the keys of `#/learn`.

use super::Exercise;
use crate::shared::model::address::{Address, BadValue, Page, Query};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Rules = 1,
    Poison,
    Mirror,
    /// Runs, and what the nim values on a board mean.
    Runs,
    Nim,
    /// The mex, and the theorem of Sprague and Grundy.
    Mex,
    /// The strategy for every board.
    Strategy,
    Counting,
    /// The game's name, and the open problem.
    Octal,
}

impl Step {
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

    pub fn number(self) -> usize {
        self as usize
    }

    pub fn exercises(self) -> &'static [Exercise] {
        match self {
            Self::Rules => &[Exercise::Triple],
            Self::Poison => &[Exercise::SafeSquare],
            Self::Mirror => &[Exercise::Mirror],
            Self::Runs => &[Exercise::Twins],
            Self::Nim => &[Exercise::Nim],
            Self::Mex => &[Exercise::Mex],
            Self::Strategy => &[Exercise::Drill, Exercise::Final],
            Self::Counting => &[Exercise::Count],
            Self::Octal => &[Exercise::Heap],
        }
    }

    /// The step that a link names, if it names one.
    pub fn read(query: &Query) -> Result<Option<Self>, BadValue> {
        let number = query.number("step", 1..=Self::ALL.len() as u64)?;
        Ok(number.map(|number| Self::ALL[number as usize - 1]))
    }
}

impl From<Step> for Address {
    fn from(step: Step) -> Self {
        Self::from(Page::LEARN).with("step", step.number().to_string())
    }
}
