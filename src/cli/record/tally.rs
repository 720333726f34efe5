//! What a record run remembers of the values that it forgets.

use engine::nim::{Split, VALUE_LIMIT};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The hash starts afresh from its own digest after so many boards, so that a checkpoint can hold it.
const HASH_BLOCK: u64 = 1 << 16;

/// The heading of the summaries.
pub const COLUMNS: &str =
    "boards\tlargest\tfirst_at\tmask\trare\tlast_rare\tzeros\tlast_zero\thash";

/// The boards that have one value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Boards {
    count: u64,
    first: u64,
    last: u64,
}

/// The boards from 1 up, in a size that does not grow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub boards: u64,
    /// The summary at each power of two so far.
    pub summaries: Vec<String>,
    by_value: Vec<Boards>,
    /// The digest of the blocks before this one, and then its values.
    hashed: Vec<u8>,
}

impl Tally {
    pub fn new() -> Self {
        let by_value = vec![Boards::default(); VALUE_LIMIT];
        Self { boards: 0, summaries: Vec::new(), by_value, hashed: Vec::new() }
    }

    /// Whether it can be the tally of some run, as one that was read from a file must be.
    pub fn is_sound(&self) -> bool {
        let counted =
            self.by_value.iter().try_fold(0u64, |sum, boards| sum.checked_add(boards.count));
        self.by_value.len() == VALUE_LIMIT
            && counted == Some(self.boards)
            && self.summaries.len() == (u64::BITS - self.boards.leading_zeros()) as usize
    }

    /// Takes in the values of the next boards.
    pub fn extend(&mut self, values: &[u16]) {
        for &value in values {
            if self.boards > 0 && self.boards.is_multiple_of(HASH_BLOCK) {
                self.hashed = Sha256::digest(&self.hashed).to_vec();
            }
            self.hashed.extend(value.to_le_bytes());
            self.boards += 1;
            let boards = &mut self.by_value[usize::from(value)];
            if boards.count == 0 {
                boards.first = self.boards;
            }
            boards.count += 1;
            boards.last = self.boards;
            if self.boards.is_power_of_two() {
                self.summaries.push(self.summary());
            }
        }
    }

    /// One line, under [`COLUMNS`].
    pub fn summary(&self) -> String {
        let histogram: Vec<u64> = self.by_value.iter().map(|boards| boards.count).collect();
        let largest = histogram.iter().rposition(|&count| count > 0).unwrap_or(0);
        let split = Split::best(&histogram);
        let rare = (0..).zip(&self.by_value).filter(|&(value, _)| split.is_rare(value));
        let (rare, last_rare) = rare.fold((0, 0), |(count, last), (_, boards)| {
            (count + boards.count, boards.last.max(last))
        });
        let (first_at, zeros) = (self.by_value[largest].first, self.by_value[0]);
        format!(
            "{}\t{largest}\t{first_at}\t{:#x}\t{rare}\t{last_rare}\t{}\t{}\t{:x}",
            self.boards,
            split.mask,
            zeros.count,
            zeros.last,
            Sha256::digest(&self.hashed)
        )
    }
}
