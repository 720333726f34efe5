//! The Fourier spectrum of stretches of a sequence, and its strongest beat.

use std::f64::consts::TAU;

use rustfft::algorithm::Radix4;
use rustfft::num_complex::{Complex32, Complex64};
use rustfft::{Fft, FftDirection};

/// Even a short stretch is padded to this length, so that its spectrum is a smooth curve.
const LEAST_LEN: usize = 1 << 15;

/// How strongly a sequence rises and falls at each frequency, its straight-line trend aside.
#[derive(Clone, Debug)]
pub struct Spectrum {
    /// At the frequencies from 0 to ½, evenly spaced.
    amplitudes: Vec<f32>,
}

impl Spectrum {
    /// The spectrum of several stretches: their powers are added, whatever their phases.
    pub fn of(stretches: &[Vec<u16>]) -> Self {
        let longest = stretches.iter().map(Vec::len).max().unwrap_or(0);
        // Padding to twice the length keeps a peak from falling between two frequencies.
        let len = (2 * longest).next_power_of_two().max(LEAST_LEN);
        let fft = Radix4::new(len, FftDirection::Forward);
        let mut powers = vec![0.0; len / 2 + 1];
        for stretch in stretches {
            let mut buffer: Vec<_> =
                detrended(stretch).iter().map(|&value| Complex32::from(value as f32)).collect();
            buffer.resize(len, Complex32::ZERO);
            fft.process(&mut buffer);
            for (power, term) in powers.iter_mut().zip(&buffer) {
                *power += term.norm_sqr();
            }
        }
        Self { amplitudes: powers.into_iter().map(f32::sqrt).collect() }
    }

    /// The period from `shortest` to `longest` that has the largest amplitude, and that amplitude.
    pub fn strongest(&self, shortest: f64, longest: f64) -> Option<(f64, f32)> {
        let len = self.len();
        let bins = (len / longest).ceil() as usize..=(len / shortest.max(2.0)) as usize;
        let bin = bins.max_by(|&a, &b| self.amplitudes[a].total_cmp(&self.amplitudes[b]))?;
        Some((len / bin as f64, self.amplitudes[bin]))
    }

    /// The median amplitude of the periods up to `longest`.
    pub fn median(&self, longest: f64) -> f32 {
        let mut amplitudes = self.amplitudes[(self.len() / longest.max(2.0)) as usize..].to_vec();
        let middle = amplitudes.len() / 2;
        *amplitudes.select_nth_unstable_by(middle, f32::total_cmp).1
    }

    fn len(&self) -> f64 {
        2.0 * (self.amplitudes.len() - 1) as f64
    }
}

/// The period close to `period` at which `stretch` beats most strongly. Folding the stretch needs
/// it more exactly than a [`Spectrum`] gives it.
pub fn refine(stretch: &[u16], period: f64) -> f64 {
    let values = detrended(stretch);
    let (mut best, mut step) = (1.0 / period, 0.25 / values.len() as f64);
    for _ in 0..3 {
        let near = (-12..=12).map(|steps| (best + f64::from(steps) * step).min(0.5));
        // A short stretch has few frequencies, and the search must not wander to another.
        let near = near.filter(|frequency| (frequency * period - 1.0).abs() < 0.02);
        let tried = near.map(|frequency| (frequency, power(&values, frequency)));
        best = tried.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(best, |(frequency, _)| frequency);
        step /= 12.0;
    }
    1.0 / best
}

/// The Fourier sum at one frequency, by Horner's rule.
fn power(values: &[f64], frequency: f64) -> f64 {
    let turn = Complex64::cis(TAU * frequency);
    values.iter().fold(Complex64::ZERO, |sum, value| sum * turn + value).norm_sqr()
}

/// The values less their least-squares line, whose slow rise would drown the beats.
fn detrended(values: &[u16]) -> Vec<f64> {
    let len = values.len() as f64;
    let centred =
        || (0..).zip(values).map(|(i, &y)| (f64::from(i) - (len - 1.0) / 2.0, f64::from(y)));
    let mean = centred().map(|(_, y)| y).sum::<f64>() / len;
    let spread = centred().map(|(x, _)| x * x).sum::<f64>().max(f64::MIN_POSITIVE);
    let slope = centred().map(|(x, y)| x * (y - mean)).sum::<f64>() / spread;
    centred().map(|(x, y)| y - mean - slope * x).collect()
}
