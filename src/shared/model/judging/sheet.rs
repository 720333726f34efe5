//! An input together with what has become of it.

use std::sync::Arc;

use engine::game::judge::{Format, Remark};

use super::{Input, Judging, Refusal, Report};

#[derive(Debug, Default)]
pub enum Stage {
    #[default]
    Idle,
    Working(Box<Judging>),
    Judged(Arc<Report>),
    Refused(Refusal),
    /// It was one position, and went to the board; perhaps with a doubt about its reading.
    OnTheBoard(Option<Remark>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TestFile {
    pub format: Format,
    pub seed: u64,
    pub cases: usize,
}

/// Where an input came from. Only a typed one exists nowhere else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Origin {
    #[default]
    Typed,
    File,
    Test(TestFile),
}

/// Its input cannot be changed. Another input is another sheet, so no verdict outlasts its text.
#[derive(Debug, Default)]
pub(super) struct Sheet {
    input: Input,
    origin: Origin,
    pub stage: Stage,
}

impl Sheet {
    pub fn new(input: Input, origin: Origin) -> Self {
        Self { input, origin, stage: Stage::Idle }
    }

    pub fn input(&self) -> &Input {
        &self.input
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }
}

/// The inputs that others took the place of, the latest last.
#[derive(Debug, Default)]
pub(super) struct Earlier(Vec<Sheet>);

impl Earlier {
    const MOST: usize = 20;

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Keeps `sheet`, unless it can be had again and would hide what cannot.
    pub fn offer(&mut self, sheet: Sheet) {
        if self.wants(&sheet) {
            self.keep(sheet);
        }
    }

    pub fn keep(&mut self, Sheet { input, origin, .. }: Sheet) {
        self.0.retain(|other| other.input != input);
        if self.0.len() == Self::MOST {
            self.0.remove(0);
        }
        self.0.push(Sheet::new(input, origin));
    }

    /// Swaps `sheet` for the latest. It goes last in line, so that each comes round in turn.
    pub fn bring_back(&mut self, sheet: &mut Sheet) {
        let Some(latest) = self.0.pop() else { return };
        let present = std::mem::replace(sheet, latest);
        if present.input != sheet.input && self.wants(&present) {
            self.0.insert(0, Sheet::new(present.input, present.origin));
        }
    }

    fn wants(&self, sheet: &Sheet) -> bool {
        !sheet.input.text().is_empty() && (sheet.origin == Origin::Typed || self.is_empty())
    }
}
