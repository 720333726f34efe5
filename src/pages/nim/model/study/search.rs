//! Another game's period: its proof, and the search that goes on until there is one.

use engine::nim::Periodicity;
use engine::nim::octal::{Cycle, Sieve};

use super::{Phase, Study};
use crate::pages::nim::model::link::DEFAULT_HEAPS;

/// A search gives up here, which is far enough for the period of 0.16.
pub const SEARCH_HEAPS: usize = 1 << 19;
/// It gives up here, or at the next power of two, once the game has become slow.
pub const SLOW_SEARCH_HEAPS: usize = 1 << 16;

impl Study {
    /// Whether the run goes on until a period is proved, or the effort for that is spent.
    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// The period that the heaps asked for prove.
    pub fn cycle(&self) -> Option<Cycle> {
        self.proof.cycle().filter(|_| self.proof.due() <= self.sequence.done())
    }

    /// What the values say of a period. It may read them all.
    pub fn periodicity(&self) -> Periodicity {
        match (self.cycle(), self.game) {
            (Some(Cycle { start, period }), _) => Periodicity::Proved { start, period },
            (_, Some(game)) => Periodicity::of_heaps(self.sequence.values(), game.most_removed()),
            (_, None) => Periodicity::of_boards(self.sequence.values()),
        }
    }

    /// The value of a board or a heap, if it is computed or follows from the period.
    pub fn value_of(&self, index: u64) -> Option<u16> {
        let index = self.cycle().map_or(index, |cycle| cycle.reduce(index) as u64);
        self.sequence.all().get(usize::try_from(index).ok()?).copied()
    }

    /// Whether the heaps that are still to come take long.
    pub fn is_slow(&self) -> bool {
        self.proof.cycle().is_none() && self.sieve.is_some_and(|(_, sieve)| sieve.is_slow())
    }

    /// How many heaps are rare, and of how many, if counting a heap's parity makes them fewest.
    pub fn rare_with_parity(&self) -> Option<(usize, usize)> {
        let (heaps, sieve) = self.sieve.filter(|&(heaps, _)| heaps <= self.sequence.done())?;
        (sieve.counts_parity() && sieve.helps()).then_some((sieve.rare, heaps))
    }

    /// Whether a run is over with no period proved, and the page could go further.
    pub fn can_go_further(&self) -> bool {
        self.game.is_some()
            && self.phase() == Phase::Done
            && self.cycle().is_none()
            && self.sequence.upto() < self.limit()
    }

    /// Searches, or where a search may have been already, goes twice as far.
    pub fn go_further(&mut self) {
        match self.sequence.upto() {
            upto @ ..SLOW_SEARCH_HEAPS => self.search(upto.max(DEFAULT_HEAPS)),
            upto => self.run_to(self.limit().min(2 * upto)),
        }
    }

    /// The last heap that the run may need.
    pub fn goal(&self) -> usize {
        self.search.map_or(self.sequence.upto(), |least| least.max(SEARCH_HEAPS))
    }

    /// Starts a search, which goes at least to the heap `least`.
    pub(super) fn search(&mut self, least: usize) {
        self.run_to(least);
        self.search = Some(least);
        self.follow_search();
    }

    /// Brings the proof up to the values, and asks for those that a search needs next.
    pub(super) fn follow_search(&mut self) {
        let (Some(game), heaps) = (self.game, self.sequence.all()) else { return };
        self.proof.catch_up(game, heaps);
        let (known, is_proved) = (self.sequence.known(), self.proof.cycle().is_some());
        let power = 1 << known.max(1).ilog2();
        if !is_proved && known > 0 && self.sieve.is_none_or(|(chosen_at, _)| chosen_at < power) {
            self.sieve = Some((power, Sieve::best(game, &heaps[..=power])));
        }
        let Some(least) = self.search else { return };
        let end = least.max(match () {
            () if is_proved => self.proof.due(),
            () if self.is_slow() => power.clamp(SLOW_SEARCH_HEAPS, SEARCH_HEAPS),
            () => SEARCH_HEAPS,
        });
        if known >= end {
            self.search = None;
        }
        self.sequence.set_upto(if known >= end { end } else { self.proof.due().clamp(least, end) });
    }
}
