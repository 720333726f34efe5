//! Searching a long list of options for eight values at once.

use super::NONE;
use super::lanes::{Block, Lanes};

/// How many options are searched between two looks at what was found.
pub const STRETCH: usize = 1024;

/// How many options one pass of the innermost loop searches, so that the loop itself costs little.
pub const LINE: usize = 256;

/// A heap's options, or those of them that can hold the values looked for.
pub trait Options {
    /// The number of stretches. Options may repeat, to fill the last.
    fn stretches(&self) -> usize;
    /// [`Quarry::find`] over one stretch, joined by OR.
    fn search<V: Lanes, const WIDE: bool>(&self, stretch: usize, quarry: &Quarry<V>) -> V;
}

/// Up to eight values, as a table for each nibble: bit s of entry x says that the value in
/// slot s has x for that nibble. An option is that value when all the tables agree.
pub struct Quarry<V>([V; 4]);

/// For each slot, its bit between zeros. Any 16 bytes of that are a table with one entry.
static ENTRIES: [[u8; 32]; 8] = {
    let (mut entries, mut slot) = ([[0; 32]; 8], 0);
    while slot < 8 {
        entries[slot][15] = 1 << slot;
        slot += 1;
    }
    entries
};

impl<V: Lanes> Quarry<V> {
    /// Puts `value` into `slot`, or takes it out again.
    #[inline(always)]
    fn toggle(&mut self, slot: usize, value: u16) {
        for (i, table) in self.0.iter_mut().enumerate() {
            let nibble = usize::from(value >> (4 * i) & 15);
            let entry: &Block = ENTRIES[slot][15 - nibble..].first_chunk().expect("16 bytes");
            *table = table.xor(V::from_blocks(|_| *entry));
        }
    }

    /// For each option, given as its low and high bytes, the bit of the slot that holds it. Unless
    /// it is `WIDE`, the values have 12 bits, which spares a table.
    #[inline(always)]
    pub fn find<const WIDE: bool>(&self, low: V, high: V) -> V {
        let ([first, second, third, fourth], nibble) = (self.0, V::load(&[15; 64]));
        let found =
            first.lookup(low.and(nibble)).and(second.lookup(low.shift_nibble().and(nibble)));
        if WIDE {
            let top = fourth.lookup(high.shift_nibble().and(nibble));
            found.and(third.lookup(high.and(nibble))).and(top)
        } else {
            found.and(third.lookup(high))
        }
    }
}

/// The first stretch of `bytes`, in lines.
#[inline(always)]
pub fn lines(bytes: &[u8]) -> std::slice::Iter<'_, [u8; LINE]> {
    bytes[..STRETCH].as_chunks().0.iter()
}

/// The rising `candidates` that are not among the `options`, as many as fit in `absent`. All of
/// them are below `bound`.
///
/// The search goes round and round the options. A candidate that is found gives its slot to the
/// next, and one that lasts a whole round is absent. They enter in order, so they last in order.
#[inline(always)]
pub fn hunt<V: Lanes>(
    options: &impl Options,
    bound: usize,
    mut candidates: impl Iterator<Item = u16>,
    absent: &mut [u16],
) {
    let round = options.stretches();
    if round == 0 {
        for slot in absent {
            *slot = candidates.next().unwrap_or(NONE);
        }
        return;
    }
    let mut quarry = Quarry([V::load(&[0; 64]); 4]);
    // The step at which each slot's round ends, and its value: the least is the oldest.
    let mut slots = [(0, 0); 8];
    let mut vacant = u8::MAX;
    // No round ends before the step that is `due`.
    let (mut step, mut due, mut stretch, mut count) = (0, round, 0, 0);
    loop {
        for slot in bits(vacant) {
            let Some(value) = candidates.next() else { break };
            slots[slot] = (step + round, value);
            quarry.toggle(slot, value);
            vacant ^= 1 << slot;
        }
        if vacant == u8::MAX {
            return;
        }
        let mut leaving = 0;
        while leaving == 0 && step < due {
            leaving = union(match bound {
                ..=0x1000 => options.search::<V, false>(stretch, &quarry),
                _ => options.search::<V, true>(stretch, &quarry),
            });
            step += 1;
            stretch = if stretch + 1 == round { 0 } else { stretch + 1 };
        }
        if leaving == 0 {
            let oldest = bits(!vacant).min_by_key(|&slot| slots[slot]).expect("a slot is taken");
            due = slots[oldest].0;
            if step == due {
                absent[count] = slots[oldest].1;
                count += 1;
                if count == absent.len() {
                    return;
                }
                leaving = 1 << oldest;
            }
        }
        vacant |= leaving;
        for slot in bits(leaving) {
            quarry.toggle(slot, slots[slot].1);
        }
    }
}

/// The first of the rising `candidates` that is not among the `options`, or [`NONE`].
#[inline(always)]
pub fn first_absent<V: Lanes>(
    options: &impl Options,
    bound: usize,
    candidates: impl Iterator<Item = u16> + Clone,
) -> u16 {
    let mut absent = [NONE];
    // In a game of small values, the marks seldom leave one.
    if candidates.clone().next().is_some() {
        hunt::<V>(options, bound, candidates, &mut absent);
    }
    absent[0]
}

/// The OR of a vector's bytes.
#[inline(always)]
fn union<V: Lanes>(vector: V) -> u8 {
    let mut words = [[0; 8]; 8];
    vector.store(words.as_flattened_mut());
    let word = words[..V::LEN / 8].iter().fold(0, |all, &word| all | u64::from_ne_bytes(word));
    [32, 16, 8].iter().fold(word, |word, shift| word | word >> shift) as u8
}

#[inline(always)]
fn bits(mut set: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize % 8);
        set &= set.wrapping_sub(1);
        bit
    })
}
