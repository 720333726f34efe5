mod puzzles;

use engine::game::{Game, Level, Position, Rules, notation};

use super::{PuzzleRun, Source};
use crate::shared::model::address::Query;
use crate::shared::model::games::link::Overlay;
use crate::shared::model::games::{Details, GameId, Games, Saved};
use crate::shared::model::loss::Loss;
use crate::shared::model::progress::{Attempt, Effort};
use crate::shared::model::puzzles::{Calendar, Day, DayState, Difficulty, Mistakes, PuzzleLink};
use crate::shared::model::setup::{Opponent, Setup};
use crate::shared::model::store::Store;

/// That day of December 2026, whose 21st is a Monday.
fn december(day: u32) -> Day {
    Day::new(2026, 12, day as u8).unwrap()
}

fn open(store: &Store, link: PuzzleLink, today: u32) -> PuzzleRun {
    PuzzleRun::open(store.clone(), &link, december(today)).unwrap()
}

fn play(attempt: &mut Attempt, well: bool) {
    let (board, winning) = (attempt.duel().position(), &attempt.duel().analysis().winning);
    let safe = attempt.duel().analysis().options().map(|(square, _)| square);
    let mut squares = safe.chain(board.squares().filter(|&square| !board.has_cross(square)));
    let square = squares.find(|square| winning.contains(square) == well).unwrap();
    drop(squares);
    attempt.pick(square);
    attempt.reply(0);
}

fn win(attempt: &mut Attempt) {
    while !attempt.duel().is_over() {
        play(attempt, true);
    }
}

fn slip(store: &Store, id: u32, square: usize) {
    let game = Game::replay(Position::empty(14).unwrap(), Rules::Classic, &[square]).unwrap();
    let setup = Setup::new(game, Opponent::Computer(Level::Easy));
    let details = Details { id: GameId(id), stamp: id.into(), moved: true, ..Details::default() };
    Games::open(store.clone()).put(&Saved { setup, details });
}

#[test]
fn days_are_added_as_they_are_numbered() {
    for start in
        [Day::new(1, 1, 1).unwrap(), Day::new(1999, 12, 1).unwrap(), Day::new(2099, 12, 1).unwrap()]
    {
        for days in 0..800 {
            let later = start.plus(days).unwrap();
            assert_eq!(
                (later.number() - start.number(), later.plus(-days)),
                (days as u32, Some(start))
            );
            assert!(later.week().contains(&later) && later.week()[0].grade().number() == 1);
        }
    }
    let last = Day::new(9999, 12, 31).unwrap();
    assert_eq!(
        (Day::new(1, 1, 1).unwrap().plus(-1), last.plus(1), last.week().len()),
        (None, None, 5)
    );
}

#[test]
fn a_begun_puzzle_and_its_streak_outlast_a_change_of_date_either_way() {
    for today in [24, 22] {
        let store = Store::in_memory();
        win(&mut open(&store, PuzzleLink::Today, 21).attempt);
        win(&mut open(&store, PuzzleLink::Today, 22).attempt);
        let mut begun = open(&store, PuzzleLink::Today, 23);
        play(&mut begun.attempt, true);

        let calendar = || Calendar::load(&store, december(today));
        assert_eq!((calendar().streak(), calendar().unfinished()), (2, Some(december(23))));
        let mut run = open(&store, PuzzleLink::Today, today);
        assert_eq!((run.source, run.attempt.duel()), (begun.source, begun.attempt.duel()));
        win(&mut run.attempt);
        assert_eq!((calendar().streak(), calendar().unfinished()), (3, None));
        assert_eq!(calendar().current(), december(today));
    }
}

#[test]
fn overtime_gives_way_to_todays_puzzle_and_ends_after_a_day() {
    let store = Store::in_memory();
    play(&mut open(&store, PuzzleLink::Today, 23).attempt, true);
    assert_eq!(Calendar::load(&store, december(25)).unfinished(), None);
    play(&mut open(&store, PuzzleLink::Day(december(24)), 24).attempt, true);
    let calendar = Calendar::load(&store, december(24));
    assert_eq!((calendar.current(), calendar.unfinished()), (december(24), Some(december(23))));
}

#[test]
fn a_past_day_shows_as_solved_but_makes_no_streak() {
    let store = Store::in_memory();
    play(&mut open(&store, PuzzleLink::Day(december(21)), 23).attempt, true);
    win(&mut open(&store, PuzzleLink::Day(december(21)), 23).attempt);
    let calendar = Calendar::load(&store, december(23));
    let states = [21, 22, 23, 24].map(|day| calendar.state(december(day)));
    assert_eq!(states, [DayState::Solved, DayState::Open, DayState::Open, DayState::Future]);
    assert_eq!(calendar.streak(), 0);
}

