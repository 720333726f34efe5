use std::collections::HashSet;
use std::hint::black_box;
use std::time::{Duration, Instant};

use engine::game::{Game, Level, Position, Rules};

use crate::pages::puzzle::model::{NoPuzzle, PuzzleRun, Source};
use crate::shared::model::address::{Cause, Query};
use crate::shared::model::games::{Details, GameId, Games, Saved};
use crate::shared::model::progress::{Series, Solved};
use crate::shared::model::puzzles::{
    Day, Difficulty, LAST_NUMBER, MOST_ON_A_SHEET, PuzzleLink, Worksheet,
};
use crate::shared::model::setup::{Opponent, Setup};
use crate::shared::model::store::Store;
use crate::tests::attempts::{day, position, win};
use crate::tests::search::{Search, runs_of};

fn days(years: std::ops::RangeInclusive<i32>) -> impl Iterator<Item = Day> {
    let year = |y| (1..=12).flat_map(move |m| (1..=31).filter_map(move |d| Day::new(y, m, d)));
    years.flat_map(year)
}

fn open(store: &Store, link: PuzzleLink) -> Result<PuzzleRun, NoPuzzle> {
    PuzzleRun::open(store.clone(), &link, day("2026-12-25"))
}

fn assert_fair(search: &mut Search, puzzle: &Position) {
    let runs = runs_of(puzzle);
    assert!(puzzle.completions().is_empty() && puzzle.triple().is_empty(), "{puzzle}");
    let free: usize = runs.iter().sum();
    assert!((1..=free / 3).contains(&search.winning_moves(&runs)), "{puzzle}");
    assert!(runs.len() > 1 && puzzle.size() <= 42, "{puzzle}");
}

#[test]
fn four_years_of_daily_puzzles_are_fair_varied_and_harder_through_the_week() {
    let (mut search, mut luck, mut seen) =
        (Search::default(), [const { Vec::new() }; 7], HashSet::new());
    for day in days(2026..=2029) {
        let puzzle = day.puzzle();
        assert_fair(&mut search, &puzzle);
        luck[day.grade().number() - 1].push(search.luck(&runs_of(&puzzle)));
        seen.insert(puzzle.to_string());
    }
    let mean = luck.map(|all| all.iter().sum::<f64>() / all.len() as f64);
    println!("won by luck, Monday to Sunday: {mean:.4?}; {} different", seen.len());
    assert!(mean.is_sorted_by(|earlier, later| earlier > later), "{mean:?}");
    assert!(seen.len() > 1_250, "{}", seen.len());
}

#[test]
fn the_puzzles_never_change() {
    let dates =
        ["0001-01-01", "2026-12-21", "2026-12-25", "2026-12-27", "2028-02-29", "9999-12-31"];
    let mut lines: Vec<_> =
        dates.iter().map(|date| format!("{date} {}", day(date).puzzle())).collect();
    lines.extend(Difficulty::ALL.map(|level| format!("{} {}", level.name(), level.puzzle(1))));
    let decade: String = days(2026..=2035).map(|day| day.puzzle().to_string() + "\n").collect();
    let hash =
        decade.bytes().fold(0u64, |hash, byte| hash.wrapping_mul(1_000_003) ^ u64::from(byte));
    lines.push(format!("2026-2035 {hash:016x}"));
    let all = lines.join("\n");
    assert_eq!(all, include_str!("samples/puzzles.txt").trim_end(), "\n{all}\n");
}

#[test]
fn the_calendar_counts_each_day_once() {
    assert!(days(1..=2400).zip(1..).all(|(day, number)| day.number() == number));
    // The days from 0001-01-01 to the start of Unix time, which was a Thursday.
    assert_eq!((day("1970-01-01").number(), day("1970-01-01").grade().number()), (719_163, 4));
    assert_eq!(day("2027-1-5").to_string(), "2027-01-05");
    for bad in
        ["", "today", "2026-02-29", "2100-02-29", "2026-13-01", "25-12-26", "0000-01-01", "2026-12"]
    {
        let complaint = PuzzleLink::read(&Query::read(&format!("day={bad}"))).unwrap_err();
        assert_eq!((complaint.key, complaint.cause), ("day", Cause::NotADate(bad.into())));
    }
}

#[test]
fn practice_is_fair_and_its_levels_rise() {
    let mut search = Search::default();
    let luck = Difficulty::ALL.map(|level| {
        let puzzles = (1..100).chain([LAST_NUMBER]).map(|number| level.puzzle(number));
        let luck = |puzzle: Position| {
            assert_fair(&mut search, &puzzle);
            search.luck(&runs_of(&puzzle))
        };
        puzzles.map(luck).sum::<f64>()
    });
    assert!(luck[0] > 2.0 * luck[1] && luck[1] > 2.0 * luck[2], "{luck:?}");
}

#[test]
fn practice_goes_on_at_the_first_unsolved_puzzle() {
    let store = Store::in_memory();
    for number in 1..=3 {
        let mut run = open(&store, PuzzleLink::Practice(Difficulty::Hard, None)).unwrap();
        assert_eq!(run.source, Source::Practice(Difficulty::Hard, number));
        assert_eq!(run.next(), Some(PuzzleLink::Practice(Difficulty::Hard, Some(number + 1))));
        win(&mut run.attempt);
    }
    assert_eq!(Solved::load(&store, Series::EASY).count(), 0);
}

