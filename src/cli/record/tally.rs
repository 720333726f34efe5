//! What a record run remembers of the values that it forgets.

use engine::nim::Census;
use engine::nim::octal::Octal;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The hash starts afresh from its own digest after so many boards, so that a checkpoint can hold it.
const HASH_BLOCK: u64 = 1 << 16;

/// The heading of the summaries, after that of the boards or heaps.
pub const COLUMNS: &str = "largest\tfirst_at\tmask\trare\tlast_rare\tzeros\tlast_zero\thash";

/// The boards or heaps from 1 up, in a size that does not grow.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally<C = Census> {
    pub last: u64,
    /// The summary at each power of two so far.
    pub summaries: Vec<String>,
    pub census: C,
    /// The digest of the blocks before this one, and then its values.
    pub hashed: Vec<u8>,
}

impl Tally {
    /// Whether it can be the tally of some run, as one that was read from a file must be.
    pub fn is_sound(&self) -> bool {
        let mut groups = self.census.0.as_flattened().iter();
        self.census.0.len() <= 1 << 16
            && groups.try_fold(0u64, |sum, group| sum.checked_add(group.count)) == Some(self.last)
            && self.last <= u64::MAX / 4
            && self.summaries.len() == (u64::BITS - self.last.leading_zeros()) as usize
    }

    /// Takes in the next values of `game`.
    pub fn extend(&mut self, game: Option<Octal>, values: &[u16]) {
        for &value in values {
            if self.last > 0 && self.last.is_multiple_of(HASH_BLOCK) {
                self.hashed = Sha256::digest(&self.hashed).to_vec();
            }
            self.hashed.extend(value.to_le_bytes());
            self.last += 1;
            self.census.add(self.last, value);
            if self.last.is_power_of_two() {
                self.summaries.push(self.summary(game));
            }
        }
    }

    /// One line, under [`COLUMNS`].
    pub fn summary(&self, game: Option<Octal>) -> String {
        let (largest, (split, rare)) = (self.census.largest(), self.census.split(game));
        let (first_at, zeros) = (self.census.of(largest).first, self.census.of(0));
        let swapped = split.swapped.map_or("", |parity| if parity == 0 { "+even" } else { "+odd" });
        format!(
            "{}\t{largest}\t{first_at}\t{:#x}{swapped}\t{}\t{}\t{}\t{}\t{:x}",
            self.last,
            split.mask,
            rare.count,
            rare.last,
            zeros.count,
            zeros.last,
            Sha256::digest(&self.hashed)
        )
    }
}
