//! How Dr. No looks, and what he has to remark on. Both follow from what anyone can see.

use engine::game::{Outcome, Player, Rules, Value};

use super::duel::Duel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Waiting,
    Thinking,
    Gloating,
    Rattled,
    Beaten,
}

impl Mood {
    /// His face tells who is winning only if the board `shows_values` anyway.
    pub fn of(duel: &Duel, shows_values: bool) -> Self {
        let is_under_way = !duel.game().played().is_empty() && !duel.is_opponents_turn();
        match duel.outcome() {
            Outcome::Won(_) if duel.is_won() => Self::Beaten,
            Outcome::Won(_) => Self::Gloating,
            Outcome::Draw => Self::Waiting,
            Outcome::Turn(_) if duel.computer_is_due() => Self::Thinking,
            Outcome::Turn(_) if had_to_spoil(duel) => Self::Rattled,
            Outcome::Turn(_) => match duel.analysis().mover_wins() {
                Some(true) if shows_values && is_under_way => Self::Rattled,
                Some(false) if shows_values && is_under_way => Self::Gloating,
                _ => Self::Waiting,
            },
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Thinking => "thinking",
            Self::Gloating => "gloating",
            Self::Rattled => "rattled",
            Self::Beaten => "beaten",
        }
    }
}

/// What he remarks on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Start,
    Answer,
    LaterAnswer,
    /// He had to play near a cross.
    Spoils,
    /// He took a triple that was left him.
    TakesTriple,
    TakesLast,
    Beaten,
    Draw,
}

impl Cue {
    /// While he thinks, his last remark stands.
    pub fn of(duel: &Duel) -> Self {
        let played = duel.game().played().len();
        let answers = (1..played).filter(|&earlier| is_his(duel, earlier)).count();
        match (duel.outcome(), duel.game().rules()) {
            _ if played == 0 => Self::Start,
            (Outcome::Draw, _) => Self::Draw,
            (Outcome::Won(_), _) if duel.is_won() => Self::Beaten,
            (Outcome::Won(_), Rules::Classic) => Self::TakesTriple,
            (Outcome::Won(_), Rules::Pro) => Self::TakesLast,
            _ if had_to_spoil(duel) => Self::Spoils,
            _ if answers == 0 => Self::Start,
            _ if answers == 1 => Self::Answer,
            _ => Self::LaterAnswer,
        }
    }
}

fn is_his(duel: &Duel, earlier: usize) -> bool {
    !duel.setup().is_here(Player::after(earlier))
}

/// Whether the last move was his, and made a threat because no free square was left.
fn had_to_spoil(duel: &Duel) -> bool {
    let played = duel.game().played();
    played.last().is_some_and(|&last| {
        is_his(duel, played.len() - 1)
            && duel.analysis().value == Value::Threat
            && duel.position().toggled(last).runs().is_empty()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shared::model::setup::{Opponent, Setup};
    use engine::game::{Game, Level, Position};

    fn duel(size: usize, rules: Rules, moves: &[usize]) -> Duel {
        let game = Game::replay(Position::empty(size).unwrap(), rules, moves).unwrap();
        Duel::new(Setup::new(game, Opponent::Computer(Level::Easy)))
    }

    #[test]
    fn each_turn_of_a_game_has_its_mood_and_its_remark() {
        for (size, rules, moves, mood, cue) in [
            (5, Rules::Classic, &[][..], Mood::Waiting, Cue::Start),
            (5, Rules::Classic, &[3], Mood::Thinking, Cue::Start),
            (5, Rules::Classic, &[3, 1], Mood::Rattled, Cue::Spoils),
            (5, Rules::Classic, &[3, 1, 2], Mood::Beaten, Cue::Beaten),
            (5, Rules::Classic, &[3, 1, 5, 2], Mood::Gloating, Cue::TakesTriple),
            (5, Rules::Pro, &[1, 4], Mood::Gloating, Cue::TakesLast),
            (2, Rules::Classic, &[1, 2], Mood::Waiting, Cue::Draw),
            (30, Rules::Pro, &[1, 4, 7, 10], Mood::Waiting, Cue::LaterAnswer),
        ] {
            let duel = duel(size, rules, moves);
            assert_eq!((Mood::of(&duel, false), Cue::of(&duel)), (mood, cue), "{moves:?}");
        }
    }

    #[test]
    fn he_shows_who_is_winning_only_beside_the_values() {
        let mut moods = Vec::new();
        for reply in 4..=14 {
            let duel = duel(14, Rules::Classic, &[1, reply]);
            assert_eq!((Mood::of(&duel, false), Cue::of(&duel)), (Mood::Waiting, Cue::Answer));
            moods.push(Mood::of(&duel, true));
            assert_eq!(moods.last() == Some(&Mood::Gloating), duel.analysis().winning.is_empty());
        }
        assert!(moods.contains(&Mood::Gloating) && moods.contains(&Mood::Rattled));
    }
}
