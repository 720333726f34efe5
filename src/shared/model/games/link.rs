//! The keys of `#/play`.

use engine::game::judge::joined;
use engine::game::{BadMove, Game, MOST_SQUARES, Player, Position, Rules};

use super::id::GameId;
use crate::shared::model::address::{Address, BadValue, Cause, Page, Pairs, Query};
use crate::shared::model::setup::{DEFAULT_SIZE, Opponent, Setup};

const KEYS: [&str; 9] = ["n", "from", "rules", "moves", "redo", "nim", "vs", "you", "seed"];

/// How much of the nim values a board shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Overlay {
    #[default]
    Off,
    /// The runs' values and their sum, so that one can find the move oneself.
    Runs,
    /// Also what each move leaves, and which moves win.
    Full,
}

/// What a link says of the Play page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayLink {
    pub setup: Setup,
    pub overlay: Overlay,
    /// In a friend's link, the id under which the reader keeps this game.
    pub id: Option<GameId>,
    /// Whether it is the address of the id's owner. Anyone else who opens it is their friend.
    pub is_owners: bool,
}

impl PlayLink {
    /// The link to `game`, for two people and without the overlay.
    pub fn to(game: Game) -> Self {
        Self {
            setup: Setup::new(game, Opponent::Human),
            overlay: Overlay::Off,
            id: None,
            is_owners: false,
        }
    }

    /// The same game with a friend, as the other player has it.
    pub fn other_side(mut self) -> Self {
        self.setup.you = self.setup.you.other();
        Self {
            id: self.id.map(GameId::at_friends),
            overlay: Overlay::Off,
            is_owners: false,
            ..self
        }
    }

    /// Whether `query` has any key of a game.
    pub fn is_in(query: &Query) -> bool {
        KEYS.iter().any(|key| query.text(key).is_some())
    }

    /// Reads its keys. Sets `warning` if the game opens, but not as it was asked for.
    pub fn read(query: &Query, warning: &mut Option<BadValue>) -> Result<Self, BadValue> {
        let game = read_game(query, warning)?;
        let overlay = read_overlay(query)?;
        let opponent = read_opponent(query, "vs")?.unwrap_or(Opponent::Human);
        let you = read_side(query, "you")?.unwrap_or(Player::First);
        let setup = Setup { game, opponent, you, seed: query.number("seed", 0..=u64::MAX)? };
        let id =
            |key| query.text(key).filter(|_| opponent == Opponent::Friend).and_then(GameId::read);
        Ok(Self { setup, overlay, id: id("mine").or(id("game")), is_owners: id("mine").is_some() })
    }

    /// Writes its keys. A position is never the last: chat apps cut off a final dot.
    pub fn pairs(&self) -> Pairs {
        let Setup { game, opponent, you, seed } = &self.setup;
        let start = game.start();
        let mut pairs = vec![
            if start.is_blank() {
                ("n", start.size().to_string())
            } else {
                ("from", start.to_string())
            },
            ("rules", rules_name(game.rules()).to_owned()),
            ("moves", joined(game.played(), ",")),
            ("redo", joined(game.ahead(), ",")),
        ];
        pairs.retain(|(_, value)| !value.is_empty());
        match self.overlay {
            Overlay::Off => {}
            Overlay::Runs => pairs.push(("nim", "runs".into())),
            Overlay::Full => pairs.push(("nim", "1".into())),
        }
        pairs.push(("vs", opponent.name().into()));
        if *you == Player::Second || *opponent == Opponent::Friend {
            pairs.push(("you", you.number().to_string()));
        }
        pairs.extend(seed.map(|seed| ("seed", seed.to_string())));
        pairs.extend(
            self.id.map(|id| (if self.is_owners { "mine" } else { "game" }, id.to_string())),
        );
        pairs
    }
}

impl From<PlayLink> for Address {
    fn from(link: PlayLink) -> Self {
        Self { page: Page::PLAY, pairs: link.pairs() }
    }
}

pub(super) fn read_opponent(
    query: &Query,
    key: &'static str,
) -> Result<Option<Opponent>, BadValue> {
    query.choice(key, &Opponent::CHOICES, Opponent::name)
}

pub(super) fn read_side(query: &Query, key: &'static str) -> Result<Option<Player>, BadValue> {
    Ok(query.number(key, 1..=2)?.map(|number| Player::after(number as usize - 1)))
}

pub(super) fn read_rules(query: &Query, key: &'static str) -> Result<Option<Rules>, BadValue> {
    query.choice(key, &[Rules::Classic, Rules::Pro], rules_name)
}

pub(super) fn rules_name(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => "classic",
        Rules::Pro => "pro",
    }
}

fn read_overlay(query: &Query) -> Result<Overlay, BadValue> {
    let Some(text) = query.text("nim") else { return Ok(Overlay::Off) };
    match query.number("nim", 0..=1) {
        Ok(Some(1)) => Ok(Overlay::Full),
        Ok(_) => Ok(Overlay::Off),
        Err(_) if text.trim().eq_ignore_ascii_case("runs") => Ok(Overlay::Runs),
        Err(_) => {
            Err(BadValue { key: "nim", cause: Cause::Choice(text.into(), "0, 1, runs".into()) })
        }
    }
}

fn read_game(query: &Query, warning: &mut Option<BadValue>) -> Result<Game, BadValue> {
    let rules = read_rules(query, "rules")?.unwrap_or_default();
    let start = Game::new(read_start(query)?, rules);
    *warning = query.doubt("from");
    if start.rules() != rules {
        *warning = Some(BadValue { key: "rules", cause: Cause::Move(BadMove::Start) });
    }
    let mut moves = query.squares("moves")?;
    let played = moves.len();
    moves.extend(query.squares("redo")?);
    let mut game = Game::replay(start.start().clone(), start.rules(), &moves).map_err(|bad| {
        let ahead = matches!(bad, BadMove::At { number, .. } if number > played);
        BadValue { key: if ahead { "redo" } else { "moves" }, cause: Cause::Move(bad) }
    })?;
    game.seek(played);
    Ok(game)
}

fn read_start(query: &Query) -> Result<Position, BadValue> {
    let size = query.number("n", 1..=MOST_SQUARES as u64)?.map(|n| n as usize);
    match (size, query.position("from")?) {
        (Some(n), Some(start)) if n != start.size() => {
            Err(BadValue { key: "n", cause: Cause::SizesDiffer(n, start.size()) })
        }
        (_, Some(start)) => Ok(start),
        (_, None) => Ok(Position::empty(size.unwrap_or(DEFAULT_SIZE)).expect("a size in range")),
    }
}
