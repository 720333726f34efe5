//! What a board is handed to draw. All that the rules decide is decided here.

mod preview;

use std::ops::RangeInclusive;

pub use preview::{Light, Pointed, Preview};

use engine::game::{Analysis, Player, Position, Rules, Run, Square, SquareState};
use engine::nim::Nimber;

use super::duel::{Duel, HintStage};
use super::games::link::Overlay;
use super::setup::Agent;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// Nothing, and no cross is near.
    Free,
    /// Nothing, but a cross is within two squares.
    Spoilt,
    /// It is out of play.
    Removed,
    Cross,
}

/// A reason for a square to stand out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// It is the last move, and this player's.
    Last(Agent),
    /// It is part of three in a row.
    Triple,
    /// It is the move to make.
    Advised,
    /// The move to make is here or near.
    Region,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub face: Face,
    pub mark: Option<Mark>,
    /// The nim value that playing here leaves.
    pub after: Option<Nimber>,
    pub winning: bool,
    /// The length and the value of the run that starts here.
    pub run: Option<(usize, Nimber)>,
    /// The first and the last square that a move here would take out of play.
    pub removes: Option<(Square, Square)>,
}

impl Cell {
    /// Whether a cross may be drawn on it.
    pub fn is_open(&self) -> bool {
        matches!(self.face, Face::Free | Face::Spoilt)
    }

    /// What is written on it: the value that it leaves, or a star if it wins at once.
    pub fn text(&self) -> Option<String> {
        self.after.map(|after| after.to_string()).or_else(|| self.winning.then(|| "★".to_owned()))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub cells: Vec<Cell>,
    pub shaded: bool,
    /// Whether the runs are picked out.
    pub banded: bool,
    /// Whether the game on it was lost by the person.
    pub lost: bool,
    /// The square to keep in view.
    pub spotlight: Option<Square>,
}

impl Picture {
    pub fn of(position: &Position, rules: Rules) -> Self {
        let cell = |square| {
            let face = match (position.state(square), rules) {
                (SquareState::Free, _) => Face::Free,
                (SquareState::Blocked, Rules::Classic) => Face::Spoilt,
                (SquareState::Blocked, Rules::Pro) => Face::Removed,
                (SquareState::Cross, _) => Face::Cross,
            };
            Cell { face, mark: None, after: None, winning: false, run: None, removes: None }
        };
        let mut picture = Self { cells: position.squares().map(cell).collect(), ..Self::default() };
        if rules == Rules::Pro {
            for run in position.runs() {
                let (first, last) = run.squares().into_inner();
                for square in run.squares() {
                    let removes = (first.max(square.saturating_sub(2)), last.min(square + 2));
                    picture.cells[square - 1].removes = Some(removes);
                }
            }
        }
        for square in position.triple() {
            picture.cells[square - 1].mark = Some(Mark::Triple);
        }
        picture
    }

    /// The game on the board, with its last move, its hint and as much of the values as asked.
    pub fn of_duel(duel: &Duel, overlay: Overlay) -> Self {
        let played = duel.game().played();
        let mut picture = Self::of(duel.position(), duel.game().rules());
        (picture.lost, picture.spotlight) = (duel.is_lost(), played.last().copied());
        if let Some(last) = picture.spotlight {
            let mover = duel.setup().agent(Player::after(played.len() - 1));
            picture.cells[last - 1].mark.get_or_insert(Mark::Last(mover));
        }
        // A hint speaks of the safe squares.
        picture.shaded = duel.hint().is_some();
        let picture = match (duel.hint(), duel.hinted_region()) {
            (_, Some(region)) => picture.pointing_at(region),
            (Some((hint, HintStage::Square)), _) => picture.advising(hint.square()),
            _ => picture,
        };
        match overlay {
            Overlay::Off => picture,
            Overlay::Runs => picture.with_runs(&duel.analysis().runs),
            Overlay::Full => picture.with_values(duel.analysis()),
        }
    }

    pub fn cell(&self, square: Square) -> &Cell {
        &self.cells[square - 1]
    }

    pub fn squares(&self, test: fn(&Cell) -> bool) -> Vec<Square> {
        (1..=self.cells.len()).filter(|&square| test(self.cell(square))).collect()
    }

    /// Shades the squares that a cross has spoilt.
    pub fn with_shade(self) -> Self {
        Self { shaded: true, ..self }
    }

    pub fn with_runs(mut self, runs: &[Run]) -> Self {
        self.banded = !runs.is_empty();
        for run in runs {
            self.cells[run.first - 1].run = Some((run.len, run.value()));
        }
        self.with_shade()
    }

    /// Adds the runs, what each move leaves, and the winning moves.
    pub fn with_values(mut self, analysis: &Analysis) -> Self {
        for (square, after) in analysis.options() {
            self.cells[square - 1].after = Some(after);
        }
        for square in &analysis.winning {
            self.cells[square - 1].winning = true;
        }
        self.with_runs(&analysis.runs)
    }

    /// Points to a square, if there is one to suggest.
    pub fn advising(mut self, square: Option<Square>) -> Self {
        if let Some(square) = square {
            (self.cells[square - 1].mark, self.spotlight) = (Some(Mark::Advised), Some(square));
        }
        self
    }

    /// Points to a part of the board.
    pub fn pointing_at(mut self, region: RangeInclusive<Square>) -> Self {
        self.spotlight = Some(*region.start());
        for square in region {
            self.cells[square - 1].mark.get_or_insert(Mark::Region);
        }
        self
    }
}
