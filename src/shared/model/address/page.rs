//! The pages, as links name them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page(&'static str);

impl Page {
    pub const PLAY: Self = Self("play");
    pub const PUZZLE: Self = Self("puzzle");
    pub const MISSIONS: Self = Self("missions");
    pub const LEARN: Self = Self("learn");
    pub const TABLE: Self = Self("table");
    pub const NIM: Self = Self("nim");
    pub const JUDGE: Self = Self("judge");

    pub const ALL: [Self; 7] = [
        Self::PLAY,
        Self::MISSIONS,
        Self::PUZZLE,
        Self::LEARN,
        Self::TABLE,
        Self::NIM,
        Self::JUDGE,
    ];

    /// Its name in a link.
    pub fn name(self) -> &'static str {
        self.0
    }

    /// Whether `embed=1` shows its widget alone.
    pub fn has_widget(self) -> bool {
        matches!(self, Self::PLAY | Self::PUZZLE | Self::LEARN | Self::TABLE)
    }
}
