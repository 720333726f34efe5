//! The steps of the lesson, and the keys of `#/learn`.

use super::Exercise;
use crate::shared::model::address::{Address, BadValue, Page, Query};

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

    /// The exercises that it sets.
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
