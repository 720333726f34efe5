use std::collections::BTreeSet;

use fastrand::Rng;
use treblecross_engine::game::Level::*;
use treblecross_engine::game::Rules::*;
use treblecross_engine::game::{Analysis, Game, Level, Outcome, Player, Position, SquareState};

use super::{game, position};

fn choices(level: Level, game: &Game) -> Vec<usize> {
    let all: BTreeSet<_> = (0..300).map(|seed| level.choose(game, seed).unwrap()).collect();
    all.into_iter().collect()
}

fn free_squares(position: &Position) -> Vec<usize> {
    position.squares().filter(|&square| position.state(square) == SquareState::Free).collect()
}

#[test]
fn perfect_wins_every_won_start_against_random_play() {
    for size in 3..=200 {
        for (rules, seed) in [(Classic, 1), (Pro, 2), (Classic, 3)] {
            let mut game = game(size, rules, &[]);
            let first_wins = Analysis::of(&game.position(), rules).mover_wins().unwrap();
            let perfect = if first_wins { Player::First } else { Player::Second };
            while let Outcome::Turn(mover) = game.outcome() {
                let level = if mover == perfect { Perfect } else { Easy };
                game.play(level.choose(&game, seed).unwrap()).unwrap();
            }
            assert_eq!(game.outcome(), Outcome::Won(perfect), "{size} {rules:?}");
        }
    }
}

#[test]
fn perfect_when_lost_leaves_the_smallest_share_of_winning_replies() {
    let mut rng = Rng::with_seed(11);
    let mut lost = 0;
    while lost < 60 {
        let mut game = game(rng.usize(6..70), Pro, &[]);
        for _ in 0..rng.usize(..4) {
            _ = game.play(rng.usize(1..70));
        }
        let before = game.position();
        if before.is_over(Pro) || Analysis::of(&before, Pro).mover_wins().unwrap() {
            continue;
        }
        lost += 1;
        let share = |square| {
            let after = before.play(square, Pro).unwrap();
            Analysis::of(&after, Pro).winning.len() as f64 / free_squares(&after).len() as f64
        };
        let mut best = free_squares(&before);
        let least = best.iter().map(|&square| share(square)).fold(1.0, f64::min);
        best.retain(|&square| share(square) == least);
        assert_eq!(choices(Perfect, &game), best, "{before}");
    }
}

#[test]
fn every_level_takes_a_triple_and_threatens_only_when_it_must() {
    for level in [Easy, Medium, Perfect] {
        let from = |text| choices(level, &Game::new(position(text), Classic));
        assert_eq!(from("X.X................."), [2]);
        assert_eq!(from("X.....X"), [4]);
        assert_eq!(from("..X.."), [1, 2, 4, 5]);
        assert_eq!(level.choose(&game(3, Classic, &[1, 2, 3]), 0), None);
    }
}

#[test]
fn medium_turns_perfect_at_eight_free_squares() {
    assert_eq!(choices(Easy, &game(8, Pro, &[])).len(), 8);
    assert_eq!(choices(Medium, &game(9, Pro, &[])).len(), 9);
    let eight = game(8, Pro, &[]);
    assert_eq!(choices(Medium, &eight), Analysis::of(&eight.position(), Pro).winning);
}
