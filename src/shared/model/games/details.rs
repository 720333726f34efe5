//! What is kept of a game besides its moves and its players.

use engine::game::{Player, Rules};

use super::id::GameId;
use super::link::{Overlay, read_opponent, read_rules, read_side, rules_name};
use crate::shared::model::address::{Pairs, Query};
use crate::shared::model::setup::{Opponent, Setup};

/// What the person has chosen for the next game, because this one was too far on for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NextGame {
    pub opponent: Option<Opponent>,
    pub you: Option<Player>,
    pub rules: Option<Rules>,
}

/// Why a game is left out of the score. Of two reasons the later one here is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unscored {
    /// The person did not play it from an empty board.
    Start,
    Branch,
    Opponent,
    /// The person made one of the computer's moves.
    MovedForHim,
}

impl Unscored {
    pub const ALL: [Self; 4] = [Self::Start, Self::Branch, Self::Opponent, Self::MovedForHim];

    /// Whether the computer of this level did not make all of its own moves.
    pub fn is_rigged(self) -> bool {
        self >= Self::Opponent
    }

    fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Branch => "branch",
            Self::Opponent => "opponent",
            Self::MovedForHim => "moved-for-him",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub id: GameId,
    /// Of two games, the one that changed later has the larger stamp.
    pub stamp: u64,
    pub overlay: Overlay,
    /// Whether the person has moved in it. Only those are listed; the others serve Undo.
    pub moved: bool,
    /// Whether its result is still to be added to the score.
    pub counts: bool,
    /// The game that it replaced, which Undo brings back.
    pub previous: Option<GameId>,
    pub next: NextGame,
    pub unscored: Option<Unscored>,
    /// How many games were played before it. It picks Dr. No's lines.
    pub number: u32,
    /// Whether the person was shown a winning square, so that a win does not count.
    pub helped: bool,
    /// The move at which it parted from a game that is kept too.
    pub parted: Option<usize>,
    /// The id that a friend's links give it, if that is not its own. Parted games share one.
    pub linked: Option<GameId>,
}

impl Details {
    /// Those of a game that has not been moved in or saved.
    pub fn new(id: GameId, setup: &Setup, overlay: Overlay) -> Self {
        let counts = setup.game.start().is_blank() && setup.game.moves().is_empty();
        let unscored = (!counts).then_some(Unscored::Start);
        Self { id, overlay, counts, unscored, ..Self::default() }
    }

    pub fn stop_counting(&mut self, why: Unscored) {
        (self.counts, self.unscored) = (false, self.unscored.max(Some(why)));
    }

    /// The id that a friend's links give it.
    pub fn in_links(&self) -> GameId {
        self.linked.unwrap_or(self.id)
    }

    /// The number of the game after this one.
    pub fn next_number(&self) -> u32 {
        self.number.wrapping_add(self.moved.into())
    }

    /// Its keys. The id, the stamp and the overlay stand elsewhere in a stored game.
    pub(super) fn pairs(&self) -> Pairs {
        let flag = |is_set: bool| is_set.then(|| "1".to_owned());
        let pairs = [
            ("moved", flag(self.moved)),
            ("counts", flag(self.counts)),
            ("previous", self.previous.map(|id| id.to_string())),
            ("next-vs", self.next.opponent.map(|opponent| opponent.name().to_owned())),
            ("next-you", self.next.you.map(|you| you.number().to_string())),
            ("next-rules", self.next.rules.map(|rules| rules_name(rules).to_owned())),
            ("unscored", self.unscored.map(|why| why.name().to_owned())),
            ("number", (self.number > 0).then(|| self.number.to_string())),
            ("helped", flag(self.helped)),
            ("parted", self.parted.map(|number| number.to_string())),
            ("linked", self.linked.map(|id| id.to_string())),
        ];
        pairs.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    }

    pub(super) fn read(id: GameId, stamp: u64, overlay: Overlay, query: &Query) -> Option<Self> {
        let unscored = |name| Unscored::ALL.into_iter().find(|why| why.name() == name);
        Some(Self {
            id,
            stamp,
            overlay,
            moved: query.text("moved").is_some(),
            counts: query.text("counts").is_some(),
            previous: query.text("previous").and_then(GameId::read),
            next: NextGame {
                opponent: read_opponent(query, "next-vs").ok()?,
                you: read_side(query, "next-you").ok()?,
                rules: read_rules(query, "next-rules").ok()?,
            },
            unscored: query.text("unscored").and_then(unscored),
            number: query.text("number").and_then(|number| number.parse().ok()).unwrap_or(0),
            helped: query.text("helped").is_some(),
            parted: query.text("parted").and_then(|number| number.parse().ok()),
            linked: query.text("linked").and_then(GameId::read),
        })
    }
}