#[test]
fn a_worksheet_has_no_puzzle_twice_and_the_next_goes_on_from_it() {
    for first in [1, LAST_NUMBER] {
        let sheet = Worksheet { level: Difficulty::Easy, count: MOST_ON_A_SHEET, first };
        let different: HashSet<_> = sheet.puzzles().iter().map(Position::to_string).collect();
        assert_eq!(different.len(), MOST_ON_A_SHEET);
        assert!((60..80).contains(&sheet.next().first));
    }
}

#[test]
fn a_streak_counts_days_solved_within_a_day_until_two_are_missed() {
    let store = Store::in_memory();
    let solve = |puzzle: &str, opened: &str, won: &str| {
        let link = PuzzleLink::Day(day(puzzle));
        let mut run = PuzzleRun::open(store.clone(), &link, day(opened)).unwrap();
        run.set_today(day(won));
        win(&mut run.attempt);
    };
    let streak = |today: &str| Solved::load(&store, Series::DAYS).streak(day(today).number());
    solve("2026-12-30", "2026-12-30", "2026-12-30");
    solve("2026-12-31", "2026-12-31", "2027-01-01");
    assert_eq!(streak("2027-01-01"), 2);
    solve("2027-01-01", "2027-01-01", "2027-01-01");
    assert_eq!([streak("2027-01-01"), streak("2027-01-03"), streak("2027-01-04")], [3, 3, 0]);
    solve("2027-01-02", "2027-01-04", "2027-01-04");
    solve("2027-01-06", "2027-01-04", "2027-01-04");
    solve("2027-01-04", "2027-01-04", "2027-01-04");
    assert_eq!([streak("2027-01-04"), streak("2027-01-06")], [1, 1]);
    assert_eq!(Solved::load(&store, Series::DAYS).longest_streak(), 3);

    // One that was solved early counts once it is opened on its day.
    PuzzleRun::open(store.clone(), &PuzzleLink::Today, day("2027-01-06")).unwrap();
    assert_eq!(streak("2027-01-06"), 2);

    // A flight from Los Angeles to Sydney has no 8 May.
    ["2027-05-06", "2027-05-07", "2027-05-09"].into_iter().for_each(|day| solve(day, day, day));
    assert_eq!(streak("2027-05-09"), 3);
}

#[test]
fn homework_is_any_won_position() {
    let open = |board: &str| open(&Store::in_memory(), PuzzleLink::Homework(position(board)));
    for won in [".....", "X.X..", "...", &".".repeat(300)] {
        win(&mut open(won).unwrap().attempt);
    }
    assert_eq!(open("......").unwrap_err(), NoPuzzle::Lost(position("......")));
    assert_eq!(open("..X..").unwrap_err(), NoPuzzle::Lost(position("..X..")));
    assert_eq!(open(".XXX.").unwrap_err(), NoPuzzle::Finished(position(".XXX.")));
    assert_eq!(open("..").unwrap_err(), NoPuzzle::Drawn(position("..")));
}

#[test]
fn ones_own_mistakes_become_puzzles() {
    let store = Store::in_memory();
    assert_eq!(open(&store, PuzzleLink::Mistake(1)).unwrap_err(), NoPuzzle::NoMistake(1));
    let games = Games::open(store.clone());
    // In the last, the person slips, Dr. No slips, and the person passes over a triple.
    for (id, size, moves) in [(1, 5, &[1, 4][..]), (2, 5, &[2]), (3, 5, &[3]), (4, 14, &[1, 2, 9])]
    {
        let game = Game::replay(Position::empty(size).unwrap(), Rules::Classic, moves).unwrap();
        let setup = Setup::new(game, Opponent::Computer(Level::Easy));
        let details =
            Details { id: GameId(id), stamp: id.into(), moved: true, ..Details::default() };
        games.put(&Saved { setup, details });
    }
    let (mut link, mut seen) = (Some(PuzzleLink::Mistake(1)), Vec::new());
    while let Some(next) = link {
        let mut run = open(&store, next).unwrap();
        let Source::Mistake { count: 3, square, .. } = run.source else {
            panic!("{:?}", run.source)
        };
        seen.push(format!("{} {square}", run.attempt.duel().position()));
        win(&mut run.attempt);
        link = run.next();
    }
    assert_eq!(seen, [".............. 1", "XX............ 9", "..... 2"]);
}

#[test]
fn links_survive_being_written_and_read() {
    for link in [
        PuzzleLink::Today,
        PuzzleLink::Day(day("2026-12-25")),
        PuzzleLink::Homework(position("..X....")),
        PuzzleLink::Practice(Difficulty::Medium, None),
        PuzzleLink::Practice(Difficulty::Hard, Some(LAST_NUMBER)),
        PuzzleLink::Mistake(3),
        PuzzleLink::Worksheet(Worksheet { level: Difficulty::Hard, count: 7, first: 9 }),
    ] {
        let written = Query::write(&link.pairs());
        assert!(!written.ends_with('.'));
        assert_eq!(PuzzleLink::read(&Query::read(&written)), Ok(link));
    }
    for (key, bad) in
        [("from", "..o"), ("level", "x"), ("number", "0"), ("sheet", "61"), ("mistake", "0")]
    {
        assert_eq!(PuzzleLink::read(&Query::read(&format!("{key}={bad}"))).unwrap_err().key, key);
    }
}

#[test]
#[ignore = "a benchmark: it depends on the machine"]
fn each_daily_puzzle_is_made_within_a_frame() {
    let time = |day: Day| {
        let start = Instant::now();
        black_box(day.puzzle());
        start.elapsed()
    };
    let best_of_three = |day| time(day).min(time(day)).min(time(day));
    let slowest = days(2026..=2029).map(best_of_three).max().unwrap();
    println!("the slowest took {slowest:?}");
    assert!(slowest < Duration::from_millis(16));
}
