//! The tuned solver. `docs/solver.md` explains the method.
//!
//! It works in heaps, where the recurrence has no special cases:
//! H(h) = mex { H(a) ⊕ H(b) : a + b = h − 3 }.

mod cuts;
mod gather;
mod hunt;
mod lanes;
mod marks;
mod rank;
mod sparse;

use std::fmt;

use super::{HEAP_OF_BOARD_0, Nimber, VALUE_LIMIT, mex};
use cuts::Planes;
use hunt::{STRETCH, first_absent};
pub use lanes::Instructions;
use lanes::{Kernel, Lanes};
use marks::Marks;
use sparse::SparseSpace;

/// How many heaps share one pass over the lists: as many values as fill a block of 16 bytes.
const BATCH: usize = 8;

/// A cut with a part below this may have its other part inside the batch, so it has to wait.
const NEAR: usize = BATCH;

/// The search prefers parts below this. They have all the variety needed, and they and their
/// partners stay in the cache however long the sequence grows.
const CLOSE: usize = 1 << 19;

/// A nim value that does not fit in 12 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overflow {
    /// The board that has it.
    pub board: usize,
}

impl fmt::Display for Overflow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "G({}) >= {VALUE_LIMIT}", self.board)
    }
}

impl std::error::Error for Overflow {}

/// Computes G(0), G(1), … exactly, and can stop and go on at any board.
///
/// ```
/// use treblecross::nim::Solver;
/// let mut solver = Solver::new();
/// solver.solve_to(1_000)?;
///
/// let mut resumed = Solver::new();
/// resumed.extend(&solver.values()[1..])?;
/// resumed.solve_to(16_384)?;
/// assert_eq!(resumed.values()[16_384], 158);
/// # Ok::<(), treblecross::nim::Overflow>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    instructions: Instructions,
    heaps: Vec<u16>,
    planes: Planes,
    /// How many heaps have each value. Its length is a power of two, so no XOR of values passes it.
    histogram: Vec<u64>,
    marks: Marks,
    space: Option<SparseSpace>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver that knows G(0), on the fastest instructions that the processor has.
    pub fn new() -> Self {
        Self::with(Instructions::available()[0])
    }

    /// A solver that knows G(0), on the given instructions.
    pub fn with(instructions: Instructions) -> Self {
        let mut planes = Planes::default();
        let heaps = vec![0; HEAP_OF_BOARD_0 + 1];
        heaps.iter().for_each(|&value| planes.push(value));
        let histogram = vec![heaps.len() as u64];
        Self { instructions, heaps, planes, histogram, marks: Marks::new(), space: None }
    }

    /// The values known, indexed by board.
    pub fn values(&self) -> &[u16] {
        &self.heaps[HEAP_OF_BOARD_0..]
    }

    /// The largest board known.
    pub fn last_board(&self) -> usize {
        self.values().len() - 1
    }

    /// Sets aside exactly the memory that the boards up to `board` need: 4 bytes each.
    pub fn reserve(&mut self, board: usize) {
        let more = board.saturating_sub(self.last_board());
        self.heaps.reserve_exact(more);
        self.planes.reserve(more);
    }

    /// Takes the values of the next boards on trust, from an earlier run.
    pub fn extend(&mut self, values: &[u16]) -> Result<(), Overflow> {
        values.iter().try_for_each(|&value| self.push(value))
    }

    /// Computes the values up to and including `board`.
    pub fn solve_to(&mut self, board: usize) -> Result<(), Overflow> {
        let end = board + HEAP_OF_BOARD_0 + 1;
        // The first heaps have too few cuts to fill a stretch.
        while self.heaps.len() < end.min(2 * STRETCH + 3) {
            let parts = &self.heaps[..=self.sum()];
            let options = parts.iter().zip(parts.iter().rev()).map(|(a, b)| Nimber(a ^ b));
            self.push(mex(options).0)?;
        }
        self.instructions.run(Batches { solver: self, end })
    }

    /// What the two parts add up to when the next heap is cut.
    fn sum(&self) -> usize {
        self.heaps.len() - 3
    }

    #[inline]
    fn push(&mut self, value: u16) -> Result<(), Overflow> {
        let index = usize::from(value);
        if index >= VALUE_LIMIT {
            return Err(Overflow { board: self.last_board() + 1 });
        }
        if index >= self.histogram.len() {
            self.histogram.resize((index + 1).next_power_of_two(), 0);
        }
        self.histogram[index] += 1;
        self.heaps.push(value);
        self.planes.push(value);
        Ok(())
    }

    /// Computes up to a batch of heaps, stopping before `end`.
    #[inline(always)]
    fn batch<V: Lanes>(&mut self, space: &mut SparseSpace, end: usize) -> Result<(), Overflow> {
        let (first_sum, bound) = (self.sum(), self.histogram.len());
        space.list(&self.heaps, first_sum);
        self.marks.restart(&self.heaps, first_sum, &space.sample, bound);
        space.gathered.gather::<V>(&self.heaps, first_sum);

        for j in 0..BATCH.min(end - self.heaps.len()) {
            let sum = first_sum + j;
            for a in 0..NEAR {
                self.marks.mark(j, self.heaps[a] ^ self.heaps[sum - a]);
            }
            // A common value needs a rare part, so the short list settles it.
            let candidates = self.marks.unmarked(j, &space.common_values, bound);
            let common = first_absent::<V>(space.gathered.options(j), candidates);
            let common = common.unwrap_or(bound as u16);
            let candidates = self.marks.unmarked(j, &space.rare_values, common.into());
            let rare = first_absent::<V>(&self.planes.cuts(sum), candidates);
            self.push(rare.unwrap_or(common))?;
            if self.histogram.len() > bound {
                // The rows of marks were cleared only up to the old bound.
                break;
            }
        }
        Ok(())
    }
}

struct Batches<'a> {
    solver: &'a mut Solver,
    end: usize,
}

impl Kernel for Batches<'_> {
    type Output = Result<(), Overflow>;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Self::Output {
        let Self { solver, end } = self;
        while solver.heaps.len() < end {
            let known = solver.sum();
            let fresh = solver.space.take().filter(|space| known < space.stale_at);
            let mut space =
                fresh.unwrap_or_else(|| SparseSpace::new(&solver.heaps, known, &solver.histogram));
            while solver.heaps.len() < end && solver.sum() < space.stale_at {
                solver.batch::<V>(&mut space, end)?;
            }
            solver.space = Some(space);
        }
        Ok(())
    }
}

/// A heap as one of the two parts that a cut leaves.
#[derive(Clone, Copy, Debug)]
struct Part {
    heap: u32,
    value: u16,
}

impl Part {
    fn at(heaps: &[u16], heap: usize) -> Self {
        let value = heaps[heap];
        Self { heap: u32::try_from(heap).expect("a listed heap is below 2^32"), value }
    }
}

/// The values of the other part, for each heap of the batch that is cut to leave `heap`.
#[inline(always)]
fn partners(heaps: &[u16], first_sum: usize, heap: u32) -> &[u16; BATCH] {
    // Written so that the bounds checks fold into one comparison.
    let last_start = heaps.len().checked_sub(BATCH).expect("a whole batch");
    let start = first_sum.wrapping_sub(heap as usize);
    assert!(start <= last_start);
    heaps[start..].first_chunk().expect("a whole batch")
}
