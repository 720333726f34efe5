//! Counting games under pro rules. Two games are the same if their final boards are.
//!
//! The first cross of a final board is on square 1, 2 or 3, and leaves a run of n − 3, n − 4 or
//! n − 5. So the number of games is t(n) = t(n−3) + t(n−4) + t(n−5).

mod boards;
mod closed_form;
mod column;
mod convolution;
mod decimal;
mod digits;
mod doubling;
mod ends;
mod lengths;
mod recurrence;
mod scientific;

pub use boards::FinalBoards;
pub use closed_form::{ClosedForm, Evaluation, Term};
pub use column::{Column, Fact, Lengths, Row};
pub use digits::{Digits, Ends};
pub use doubling::games;
pub use ends::games_ends;
pub use lengths::{ByLength, longest_game, shortest_game};
pub use recurrence::{CHARACTERISTIC, counts};

/// The largest n for the lengths of games and the ends of t(n).
pub const ENDS_LIMIT: u64 = 1_000_000_000_000_000_000;
/// The largest n for every digit of t(n).
pub const EXACT_LIMIT: u64 = 10_000_000;
/// The largest n for the final boards by crosses, the games with move order, and the b-file.
pub const BY_LENGTH_LIMIT: u64 = 10_000;
/// The largest n for the nim value in the table.
pub const NIM_LIMIT: u64 = 100_000;
