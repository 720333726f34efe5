//! The missions: short duels against a perfect Dr. No, each of which teaches one idea.

mod catalogue;
#[cfg(test)]
mod progress_tests;
mod run;
#[cfg(test)]
mod tests;

pub use catalogue::{Help, Mission, MissionState};
pub use run::MissionRun;

use crate::shared::model::address::{Address, BadValue, Page, Pairs, Query};

/// What a link says of the page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MissionsLink {
    /// The mission to play. Without one, the page lists them.
    pub mission: Option<Mission>,
}

impl MissionsLink {
    /// Reads its keys.
    pub fn read(query: &Query) -> Result<Self, BadValue> {
        let number = query.number("m", 1..=Mission::COUNT.into())?;
        Ok(Self { mission: number.and_then(|number| Mission::new(number as u32)) })
    }

    /// Writes its keys.
    pub fn pairs(&self) -> Pairs {
        self.mission.iter().map(|mission| ("m", mission.number().to_string())).collect()
    }
}

impl From<MissionsLink> for Address {
    fn from(link: MissionsLink) -> Self {
        Self { page: Page::MISSIONS, pairs: link.pairs() }
    }
}
