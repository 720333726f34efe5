//! The keys of `#/missions`.

use super::Mission;
use crate::shared::model::address::{Address, BadValue, Page, Query};
use crate::shared::model::games::PlayLink;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MissionsLink {
    /// The mission to play. Without one, the page lists them.
    pub mission: Option<Mission>,
    /// The lost game that sent the person to it, in the keys of `#/play`.
    pub game: Option<PlayLink>,
}

impl MissionsLink {
    pub fn read(query: &Query) -> Result<Self, BadValue> {
        let number = query.number("m", 1..=Mission::COUNT.into())?;
        let mission = number.and_then(|number| Mission::new(number as u32));
        let has_game = mission.is_some() && PlayLink::is_in(query);
        Ok(Self { mission, game: has_game.then(|| PlayLink::read(query, &mut None)).transpose()? })
    }
}

impl From<MissionsLink> for Address {
    fn from(MissionsLink { mission, game }: MissionsLink) -> Self {
        let number = mission.map(|mission| ("m", mission.number().to_string()));
        let pairs = number.into_iter().chain(game.iter().flat_map(PlayLink::pairs)).collect();
        Self { page: Page::MISSIONS, pairs }
    }
}

impl From<Mission> for Address {
    fn from(mission: Mission) -> Self {
        MissionsLink { mission: Some(mission), game: None }.into()
    }
}
