//! Where a game was won and lost.

use engine::game::{Game, Outcome, Player, Rules, Slip, Square, review};

use super::setup::{Agent, Setup};

/// A move as the move list shows it. It is judged only once the game has ended, so as not to spoil it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LoggedMove {
    /// Its place in the log, from 1.
    pub number: usize,
    pub mover: Agent,
    pub square: Square,
    /// Who wins with best play after it.
    pub leader: Option<Agent>,
    /// If it threw the win away, the moves that would have won.
    pub missed: Vec<Square>,
}

impl LoggedMove {
    pub fn all(setup: &Setup) -> Vec<Self> {
        let has_ended = !matches!(setup.game.outcome(), Outcome::Turn(_));
        let mut reviews = if has_ended { review(&setup.game) } else { Vec::new() }.into_iter();
        let log = |(earlier, &square): (usize, &Square)| {
            let (leader, missed) =
                reviews.next().map(|it| (it.leader, it.missed)).unwrap_or_default();
            let (mover, leader) =
                (setup.agent(Player::after(earlier)), leader.map(|it| setup.agent(it)));
            Self { number: earlier + 1, mover, square, leader, missed }
        };
        setup.game.played().iter().enumerate().map(log).collect()
    }
}

/// What the loser's last move did, under classic rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blunder {
    /// It passed over this square, which made three in a row.
    MissedTriple(Square),
    /// It was within two squares of a cross.
    TooClose {
        square: Square,
        cross: Square,
        /// Whether every other square was as bad.
        forced: bool,
    },
}

/// Why the game on the board was lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defeat {
    pub winner: Player,
    /// What handed over the triple.
    pub blunder: Option<Blunder>,
    /// The loser's last chance. Without one, they never had a winning move.
    pub slip: Option<Slip>,
}

impl Defeat {
    /// The reasons, if the game on the board has a loser who moved in it.
    pub fn of(game: &Game) -> Option<Self> {
        let Outcome::Won(winner) = game.outcome() else { return None };
        let earlier = game.played().len().checked_sub(2)?;
        let slip = Slip::all(game, winner.other()).pop();
        let blunder = if game.rules() == Rules::Classic { blunder(game, earlier) } else { None };
        Some(Self { winner, blunder, slip })
    }
}

fn blunder(game: &Game, earlier: usize) -> Option<Blunder> {
    let (square, reply) = (game.moves()[earlier], game.moves()[earlier + 1]);
    let before = game.position().toggled(reply).toggled(square);
    if let Some(&triple) = before.completions().first() {
        return Some(Blunder::MissedTriple(triple));
    }
    // The cross that stands in one row with the move and the reply.
    let in_row = |&cross: &Square| {
        before.has_cross(cross) && cross.max(square).max(reply) - cross.min(square).min(reply) == 2
    };
    let cross = before.squares().find(in_row)?;
    Some(Blunder::TooClose { square, cross, forced: before.runs().is_empty() })
}
