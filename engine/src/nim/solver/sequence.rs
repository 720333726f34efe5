//! The heaps that are settled, and what they say of how to go on.

use super::Stop;
use super::ends::{REACH, UNKNOWN};
use super::history::History;
use super::hunt::STRETCH;
use crate::nim::octal::{Cycle, Octal, Proof};
use crate::nim::{Census, Split};

/// The heaps below this have too few cuts to fill the stretches of a survey.
pub const FIRST_SURVEYED: usize = 2 * STRETCH + 64;

/// A step looks at about this many options: a few milliseconds' work.
const STEP_OPTIONS: usize = 1 << 24;

/// How the next heaps are found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Plain,
    Survey,
    Repeat(Cycle),
}

/// The settled values, and the split that divides them.
#[derive(Clone, Debug)]
pub struct Sequence {
    pub history: History,
    pub census: Census,
    pub proof: Proof,
    pub split: Split,
    /// How many cuts of a heap left a rare part, when the split was chosen.
    pub rare_cuts: usize,
    /// The number of heaps at which the split is worth choosing again.
    stale_at: usize,
    /// The rare heaps from [`REACH`] on, as places in what is kept.
    outliers: Vec<usize>,
}

impl Sequence {
    /// Goes on from `heaps`, the values from heap 0.
    pub fn new(game: Octal, heaps: Vec<u16>) -> Self {
        let (mut census, proof, split, outliers) = <(Census, _, _, _)>::default();
        (0..).zip(&heaps).skip(1).for_each(|(heap, &value)| census.add(heap, value));
        let history = History::new(game, heaps);
        Self { history, census, proof, split, rare_cuts: 0, stale_at: 0, outliers }
    }

    #[inline]
    pub fn push(&mut self, value: u16) {
        let (heap, place) = (self.history.len(), self.history.kept.len());
        self.census.add(heap as u64, value);
        // With no split yet, or no more use for one, the list would have most heaps.
        let is_listing = self.stale_at > REACH / 2 && self.proof.cycle().is_none();
        if place >= REACH && is_listing && self.split.is_rare(heap, value) {
            self.outliers.push(place);
        }
        self.history.kept.push(value);
    }

    pub fn method(&self) -> Method {
        let known = self.history.len();
        // The plain recurrence shares its cuts among the code's digits, and a survey does not.
        let is_quicker = !self.history.splits.is_empty() && self.rare_cuts < known;
        match self.proof.cycle() {
            Some(cycle) => Method::Repeat(cycle),
            None if known < FIRST_SURVEYED || self.census.largest() >= UNKNOWN => Method::Plain,
            None if is_quicker => Method::Survey,
            None => Method::Plain,
        }
    }

    /// Few rare heaps are mostly small ones, whose partners a helper would not know in time.
    pub fn is_worth_sharing(&self) -> bool {
        self.method() == Method::Survey && self.rare_cuts >= STRETCH
    }

    /// How many heaps make a step.
    pub fn pace(&self) -> usize {
        let options = match self.method() {
            Method::Plain if !self.history.splits.is_empty() => self.history.len(),
            Method::Survey => self.rare_cuts,
            _ => 0,
        };
        (STEP_OPTIONS / (options + 2_048)).max(32)
    }

    /// Looks for a period, and chooses the split again, if it is time for either.
    pub fn review(&mut self) {
        let (game, known) = (self.history.game, self.history.len());
        self.proof.catch_up(game, self.history.unbroken());
        // The forgotten heaps tie the split down for good.
        if known >= self.stale_at && self.history.forgotten == 0 && self.proof.cycle().is_none() {
            let (mut split, _) = self.census.split(Some(game));
            // With the unused bits in the mask, the first value to use one is common, and so cheap.
            split.mask |= u16::MAX.unbounded_shl(16 - self.census.largest().leading_zeros());
            self.adopt(split);
        }
    }

    pub fn adopt(&mut self, split: Split) {
        let History { kept, splits, .. } = &self.history;
        if split != self.split || self.stale_at <= REACH / 2 {
            let places = REACH..kept.len();
            self.outliers = places.filter(|&place| split.is_rare(place, kept[place])).collect();
        }
        self.rare_cuts = self.census.rare(split).count as usize * splits.len();
        (self.split, self.stale_at) = (split, kept.len() + kept.len() / 6);
    }

    /// Whether the next heap has the common `value` by a rare part that is out of reach.
    #[inline]
    pub fn has_outlying_option(&self, value: u16) -> bool {
        !self.outliers.is_empty() && self.history.has_option_among(&self.outliers, value)
    }

    /// Whether the next heap has `value` by two parts that are both out of reach.
    #[inline(always)]
    pub fn has_distant_option(&self, value: u16) -> Result<bool, Stop> {
        let (history, is_whole) = (&self.history, self.history.forgotten == 0);
        let end = if is_whole { history.len() / 2 + 1 } else { history.window };
        let found = REACH < end && history.has_option(REACH..end, value);
        if found || is_whole { Ok(found) } else { Err(Stop::Unsettled(history.len())) }
    }
}
