//! Which of the person's games a tab shows, and how its changes reach the saved games.

use std::fmt;

use engine::game::{Outcome, Square};
use fastrand::Rng;

use crate::shared::model::games::{Details, GameId, Games, Overlay, Saved, Unscored};
use crate::shared::model::setup::{Opponent, Setup};

/// What a history entry holds: not a copy of a game, but which game it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub(super) id: GameId,
    pub(super) stamp: u64,
}

impl Bookmark {
    /// Reads what `to_string` made.
    pub fn read(text: &str) -> Option<Self> {
        let (id, stamp) = text.split_once(':')?;
        Some(Self { id: GameId::read(id)?, stamp: stamp.parse().ok()? })
    }
}

impl fmt::Display for Bookmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.id, self.stamp)
    }
}

/// Where the game on screen comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    /// It is the person's own, and had these moves when the tab last read or wrote it.
    Saved(Vec<Square>),
    /// It is the first board of a person who has no games.
    Fresh,
    /// It was opened from elsewhere, perhaps with the id that a friend's link gives it.
    Link(Option<GameId>),
}

impl Origin {
    pub fn saved(setup: &Setup) -> Self {
        Self::Saved(setup.game.moves().to_vec())
    }
}

/// The place of the game on screen among the person's games.
#[derive(Clone, Debug)]
pub(super) struct Place {
    pub games: Games,
    pub details: Details,
    pub origin: Origin,
    /// The latest game when the tab last looked, which costs a read of them all.
    pub latest: Option<GameId>,
    /// The games that Undo has gone back from, for Redo to return through.
    pub later: Vec<GameId>,
    /// The board by which the visit began.
    pub came_by: Option<GameId>,
    ids: Rng,
}

impl Place {
    /// That of a first board.
    pub fn fresh(games: Games, mut ids: Rng) -> Self {
        let details = Details::new(GameId(ids.u32(..)), &Setup::default(), Overlay::Off);
        let (origin, later) = (Origin::Fresh, Vec::new());
        Self { games, details, origin, latest: None, later, came_by: None, ids }
    }

    pub fn new_id(&mut self) -> GameId {
        GameId(self.ids.u32(..))
    }

    pub fn is_saved(&self) -> bool {
        matches!(self.origin, Origin::Saved(_))
    }

    /// Saves `setup` as the latest game and scores its result. A stored game's result is never
    /// written over, and nor are moves that another tab has made: the game branches off instead.
    pub fn save(&mut self, setup: &Setup) {
        let stored = self.games.saved(self.details.id);
        let mut is_new = stored.as_ref().is_none_or(|stored| !stored.details.moved);
        if let Some(Saved { setup: theirs, details }) = stored {
            let loses_moves = self.origin != Origin::saved(&theirs) && !setup.continues(&theirs);
            let loses_result = theirs.result().is_some() && !setup.is_same_game(&theirs);
            if loses_moves && theirs.continues(setup) && setup.result().is_none() {
                // This tab is only behind, and the newer moves stay.
                (self.details.stamp, self.origin) = (details.stamp, Origin::saved(setup));
                return;
            } else if loses_moves || loses_result {
                self.branch_off(&details, loses_result);
                is_new = true;
            } else if details.moved {
                self.details.moved = true;
                self.details.counts &= details.counts;
                self.details.unscored = self.details.unscored.max(details.unscored);
            }
        }
        if let Some(result) = setup.result()
            && std::mem::take(&mut self.details.counts)
            && let (Opponent::Computer(level), Outcome::Won(winner)) = (setup.opponent, result)
        {
            self.games.add_to_score(level, winner == setup.you);
        }
        self.games.save_first(setup, &mut self.details);
        (self.origin, self.latest) = (Origin::saved(setup), Some(self.details.id));
        if is_new {
            self.games.trim();
        }
    }

    /// Saves how the person looks at the game and what is to follow it, and leaves its moves alone.
    pub fn save_choices(&self) {
        let Details { id, overlay, next, next_rules, .. } = self.details;
        if let Some(Saved { setup, details }) = self.games.saved(id).filter(|_| self.is_saved()) {
            let details = Details { overlay, next, next_rules, ..details };
            self.games.save(Saved { setup, details });
        }
    }

    /// Makes it a game of its own. Undo leads back to a finished game that it comes from.
    fn branch_off(&mut self, trunk: &Details, is_finished: bool) {
        if is_finished {
            self.details.previous = Some(trunk.id);
            self.details.number = trunk.next_number();
        }
        self.details.id = self.new_id();
        if trunk.moved {
            self.details.stop_counting(Unscored::Branch);
        }
    }
}
