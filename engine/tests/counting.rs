//! Every way to count, against every other and against enumeration.

use fastrand::Rng;
use num_bigint::BigUint;
use treblecross_engine::count::*;
use treblecross_engine::jobs::{Column, Reply, Request, Runner, decode, encode};

/// Every final board: the sets of crosses at least three apart to which none can be added.
fn enumerate(n: usize) -> Vec<Vec<usize>> {
    let mut sets = vec![Vec::new()];
    let fits = |set: &[usize], square: usize| set.iter().all(|cross| cross.abs_diff(square) > 2);
    for square in 1..=n {
        let grown: Vec<_> = sets
            .iter()
            .filter(|set| fits(set, square))
            .map(|set| [set, &[square][..]].concat())
            .collect();
        sets.extend(grown);
    }
    sets.retain(|set| !(1..=n).any(|square| fits(set, square)));
    sets.sort();
    sets
}

/// Every sequence of moves, played out.
fn play_out(free: u32) -> u64 {
    let moves = (0..32).filter(|i| free >> i & 1 == 1);
    moves.map(|i| play_out(free & !(0b11111 << i >> 2))).sum::<u64>().max(1)
}

fn exact(n: u32) -> String {
    games(n, |_| {})
}

#[test]
fn everything_matches_enumeration_up_to_25() {
    for (n, t) in (0..=25).zip(counts()) {
        let all = enumerate(n);
        assert_eq!(t, all.len().into());
        let lengths = || all.iter().map(|board| board.len() as u64);
        assert_eq!(Some(shortest_game(n as u64)), lengths().min());
        assert_eq!(Some(longest_game(n as u64)), lengths().max());

        let by_length = ByLength::of(n as u32);
        for (k, boards) in (u64::from(by_length.shortest)..).zip(&by_length.boards) {
            assert_eq!(*boards, lengths().filter(|&len| len == k).count().into());
        }
        assert_eq!(by_length.with_move_order(), play_out((1 << n) - 1).into());
        let mean = lengths().sum::<u64>() as f64 / all.len() as f64;
        assert_eq!(by_length.mean_thousandths(), (mean * 1000.0).round() as u64);

        let boards = FinalBoards::new(n);
        let listed: Vec<_> = (1usize..).map_while(|k| boards.get(&k.into())).collect();
        assert_eq!(listed, all);
        assert_eq!(boards.get(&BigUint::ZERO), None);
        assert!(all.contains(&boards.shortest()) && all.contains(&boards.longest()));
        assert_eq!(Some(boards.shortest().len() as u64), lengths().min());
        assert_eq!(Some(boards.longest().len() as u64), lengths().max());
    }
}

#[test]
fn the_recurrence_the_power_the_ends_and_the_lengths_agree_up_to_2000() {
    for (n, t) in (0..=2_000).zip(counts()) {
        let text = t.to_string();
        assert_eq!(exact(n), text, "{n}");
        assert_eq!(games_ends(n.into()), Ends::of(&text), "{n}");
        assert_eq!(ByLength::of(n).total(), t, "{n}");
    }
}

#[test]
fn they_agree_on_seeded_larger_boards() {
    let mut rng = Rng::with_seed(1);
    for (n, t) in (0..60_000).zip(counts()).filter(|&(n, _)| n == 10_000 || rng.u32(..400) == 0) {
        assert!(exact(n) == t.to_string(), "{n}");
        assert!(n > 10_000 || ByLength::of(n).total() == t, "{n}");
    }
    for n in (0..25).map(|_| rng.u32(2_000..1_000_000)) {
        assert_eq!(games_ends(n.into()), Ends::of(&exact(n)), "{n}");
    }
}

