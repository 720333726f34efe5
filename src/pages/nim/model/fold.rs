//! Looking for a beat: which boards go into the spectrum, and folding them at a period.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use engine::jobs::spectrum::{BANDS, Beat, share_of};
use engine::number;

/// The most boards that are folded, or transformed, at once. Over more the beat's phase drifts.
pub const STRETCH: usize = 100_000;
/// The most stretches in one spectrum.
pub const STRETCHES: usize = 8;
/// The fine tuning goes this many steps either way.
pub const FINE_STEPS: i32 = 50;
/// Chance alone lifts no peak this far above the median.
pub const CLEAR_HEIGHT: f32 = 5.0;

/// So many boards fix a beat to four decimals.
const MANY_BOARDS: usize = 5_000;

/// The stretches that stand for `boards` in a spectrum: evenly spread, the last at their end.
pub fn stretches(boards: Range<usize>) -> Vec<Range<usize>> {
    let count = boards.len().div_ceil(STRETCH).min(STRETCHES);
    let (len, last) = (boards.len().min(STRETCH), folded(boards.clone()).start);
    let spacing = (last - boards.start) / count.saturating_sub(1).max(1);
    (0..count).rev().map(|back| last - back * spacing).map(|first| first..first + len).collect()
}

/// The last stretch of `boards`, which is the one that is folded.
pub fn folded(boards: Range<usize>) -> Range<usize> {
    boards.end - boards.len().min(STRETCH)..boards.end
}

/// How far through its period `board` is, from 0 to 1.
pub fn phase(board: usize, period: f64) -> f64 {
    (board as f64 / period).fract()
}

/// The period cut into at most `slices`, as the mean phase and the mean value of each one's boards.
pub fn means(values: &[u16], boards: Range<usize>, period: f64, slices: usize) -> Vec<(f64, f64)> {
    let mut sums = vec![(0.0, 0.0, 0.0); slices];
    for board in boards {
        let phase = phase(board, period);
        // Slices start just before their round phases, so that rounding does not split a phase.
        let sum = &mut sums[((phase * slices as f64 + 1e-6) as usize).min(slices - 1)];
        *sum = (sum.0 + phase, sum.1 + f64::from(values[board]), sum.2 + 1.0);
    }
    let met = sums.into_iter().filter(|&(.., count)| count > 0.0);
    met.map(|(phase, value, count)| (phase / count, value / count)).collect()
}

/// A period to fold at, exact to a millionth of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    millionths: u64,
}

impl Period {
    /// The nearest to `boards` that lies from 2 to [`STRETCH`].
    pub fn new(boards: f64) -> Self {
        Self { millionths: (boards.clamp(2.0, STRETCH as f64) * 1e6).round() as u64 }
    }

    /// In boards.
    pub fn boards(self) -> f64 {
        self.millionths as f64 / 1e6
    }

    /// The band of the spectrum that it lies in, or nearest to.
    pub fn band(self) -> usize {
        ((share_of(self.boards()) * BANDS as f64) as usize).min(BANDS - 1)
    }

    /// The highest point of a `band` of the spectrum.
    pub fn in_band(beat: &Beat, band: usize) -> Self {
        let strongest = Self::new(beat.strongest.period);
        let other = beat.bands.get(band).filter(|_| band != strongest.band());
        other.map_or(strongest, |peak| Self::new(peak.period))
    }

    /// Reads a person's text in a language that has this `decimal` mark. `10,000` has two readings:
    /// the language's comes first, and the other follows if it is a period too.
    pub fn read(text: &str, decimal: char) -> Result<(Self, Option<Self>), NotAPeriod> {
        let text = text.trim();
        let grouped = |text| number::read(text, 2..=STRETCH as u64).map_err(|_| NotAPeriod);
        if number::read(text, 0..=u64::MAX).is_ok() {
            let (as_decimal, as_whole) =
                (text.parse(), grouped(text).map(|whole| Self::new(whole as f64)));
            let is_decimal =
                text.contains(decimal) && text.matches(|c: char| !c.is_ascii_digit()).count() == 1;
            let (taken, other) =
                if is_decimal { (as_decimal, as_whole) } else { (as_whole, as_decimal) };
            return Ok((taken?, other.ok().filter(|&other| Ok(other) != taken)));
        }
        // With thousands before it, the last mark can only be the decimal one.
        let (whole, places) = text.rsplit_once(['.', ',']).ok_or(NotAPeriod)?;
        if whole.contains(&text[whole.len()..][..1]) {
            return Err(NotAPeriod);
        }
        Ok((format!("{}.{places}", grouped(whole)?).parse()?, None))
    }
}

/// A text such as `10,000`, the period that it is in the page's language, and the one in another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TwoReadings {
    pub text: String,
    pub taken: Period,
    pub other: Period,
}

/// How many decimals of `period` a fold of `len` boards needs, to slip by no more than a quarter.
pub fn decimals_needed(period: f64, len: usize) -> u32 {
    let slip =
        |decimals: u32| 0.5 / f64::from(10u32.pow(decimals)) * len as f64 / (period * period);
    let least = if len < MANY_BOARDS { 2 } else { 4 };
    (least..6).find(|&decimals| slip(decimals) <= 0.25).unwrap_or(6)
}

impl FromStr for Period {
    type Err = NotAPeriod;

    /// Reads digits with a decimal point or comma.
    fn from_str(text: &str) -> Result<Self, NotAPeriod> {
        let (whole, places) = text.trim().split_once(['.', ',']).unwrap_or((text.trim(), ""));
        let digits = || whole.chars().chain(places.chars());
        let kept = digits().chain(std::iter::repeat('0')).take(whole.len() + 6);
        let millionths = kept.collect::<String>().parse().map_err(|_| NotAPeriod)?;
        let in_range = (2_000_000..=STRETCH as u64 * 1_000_000).contains(&millionths);
        (in_range && digits().all(|digit| digit.is_ascii_digit()))
            .then_some(Self { millionths })
            .ok_or(NotAPeriod)
    }
}

impl fmt::Display for Period {
    /// With a decimal point, and no zeros at the end.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{}.{:06}", self.millionths / 1_000_000, self.millionths % 1_000_000);
        f.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

/// A text that is not a number from 2 to [`STRETCH`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotAPeriod;

/// The person's choice of a period. Without one, a proved period or the strongest beat is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fold {
    /// The period that was typed, or picked in the spectrum.
    pub chosen: Option<Period>,
    /// The fine tuning, in steps that each shift the last of the folded boards by 1/25 of a period.
    pub fine: i32,
}

impl Fold {
    /// The chosen period after its fine tuning, when `len` boards are folded.
    pub fn period(self, len: usize) -> Option<Period> {
        let period = self.chosen?.boards();
        let turns = len.max(1) as f64 / period;
        let shift = (f64::from(self.fine) / 25.0).min(turns / 2.0);
        Some(Period::new(period * turns / (turns - shift)))
    }
}
