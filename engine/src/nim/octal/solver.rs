//! Any octal game by the rare and common split. `docs/solver.md` explains the method.

use std::collections::TryReserveError;

use super::{Cycle, LEAVES_NOTHING, LEAVES_ONE_HEAP, Octal, Proof, Sieve, TooLarge};

/// How many cuts are marked between two looks at the value that is missing.
const CHUNK: usize = 32;
/// A step looks at about this many options: some hundredths of a second's work.
const STEP_OPTIONS: usize = 1 << 24;
/// A step has no more heaps than this.
const STEP_HEAPS: usize = 1 << 15;
/// Nor has it fewer by the plain recurrence, which takes a heap's time for each digit to start.
const LEAST_PLAIN: usize = 64;

/// For each value, whether an option has it. Any 16 bits are a place, so marking needs no check.
type Marks = [bool; 1 << 16];

/// Computes an octal game's values exactly, and proves its period if it meets one.
///
/// ```
/// use treblecross_engine::nim::octal::{Cycle, Solver};
/// let mut solver = Solver::new("0.156".parse()?);
/// solver.solve_to(10_000)?;
/// assert_eq!(solver.cycle(), Some(Cycle { start: 3_479, period: 349 }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    game: Octal,
    moves: Vec<(usize, u8)>,
    splits: Vec<usize>,
    heaps: Vec<u16>,
    proof: Proof,
    sieve: Sieve,
    /// The number of heaps at which the sieve is worth choosing again.
    stale_at: usize,
    /// The rare heaps and their values, while the sieve helps.
    rare: Vec<(usize, u16)>,
    marks: Box<Marks>,
    /// The OR of the values, which no option exceeds.
    bits: u16,
}

impl Solver {
    /// A solver that knows heap 0.
    pub fn new(game: Octal) -> Self {
        Self {
            game,
            moves: game.moves().collect(),
            splits: game.splits().collect(),
            heaps: vec![0],
            proof: Proof::default(),
            sieve: Sieve::best(game, &[]),
            stale_at: 0,
            rare: Vec::new(),
            marks: Box::new([false; _]),
            bits: 0,
        }
    }

    /// The values known, from heap 0.
    pub fn heaps(&self) -> &[u16] {
        &self.heaps
    }

    /// The period, once the values prove one.
    pub fn cycle(&self) -> Option<Cycle> {
        self.proof.cycle()
    }

    /// Whether so many heaps are rare that the next ones take long.
    pub fn is_slow(&self) -> bool {
        self.cycle().is_none() && self.sieve.is_slow()
    }

    /// Sets aside the memory that the heaps up to `last` need: 2 bytes each.
    pub fn try_reserve(&mut self, last: usize) -> Result<(), TryReserveError> {
        self.heaps.try_reserve_exact(last.saturating_sub(self.heaps.len() - 1))
    }

    /// Takes the values of the next heaps on trust, from an earlier run.
    pub fn extend(&mut self, values: &[u16]) {
        self.heaps.extend_from_slice(values);
        self.stale_at = 0;
        self.proof.catch_up(self.game, &self.heaps);
    }

    /// Computes the values up to and including the heap `last`.
    pub fn solve_to(&mut self, last: usize) -> Result<(), TooLarge> {
        while self.heaps.len() <= last {
            self.step(last)?;
        }
        Ok(())
    }

    /// Computes for a moment: at least one more heap, and none after `last`.
    pub fn step(&mut self, last: usize) -> Result<(), TooLarge> {
        let next = self.heaps.len();
        let last = last.min(next + STEP_HEAPS - 1);
        if let Some(Cycle { period, .. }) = self.cycle() {
            (next..=last).for_each(|heap| self.heaps.push(self.heaps[heap - period]));
            return Ok(());
        }
        if next >= self.stale_at {
            self.choose_sieve();
        }
        let last = last.min(self.stale_at - 1).min(self.proof.due().max(next));
        if self.sieve.helps() {
            let mut options = 0;
            while self.heaps.len() <= last && options < STEP_OPTIONS {
                options += self.settle_next()?;
            }
        } else {
            let heaps = (STEP_OPTIONS / next).max(LEAST_PLAIN);
            self.game.extend(&mut self.heaps, last.min(next + heaps))?;
        }
        self.proof.catch_up(self.game, &self.heaps);
        Ok(())
    }

