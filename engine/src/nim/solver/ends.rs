//! The two ends of the sequence, laid out for vectors. A survey reads nothing else.

use super::cuts::{Cuts, Planes};
use super::hunt::STRETCH;

/// How many heaps share one pass over the parts: as many values as fill a block of 16 bytes.
pub const BATCH: usize = 8;

/// No partner that a survey reads is further back than this.
const SPAN: usize = 1 << 19;

/// A survey sees the cuts that leave one of so many heaps, from heap 1. They have nearly all the
/// variety there is, and they stay in the cache however long the sequence grows.
pub const PARTS: usize = SPAN - STRETCH;

/// The first heap past those.
pub const REACH: usize = PARTS + 1;

/// How many of the latest values a survey may read.
pub const RECENT: usize = SPAN + 256;

/// How far past the known heaps a survey may go.
pub const AHEAD: usize = 1 << 11;

/// Stands for a heap that is not known yet, or is none. A survey's values are below it, so a cut
/// that leaves it is never taken for an option.
pub const UNKNOWN: u16 = 1 << 15;

/// The room for recent values. When it is full, the oldest go.
const ROOM: usize = RECENT + SPAN / 4;

/// A heap below [`REACH`], as one of the two parts that a cut of one size leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Part {
    /// Counts down as the heap and the cut's size count up, as its partner does.
    pub place: u32,
    pub value: u16,
}

/// The values of the other part, for each heap of a batch and each [`Part`].
#[derive(Clone, Copy)]
pub struct Partners<'a>(&'a [u16; SPAN + BATCH]);

impl<'a> Partners<'a> {
    #[inline(always)]
    pub fn at(self, place: u32) -> &'a [u16; BATCH] {
        // The remainder changes nothing, and spares the check of the bounds.
        self.0[place as usize % SPAN..].first_chunk().expect("a whole batch")
    }
}

/// The first [`REACH`] heaps and the last [`RECENT`].
#[derive(Clone, Debug)]
pub struct Ends {
    /// The numbers of counters that a cut may take.
    splits: Vec<usize>,
    /// How many heaps it has been told. The next heap has the same parity.
    pub told: usize,
    /// The first heaps, the last of them first.
    first: Planes,
    /// The latest heaps, which stop at `end`, between unknown ones.
    recent: Vec<u16>,
    recent_planes: Planes,
    end: usize,
}

impl Ends {
    pub fn new(splits: Vec<usize>) -> Self {
        let len = ROOM + AHEAD + BATCH;
        Self {
            splits,
            told: 0,
            first: Planes::filled(0, PARTS),
            recent: vec![UNKNOWN; len],
            recent_planes: Planes::filled(UNKNOWN, len),
            end: RECENT,
        }
    }

    /// The value of a heap from 1 that is within reach.
    pub fn value(&self, heap: usize) -> u16 {
        self.first.get(PARTS - heap)
    }

    /// That heap as a part, for each size of cut.
    pub fn parts(&self, heap: usize) -> impl Iterator<Item = Part> {
        let value = self.value(heap);
        self.splits.iter().map(move |taken| Part { place: (SPAN - heap - taken) as u32, value })
    }

    /// Takes in the next heap, and says whether it can be a part.
    #[inline]
    pub fn push(&mut self, value: u16) -> bool {
        if self.end == ROOM {
            self.recent.copy_within(ROOM - RECENT..ROOM, 0);
            self.recent[RECENT..].fill(UNKNOWN);
            self.recent_planes.copy_from(&self.recent);
            self.end = RECENT;
        }
        let heap = self.told;
        // A cut leaves two heaps, so heap 0 is neither part nor partner.
        if heap > 0 {
            self.recent[self.end] = value;
            self.recent_planes.set(self.end, value);
        }
        (self.end, self.told) = (self.end + 1, heap + 1);
        let is_part = (1..REACH).contains(&heap);
        if is_part {
            self.first.set(PARTS - heap, value);
        }
        is_part
    }

    /// The partners for the batch that begins `ahead` of the next heap.
    #[inline(always)]
    pub fn partners(&self, ahead: usize) -> Partners<'_> {
        Partners(self.recent[self.end + ahead - SPAN..].first_chunk().expect("a heap within reach"))
    }

    /// The values of the last `count` heaps, and from a part's place on, its partners in them.
    pub fn past(&self, count: usize) -> (&[u16], &[u16]) {
        (&self.recent[self.end - count..self.end], &self.recent[self.end - count - SPAN..])
    }

    /// The cuts of the heap `ahead` of the next one, as far as they are within reach.
    #[inline(always)]
    pub fn cuts(&self, ahead: usize) -> Cuts<'_> {
        // Past the middle they repeat.
        let stretches = ((self.told + ahead) / 2).div_ceil(STRETCH).min(PARTS / STRETCH);
        let (parts, partners, splits) = (&self.first, &self.recent_planes, &self.splits[..]);
        Cuts { parts, partners, origin: self.end + ahead - PARTS, splits, stretches }
    }
}
