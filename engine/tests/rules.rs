use treblecross_engine::game::IllegalMove::*;
use treblecross_engine::game::Rules::*;
use treblecross_engine::game::{Analysis, BadMove, Game, Outcome, Player, Position, Value};

use super::{game, position};

#[test]
fn games_end_as_the_rules_say() {
    let (first, second) = (Outcome::Won(Player::First), Outcome::Won(Player::Second));
    assert_eq!(game(6, Classic, &[4, 1, 3, 5]).outcome(), second);
    assert_eq!(game(6, Classic, &[4, 2, 3]).outcome(), first);
    assert_eq!(game(3, Classic, &[1, 2, 3]).outcome(), first);
    assert_eq!(game(1, Classic, &[1]).outcome(), Outcome::Draw);
    assert_eq!(game(2, Classic, &[2, 1]).outcome(), Outcome::Draw);
    assert_eq!(game(2, Pro, &[2]).outcome(), first);
    assert_eq!(Game::new(position(".XXX."), Classic).outcome(), second);
    assert_eq!(Game::new(position("..X.."), Pro).outcome(), second);
}

#[test]
fn the_contest_samples() {
    let winning = |text: &str| Analysis::of(&position(text), Classic).winning;
    assert_eq!(winning("....."), [3]);
    assert!(winning("X.....X..X.............X....X..X").is_empty());
    assert_eq!(winning(".X.X...X"), [3]);
    assert_eq!(winning(&".".repeat(47)), [1, 12, 15, 17, 20, 24, 28, 31, 33, 36, 47]);
    assert_eq!(Analysis::of(&position(".X.X...X"), Classic).value, Value::Threat);
}

#[test]
fn an_illegal_move_is_named() {
    let refusal = |rules, moves: &[usize]| {
        Game::replay(Position::empty(6).unwrap(), rules, moves).unwrap_err()
    };
    let at = |number, square, why| BadMove::At { number, square, why };
    assert_eq!(refusal(Classic, &[7]), at(1, 7, OffBoard));
    assert_eq!(refusal(Classic, &[0]), at(1, 0, OffBoard));
    assert_eq!(refusal(Classic, &[2, 2]), at(2, 2, Taken));
    assert_eq!(refusal(Classic, &[1, 2, 3, 6]), at(4, 6, GameOver));
    assert_eq!(refusal(Pro, &[1, 3]), at(2, 3, Blocked));
    assert_eq!(Game::replay(position("XX..."), Pro, &[]), Err(BadMove::Start));
}

#[test]
fn switching_rules_keeps_what_is_on_the_board() {
    let mut blundered = game(14, Classic, &[4, 9, 10]);
    assert_eq!(blundered.under(Pro), Err(BadMove::At { number: 3, square: 10, why: Blocked }));
    blundered.seek(1);
    let pro = blundered.under(Pro).unwrap();
    assert_eq!((pro.played(), pro.ahead()), (&[4][..], &[9][..]));
    assert_eq!(game(5, Pro, &[3]).under(Classic).unwrap().outcome(), Outcome::Turn(Player::Second));
}

#[test]
fn playing_from_an_earlier_move_continues_from_there() {
    let mut game = game(14, Classic, &[4, 9, 13]);
    game.seek(1);
    assert_eq!(game.play(4), Err(Taken));
    assert_eq!(game.moves(), [4, 9, 13]);
    game.play(11).unwrap();
    assert_eq!(game.moves(), [4, 11]);
}