#[test]
fn published_values() {
    assert_eq!(exact(30), "4930");
    for (n, digits, head) in [
        (100_000, 12_213, "235218258510"),
        (1_000_000, 122_124, "283510295963"),
        (10_000_000, 1_221_235, "183462322220"),
    ] {
        let text = exact(n);
        assert_eq!((text.len(), &text[..12]), (digits, head));
        assert_eq!(games_ends(n.into()), Ends::of(&text));

        // A residue depends on the digits in the middle too.
        const PRIME: u64 = (1 << 58) - 27;
        let residue = text.bytes().fold(0, |r, digit| (r * 10 + u64::from(digit - b'0')) % PRIME);
        let step = |[a, b, c, d, e]: [u64; 5], _| [b, c, d, e, (a + b + c) % PRIME];
        assert_eq!(residue, (0..n).fold([1, 1, 2, 3, 3], step)[0]);
    }
}

#[test]
fn the_lengths_are_the_trinomial_coefficients() {
    let mut rows = vec![vec![BigUint::from(1u8)]];
    for m in 0..102 {
        let sum = |j: usize| rows[m].iter().take(j + 1).skip(j.saturating_sub(2)).sum();
        rows.push((0..=2 * m + 2).map(sum).collect());
    }
    for n in 0..=300 {
        let by_length = ByLength::of(n as u32);
        for (k, boards) in (by_length.shortest as usize..).zip(&by_length.boards) {
            assert_eq!(*boards, rows[k + 1][n + 2 - 3 * k]);
        }
    }
}

#[test]
fn the_closed_form_agrees_from_0_to_10_18() {
    let form = ClosedForm::find();
    assert!((form.terms[0].coefficient.re - 1.069_367_127_4).abs() < 1e-10);
    for (n, t) in (0..=90).zip(counts()) {
        let value = form.at(n);
        let main = value.leading.parse::<f64>().unwrap() / 10f64.powi(24 - value.digits as i32);
        let t: f64 = t.to_string().parse().unwrap();
        assert!((main + value.rest - t).abs() < 1e-4, "{n}");
        assert_eq!(main.round() == t, n != 3);
    }
    let mut rng = Rng::with_seed(2);
    for n in (0..200).map(|i| rng.u64(200..ENDS_LIMIT >> (i % 50))).chain([ENDS_LIMIT]) {
        let (value, ends) = (form.at(n), games_ends(n));
        assert_eq!((value.digits, &value.leading[..12]), (ends.digits, &*ends.head), "{n}");
        let tail = |back| games_ends(n - back).tail.parse::<u64>().unwrap();
        assert_eq!(tail(0), (tail(3) + tail(4) + tail(5)) % 1_000_000_000_000);
    }
}

#[test]
fn random_boards_are_uniform() {
    let (boards, mut rng) = (FinalBoards::new(13), Rng::with_seed(4));
    let mut hits = [0.0f64; 41];
    for _ in 0..41_000 {
        hits[usize::try_from(boards.random_place(&mut rng)).unwrap() - 1] += 1.0;
    }
    let chi_squared: f64 = hits.iter().map(|hits| (hits - 1_000.0).powi(2) / 1_000.0).sum();
    assert!(chi_squared < 73.4, "the 0.1% point for 40 degrees of freedom");
}

#[test]
fn a_worker_completes_a_column_up_to_each_limit() {
    let mut runner = Runner::default();
    for n in [0, 500, 501, 10_000, 10_001, 100_000, 100_001] {
        let mut column = Column::at_once(n.into());
        let (ends, at_once) = (column.games.ends(), column.clone());
        runner.run(decode(&encode(&Request::Column(n))).unwrap(), &mut |reply| {
            if let Reply::Fact(fact) = decode(&encode(&reply)).unwrap() {
                column.learn(fact);
            }
        });
        assert!(column.is_complete() && column.games.ends() == ends);
        assert_eq!((at_once.is_complete(), at_once == column), (n <= 500, n <= 500));
        assert_eq!((column.lengths.is_some(), column.nim.is_some()), (n <= 10_000, n <= 100_000));
    }
}

#[test]
fn only_a_small_column_or_one_past_the_limits_is_complete_at_once() {
    let is_complete = |n| Column::at_once(n).is_complete();
    assert!([0, 500, EXACT_LIMIT + 1, ENDS_LIMIT].into_iter().all(is_complete));
    assert!(![501, NIM_LIMIT + 1, EXACT_LIMIT].into_iter().any(is_complete));
}
