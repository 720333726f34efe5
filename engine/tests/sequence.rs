//! Reference values are those of OEIS A071426 and of an independent native solver.

use std::sync::LazyLock;

use fastrand::Rng;
use sha2::{Digest, Sha256};
use treblecross_engine::nim::listing;
use treblecross_engine::nim::scatter::{Scatter, Window};
use treblecross_engine::nim::{
    Instructions, Periodicity, Record, Solver, Split, Summary, TooLarge, plain,
};

static SOLVED: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let mut solver = Solver::new();
    solver.solve_to(1 << 17).unwrap();
    solver.values().to_vec()
});

fn plain_values(upto: usize) -> Vec<u16> {
    plain::values(upto).iter().map(|value| value.0).collect()
}

#[test]
fn the_first_values() {
    let known = [0, 1, 1, 1, 2, 2, 0, 3, 3, 1, 1, 1, 0, 4, 3, 3, 3, 2, 2, 2, 4, 4, 0, 5, 5];
    assert_eq!(plain_values(24), known);
}

#[test]
fn the_b_file_to_2_17_has_the_known_hash() {
    let mut text = Vec::new();
    listing::write(&mut text, 1, &SOLVED[1..], b' ');
    let hash = format!("{:x}", Sha256::digest(text));
    assert_eq!(hash, "edb3236cea0c58b1a7d7853be259fafe7874c967cdd475ddc3ebeb1158e11d2d");
}

#[test]
fn every_instruction_set_agrees_with_the_plain_recurrence() {
    let expected = plain_values(14_000);
    for instructions in Instructions::available() {
        let mut solver = Solver::new().on(instructions);
        solver.solve_to(14_000).unwrap();
        assert!(solver.values() == expected, "{instructions:?}");

        let mut solver = Solver::new().on(instructions);
        solver.extend(&SOLVED[1..109_300]);
        solver.solve_to(109_500).unwrap();
        assert!(solver.values() == &SOLVED[..=109_500], "{instructions:?}");
    }
}

#[test]
fn it_stops_and_resumes_anywhere() {
    let mut rng = Rng::with_seed(5);
    let mut stepping = Solver::new();
    while stepping.last() < 20_000 {
        let board = stepping.last() + rng.usize(..20);
        stepping.solve_to(board).unwrap();
        assert_eq!(stepping.values()[board..], SOLVED[board..=board]);
    }
    assert!(SOLVED.starts_with(stepping.values()));

    let stops = (0..3).chain(2_040..2_060).chain((0..60).map(|_| rng.usize(..130_000)));
    for stop in stops {
        let mut resumed = Solver::new();
        resumed.extend(&SOLVED[1..=stop]);
        resumed.solve_to(stop + 50).unwrap();
        assert!(resumed.values() == &SOLVED[..=stop + 50], "{stop}");
    }
}

/// The true sequence never tries the top bits, a poor mask, or rare heaps in odd places.
#[test]
fn it_continues_any_sequence_by_the_recurrence() {
    let mut rng = Rng::with_seed(9);
    for round in 0..60 {
        let bits = [4, 4, 1, 0][round % 4];
        let palette: Vec<u16> =
            (0..rng.usize(1..120)).map(|_| rng.u16(..) >> rng.u16(bits..bits + 6)).collect();
        let invented: Vec<u16> =
            (0..rng.usize(2_000..9_000)).map(|_| rng.choice(&palette).copied().unwrap()).collect();
        let mut solver = Solver::new();
        solver.extend(&invented);
        solver.solve_to(invented.len() + 40).unwrap();
        let g = solver.values();
        let mex = |n: usize| {
            let mut met = vec![false; 1 << 16];
            for k in 1..=n {
                met[usize::from(g[k.saturating_sub(3)] ^ g[(n - k).saturating_sub(2)])] = true;
            }
            met.iter().position(|met| !met).unwrap()
        };
        assert!((invented.len() + 1..g.len()).all(|n| usize::from(g[n]) == mex(n)));
    }
}

#[test]
fn values_grow_to_16_bits_and_a_larger_one_is_an_error() {
    let after = |bits: u32| {
        let invented = super::with_every_value(bits);
        let mut solver = Solver::new();
        solver.extend(&invented);
        let result = solver.solve_to(invented.len() + 3);
        (result.map(|()| solver.values()[invented.len() + 1]), solver.last() - invented.len())
    };
    assert_eq!([after(12), after(15)], [(Ok(1 << 12), 3), (Ok(1 << 15), 3)]);
    assert_eq!(after(16), (Err(TooLarge { heap: (2 << 16) + 103 }), 0));
}

#[test]
fn the_summary_has_the_known_zeros_and_records() {
    let mut summary = Summary::default();
    SOLVED[1..].chunks(9_999).for_each(|chunk| summary.extend(chunk));
    let losing = [
        6, 12, 22, 30, 32, 44, 54, 64, 76, 86, 98, 110, 118, 130, 132, 162, 170, 184, 194, 202,
        282, 290, 302, 356, 1046, 2502, 2752, 2912, 3052, 3076, 7250, 7356, 7866, 16168,
    ];
    assert_eq!(summary.losing, losing);
    for (board, value) in [(16_330, 355), (65_460, 722), (109_360, 1024)] {
        assert!(summary.records.contains(&Record { board, value }));
    }

    let is_rare = |mask, value| Split { mask, swapped: None }.is_rare(0, value);
    let rare_under = |mask| -> u64 {
        let values = (0..=1_024).filter(|&value| is_rare(mask, value));
        values.map(|value| summary.census.of(value).count).sum()
    };
    let (split, rare) = summary.census.split(None);
    let listed: Vec<_> = (1..SOLVED.len()).filter(|&n| is_rare(split.mask, SOLVED[n])).collect();
    assert_eq!((rare.count as usize, rare.last as usize), (listed.len(), listed[listed.len() - 1]));
    assert_eq!(Some(rare.count), (0..2048).map(rare_under).min());
    assert!(
        matches!(Periodicity::of_boards(&SOLVED), Periodicity::Open { least_sum, .. } if least_sum > 131_000)
    );
}

#[test]
fn the_plot_has_ink_exactly_where_there_are_points() {
    let mut scatter = Scatter::default();
    scatter.catch_up(&SOLVED[..50_000]);
    scatter.catch_up(&SOLVED[..120_000]);
    for (left, span, top) in
        [(0, 131_072, 2048), (70_001, 4_096, 512), (0, 32, 8), (130_000, 8_192, 1024)]
    {
        let mut expected = vec![false; 64 * 32];
        for (board, &value) in SOLVED.iter().enumerate().take(left + span).skip(left.max(1)) {
            if usize::from(value) < top {
                expected[(31 - usize::from(value) * 32 / top) * 64 + (board - left) * 64 / span] =
                    true;
            }
        }
        let window = Window { boards: (left as f64, (left + span) as f64), top: top as f64 };
        let inked: Vec<_> =
            scatter.ink(&SOLVED, window, 64, 32).iter().map(|&ink| ink > 0).collect();
        assert_eq!(inked, expected);
    }
}
