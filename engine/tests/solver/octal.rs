//! The solver of any octal game, against the plain recurrence and against published periods.

use fastrand::Rng;
use treblecross_engine::nim::octal::{Cycle, Octal};
use treblecross_engine::nim::{Periodicity, Solver, Threads};

use super::count;

fn plain(game: Octal, last: usize) -> Vec<u16> {
    let mut heaps = Vec::new();
    game.extend(&mut heaps, last).unwrap();
    heaps
}

fn solved(code: &str, last: usize) -> Solver {
    let mut solver = Solver::of(Some(code.parse().unwrap()));
    solver.solve_to(last).unwrap();
    solver
}

#[test]
fn every_code_of_up_to_three_digits_and_longer_ones_agree_with_the_plain_recurrence_on_any_workers()
{
    const LAST: usize = 3_200;
    let mut rng = Rng::with_seed(3);
    let short = (0..1 << 10).map(|n| format!("{}.{:03o}", 4 * (n >> 9), n % 512));
    let long = (0..40).map(|_| (0..rng.usize(4..=8)).map(|_| rng.digit(8)).collect::<String>());
    for code in short.chain(long.map(|places| format!("0.{places}"))) {
        let game: Octal = code.parse().unwrap();
        let heaps = plain(game, LAST);
        let cycle = match Periodicity::of_heaps(&heaps, game.most_removed()) {
            Periodicity::Proved { start, period } => Some(Cycle { start, period }),
            Periodicity::Open { .. } => None,
        };
        for workers in [1, 2, 5] {
            let mut threads = Threads::new(Solver::of(Some(game)), count(workers));
            while threads.solver().last() < LAST {
                threads.advance(LAST).unwrap();
            }
            assert!(threads.solver().values() == heaps, "{code} on {workers}");
            assert_eq!(threads.solver().cycle(), cycle, "{code}");
        }
    }
}

#[test]
fn the_codes_of_treblecross_give_one_sequence() {
    let boards = solved("0.11337", 30_000);
    assert!(solved("0.007", 30_002).values()[2..] == *boards.values());
    assert!(solved("0.04", 30_003).values()[3..] == *boards.values());
}

/// Parity decides the split of 0.142, and a helper that joins late is not told the middle.
#[test]
fn a_game_whose_split_counts_parity_is_right_past_a_surveys_reach() {
    let game = "0.142".parse().unwrap();
    let heaps = solved("0.142", 1_200_000).values().to_vec();
    for known in [1_190_000, 1_190_001] {
        let mut solver = Solver::of(Some(game));
        solver.extend(&heaps[1..known]);
        assert!(solver.census().split(Some(game)).0.swapped.is_some());
        let mut threads = Threads::new(solver, count(2));
        while threads.solver().last() < 1_200_000 {
            threads.advance(1_200_000).unwrap();
        }
        assert!(threads.solver().values() == heaps);
    }
    let mut start = heaps[..1_199_980].to_vec();
    game.extend(&mut start, 1_200_000).unwrap();
    assert!(start == heaps);
}

#[test]
fn long_codes_and_long_runs_agree_wherever_they_are_resumed() {
    let mut rng = Rng::with_seed(7);
    let mut cases: Vec<_> = ["0.6", "0.127", "0.16", "0.56", "0.354", "0.376", "0.104", "0.644"]
        .map(|code| (code.to_owned(), 20_000))
        .into();
    for _ in 0..100 {
        let places: String = (0..rng.usize(4..=30)).map(|_| rng.digit(8)).collect();
        cases.push((format!("0.{places}"), 1_000));
    }
    for (code, last) in cases {
        let heaps = plain(code.parse().unwrap(), last);
        let mut solver = solved(&code, rng.usize(..last / 2));
        solver.extend(&heaps[solver.values().len()..][..rng.usize(..last / 2)]);
        solver.solve_to(last).unwrap();
        assert!(solver.values() == heaps, "{code}");
    }
}

/// The figures are those of A. Flammenkamp's tables.
#[test]
fn published_periods_are_proved_at_the_first_heap_that_can() {
    for (code, start, period) in [
        ("0.77", 71, 12),
        ("0.07", 53, 34),
        ("0.137", 52, 34),
        ("0.45", 498, 20),
        ("0.156", 3_479, 349),
        ("0.127", 46_578, 4),
        ("0.16", 105_351, 149_459),
    ] {
        let needed = 2 * (start + period) + code.parse::<Octal>().unwrap().most_removed() - 1;
        let mut solver = solved(code, needed - 1);
        assert_eq!(solver.cycle(), None, "{code}");
        solver.solve_to(needed).unwrap();
        assert_eq!(solver.cycle(), Some(Cycle { start, period }), "{code}");
    }
}

#[test]
fn only_a_game_with_many_rare_heaps_is_slow() {
    for (code, is_slow) in [("0.6", false), ("0.04", false), ("0.06", true)] {
        assert_eq!(
            solved(code, 100_000).census().is_slow(code.parse().unwrap()),
            is_slow,
            "{code}"
        );
    }
}
