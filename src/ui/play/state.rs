//! The Play page's signals, and all that changes them.

use leptos::prelude::*;

use super::session::Session;
use crate::game::{Analysis, BadMove, Game, MOST_SQUARES, Player, Position, Rules, Square};
use crate::ui::link::Setup;
use crate::ui::live::memo;
use crate::ui::problem::{Problem, bad_move, illegal, read_number};
use crate::ui::storage::saved;
use crate::ui::text::problem::STAYS_CLASSIC;
use crate::ui::{browser, duel};

/// What is on show for a while, and is neither in the link nor saved.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Passing {
    /// Whether a hint was asked for in this position.
    pub hint: bool,
    pub guide: bool,
    pub analysis_open: bool,
    /// The position being set up by clicking.
    pub draft: Option<Position>,
}

/// Where a message about the game appears.
#[derive(Clone, Copy)]
pub struct Problems {
    pub board: RwSignal<Option<Problem>>,
    pub size: RwSignal<Option<Problem>>,
    pub rules: RwSignal<Option<Problem>>,
    pub position: RwSignal<Option<Problem>>,
}

#[derive(Clone, Copy)]
pub struct Play {
    pub(super) session: RwSignal<Session>,
    pub(super) passing: RwSignal<Passing>,
    pub(super) analysis: Memo<Analysis>,
    pub(super) size_text: RwSignal<String>,
    pub(super) problems: Problems,
    /// False for the game of someone's link, which is not saved until the person moves in it.
    own: RwSignal<bool>,
}

impl Play {
    /// The saved game, or a first one.
    pub fn new() -> Self {
        let setup = saved::game().unwrap_or_default();
        let size_text = RwSignal::new(setup.game.start().size().to_string());
        let session = RwSignal::new(Session::new(setup));
        let analysis = memo(move || {
            let game = &session.read().setup.game;
            Analysis::of(&game.position(), game.rules())
        });
        let none = || RwSignal::new(None);
        let problems = Problems { board: none(), size: none(), rules: none(), position: none() };
        Self {
            session,
            passing: RwSignal::default(),
            analysis,
            size_text,
            problems,
            own: RwSignal::new(true),
        }
    }

    pub fn setup(self) -> Setup {
        self.session.read().setup.clone()
    }

    pub(super) fn game(self) -> Game {
        self.session.read().setup.game.clone()
    }

    /// Opens the game of a link.
    pub fn open(self, setup: Setup) {
        if setup != self.setup() {
            self.own.set(false);
            let own = saved::game().as_ref() == Some(&setup);
            self.passing.write().draft = None;
            self.change(&|session| *session = Session::new(setup.clone()));
            self.own.set(own);
        }
    }

    /// Goes back to the person's own game.
    pub fn resume(self) {
        if !self.own.get() {
            self.open(saved::game().unwrap_or_default());
            self.own.set(true);
        }
    }

    /// Every change of the game goes through here.
    pub(super) fn change(self, change: &dyn Fn(&mut Session)) {
        let before = self.game();
        change(&mut self.session.write());
        let setup = self.setup();
        if setup.game != before {
            self.passing.maybe_update(|passing| std::mem::take(&mut passing.hint));
        }
        if setup.game.start().size() != before.start().size() {
            self.size_text.set(setup.game.start().size().to_string());
        }
        self.clear_problems();
        if self.own.get() {
            saved::keep_game(&setup);
        }
    }

    /// The person picks a square.
    pub(super) fn pick(self, square: Square) {
        if self.is_editing() {
            return self.passing.update(|passing| {
                passing.draft = passing.draft.as_ref().map(|draft| draft.toggled(square))
            });
        }
        if duel::computer_is_due(&self.setup()) {
            return;
        }
        match self.game().play(square) {
            Ok(()) => {
                self.own.set(true);
                self.change(&|session| _ = session.play(square));
            }
            Err(why) => self.problems.board.set(Some(Problem::new(move || illegal(square, why)))),
        }
    }

    pub(super) fn computer_moves(self) {
        let Setup { game, computer, seed, .. } = self.setup();
        let seed = seed.unwrap_or_else(browser::random_seed);
        if let Some(square) = computer.and_then(|level| level.choose(&game, seed)) {
            // What the person was told meanwhile is still to be read.
            let told = self.all_problems().map(|problem| (problem, problem.get()));
            self.change(&|session| _ = session.play(square));
            told.into_iter().for_each(|(place, problem)| place.set(problem));
        }
    }

    /// Starts a game on an empty board of the size in the field.
    pub(super) fn new_game(self) -> Result<(), Problem> {
        let size = read_number(&self.size_text.get(), 1..=MOST_SQUARES as u64)? as usize;
        let start = Position::empty(size).expect("a size in range");
        if self.passing.read().draft.is_some() {
            self.passing.write().draft = Some(start);
        } else {
            self.own.set(true);
            self.change(&|session| {
                session.replace(Game::new(start.clone(), session.setup.game.rules()))
            });
        }
        self.size_text.set(size.to_string());
        Ok(())
    }

    /// Starts a game from `start`, with the person to move.
    pub(super) fn start_from(self, start: &Position, rules: Rules) {
        self.passing.write().draft = None;
        self.own.set(true);
        self.change(&|session| {
            session.replace(Game::new(start.clone(), rules));
            session.setup.you = Player::First;
        });
        if self.game().rules() != rules && !start.is_over(Rules::Classic) {
            self.problems.board.set(Some(stays_classic(BadMove::Start)));
        }
    }

    pub(super) fn switch_rules(self) {
        let game = self.game();
        match game.under(game.rules().other()) {
            Ok(game) => self.change(&|session| session.setup.game = game.clone()),
            Err(bad) => self.problems.rules.set(Some(stays_classic(bad))),
        }
    }

    pub(super) fn seek(self, moves: usize) {
        self.change(&|session| session.setup.game.seek(moves));
    }

    pub(super) fn is_editing(self) -> bool {
        self.passing.read().draft.is_some()
    }

    pub(super) fn clear_problems(self) {
        for problem in self.all_problems() {
            problem.maybe_update(|problem| problem.take().is_some());
        }
    }

    fn all_problems(self) -> [RwSignal<Option<Problem>>; 4] {
        let Problems { board, size, rules, position } = self.problems;
        [board, size, rules, position]
    }
}

fn stays_classic(bad: BadMove) -> Problem {
    Problem::new(move || STAYS_CLASSIC.with([&bad_move(bad)]))
}