    fn choose_sieve(&mut self) {
        let sieve = Sieve::best(self.game, &self.heaps);
        self.rare.clear();
        if sieve.helps() && !self.splits.is_empty() {
            let heaps = self.heaps.iter().copied().enumerate().skip(1);
            self.rare.extend(heaps.filter(|&(heap, value)| sieve.is_rare(heap, value)));
        }
        self.bits = self.heaps.iter().fold(0, |bits, value| bits | value);
        // A sieve that leaves few rare is seldom bettered, and choosing reads every heap.
        let growth = if sieve.rare < self.heaps.len() / 64 { 1 } else { 4 };
        (self.sieve, self.stale_at) = (sieve, self.heaps.len() + self.heaps.len() / growth + 16);
    }

    /// Adds the next heap, and returns about how many options that took.
    // A browser optimises a function only for its next call, so the hot code must return often.
    #[inline(never)]
    fn settle_next(&mut self) -> Result<usize, TooLarge> {
        let (heaps, heap, marks) = (&self.heaps[..], self.heaps.len(), &mut *self.marks);
        marks[..=usize::from(self.bits)].fill(false);
        for &(taken, digit) in &self.moves {
            if digit & LEAVES_NOTHING != 0 && taken == heap {
                marks[0] = true;
            } else if digit & LEAVES_ONE_HEAP != 0 && taken < heap {
                marks[usize::from(heaps[heap - taken])] = true;
            }
        }
        let rests = || self.splits.iter().map(|&taken| &heaps[..heap.saturating_sub(taken)]);
        rests().for_each(|rest| mark_rare(marks, rest, &self.rare));

        // A common value with no mark by now is absent. A rare one may yet come from any cut.
        let (mut value, mut part) = (0u16, 1);
        loop {
            while marks[usize::from(value)] {
                value = value.checked_add(1).ok_or(TooLarge { heap })?;
            }
            if !self.sieve.is_rare(heap, value) {
                break;
            }
            while !marks[usize::from(value)] && 2 * part <= heap && !self.splits.is_empty() {
                rests().for_each(|rest| mark_cuts(marks, rest, part));
                part += CHUNK;
            }
            if !marks[usize::from(value)] {
                self.rare.push((heap, value));
                break;
            }
        }
        self.heaps.push(value);
        self.bits |= value;
        Ok(self.splits.len() * (self.rare.len() + part))
    }
}

/// Marks the cuts that leave a `rare` heap. `rest` has the values below the heap that is cut.
#[inline(never)]
fn mark_rare(marks: &mut Marks, rest: &[u16], rare: &[(usize, u16)]) {
    // Heap 0 is no partner, and the last few rare heaps are too large to have one.
    let partners = rest.get(1..).unwrap_or_default();
    for &(part, value) in rare {
        if let Some(partner) = partners.get(partners.len().wrapping_sub(part)) {
            marks[usize::from(value ^ partner)] = true;
        }
    }
}

/// Marks the cuts that leave one of the [`CHUNK`] heaps from `first` on.
#[inline]
fn mark_cuts(marks: &mut Marks, rest: &[u16], first: usize) {
    let Some(parts) = rest.get(first..) else { return };
    let partners = &rest[1..][..parts.len()];
    let mut mark = |parts: &[u16], partners: &[u16]| {
        for (part, partner) in parts.iter().zip(partners.iter().rev()) {
            marks[usize::from(part ^ partner)] = true;
        }
    };
    // With its length known, the usual case is unrolled.
    match (parts.first_chunk::<CHUNK>(), partners.last_chunk::<CHUNK>()) {
        (Some(parts), Some(partners)) => mark(parts, partners),
        _ => mark(parts, partners),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The solver itself leaves many of these games to the plain recurrence, or to their period.
    #[test]
    fn the_split_is_exact_for_every_code_of_up_to_three_digits_however_poor_it_is() {
        for code in (0..1 << 10).map(|n| format!("{}.{:03o}", 4 * (n >> 9), n % 512)) {
            let game: Octal = code.parse().unwrap();
            let mut plain = Vec::new();
            game.extend(&mut plain, 400).unwrap();
            for chosen_for in [3, 400] {
                let mut solver = Solver::new(game);
                solver.sieve = Sieve::best(game, &plain[..chosen_for]);
                (0..400).for_each(|_| _ = solver.settle_next().unwrap());
                assert!(solver.heaps == plain, "{code}");
            }
        }
    }
}
