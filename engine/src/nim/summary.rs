//! Statistics of the sequence, kept up to date as values arrive.

use super::Split;

/// A value larger than that of every smaller board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    /// The first board that has it.
    pub board: usize,
    /// The value.
    pub value: u16,
}

/// What is worth knowing of the boards from 1 to [`Self::boards`].
///
/// ```
/// let mut summary = treblecross_engine::nim::Summary::default();
/// summary.extend(&[1, 1, 1, 2, 2, 0, 3]);
/// assert_eq!(summary.losing, [6]);
/// assert_eq!(summary.records.len(), 3);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// How many boards it covers.
    pub boards: usize,
    /// The boards that the second player wins.
    pub losing: Vec<usize>,
    /// The records, in order. The last is the largest value.
    pub records: Vec<Record>,
    /// How many boards have each value, up to the largest.
    pub histogram: Vec<u64>,
}

impl Summary {
    /// Takes in the values of the next boards.
    pub fn extend(&mut self, values: &[u16]) {
        for &value in values {
            self.boards += 1;
            if value == 0 {
                self.losing.push(self.boards);
            }
            if usize::from(value) >= self.histogram.len() {
                self.histogram.resize(usize::from(value) + 1, 0);
                self.records.push(Record { board: self.boards, value });
            }
            self.histogram[usize::from(value)] += 1;
        }
    }

    /// The best split of these values, and how many boards are rare under it.
    pub fn split(&self) -> (Split, u64) {
        let split = Split::best(&self.histogram);
        let rare = (0..).zip(&self.histogram).filter(|&(value, _)| split.is_rare(value));
        (split, rare.map(|(_, count)| count).sum())
    }
}
