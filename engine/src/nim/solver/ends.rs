//! The two ends of the sequence, laid out for vectors. A survey reads nothing else.

use super::cuts::{Cuts, Planes, REACH};
use super::hunt::STRETCH;

/// How many heaps share one pass over the parts: as many values as fill a block of 16 bytes.
pub const BATCH: usize = 8;

/// How many of the latest values a survey may read.
pub const RECENT: usize = REACH + 256;

/// How far past the known heaps a survey may go.
pub const AHEAD: usize = 1 << 11;

/// Stands for a heap that is not known yet. Its XOR with a value is no value, so a cut that leaves
/// it is never taken for an option.
const UNKNOWN: u16 = 0xf000;

/// The room for recent values. When it is full, the oldest go.
const ROOM: usize = RECENT + REACH / 4;

/// A heap below [`REACH`], as one of the two parts that a cut leaves.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    /// Counts down as the heap counts up, as its partner does.
    pub place: u32,
    pub value: u16,
}

/// The values of the other part, for each heap of a batch and each [`Part`].
#[derive(Clone, Copy)]
pub struct Partners<'a>(&'a [u16; REACH + BATCH]);

impl<'a> Partners<'a> {
    #[inline(always)]
    pub fn at(self, place: u32) -> &'a [u16; BATCH] {
        // The remainder changes nothing, and spares the check of the bounds.
        self.0[place as usize % REACH..].first_chunk().expect("a whole batch")
    }
}

/// The first [`REACH`] heaps and the last [`RECENT`].
#[derive(Clone, Debug)]
pub struct Ends {
    /// The first heaps, by place.
    first: Planes,
    first_len: usize,
    /// The latest heaps, which stop at `end`, between unknown ones.
    recent: Vec<u16>,
    recent_planes: Planes,
    end: usize,
}

impl Ends {
    pub fn new() -> Self {
        let len = ROOM + AHEAD + BATCH;
        Self {
            first: Planes::filled(0, REACH),
            first_len: 0,
            recent: vec![UNKNOWN; len],
            recent_planes: Planes::filled(UNKNOWN, len),
            end: RECENT,
        }
    }

    /// How many heaps can be a [`Part`].
    pub fn parts(&self) -> usize {
        self.first_len
    }

    pub fn part(&self, heap: usize) -> Part {
        let place = REACH - 1 - heap;
        Part { place: place as u32, value: self.first.get(place) }
    }

    /// Takes in the next heap, and returns it if it can be a part.
    #[inline]
    pub fn push(&mut self, value: u16) -> Option<Part> {
        if self.end == ROOM {
            self.recent.copy_within(ROOM - RECENT..ROOM, 0);
            self.recent[RECENT..].fill(UNKNOWN);
            self.recent_planes.copy_from(&self.recent);
            self.end = RECENT;
        }
        self.recent[self.end] = value;
        self.recent_planes.set(self.end, value);
        self.end += 1;
        (self.first_len < REACH).then(|| {
            self.first.set(REACH - 1 - self.first_len, value);
            self.first_len += 1;
            self.part(self.first_len - 1)
        })
    }

    /// Where the partners of the heap that is `ahead` of the next one begin.
    fn origin(&self, ahead: usize) -> usize {
        // The partner of heap 0, which has the last place, is three heaps back.
        self.end + ahead - 3 - (REACH - 1)
    }

    /// The partners for the batch that begins `ahead` of the next heap.
    #[inline(always)]
    pub fn partners(&self, ahead: usize) -> Partners<'_> {
        Partners(self.recent[self.origin(ahead)..].first_chunk().expect("a heap within reach"))
    }

    /// The values of the last `count` heaps, and from a part's place on, its partners in them.
    pub fn past(&self, count: usize) -> (&[u16], &[u16]) {
        (&self.recent[self.end - count..self.end], &self.recent[self.origin(0) - count..])
    }

    /// The cuts of the heap `ahead` of the next one that leave one of the first `parts` heaps,
    /// or as many as are known and fill whole stretches.
    #[inline(always)]
    pub fn cuts(&self, ahead: usize, parts: usize) -> Cuts<'_> {
        let stretches = parts.div_ceil(STRETCH).min(self.first_len / STRETCH);
        Cuts::new(&self.first, &self.recent_planes, self.origin(ahead), stretches)
    }
}
