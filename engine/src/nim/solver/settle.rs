//! The work that cannot be shared: from what a survey lacks to the heap's value.

use super::ends::UNKNOWN;
use super::lanes::{Kernel, Lanes};
use super::sequence::Sequence;
use super::survey::{Lacking, Surveyor};
use super::{NONE, Stop};

/// Settles the next heaps, one for each of `lacking`.
pub struct Settle<'a> {
    pub sequence: &'a mut Sequence,
    pub surveyor: &'a mut Surveyor,
    /// How many heaps the survey knew.
    pub known: usize,
    pub lacking: &'a [Lacking],
}

impl Kernel for Settle<'_> {
    type Output = Result<(), Stop>;

    #[inline(always)]
    fn run<V: Lanes>(mut self) -> Self::Output {
        for lacking in self.lacking {
            let value = self.value::<V>(lacking)?;
            self.sequence.push(value);
            if value == UNKNOWN {
                // No survey can hold it, so the plain recurrence takes over.
                break;
            }
            self.surveyor.push(value);
        }
        Ok(())
    }
}

impl Settle<'_> {
    #[inline(always)]
    fn value<V: Lanes>(&mut self, lacking: &Lacking) -> Result<u16, Stop> {
        let common = self.common(lacking);
        // The survey found every rare value below this one.
        let mut rare = lacking.rare.min(lacking.searched);
        let mut is_candidate = rare == lacking.rare;
        while rare < common {
            if is_candidate && !self.is_near(rare) && !self.sequence.has_distant_option(rare)? {
                return Ok(rare);
            }
            let from = rare + u16::from(is_candidate);
            (rare, is_candidate) = (self.surveyor.rare_lacking::<V>(from..common), true);
        }
        Ok(common)
    }

    /// The least common value that is no option, or else one that no option reaches.
    #[inline(always)]
    fn common(&mut self, lacking: &Lacking) -> u16 {
        for value in lacking.common.into_iter().take_while(|&value| value != NONE) {
            if !self.is_near(value) && !self.sequence.has_outlying_option(value) {
                return value;
            }
        }
        let sequence = &*self.sequence;
        let is_option = |&value: &u16| {
            sequence.history.has_single_option(value) || sequence.has_outlying_option(value)
        };
        let bound = self.surveyor.bound() as u16;
        self.surveyor.common_lacking().find(|value| !is_option(value)).unwrap_or(bound)
    }

    /// Whether the next heap has `value` by a move whose larger heap the survey did not know.
    #[inline(always)]
    fn is_near(&self, value: u16) -> bool {
        let history = &self.sequence.history;
        // A few more cuts cost less than the odd end of a vector.
        let parts = (history.len() - self.known + 1).next_multiple_of(32);
        history.has_single_option(value) || history.has_option(1..1 + parts, value)
    }
}
