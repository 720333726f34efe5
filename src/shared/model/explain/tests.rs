//! Each explanation against the plain recurrence, and against playing the move.

use std::collections::BTreeSet;

use engine::game::{Analysis, MOST_SQUARES, Position, Rules, Run, Square, SquareState, Value};
use engine::nim::{Nimber, plain};
use fastrand::Rng;

use super::{Consequence, Cut, Sum};
use crate::shared::model::picture::{Light, Picture, Pointed, Preview};
use crate::shared::model::winding::Winding;

const LONGEST: usize = 90;

/// Boards with up to eight crosses. Every fourth may have threats or a triple.
fn positions() -> impl Iterator<Item = Position> {
    let mut rng = Rng::with_seed(21);
    (0..600).map(move |i| {
        let mut position = Position::empty(rng.usize(1..=LONGEST)).unwrap();
        let rules = if i % 4 == 0 { Rules::Classic } else { Rules::Pro };
        for _ in 0..rng.usize(..=8) {
            position = position.play(rng.usize(position.squares()), rules).unwrap_or(position);
        }
        position
    })
}

fn nim_sum(position: &Position, g: &[Nimber]) -> Nimber {
    position.runs().iter().map(|run| g[run.len]).sum()
}

fn preview(picture: &Picture, pointed: Pointed) -> Preview {
    Preview::of(picture, Some(pointed), Winding { size: picture.cells.len(), columns: 7 })
}

fn lit(preview: &Preview, lights: &[Light]) -> Vec<Square> {
    let is_lit = |&s: &Square| preview.squares[s - 1].0.is_some_and(|it| lights.contains(&it));
    (1..=preview.squares.len()).filter(is_lit).collect()
}

#[test]
fn a_runs_examples_are_the_values_of_its_moves_and_its_value_is_the_first_missing() {
    let g = plain::values(MOST_SQUARES);
    for len in (0..=300).chain([999, MOST_SQUARES]) {
        let after = |k: usize| g[k.saturating_sub(3)] + g[(len - k).saturating_sub(2)];
        let values: BTreeSet<Nimber> = (1..=len).map(after).collect();
        let examples = Cut::examples(len);
        assert!(examples.iter().map(|cut| after(cut.place)).eq(values.iter().copied()), "{len}");
        assert!(examples.iter().map(|cut| g[cut.left] + g[cut.right]).eq(values.iter().copied()));
        assert_eq!((0..).map(Nimber).find(|it| !values.contains(it)), Some(super::value(len)));
    }
}

#[test]
fn a_square_says_and_shows_what_playing_it_leaves() {
    let (g, mut seen) = (plain::values(LONGEST), [0; 3]);
    for position in positions() {
        let analysis = Analysis::of(&position, Rules::Classic);
        let picture = Picture::of(&position, Rules::Classic).with_values(&analysis);
        for square in position.squares() {
            let shown = preview(&picture, Pointed::Square(square));
            let played = position.play(square, Rules::Classic);
            match (Consequence::of(&position, Rules::Classic, &analysis, square), played) {
                (Some(Consequence::Cuts { cut, others, after }), Ok(played)) => {
                    seen[0] += 1;
                    assert_eq!(after, nim_sum(&played, &g));
                    let (beside, pieces): (Vec<Run>, Vec<Run>) =
                        played.runs().into_iter().partition(|run| position.runs().contains(run));
                    let side = |is_left| pieces.iter().find(|run| (run.first < square) == is_left);
                    let lengths = [true, false].map(|it| side(it).map_or(0, |run| run.len));
                    assert_eq!((beside, lengths), (others, [cut.left, cut.right]));

                    let is_spoilt = |&s: &Square| {
                        position.state(s) == SquareState::Free
                            && played.state(s) != SquareState::Free
                    };
                    let spoilt: Vec<_> = position.squares().filter(is_spoilt).collect();
                    assert_eq!(lit(&shown, &[Light::Cut, Light::Spoilt]), spoilt);
                    let kept: Vec<_> = pieces.iter().flat_map(|run| run.squares()).collect();
                    assert_eq!(lit(&shown, &[Light::Run]), kept);
                    let tags = |run: &Run| -> Vec<_> {
                        run.squares().filter_map(|s| shown.squares[s - 1].1).collect()
                    };
                    assert!(played.runs().iter().all(|run| tags(run) == [g[run.len]]));
                }
                (Some(Consequence::Wins), Ok(played)) => {
                    seen[1] += 1;
                    assert!(played.triple().contains(&square));
                }
                (Some(Consequence::LosesTo(reply)), Ok(played)) => {
                    seen[2] += 1;
                    assert!(!played.play(reply, Rules::Classic).unwrap().triple().is_empty());
                    let replies = lit(&shown, &[Light::Reply]);
                    assert!(replies.iter().all(|reply| played.completions().contains(reply)));
                    assert!(analysis.runs.is_empty() || replies.contains(&reply));
                }
                (None, played) => assert!(played.is_err() || analysis.value == Value::Drawn),
                (Some(said), Err(why)) => panic!("{said:?}, though {why}"),
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}

#[test]
fn the_sum_points_out_exactly_the_runs_with_a_winning_move() {
    let g = plain::values(LONGEST);
    for position in positions() {
        let sum = Sum::of(&position.runs(), true);
        assert_eq!(sum.total, nim_sum(&position, &g));
        assert_eq!(sum.plan().is_some(), sum.total != Nimber::ZERO);
        for term in &sum.terms {
            let wins = |s| nim_sum(&position.toggled(s), &g) == Nimber::ZERO;
            let rest = position.runs().into_iter().filter(|&run| run != term.run);
            let rest = rest.map(|run| g[run.len]).sum();
            assert_eq!(term.target, term.run.squares().any(wins).then_some(rest));
            assert_eq!(g[term.run.len].0 >> sum.bits, 0);
        }
        // What is not struck out has the same sum, and no pair is left in it.
        let left = sum.terms.iter().filter(|term| !term.cancels).map(|term| g[term.run.len]);
        let left: Vec<_> = left.filter(|&value| value != Nimber::ZERO).collect();
        assert_eq!(left.iter().copied().sum::<Nimber>(), sum.total);
        assert_eq!(left.iter().collect::<BTreeSet<_>>().len(), left.len());
    }
}

#[test]
fn where_only_the_runs_are_shown_pointing_tells_no_more() {
    for position in positions() {
        let runs = Analysis::of(&position, Rules::Classic).runs;
        let picture = Picture::of(&position, Rules::Classic).with_runs(&runs);
        assert!(Sum::of(&runs, false).terms.iter().all(|term| term.target.is_none()));
        for square in position.squares() {
            let nothing = Run { first: 0, len: 0 };
            let run = runs.iter().find(|run| run.squares().contains(&square)).unwrap_or(&nothing);
            let [of_square, of_run] =
                [Pointed::Square(square), Pointed::Run(*run)].map(|it| preview(&picture, it));
            assert_eq!(of_square.squares, of_run.squares);
            assert_eq!(lit(&of_run, &[Light::Run]).len(), run.len);
        }
    }
}
