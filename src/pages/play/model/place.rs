//! Which of the person's games a tab shows, and how its changes reach the saved games.

use engine::game::{Outcome, Square};
use fastrand::Rng;

use crate::shared::model::games::{Details, GameId, Games, Saved, Score};
use crate::shared::model::setup::{Opponent, Setup};

/// What a history entry holds: the game as its tab had it, which may never have been stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark(pub(super) Saved);

impl Bookmark {
    pub fn read(text: &str) -> Option<Self> {
        let (id, game) = text.split_once(' ')?;
        Saved::read(GameId::read(id)?, game).map(Self)
    }

    pub fn write(&self) -> String {
        format!("{} {}", self.0.details.id, self.0.write())
    }
}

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
    pub(super) fn saved(setup: &Setup) -> Self {
        Self::Saved(setup.game.moves().to_vec())
    }
}

/// The place of the game on screen among the person's games.
#[derive(Clone, Debug)]
pub struct Place {
    pub games: Games,
    pub details: Details,
    pub(super) origin: Origin,
    /// Whether this tab has changed a game since it was loaded.
    pub(super) has_saved: bool,
    /// The games that Undo has gone back from, for Redo to return through.
    pub(super) later: Vec<GameId>,
    /// The board by which the visit began.
    came_by: Option<GameId>,
    ids: Rng,
}

impl Place {
    pub(super) fn new(games: Games, ids: Rng) -> Self {
        let (details, later) = Default::default();
        Self { games, details, origin: Origin::Fresh, has_saved: false, later, came_by: None, ids }
    }

    /// The id of the game on screen, if it is one of the person's.
    pub fn id(&self) -> Option<GameId> {
        matches!(self.origin, Origin::Saved(_)).then_some(self.details.id)
    }

    /// Whether the board was opened from elsewhere, and has not been moved in.
    pub fn is_from_link(&self) -> bool {
        matches!(self.origin, Origin::Link(_))
    }

    /// Whether the person has a game of their own to go back to.
    pub fn has_games(&self) -> bool {
        self.games.latest_id().is_some()
    }

    /// Whether the menu's Play is to lead to this very board: it is in sight and the latest game,
    /// or it is the link by which a person with no games of their own came.
    pub fn is_home(&self, in_sight: bool) -> bool {
        match self.games.latest_id() {
            Some(latest) => in_sight && self.id() == Some(latest),
            None => self.came_by == Some(self.details.id),
        }
    }

    /// Notes that the board on screen is the one by which the visit began.
    pub fn mark_arrival(&mut self) {
        self.came_by = Some(self.details.id);
    }

    pub(super) fn new_id(&mut self) -> GameId {
        GameId(self.ids.u32(..))
    }

    /// Saves `setup` as the latest game and scores its result. A stored game's result is never
    /// written over, and nor are moves that another tab has made: the game branches off instead.
    pub(super) fn save(&mut self, setup: &Setup) {
        let stored = self.games.get(self.details.id);
        let mut is_new = stored.as_ref().is_none_or(|stored| !stored.details.moved);
        if let Some(Saved { setup: theirs, details }) = stored {
            let loses_moves = self.origin != Origin::saved(&theirs) && !setup.continues(&theirs);
            let loses_result = theirs.result().is_some() && !setup.is_same_game(&theirs);
            if loses_moves && theirs.continues(setup) && setup.result().is_none() {
                // This tab is only behind, and the newer moves stay.
                (self.details.stamp, self.origin) = (details.stamp, Origin::saved(setup));
                return;
            } else if loses_moves || loses_result {
                self.games.look_again();
                self.branch_off(setup, &Saved { setup: theirs, details }, loses_result);
                is_new = true;
            } else if details.moved {
                self.details.moved = true;
                self.details.helped |= details.helped;
                self.details.counts &= details.counts;
                self.details.unscored = self.details.unscored.max(details.unscored);
            }
        }
        if let Some(result) = setup.result()
            && std::mem::take(&mut self.details.counts)
            && let (Opponent::Computer(level), Outcome::Won(winner)) = (setup.opponent, result)
            && !(winner == setup.you && self.details.helped)
        {
            Score::add(&self.games.store, level, winner == setup.you, self.ids.u32(..));
        }
        let mut game = Saved { setup: setup.clone(), details: self.details };
        self.games.put_first(&mut game);
        self.details = game.details;
        (self.origin, self.has_saved) = (Origin::saved(setup), true);
        if is_new {
            self.games.trim();
        }
    }

    /// Saves how the person looks at the game and what is to follow it, and leaves its moves alone.
    pub(super) fn save_choices(&self) {
        if let Some(mut game) = self.id().and_then(|id| self.games.get(id)) {
            (game.details.overlay, game.details.next) = (self.details.overlay, self.details.next);
            game.details.helped |= self.details.helped && game.setup.result().is_none();
            self.games.put(&game);
        }
    }

    /// Makes it a game of its own. Undo leads back to a finished game that it comes from.
    fn branch_off(&mut self, setup: &Setup, trunk: &Saved, is_finished: bool) {
        if is_finished {
            self.details.previous = Some(trunk.details.id);
            self.details.number = trunk.details.next_number();
        }
        let (mut branch, id) =
            (Saved { setup: setup.clone(), details: self.details }, self.new_id());
        branch.part_from(&trunk.setup, id);
        self.details =
            if trunk.details.moved { branch.details } else { Details { id, ..self.details } };
    }
}
