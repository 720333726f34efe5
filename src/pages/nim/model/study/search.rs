//! Another game's period: its proof, and the search that goes on until there is one.

use engine::nim::octal::Cycle;
use engine::nim::{BROWSER_LIMIT, Periodicity};

use super::{Phase, Study};
use crate::pages::nim::model::link::DEFAULT_HEAPS;

/// A search gives up here, which is far enough for the period of 0.16, or sooner if the game is slow.
const SEARCH_HEAPS: usize = 1 << 19;
/// With no more rare heaps than this, a game is quick and may well repeat, so it goes to the limit.
const FEW_RARE: u64 = 1_024;
/// No search has ended before this without a proof.
const SHORTEST_SEARCH: usize = 1 << 16;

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
        self.proof.cycle().is_none() && self.game.is_some_and(|game| self.census.1.is_slow(game))
    }

    /// How many heaps are rare, and of how many, if counting a heap's parity makes them fewest.
    pub fn rare_with_parity(&self) -> Option<(u64, usize)> {
        let ((split, rare), heaps) =
            (self.sequence.summary().census.split(self.game), self.sequence.done());
        (split.swapped.is_some() && 4 * rare.count < heaps as u64).then_some((rare.count, heaps))
    }

    /// Whether a run is over with no period proved, and the page could go further.
    pub fn can_go_further(&self) -> bool {
        self.game.is_some()
            && self.phase() == Phase::Done
            && self.cycle().is_none()
            && self.sequence.upto() < BROWSER_LIMIT
    }

    /// Searches, or where a search may have been already, goes twice as far.
    pub fn go_further(&mut self) {
        match self.sequence.upto() {
            upto @ ..SHORTEST_SEARCH => self.search(upto.max(DEFAULT_HEAPS)),
            upto => self.run_to(BROWSER_LIMIT.min(2 * upto)),
        }
    }

    /// The last heap that the run may need.
    pub fn goal(&self) -> usize {
        self.search.map_or(self.sequence.upto(), |least| least.max(self.search_end()))
    }

    fn search_end(&self) -> usize {
        let (power, census) = &self.census;
        match *power {
            _ if self.proof.cycle().is_some() => self.proof.due(),
            SEARCH_HEAPS.. if census.split(self.game).1.count <= FEW_RARE => BROWSER_LIMIT,
            SHORTEST_SEARCH.. if self.is_slow() => *power,
            _ => SEARCH_HEAPS.max(*power),
        }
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
        let (known, (power, census)) = (self.sequence.known(), &mut self.census);
        if self.proof.cycle().is_none() && known > 0 {
            let next = 1 << known.ilog2();
            (*power + 1..=next).for_each(|heap| census.add(heap as u64, heaps[heap]));
            *power = next;
        }
        let (Some(least), end) = (self.search, self.goal()) else { return };
        if known >= end {
            self.search = None;
        }
        self.sequence.set_upto(if known >= end { end } else { self.proof.due().clamp(least, end) });
    }
}
