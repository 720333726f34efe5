//! The options that leave a rare heap, collected for a batch of heaps at once.
//!
//! The rare heaps are scattered, so one heap's partners for them cannot be loaded as a vector.
//! But eight consecutive heaps have eight consecutive partners for one rare heap. Sixteen such
//! loads, transposed, give each of the eight a vector of its own.

use super::ends::{BATCH, Part, Partners};
use super::hunt::{LINE, Options, Quarry, STRETCH, lines};
use super::lanes::{Lanes, block_of};

/// The array of `$body` for each index. Left as loops, the matrix goes through memory.
macro_rules! unrolled {
    ($name:ident in [$($index:literal)*] => $body:expr) => {
        [$({ let $name: usize = $index; $body }),*]
    };
}

/// One stretch of options, as their low and their high bytes.
#[derive(Clone, Debug)]
#[repr(align(64))]
pub struct Stretch([[u8; STRETCH]; 2]);

/// One stretch of rare heaps.
#[derive(Clone, Debug)]
#[repr(align(64))]
struct Rare {
    low: [u8; STRETCH],
    high: [u8; STRETCH],
    places: [u32; STRETCH],
}

/// Rare heaps, and for each heap of the batch the options that leave one of them.
#[derive(Clone, Debug, Default)]
pub struct Gathered {
    len: usize,
    rare: Vec<Rare>,
    options: [Vec<Stretch>; BATCH],
}

impl Gathered {
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn push(&mut self, part: Part) {
        let [low, high] = part.value.to_le_bytes();
        let at = self.len % STRETCH;
        if at == 0 {
            // Copies of the first fill the stretch: an option met twice does no harm.
            let places = [part.place; STRETCH];
            self.rare.push(Rare { low: [low; STRETCH], high: [high; STRETCH], places });
            for options in &mut self.options {
                options.push(Stretch([[0; STRETCH]; 2]));
            }
        }
        let last = &mut self.rare[self.len / STRETCH];
        (last.low[at], last.high[at], last.places[at]) = (low, high, part.place);
        self.len += 1;
    }

    /// Collects the options of the batch that has these `partners`.
    #[inline(always)]
    pub fn gather<V: Lanes>(&mut self, partners: Partners<'_>) {
        for (stretch, rare) in self.rare.iter().enumerate() {
            let targets = self.options.each_mut().map(|options| &mut options[stretch].0);
            for i in 0..STRETCH / V::LEN {
                let at = i * V::LEN;
                let group = &rare.places[at..][..V::LEN];
                let rows = unrolled!(row in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15] => {
                    V::from_blocks(|block| block_of(partners.at(group[16 * block..][row])))
                });
                let columns = shuffle(shuffle(shuffle(shuffle(rows))));
                let (low, high) = (V::load(&rare.low[at..]), V::load(&rare.high[at..]));
                unrolled!(j in [0 1 2 3 4 5 6 7] => {
                    let sums = [columns[2 * j].xor(low), columns[2 * j + 1].xor(high)];
                    unrolled!(k in [0 1] => sums[k].store(&mut targets[j][k][at..]));
                });
            }
        }
    }

    /// The options of the batch's first heap, one by one.
    pub fn first_options(&self, partners: Partners<'_>) -> impl Iterator<Item = u16> {
        self.rare.iter().flat_map(move |rare| {
            let value = |i: usize| u16::from_le_bytes([rare.low[i], rare.high[i]]);
            (0..STRETCH).map(move |i| value(i) ^ partners.at(rare.places[i])[0])
        })
    }

    /// What [`Self::gather`] collected for the `j`-th heap of the batch.
    pub fn options(&self, j: usize) -> &Vec<Stretch> {
        &self.options[j]
    }
}

/// A perfect shuffle of a 16 × 16 matrix of bytes. Four of them transpose it.
#[inline(always)]
fn shuffle<V: Lanes>(rows: [V; 16]) -> [V; 16] {
    unrolled!(i in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15] => rows[i / 2].zip(rows[i / 2 + 8])[i % 2])
}

impl Options for Vec<Stretch> {
    fn stretches(&self) -> usize {
        self.len()
    }

    #[inline(always)]
    fn search<V: Lanes, const WIDE: bool>(&self, stretch: usize, quarry: &Quarry<V>) -> V {
        let [low, high] = &self[stretch].0;
        let mut found = V::load(&[0; 64]);
        for (low, high) in lines(low).zip(lines(high)) {
            for at in (0..LINE).step_by(V::LEN) {
                found = found.or(quarry.find::<WIDE>(V::load(&low[at..]), V::load(&high[at..])));
            }
        }
        found
    }
}
