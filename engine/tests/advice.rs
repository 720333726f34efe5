use fastrand::Rng;
use treblecross_engine::game::Rules::*;
use treblecross_engine::game::{Hint, Idea, MirrorStep, Outcome, Player, Slip, Win, review};

use super::game;

#[test]
fn a_hint_gives_the_simplest_reason() {
    let hint = |size, moves: &[usize]| Hint::of(&game(size, Classic, moves));
    let win = |idea, square| Some(Hint::Win(Win { idea, square }));
    assert_eq!(hint(47, &[]), win(Idea::EqualRuns, 24));
    assert_eq!(hint(15, &[8, 2]), win(Idea::EqualRuns, 14));
    assert_eq!(hint(5, &[3, 1]), win(Idea::Triple, 2));
    assert_eq!(hint(4, &[]), win(Idea::LastSquare, 2));
    assert_eq!(hint(14, &[]), win(Idea::EqualValues, 7));
    // Square 1 wins too, but leaves runs of 1 and 9.
    assert_eq!(hint(18, &[7]), win(Idea::EqualRuns, 12));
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

#[test]
fn a_slip_keeps_the_board_before_it_and_knows_a_triple_given_away() {
    let lost = game(9, Classic, &[5, 1, 6, 9, 8, 7]);
    let slips = |player| {
        let told = |slip: Slip| (slip.position.to_string(), slip.square, slip.too_close_to());
        Slip::all(&lost, player).into_iter().map(told).collect::<Vec<_>>()
    };
    assert_eq!(
        slips(Player::First),
        [("X...X....".into(), 6, Some(5)), ("X...XX..X".into(), 8, None)]
    );
    assert_eq!(slips(Player::Second), [("X...XX...".into(), 9, None)]);
}