#[test]
fn a_slip_is_known_at_once_and_taking_it_back_is_one_try_however_far_one_played_on() {
    for more in 0..9 {
        let store = Store::in_memory();
        let mut attempt = open(&store, PuzzleLink::Today, 27).attempt;
        play(&mut attempt, true);
        let before = attempt.duel().clone();
        assert_eq!(Loss::foreseen(attempt.duel()), None);
        play(&mut attempt, false);
        let loss = Loss::foreseen(attempt.duel());
        assert!(matches!(&loss, Some(Loss::Slip(slip, _)) if slip.too_close_to().is_none()));
        for _ in 0..more {
            if !attempt.duel().is_over() {
                attempt.ask_for_hint();
                play(&mut attempt, false);
            }
        }
        assert_eq!(Loss::foreseen(attempt.duel()), loss);
        attempt.take_back();
        attempt.take_back();
        let reopened = open(&store, PuzzleLink::Today, 27).attempt;
        assert_eq!((attempt.duel(), reopened.duel()), (&before, &before));
        assert_eq!(reopened.effort(), Effort { losses: 1, hints: 0, solved: false });
    }
}

#[test]
fn todays_attempt_outlasts_any_number_of_others() {
    let store = Store::in_memory();
    win(&mut open(&store, PuzzleLink::Today, 21).attempt);
    for number in 1..=60 {
        play(
            &mut open(&store, PuzzleLink::Practice(Difficulty::Easy, Some(number)), 21).attempt,
            true,
        );
    }
    assert!(open(&store, PuzzleLink::Today, 21).attempt.duel().is_won());
}

#[test]
fn a_solved_mistake_leaves_the_list_and_a_new_slip_there_is_a_new_puzzle() {
    let store = Store::in_memory();
    slip(&store, 1, 1);
    slip(&store, 2, 2);
    for (id, square) in [(3, 3), (4, 3)] {
        slip(&store, id, square);
        assert_eq!(Mistakes::load(&store).unsolved(), [1]);
        let mut run = open(&store, PuzzleLink::Mistake(1), 21);
        assert_eq!(run.source, Source::Mistake { number: 1, count: 1, square });
        assert!(!run.attempt.has_begun() && !run.attempt.effort().solved);
        win(&mut run.attempt);
        assert_eq!((Mistakes::load(&store).unsolved(), run.next()), (vec![], None));
    }
    let homework = PuzzleLink::Homework(Position::empty(14).unwrap());
    assert!(!open(&store, homework, 21).attempt.has_begun());
}

#[test]
fn every_mistake_is_on_offer_however_many_follow_it() {
    let store = Store::in_memory();
    let mut game = Game::new(Position::empty(301).unwrap(), Rules::Classic);
    // Both sides pass over a triple at each move from the third on.
    for square in [1, 2].into_iter().chain((6..300).step_by(2)) {
        game.play(square).unwrap();
    }
    let details = Details { moved: true, ..Details::default() };
    Games::open(store.clone())
        .put_first(&mut Saved { setup: Setup::new(game, Opponent::Human), details });
    let last = *Mistakes::load(&store).unsolved().last().unwrap();
    assert!(last >= 147, "{last}");
    let link = PuzzleLink::read(&Query::read(&format!("mistake={last}"))).unwrap();
    win(&mut open(&store, link, 21).attempt);
    assert_eq!(Mistakes::load(&store).unsolved().len(), last - 1);
}

#[test]
fn homework_is_taken_up_while_unfinished_and_is_new_for_the_next_pupil() {
    let store = Store::in_memory();
    let link = PuzzleLink::Homework(notation::read(".........").unwrap());
    // As earlier releases stored it.
    store.set("treblecross.attempts", "1:.........;1;5,1;2;1;0");
    for _ in 0..2 {
        let mut run = open(&store, link.clone(), 21);
        run.hand_over();
        let attempt = run.attempt;
        assert_eq!((attempt.duel().game().played(), attempt.effort().losses), (&[5, 1][..], 2));
    }
    win(&mut open(&store, link.clone(), 21).attempt);
    let reloaded = open(&store, link.clone(), 21).attempt;
    assert!(reloaded.duel().is_won() && reloaded.effort().losses == 2);
    for begin in [PuzzleRun::hand_over, PuzzleRun::restart] {
        let mut next = open(&store, link.clone(), 21);
        begin(&mut next);
        assert_eq!((next.attempt.has_begun(), next.attempt.effort()), (false, Effort::default()));
        win(&mut next.attempt);
        assert_eq!(next.attempt.effort(), Effort { losses: 0, hints: 0, solved: true });
    }
}

#[test]
fn practice_goes_on_at_the_level_of_the_days_puzzle() {
    let level = |day| open(&Store::in_memory(), PuzzleLink::Today, day).difficulty().name();
    let levels = ["easy", "easy", "medium", "medium", "medium", "hard", "hard"];
    assert_eq!((21..=27).map(level).collect::<Vec<_>>(), levels);
}
