//! The work that cannot be shared: from what a survey lacks to the heap's value.

use super::hunt::hunt;
use super::lanes::{Kernel, Lanes};
use super::sequence::Sequence;
use super::survey::{CANDIDATES, Lacking, Surveyor};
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
            self.sequence.list_outliers();
            let value = self.value::<V>(lacking)?;
            self.sequence.push(value)?;
            self.surveyor.push(value);
        }
        Ok(())
    }
}

impl Settle<'_> {
    #[inline(always)]
    fn value<V: Lanes>(&mut self, lacking: &Lacking) -> Result<u16, Stop> {
        let (sequence, surveyor) = (&*self.sequence, &mut *self.surveyor);
        // The survey missed the near cuts, whose larger part it did not know, and those out of reach.
        let near = surveyor.ends.cuts(0, sequence.history.len() - self.known);
        let candidates = [lacking.rare].into_iter().chain(lacking.common).filter(|&v| v != NONE);
        let mut left = [NONE; CANDIDATES + 1];
        hunt::<V>(&near, candidates, &mut left);

        let is_lacking = |&value: &u16| value != NONE && !sequence.has_outlying_option(value);
        let common = (lacking.common.into_iter().filter(|value| left.contains(value)))
            .find(is_lacking)
            .or_else(|| surveyor.common_lacking(lacking.common[0]).into_iter().find(is_lacking))
            .unwrap_or(NONE);

        // The survey found every rare value below this one.
        let mut rare = lacking.rare.min(lacking.searched);
        let mut is_candidate = rare == lacking.rare && left.contains(&rare);
        while rare < common {
            if is_candidate && !sequence.has_distant_option(rare)? {
                return Ok(rare);
            }
            (rare, is_candidate) = (surveyor.rare_lacking::<V>(rare + 1..common), true);
        }
        Ok(common)
    }
}
