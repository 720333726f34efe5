//! The passing state of the screen, which no link or saved game holds.

use engine::game::{BadMove, Position};

use crate::shared::model::games::Overlay;
use crate::shared::model::input::{BadNumber, Typed};

/// Why the person's last request was not met in full.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Complaint {
    /// The size field holds no playable size.
    Size(BadNumber),
    /// Pro rules forbid what is on the board.
    StaysClassic(BadMove),
}

#[derive(Clone, Debug, Default)]
pub struct Screen {
    /// The position being set up by clicking.
    pub draft: Option<Position>,
    /// The size field, while it does not show the board's size.
    pub size: Option<Typed<Complaint>>,
    pub stays_classic: Option<Complaint>,
    /// Whether the link just opened was one that the person had sent.
    pub is_own_link: bool,
    /// The values that their switch brings back.
    pub switched_off: Option<Overlay>,
    /// Whether a lecture shows the next overlay only in part: the shading, or the values with no sum.
    pub holds_back: bool,
    /// Whether the mirror guide is switched on.
    pub guide: bool,
    /// Whether the move list and the review are open.
    pub reviewing: bool,
}

impl Screen {
    pub fn type_size(&mut self, text: String) {
        self.size = Some(Typed::of(text));
    }

    pub fn clear_draft(&mut self) {
        self.draft = self.draft.as_ref().and_then(|draft| Position::empty(draft.size()));
    }

    pub fn complaint(&self) -> Option<&Complaint> {
        self.size.as_ref().and_then(|size| size.problem.as_ref()).or(self.stays_classic.as_ref())
    }

    pub fn dismiss_messages(&mut self) {
        (self.stays_classic, self.is_own_link) = (None, false);
        if let Some(size) = &mut self.size {
            size.problem = None;
        }
    }

    /// Drops all that belongs to one board, such as a draft.
    pub fn clear(&mut self) {
        (self.draft, self.size, self.stays_classic, self.is_own_link) = Default::default();
    }
}
