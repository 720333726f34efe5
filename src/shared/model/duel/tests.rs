use engine::game::{IllegalMove, Player, Position, Rules};
use fastrand::Rng;

use crate::shared::model::address::Query;
use crate::shared::model::coach::{Blunder, Defeat};
use crate::shared::model::drawing;
use crate::shared::model::duel::{Duel, HintStage};
use crate::shared::model::games::link::{Overlay, PlayLink};
use crate::shared::model::picture::{Mark, Picture};

fn duel(keys: &str) -> Duel {
    Duel::new(PlayLink::read(&Query::read(keys), &mut None).unwrap().setup)
}

#[test]
fn undo_and_redo_stop_at_the_persons_turns() {
    let mut duel = duel("n=30&rules=pro&moves=1,5,9,13&vs=medium&you=2");
    let mut after = |step: fn(&mut Duel)| {
        step(&mut duel);
        (duel.game().played().len(), duel.can_undo())
    };
    assert_eq!(after(Duel::undo), (3, true));
    assert_eq!(after(Duel::undo), (1, false));
    assert_eq!(after(Duel::redo), (3, true));
    assert_eq!(after(Duel::redo), (4, true));
}

#[test]
fn a_double_tap_is_one_move_and_no_complaint() {
    let mut duel = duel("n=40&vs=easy&seed=1");
    assert!(duel.pick(20) && !duel.pick(20));
    duel.reply(0);
    assert!(!duel.pick(20));
    assert_eq!(duel.refusal(), None);
    duel.pick(duel.analysis().runs[0].first);
    duel.reply(0);
    duel.pick(20);
    assert_eq!(duel.refusal(), Some((20, IllegalMove::Taken)));
}

#[test]
fn a_hint_narrows_down_to_a_winning_square() {
    for size in 3..60 {
        let mut duel = duel(&format!("n={size}"));
        let winning = duel.analysis().winning.clone();
        let mut marked = |mark| {
            duel.ask_for_hint();
            let picture = Picture::of_duel(&duel, Overlay::Off);
            (1..=size).filter(|&square| picture.cell(square).mark == Some(mark)).collect::<Vec<_>>()
        };
        let (nothing, region, square) =
            (marked(Mark::Advised), marked(Mark::Region), marked(Mark::Advised));
        assert_eq!((nothing.len(), square.len()), (0, usize::from(!winning.is_empty())));
        assert!(square.iter().all(|square| winning.contains(square) && region.contains(square)));
        assert_ne!(region.len(), 1);
        assert_eq!(duel.hint().unwrap().1, HintStage::Square);
    }
}

#[test]
fn the_coach_names_what_lost_the_game() {
    let close = |square, cross, forced| Some(Blunder::TooClose { square, cross, forced });
    for (keys, blunder, slip) in [
        ("n=14&moves=7,1,8,9", close(8, 7, false), Some(8)),
        ("n=14&moves=7,1,9,8", close(9, 7, false), Some(9)),
        ("n=5&moves=3,1,5,2", Some(Blunder::MissedTriple(2)), Some(5)),
        ("n=5&moves=3,1,2", close(1, 3, true), None),
        ("n=5&rules=pro&moves=1,4", None, Some(1)),
    ] {
        let defeat = Defeat::of(duel(keys).game()).unwrap();
        assert_eq!(
            (defeat.blunder, defeat.slip.map(|slip| slip.square)),
            (blunder, slip),
            "{keys}"
        );
    }
    assert_eq!(Defeat::of(duel("n=5&moves=3,1,2").game()).unwrap().winner, Player::First);
    assert_eq!(Defeat::of(duel("n=14&moves=7").game()), None);
}

#[test]
fn a_picture_tells_what_each_move_would_remove() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        let mut position = Position::empty(rng.usize(1..30)).unwrap();
        for _ in 0..rng.usize(..4) {
            position = position.play(rng.usize(position.squares()), Rules::Pro).unwrap_or(position);
        }
        let picture = Picture::of(&position, Rules::Pro);
        for square in position.squares() {
            let removed = position.play(square, Rules::Pro).ok().map(|after| {
                let mut changed =
                    position.squares().filter(|&s| position.state(s) != after.state(s));
                let first = changed.next().unwrap();
                (first, changed.next_back().unwrap_or(first))
            });
            assert_eq!(picture.cell(square).removes, removed);
        }
    }
}

#[test]
fn a_drawing_has_its_values_only_when_asked() {
    let duel = duel("n=14&moves=4");
    let count = |overlay, tag| drawing::svg(&Picture::of_duel(&duel, overlay)).matches(tag).count();
    assert_eq!([count(Overlay::Off, "<path"), count(Overlay::Off, "<text")], [1, 14]);
    assert_eq!([count(Overlay::Full, "<circle"), count(Overlay::Full, "<text")], [2, 14 + 9 + 2]);
}
