//! Every position of up to 14 squares, against a search that knows only the literal rules.

use treblecross_engine::game::{Analysis, Game, Hint, MirrorStep, Position, Rules, Value};

const WIN: i8 = 1;

fn has_triple(board: usize) -> bool {
    board & board >> 1 & board >> 2 != 0
}

fn moves(board: usize, size: usize, rules: Rules) -> Vec<usize> {
    let allowed = |&i: &usize| match rules {
        Rules::Classic => board >> i & 1 == 0 && !has_triple(board),
        Rules::Pro => (0..size).all(|j| board >> j & 1 == 0 || i.abs_diff(j) > 2),
    };
    (0..size).filter(allowed).collect()
}

/// For each board, as a set of bits: 1, 0 or −1 as the mover wins, draws or loses.
fn minimax(size: usize, rules: Rules) -> Vec<i8> {
    let mut scores = vec![0; 1 << size];
    for board in (0..1 << size).rev() {
        let stuck = if rules == Rules::Classic && !has_triple(board) { 0 } else { -WIN };
        let replies = moves(board, size, rules).into_iter().map(|i| -scores[board | 1 << i]);
        scores[board] = replies.max().unwrap_or(stuck);
    }
    scores
}

fn position(board: usize, size: usize) -> Position {
    Position::new((0..size).map(|i| board >> i & 1 == 1).collect()).unwrap()
}

fn is_spaced(board: usize) -> bool {
    board & (board >> 1 | board >> 2) == 0
}

#[test]
fn verdicts_winning_moves_and_advice_match_the_search() {
    for rules in [Rules::Classic, Rules::Pro] {
        for size in 1..=14 {
            let scores = minimax(size, rules);
            for board in (0..1 << size).filter(|&board| rules == Rules::Classic || is_spaced(board))
            {
                let position = position(board, size);
                let legal = moves(board, size, rules);
                let wins = legal.iter().filter(|&i| scores[board | 1 << i] == -WIN);
                let wins: Vec<_> = wins.map(|i| i + 1).collect();
                let analysis = Analysis::of(&position, rules);

                assert_eq!(analysis.winning, wins, "{position} {rules:?}");
                assert_eq!(
                    analysis.mover_wins(),
                    (scores[board] != 0).then_some(scores[board] == WIN)
                );
                assert_eq!(position.is_over(rules), legal.is_empty(), "{position} {rules:?}");
                for i in 0..size {
                    assert_eq!(
                        position.play(i + 1, rules).is_ok(),
                        legal.contains(&i),
                        "{position}"
                    );
                }

                let guided = MirrorStep::of(&position, rules).and_then(MirrorStep::square);
                assert!(guided.is_none_or(|square| wins.contains(&square)), "{position}");
                match Hint::of(&Game::new(position.clone(), rules)).and_then(Hint::square) {
                    Some(square) => assert!(wins.contains(&square), "{position}"),
                    None => assert!(wins.is_empty(), "{position}"),
                }
            }
        }
    }
}

#[test]
fn nim_values_match_the_mex_over_whole_boards() {
    for size in 1..=14 {
        let mut grundy = vec![0u16; 1 << size];
        for board in (0..1 << size).rev().filter(|&board| is_spaced(board)) {
            let legal = moves(board, size, Rules::Pro);
            let options: Vec<_> = legal.iter().map(|i| (i + 1, grundy[board | 1 << i])).collect();
            grundy[board] = (0..).find(|v| options.iter().all(|option| option.1 != *v)).unwrap();

            let analysis = Analysis::of(&position(board, size), Rules::Pro);
            assert!(matches!(analysis.value, Value::Nim(value) if value.0 == grundy[board]));
            assert_eq!(analysis.options().map(|(s, v)| (s, v.0)).collect::<Vec<_>>(), options);
        }
    }
}
