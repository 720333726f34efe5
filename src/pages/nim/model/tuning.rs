//! The person's choice of a period to fold at.

use super::fold::{Fold, NotAPeriod, Period, TwoReadings};
use crate::shared::model::input::Typed;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tuning {
    pub fold: Fold,
    /// What that came to when it was chosen. A zoom does not change it.
    pub period: Option<Period>,
    /// If that was typed, and could have meant another.
    pub two_readings: Option<TwoReadings>,
    /// What the person has typed, and not yet folded at.
    pub typed: Option<Typed<NotAPeriod>>,
}

impl Tuning {
    /// Exactly at `period`, or without one at whatever the values suggest.
    pub fn at(period: Option<Period>) -> Self {
        Self { fold: Fold { chosen: period, fine: 0 }, period, ..Self::default() }
    }

    /// At `fold`, when `len` boards are folded.
    pub fn fine(fold: Fold, len: usize) -> Self {
        Self { fold, period: fold.period(len), ..Self::default() }
    }

    pub fn type_in(&mut self, text: String) {
        (self.typed, self.two_readings) = (Some(Typed::of(text)), None);
    }

    /// Folds at the period that was typed, if it is one in a language with this `decimal` mark.
    pub fn submit(&mut self, decimal: char) {
        let Some(typed) = self.typed.as_mut() else { return };
        if let Some((taken, other)) = typed.read(|text| Period::read(text, decimal)) {
            let two_readings =
                other.map(|other| TwoReadings { text: typed.text.trim().into(), taken, other });
            *self = Self { two_readings, ..Self::at(Some(taken)) };
        }
    }
}
