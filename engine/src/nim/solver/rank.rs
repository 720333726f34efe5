//! Which parts to try first.
//!
//! Some values have only a few options, and the same parts provide them heap after heap.
//! Trying those first changes how soon a value is found, never whether.

use std::cmp::Reverse;

use super::ends::{Ends, Part};

/// How many of the latest heaps the ranking learns from.
const LESSONS: usize = 32;

/// Sorts `parts` by how many scarce options they gave the last heaps, most first. Only values
/// that are `wanted` for their heap count, and all are below `bound`.
pub fn by_merit(
    parts: &mut [Part],
    ends: &Ends,
    bound: usize,
    wanted: impl Fn(usize, u16) -> bool,
) {
    let (results, partners) = ends.past(LESSONS);
    // Each part's options, as places in a table with a row for each lesson.
    let places = |part: &Part| {
        let (value, partners) = (part.value, &partners[part.place as usize..][..LESSONS]);
        // An unknown partner counts as some value or other, which can only blur the ranking.
        let options = partners.iter().map(move |other| usize::from(other ^ value) & (bound - 1));
        options.enumerate().map(move |(lesson, option)| lesson * bound + option)
    };

    let mut table = vec![0u32; LESSONS * bound];
    parts.iter().flat_map(places).for_each(|place| table[place] += 1);
    for (heap, (row, &mex)) in
        (ends.told - LESSONS..).zip(table.chunks_exact_mut(bound).zip(results))
    {
        for (value, entry) in (0..=u16::MAX).zip(row) {
            let needed = value < mex && wanted(heap, value);
            let options = (*entry).min(1_000) + 3;
            *entry = if needed { (1 << 24) / (options * options) } else { 0 };
        }
    }
    parts.sort_by_cached_key(|part| Reverse(places(part).map(|place| table[place]).sum::<u32>()));
}
