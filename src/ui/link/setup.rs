//! A game and its settings, as a link spells them.

use super::query::{BadValue, Cause, Query};
use crate::game::judge::joined;
use crate::game::{BadMove, Game, Level, MOST_SQUARES, Player, Position, Rules, notation};

const DEFAULT_SIZE: usize = 14;
const RULES: [&str; 2] = ["classic", "pro"];
const OPPONENTS: [&str; 4] = ["human", "easy", "medium", "perfect"];

/// All that the Play page shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The move log.
    pub game: Game,
    /// Whether the nim values are shown.
    pub overlay: bool,
    /// How the computer plays Dr. No, unless a person does.
    pub computer: Option<Level>,
    /// Which player the person is, against the computer.
    pub you: Player,
    /// What makes the computer's choices repeat, if they are to.
    pub seed: Option<u64>,
}

impl Default for Setup {
    /// What a first visit opens.
    fn default() -> Self {
        let start = Position::empty(DEFAULT_SIZE).expect("a playable size");
        Self { computer: Some(Level::Medium), ..Self::of(Game::new(start, Rules::Classic)) }
    }
}

impl Setup {
    pub(super) const KEYS: [&str; 9] =
        ["n", "from", "rules", "moves", "redo", "nim", "vs", "you", "seed"];

    /// Who can play Dr. No.
    pub const COMPUTERS: [Option<Level>; 4] =
        [None, Some(Level::Easy), Some(Level::Medium), Some(Level::Perfect)];

    /// `game`, between two people and without the overlay.
    pub fn of(game: Game) -> Self {
        Self { game, overlay: false, computer: None, you: Player::First, seed: None }
    }

    /// Which player is Bond.
    pub fn bond(&self) -> Player {
        if self.computer.is_some() { self.you } else { Player::First }
    }

    /// The place of the opponent in [`Self::COMPUTERS`].
    pub fn opponent(&self) -> usize {
        self.computer.map_or(0, |level| level as usize + 1)
    }

    /// Sets `warning` if the game opens, but not as it was asked for.
    pub(super) fn read(query: &Query, warning: &mut Option<BadValue>) -> Result<Self, BadValue> {
        let rules = [Rules::Classic, Rules::Pro][query.choice("rules", &RULES)?.unwrap_or(0)];
        let start = Game::new(read_start(query)?, rules);
        if start.rules() != rules {
            *warning = Some(BadValue { key: "rules", cause: Cause::Move(BadMove::Start) });
        }
        let mut moves = query.squares("moves")?;
        let played = moves.len();
        moves.extend(query.squares("redo")?);
        let mut game =
            Game::replay(start.start().clone(), start.rules(), &moves).map_err(|bad| {
                let ahead = matches!(bad, BadMove::At { number, .. } if number > played);
                BadValue { key: if ahead { "redo" } else { "moves" }, cause: Cause::Move(bad) }
            })?;
        game.seek(played);
        Ok(Self {
            game,
            overlay: query.number("nim", 0..=1)? == Some(1),
            computer: Self::COMPUTERS[query.choice("vs", &OPPONENTS)?.unwrap_or(0)],
            you: if query.number("you", 1..=2)? == Some(2) {
                Player::Second
            } else {
                Player::First
            },
            seed: query.number("seed", 0..=u64::MAX)?,
        })
    }

    /// Its `key=value` pairs. A position is never the last: chat apps cut off a final dot.
    pub(super) fn pairs(&self) -> Vec<String> {
        let (game, start) = (&self.game, self.game.start());
        let only_if =
            |present: bool, value: &str| if present { value.to_owned() } else { String::new() };
        let pairs = [
            if start.is_blank() {
                ("n", start.size().to_string())
            } else {
                ("from", start.to_string())
            },
            ("rules", RULES[game.rules() as usize].to_owned()),
            ("moves", joined(game.played(), ",")),
            ("redo", joined(game.ahead(), ",")),
            ("nim", only_if(self.overlay, "1")),
            ("vs", OPPONENTS[self.opponent()].to_owned()),
            ("you", only_if(self.you == Player::Second, "2")),
            ("seed", self.seed.map_or_else(String::new, |seed| seed.to_string())),
        ];
        pairs
            .iter()
            .filter(|pair| !pair.1.is_empty())
            .map(|(key, value)| format!("{key}={value}"))
            .collect()
    }
}

fn read_start(query: &Query) -> Result<Position, BadValue> {
    let size = query.number("n", 1..=MOST_SQUARES as u64)?.map(|n| n as usize);
    let Some(text) = query.text("from") else {
        return Ok(Position::empty(size.unwrap_or(DEFAULT_SIZE)).expect("a size in range"));
    };
    let start = notation::read(text)
        .map_err(|error| BadValue { key: "from", cause: Cause::Notation(error) })?;
    match size {
        Some(n) if n != start.size() => {
            Err(BadValue { key: "n", cause: Cause::SizesDiffer(n, start.size()) })
        }
        _ => Ok(start),
    }
}
