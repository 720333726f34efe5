//! What to draw: a position, turned into cells.

use crate::game::{Analysis, Game, Player, Position, Rules, Run, Square, SquareState};
use crate::nim::Nimber;
use crate::ui::text::Text;
use crate::ui::text::common::*;

/// A player, by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Agent {
    Bond,
    DrNo,
}

impl Agent {
    /// Who `player` is, when Bond is the player `bond`.
    pub fn of(player: Player, bond: Player) -> Self {
        if player == bond { Self::Bond } else { Self::DrNo }
    }

    pub fn name(self) -> String {
        [BOND, DR_NO][self as usize].get()
    }

    /// The name alone, the same in every language.
    pub fn label(self) -> &'static str {
        ["Bond", "Dr. No"][self as usize]
    }

    /// Its name in attributes.
    pub fn code(self) -> &'static str {
        ["bond", "no"][self as usize]
    }
}

/// A reason to stand out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Last,
    Triple,
    Advised,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub state: SquareState,
    pub owner: Option<Agent>,
    pub mark: Option<Mark>,
    /// The nim value that playing here leaves.
    pub after: Option<Nimber>,
    pub winning: bool,
    /// The length and the value of the run that starts here.
    pub run: Option<(usize, Nimber)>,
}

impl Cell {
    /// What a screen reader says of it, after its number.
    pub fn describe(&self, pro: bool) -> String {
        let state = match (self.state, self.owner) {
            (SquareState::Free, _) => FREE,
            (SquareState::Blocked, _) if pro => OUT_OF_PLAY,
            (SquareState::Blocked, _) => NEAR_A_CROSS,
            (SquareState::Cross, None) => CROSS,
            (SquareState::Cross, Some(owner)) => [BOND_CROSS, DR_NO_CROSS][owner as usize],
        };
        let parts = [
            self.after.map(|after| LEAVES.with([&after])),
            Some(state.get()),
            self.mark.map(|mark| [IS_LAST, IS_TRIPLE, IS_ADVISED][mark as usize]).map(Text::get),
            self.winning.then(|| IS_WINNING.get()),
            self.run.map(|(len, value)| STARTS_RUN.with([&len, &value])),
        ];
        parts.iter().flatten().fold(String::new(), |text, part| text + ", " + part)
    }
}

/// Everything that a board shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub(super) cells: Vec<Cell>,
    /// Whether blocked squares drop out, and a move's reach is previewed.
    pub(super) pro: bool,
    /// Whether the runs are picked out.
    pub(super) overlay: bool,
    /// The square to keep in view.
    pub(super) spotlight: Option<Square>,
}

impl Picture {
    pub fn of(position: &Position, rules: Rules) -> Self {
        let cell = |square| Cell {
            state: position.state(square),
            owner: None,
            mark: None,
            after: None,
            winning: false,
            run: None,
        };
        let mut picture = Self {
            cells: position.squares().map(cell).collect(),
            pro: rules == Rules::Pro,
            overlay: false,
            spotlight: None,
        };
        position
            .triple()
            .into_iter()
            .for_each(|square| picture.cells[square - 1].mark = Some(Mark::Triple));
        picture
    }

    /// The position on the board, with who drew each cross and which came last.
    pub fn of_game(game: &Game, bond: Player) -> Self {
        let mut picture = Self::of(&game.position(), game.rules());
        for (earlier, &square) in game.played().iter().enumerate() {
            picture.cells[square - 1].owner = Some(Agent::of(Player::after(earlier), bond));
        }
        picture.spotlight = game.played().last().copied();
        if let Some(last) = picture.spotlight {
            picture.cells[last - 1].mark.get_or_insert(Mark::Last);
        }
        picture
    }

    /// Adds the value of each run.
    pub fn with_runs(mut self, runs: &[Run]) -> Self {
        self.overlay = !runs.is_empty();
        runs.iter().for_each(|run| self.cells[run.first - 1].run = Some((run.len, run.value())));
        self
    }

    /// Adds the whole overlay.
    pub fn with_values(mut self, analysis: &Analysis) -> Self {
        analysis.options().for_each(|(square, after)| self.cells[square - 1].after = Some(after));
        analysis.winning.iter().for_each(|square| self.cells[square - 1].winning = true);
        self.with_runs(&analysis.runs)
    }

    /// Points to a square, if there is one to suggest.
    pub fn advising(mut self, square: Option<Square>) -> Self {
        if let Some(square) = square {
            (self.cells[square - 1].mark, self.spotlight) = (Some(Mark::Advised), Some(square));
        }
        self
    }
}
