//! The spectrum and the fold.

use std::f64::consts::TAU;

use engine::jobs::spectrum::{self, BANDS, Beat};
use engine::nim::octal::Octal;
use engine::nim::spectrum::Spectrum;
use fastrand::Rng;

use super::VALUES;
use crate::pages::nim::model::fold::{self, CLEAR_HEIGHT, Fold, Period, STRETCH};

fn beat(stretches: Vec<Vec<u16>>) -> Option<Beat> {
    spectrum::beat(&stretches)
}

#[test]
fn treblecross_beats_at_5_39() {
    for (last, least_height) in [(10_000, 30.0), (100_000, 130.0), (140_000, 130.0)] {
        let stretches =
            fold::stretches(1..last + 1).into_iter().map(|boards| VALUES[boards].to_vec());
        let Beat { strongest, bands } = beat(stretches.collect()).unwrap();
        assert!((strongest.period - 5.3935).abs() < 2e-4, "{strongest:?}");
        assert!(strongest.height > least_height, "{strongest:?}");
        assert_eq!(bands.len(), BANDS);
        assert_eq!(bands[Period::new(strongest.period).band()].height, strongest.height);
    }
}

#[test]
fn a_planted_beat_is_found_under_noise_and_a_rise_and_noise_alone_has_none() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..20 {
        let (period, len) = (2.1 + 80.0 * rng.f64(), rng.usize(2_000..30_000));
        let mut wave = |amplitude: f64| {
            let value =
                |n: f64| 0.1 * n + 50.0 + amplitude * (TAU * n / period).sin() + 40.0 * rng.f64();
            vec![(0..len).map(|n| n as f64).map(value).map(|value| value as u16).collect()]
        };
        let found = beat(wave(10.0)).unwrap().strongest;
        let slip = len as f64 * (1.0 / found.period - 1.0 / period).abs();
        assert!(slip < 0.1 && found.height > CLEAR_HEIGHT, "{period}: {found:?}");
        assert!(beat(wave(0.0)).unwrap().strongest.height < CLEAR_HEIGHT);
    }
}

#[test]
fn the_amplitude_is_that_of_the_plain_fourier_sum() {
    // A palindrome has no slope, so only its mean is taken away.
    let values: Vec<u16> =
        VALUES[..500].iter().chain(VALUES[..500].iter().rev()).copied().collect();
    let mean = values.iter().map(|&value| f64::from(value)).sum::<f64>() / 1e3;
    let spectrum = Spectrum::of(std::slice::from_ref(&values));
    for shortest in [2.0, 3.0, 5.0, 17.0, 60.0] {
        let (period, amplitude) = spectrum.strongest(shortest, 1.1 * shortest).unwrap();
        let sum = |wave: fn(f64) -> f64| -> f64 {
            let term = |(n, &y)| (f64::from(y) - mean) * wave(TAU * f64::from(n) / period);
            (0..1_000).zip(&values).map(term).sum()
        };
        assert!((sum(f64::cos).hypot(sum(f64::sin)) / f64::from(amplitude) - 1.0).abs() < 1e-3);
    }
}

#[test]
fn too_few_values_and_straight_lines_have_no_beat() {
    for stretches in
        [vec![], vec![vec![]], vec![vec![3]], vec![vec![1, 5, 1, 5]], vec![vec![7; 99]]]
    {
        assert_eq!(beat(stretches), None);
    }
    assert_eq!(beat(vec![(0..5_000).collect()]), None);
    let alternating = beat(vec![[0, 1].repeat(120)]).unwrap().strongest;
    assert_eq!(Period::new(alternating.period).to_string(), "2");
}

#[test]
fn stretches_lie_in_view_and_end_with_the_folded_one() {
    assert!(fold::stretches(5..5).is_empty());
    for boards in [1..2, 1..100_001, 7..100_009, 1..750_000, 1..(1 << 25) + 1] {
        let stretches = fold::stretches(boards.clone());
        assert_eq!(stretches.last(), Some(&fold::folded(boards.clone())));
        assert!(
            stretches.len() <= 8 && (boards.start..boards.start + 8).contains(&stretches[0].start)
        );
        assert!(stretches.iter().all(|stretch| stretch.len() == boards.len().min(STRETCH)));
    }
}

/// How far the means of `values` rise and fall when they are folded.
fn swing(values: &[u16], fold: Fold) -> f64 {
    let period = fold.period(values.len()).unwrap();
    let means = fold::means(values, 0..values.len(), period.boards(), 20);
    let levels = || means.iter().map(|&(_, mean)| mean);
    levels().fold(f64::MIN, f64::max) - levels().fold(f64::MAX, f64::min)
}

#[test]
fn the_fold_shows_a_wave_at_the_beat_and_none_beside_it() {
    let values = &VALUES[40_000..140_000];
    let beat = beat(vec![values.to_vec()]).unwrap();
    let band = Period::new(beat.strongest.period).band();
    let [on, beside] = [band, band + 5]
        .map(|band| swing(values, Fold { chosen: Some(Period::in_band(&beat, band)), fine: 0 }));
    assert!(on > 100.0 && on > 10.0 * beside, "{on} {beside}");
}

#[test]
fn fine_tuning_by_25_steps_slips_the_fold_by_a_whole_period() {
    let wave: Vec<_> =
        (0..50_000).map(|n| (500.0 + 400.0 * (TAU * f64::from(n) / 7.31).sin()) as u16).collect();
    let tuned = |fine| swing(&wave, Fold { chosen: Some(Period::new(7.31)), fine });
    assert!(tuned(0) > 750.0 && tuned(12) > 450.0 && tuned(25).max(tuned(-25)) < 20.0);
}

#[test]
fn periods_are_read_with_either_mark() {
    for (text, read) in [("5.39", "5.39"), (" 5,3935 ", "5.3935"), ("12", "12"), ("100.0", "100")] {
        assert_eq!(text.parse::<Period>().unwrap().to_string(), read);
    }
    for text in ["", ".", "1.99", "100001", "-5", "+5", "5.3x", "5.1234567x", "1e3", "NaN", "５"] {
        assert!(text.parse::<Period>().is_err(), "{text}");
    }
}
