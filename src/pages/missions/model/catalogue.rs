//! The board of each mission, and the help on it.

use engine::game::{Position, notation};

use crate::shared::model::progress::Solved;

/// What the board gives away, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    Bare,
    Poison,
    /// Also the value of each run.
    Runs,
    /// Also the sum of those.
    Sum,
    /// Also what each move leaves, and which moves win.
    Values,
    /// The square to play, without any numbers.
    Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MissionState {
    /// The one before it is still to be won. Its link opens it all the same.
    Locked,
    Open,
    Done,
}

struct Plan {
    board: &'static str,
    help: Help,
    choice: bool,
}

const PLANS: [Plan; Mission::COUNT as usize] = [
    Plan { board: ".X....X.X...", help: Help::Move, choice: false },
    Plan { board: ".X.....X...X", help: Help::Poison, choice: false },
    Plan { board: "X.........X.", help: Help::Poison, choice: false },
    Plan { board: "11", help: Help::Move, choice: false },
    Plan { board: "13", help: Help::Poison, choice: false },
    Plan { board: "......X...........", help: Help::Poison, choice: false },
    Plan { board: ".........X.........", help: Help::Poison, choice: true },
    Plan { board: ".......X.............", help: Help::Values, choice: false },
    Plan { board: "....X.........X...........", help: Help::Sum, choice: false },
    Plan { board: ".......X..........X.........", help: Help::Runs, choice: true },
    Plan { board: "14", help: Help::Runs, choice: false },
    Plan { board: "22", help: Help::Poison, choice: true },
    Plan { board: "34", help: Help::Bare, choice: false },
];

/// The mission that brings in nim values.
const FIRST_WITH_VALUES: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mission(u32);

impl Mission {
    pub const COUNT: u32 = 13;

    /// The mission of that number, from 1.
    pub fn new(number: u32) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(Self)
    }

    /// Its number, from 1.
    pub fn number(self) -> u32 {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    pub fn start(self) -> Position {
        let board = self.plan().board;
        let empty = board.parse().ok().and_then(Position::empty);
        empty.or_else(|| notation::read(board).ok()).expect("the missions' boards are well formed")
    }

    pub fn help(self) -> Help {
        self.plan().help
    }

    pub fn offers_choice(self) -> bool {
        self.plan().choice
    }

    /// Whether nim values have been explained by now.
    pub fn uses_values(self) -> bool {
        self.0 >= FIRST_WITH_VALUES
    }

    /// Where it stands, when the missions of `won` are won.
    pub fn state(self, won: &Solved) -> MissionState {
        if won.contains(self.0) {
            MissionState::Done
        } else if self.0 == 1 || won.contains(self.0 - 1) {
            MissionState::Open
        } else {
            MissionState::Locked
        }
    }

    pub fn count_in(won: &Solved) -> usize {
        Self::all().filter(|mission| won.contains(mission.0)).count()
    }

    fn plan(self) -> &'static Plan {
        &PLANS[self.0 as usize - 1]
    }
}
