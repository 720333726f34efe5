//! Statistics of the sequence, kept up to date as values arrive.

use super::Census;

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
    /// The boards that have each value.
    pub census: Census,
}

impl Summary {
    /// Takes in the values of the next boards.
    pub fn extend(&mut self, values: &[u16]) {
        for &value in values {
            self.boards += 1;
            if value == 0 {
                self.losing.push(self.boards);
            }
            if self.records.last().is_none_or(|record| value > record.value) {
                self.records.push(Record { board: self.boards, value });
            }
            self.census.add(self.boards as u64, value);
        }
    }
}
