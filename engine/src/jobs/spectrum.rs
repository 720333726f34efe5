//! The job of the worker that finds a sequence's beat.

use serde::{Deserialize, Serialize};

#[cfg(feature = "spectrum")]
use crate::nim::spectrum::{Spectrum, refine};

/// The shortest period that a sequence of whole boards can show.
pub const SHORTEST_PERIOD: f64 = 2.0;
/// Longer periods are left out: they belong to the slow rise of the values.
pub const LONGEST_PERIOD: f64 = 100.0;
/// The periods between those two are divided into this many bands, evenly on a logarithmic scale.
pub const BANDS: usize = 300;

/// What the page asks: the [`Beat`] of these stretches of a sequence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request(pub Vec<Vec<u16>>);

/// A period, and how strongly the values rise and fall with it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Peak {
    /// In boards.
    pub period: f64,
    /// Its amplitude, as a multiple of the spectrum's median.
    pub height: f32,
}

/// A spectrum, small enough to draw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Beat {
    /// The highest peak. Its period is tuned to the last of the stretches.
    pub strongest: Peak,
    /// The highest point of each of the [`BANDS`].
    pub bands: Vec<Peak>,
}

/// The period at a share of the logarithmic scale.
pub fn period_at(share: f64) -> f64 {
    SHORTEST_PERIOD * (LONGEST_PERIOD / SHORTEST_PERIOD).powf(share)
}

/// The share of the logarithmic scale at which `period` is.
pub fn share_of(period: f64) -> f64 {
    (period / SHORTEST_PERIOD).log(LONGEST_PERIOD / SHORTEST_PERIOD)
}

/// The beat, unless the values are too few or lie on a straight line.
#[cfg(feature = "spectrum")]
pub fn beat(stretches: &[Vec<u16>]) -> Option<Beat> {
    /// An amplitude below this is an error of rounding.
    const SILENCE: f32 = 1e-3;

    let (spectrum, last) = (Spectrum::of(stretches), stretches.last()?);
    // A beat must come round three times to be one.
    let longest = LONGEST_PERIOD.min(last.len() as f64 / 3.0);
    let (period, amplitude) =
        spectrum.strongest(SHORTEST_PERIOD, longest).filter(|peak| peak.1 > SILENCE)?;
    let median = spectrum.median(LONGEST_PERIOD).max(SILENCE);
    let band = |band: usize| {
        let [from, to] = [band, band + 1].map(|edge| period_at(edge as f64 / BANDS as f64));
        let (period, amplitude) = spectrum.strongest(from, to).unwrap_or((from, 0.0));
        Peak { period, height: if period <= longest { amplitude / median } else { 0.0 } }
    };
    Some(Beat {
        strongest: Peak { period: refine(last, period), height: amplitude / median },
        bands: (0..BANDS).map(band).collect(),
    })
}
