use fastrand::Rng;
use treblecross_engine::game::Rules::*;
use treblecross_engine::game::{Hint, MirrorStep, Outcome, Player, Run, review};

use super::game;

#[test]
fn a_hint_gives_the_simplest_reason() {
    let hint = |size, moves: &[usize]| Hint::of(&game(size, Classic, moves));
    assert_eq!(hint(47, &[]), Some(Hint::Centre(24)));
    assert_eq!(hint(15, &[8, 2]), Some(Hint::Mirror(14)));
    assert_eq!(hint(5, &[3, 1]), Some(Hint::Triple(2)));
    assert_eq!(hint(14, &[]), Some(Hint::Cut(7, Run { first: 1, len: 14 })));
    assert_eq!(hint(12, &[]), Some(Hint::Lost));
    assert_eq!(hint(2, &[]), Some(Hint::Drawn));
    assert_eq!(hint(3, &[1, 2, 3]), None);
}

#[test]
fn the_mirror_beats_any_play_on_an_odd_board() {
    let mut rng = Rng::with_seed(7);
    for size in (3..100).step_by(2) {
        for rules in [Classic, Pro] {
            let mut game = game(size, rules, &[]);
            while let Outcome::Turn(mover) = game.outcome() {
                let step = MirrorStep::of(&game.position(), rules).unwrap();
                if mover == Player::First {
                    game.play(step.square().unwrap()).unwrap();
                } else {
                    assert_eq!(step, MirrorStep::Wait);
                    while game.play(rng.usize(1..=size)).is_err() {}
                }
            }
            assert_eq!(game.outcome(), Outcome::Won(Player::First));
        }
    }
}

#[test]
fn the_review_finds_each_thrown_win() {
    let moves = review(&game(5, Classic, &[3, 1, 5, 2]));
    let leaders: Vec<_> = moves.iter().map(|m| m.leader.unwrap()).collect();
    assert_eq!(leaders, [Player::First, Player::First, Player::Second, Player::Second]);
    let missed: Vec<_> = moves.into_iter().map(|m| m.missed).collect();
    assert_eq!(missed, [vec![], vec![], vec![2], vec![]]);
    assert_eq!(review(&game(2, Classic, &[1, 2]))[1].leader, None);
}
