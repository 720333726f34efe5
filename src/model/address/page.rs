//! The pages, as links name them.

/// The pages of the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Page {
    /// The board.
    Play,
    /// The missions.
    Missions,
    /// A position to win.
    Puzzle,
    /// The lesson.
    Learn,
    /// The count table.
    Table,
    /// The sequence of nim values.
    Nim,
    /// Verdicts on many positions.
    Judge,
}

impl Page {
    /// Every page.
    pub const ALL: [Self; 7] = [
        Self::Play,
        Self::Missions,
        Self::Puzzle,
        Self::Learn,
        Self::Table,
        Self::Nim,
        Self::Judge,
    ];

    /// Its name in a link.
    pub fn name(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Missions => "missions",
            Self::Puzzle => "puzzle",
            Self::Learn => "learn",
            Self::Table => "table",
            Self::Nim => "nim",
            Self::Judge => "judge",
        }
    }

    /// Whether `embed=1` shows its widget alone.
    pub fn has_widget(self) -> bool {
        matches!(self, Self::Play | Self::Puzzle | Self::Learn | Self::Table)
    }
}
