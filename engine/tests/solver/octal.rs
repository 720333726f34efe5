//! The solver of any octal game, against the plain recurrence and against published periods.

use fastrand::Rng;
use treblecross_engine::nim::Periodicity;
use treblecross_engine::nim::octal::{Cycle, Octal, Solver};

fn plain(game: Octal, last: usize) -> Vec<u16> {
    let mut heaps = Vec::new();
    game.extend(&mut heaps, last).unwrap();
    heaps
}

fn solved(code: &str, last: usize) -> Solver {
    let mut solver = Solver::new(code.parse().unwrap());
    solver.solve_to(last).unwrap();
    solver
}

#[test]
fn every_code_of_up_to_three_digits_agrees_with_the_plain_recurrence() {
    for code in (0..1 << 10).map(|n| format!("{}.{:03o}", 4 * (n >> 9), n % 512)) {
        let (game, solver) = (code.parse().unwrap(), solved(&code, 2_000));
        let heaps = plain(game, 2_000);
        assert!(solver.heaps() == heaps, "{code}");
        let cycle = match Periodicity::of_heaps(&heaps, game.most_removed()) {
            Periodicity::Proved { start, period } => Some(Cycle { start, period }),
            Periodicity::Open { .. } => None,
        };
        assert_eq!(solver.cycle(), cycle, "{code}");
    }
}

#[test]
fn long_codes_and_long_runs_agree_wherever_they_are_resumed() {
    let mut rng = Rng::with_seed(7);
    let mut cases: Vec<_> = ["0.6", "0.127", "0.16", "0.56", "0.376", "0.104", "0.644"]
        .map(|code| (code.to_owned(), 20_000))
        .into();
    for _ in 0..100 {
        let places: String = (0..rng.usize(4..=30)).map(|_| rng.digit(8)).collect();
        cases.push((format!("0.{places}"), 1_000));
    }
    for (code, last) in cases {
        let heaps = plain(code.parse().unwrap(), last);
        let mut solver = solved(&code, rng.usize(..last / 2));
        solver.extend(&heaps[solver.heaps().len()..][..rng.usize(..last / 2)]);
        solver.solve_to(last).unwrap();
        assert!(solver.heaps() == heaps, "{code}");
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
    for (code, is_slow) in [("0.6", false), ("0.127", false), ("0.77", false), ("0.06", true)] {
        assert_eq!(solved(code, 30_000).is_slow(), is_slow, "{code}");
    }
}
