//! A game, and who plays it.

use engine::game::{Game, Level, Outcome, Player, Position, Rules};

/// The board of a first visit, and of a link that names none.
pub const DEFAULT_SIZE: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Someone at the same screen.
    Human,
    Computer(Level),
    /// Someone elsewhere, whose moves arrive as links.
    Friend,
    /// A perfect computer that takes the centre and mirrors whenever that wins, to show how.
    Mirror,
}

impl Opponent {
    /// Those that one can choose on the Play page, and name in a link.
    pub const CHOICES: [Self; 5] = [
        Self::Human,
        Self::Computer(Level::Easy),
        Self::Computer(Level::Medium),
        Self::Computer(Level::Perfect),
        Self::Friend,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(Level::Easy) => "easy",
            Self::Computer(Level::Medium) => "medium",
            Self::Computer(Level::Perfect) | Self::Mirror => "perfect",
            Self::Friend => "friend",
        }
    }

    pub fn is_computer(self) -> bool {
        matches!(self, Self::Computer(_) | Self::Mirror)
    }

    /// The next level up, if there is one.
    pub fn harder(self) -> Option<Self> {
        match self {
            Self::Computer(Level::Easy) => Some(Self::Computer(Level::Medium)),
            Self::Computer(Level::Medium) => Some(Self::Computer(Level::Perfect)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Agent {
    /// The person against the computer, and otherwise player 1.
    Bond,
    /// The other.
    DrNo,
}

/// All that a link or a saved game says of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub game: Game,
    pub opponent: Opponent,
    /// The person's side, unless both sit at this screen.
    pub you: Player,
    /// What makes the computer's choices repeat, if they are to.
    pub seed: Option<u64>,
}

impl Default for Setup {
    /// What a first visit opens.
    fn default() -> Self {
        let start = Position::empty(DEFAULT_SIZE).expect("a playable size");
        Self::new(Game::new(start, Rules::Classic), Opponent::Computer(Level::Medium))
    }
}

impl Setup {
    /// `game`, with the person as player 1.
    pub fn new(game: Game, opponent: Opponent) -> Self {
        Self { game, opponent, you: Player::First, seed: None }
    }

    pub fn agent(&self, player: Player) -> Agent {
        let bond = if self.opponent.is_computer() { self.you } else { Player::First };
        if player == bond { Agent::Bond } else { Agent::DrNo }
    }

    /// Whether someone at this screen plays `player`.
    pub fn is_here(&self, player: Player) -> bool {
        self.opponent == Opponent::Human || player == self.you
    }

    /// Whether someone at this screen has a move in the log.
    pub fn has_persons_move(&self) -> bool {
        (0..self.game.moves().len()).any(|earlier| self.is_here(Player::after(earlier)))
    }

    /// Whether this log has every move of `earlier`, from the same start.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.game.start() == earlier.game.start()
            && self.game.moves().starts_with(earlier.game.moves())
    }

    /// How the game ends, if its log reaches an end: wherever in it the person is looking.
    pub fn result(&self) -> Option<Outcome> {
        Some(self.at_end().game.outcome()).filter(|end| !matches!(end, Outcome::Turn(_)))
    }

    /// The same, with every move on the board.
    pub fn at_end(&self) -> Self {
        let mut setup = self.clone();
        setup.game.seek(usize::MAX);
        setup
    }

    /// Whether the two differ at most in where the person is looking.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.at_end() == other.at_end()
    }

    /// Whether a move of a friend's lies ahead in an unfinished game, so that one can only look.
    pub fn is_before_friends_answer(&self) -> bool {
        let mut ahead = self.game.played().len()..self.game.moves().len();
        self.is_shared()
            && ahead.any(|earlier| !self.is_here(Player::after(earlier)))
            && self.result().is_none()
    }

    /// Whether a friend may have a copy of its moves.
    pub fn is_shared(&self) -> bool {
        self.opponent == Opponent::Friend && !self.game.moves().is_empty()
    }
}
