use fastrand::Rng;
use treblecross_engine::nim::Periodicity::{self, Open, Proved};

/// The octal game in which a move removes one of `removals` from anywhere in a heap.
fn octal(removals: &[usize], len: usize) -> Vec<u16> {
    let mut h: Vec<u16> = Vec::new();
    for n in 0..len {
        let rests = removals.iter().filter_map(|&removed| n.checked_sub(removed));
        let options: Vec<_> = rests
            .flat_map(|rest| (0..=rest).map(move |a| (a, rest - a)))
            .map(|(a, b)| h[a] ^ h[b])
            .collect();
        h.push((0..).find(|value| !options.contains(value)).unwrap());
    }
    h
}

#[test]
fn known_periods_are_proved_as_soon_as_the_theorem_allows() {
    // Kayles, and Dawson's Kayles.
    for (removals, start, period) in [(&[1, 2][..], 71, 12), (&[2], 53, 34)] {
        let heaps = octal(removals, 600);
        let needed = 2 * start + 2 * period + 2;
        for len in 0..=600 {
            match Periodicity::of_heaps(&heaps[..len], 2) {
                Open { least_sum, .. } => assert!(len < needed && least_sum <= start + period),
                proved => assert!(len >= needed && proved == Proved { start, period }, "{len}"),
            }
        }
    }
}

#[test]
fn it_agrees_with_trying_every_start_and_period() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..3_000 {
        let mut h: Vec<u16> = (0..rng.usize(1..14)).map(|_| rng.u16(..2)).collect();
        let period = rng.usize(1..=h.len());
        (0..rng.usize(..30)).for_each(|_| h.push(h[h.len() - period]));
        let len = h.len();
        let pairs = (0..len).flat_map(|start| (1..=len).map(move |period| (start, period)));
        let fits =
            pairs.filter(|&(start, period)| (start + period..len).all(|i| h[i] == h[i - period]));
        let (start, period) = fits.min_by_key(|&(start, period)| (start + period, period)).unwrap();
        let expected = if 2 * (start.max(1) + period) + 3 <= len {
            Proved { start, period }
        } else {
            Open { least_sum: start + period, repeat: len - start - period }
        };
        assert_eq!(Periodicity::of_heaps(&h, 3), expected, "{h:?}");
    }
}
