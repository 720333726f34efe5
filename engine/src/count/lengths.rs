//! Games by their number of moves.

use num_bigint::BigUint;

/// The fewest moves of a game: a cross takes at most five squares.
pub fn shortest_game(n: u64) -> u64 {
    n.div_ceil(5)
}

/// The most moves of a game: crosses stand at least three apart.
pub fn longest_game(n: u64) -> u64 {
    n.div_ceil(3)
}

/// How many final boards have each number of crosses.
///
/// ```
/// let by_length = treblecross_engine::count::ByLength::of(13);
/// assert_eq!((by_length.shortest, &by_length.boards[..]), (3, &[10u8, 30, 1].map(Into::into)[..]));
/// assert_eq!(by_length.with_move_order(), 900u16.into());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ByLength {
    /// The least number of crosses.
    pub shortest: u32,
    /// The final boards with that many crosses, with one more, and so on to the most.
    pub boards: Vec<BigUint>,
}

impl ByLength {
    /// The counts for a board of `n` squares, in a number of steps linear in n.
    pub fn of(n: u32) -> Self {
        // With k crosses, each of the k + 1 gaps has 0 to 2 spare squares, and n + 2 − 3k are
        // spare in all. So the count is the coefficient T(k + 1, n + 2 − 3k) of a trinomial power.
        let (shortest, longest) = (shortest_game(n.into()) as u32, longest_game(n.into()) as u32);
        let (mut m, mut j) = (shortest + 1, n + 2 - 3 * shortest);
        // T(m, j) and T(m, j + 1). A row is symmetric, and j starts near its end, at 2m.
        let mut pair = [BigUint::from(1u8), BigUint::ZERO];
        for at in (j + 1..=2 * m).rev() {
            pair = [below(m, at, &pair), pair[0].clone()];
        }
        let mut boards = vec![pair[0].clone()];
        for _ in shortest..longest {
            // T(m, j), T(m, j − 1), …, T(m, j − 5).
            let mut row = vec![pair[0].clone()];
            for step in 0..5 {
                let next = if step < j { below(m, j - step, &pair) } else { BigUint::ZERO };
                pair = [next.clone(), pair[0].clone()];
                row.push(next);
            }
            pair = [row[3..6].iter().sum(), row[2..5].iter().sum()];
            (m, j) = (m + 1, j - 3);
            boards.push(pair[0].clone());
        }
        Self { shortest, boards }
    }

    /// The number of final boards, which is t(n).
    pub fn total(&self) -> BigUint {
        self.boards.iter().sum()
    }

    /// The number of games when the order of the moves counts: k crosses come in k! orders.
    pub fn with_move_order(&self) -> BigUint {
        let longest = self.shortest + self.boards.len() as u32 - 1;
        (0..=longest).rev().fold(BigUint::ZERO, |above, k| match k.checked_sub(self.shortest) {
            Some(i) => above * (k + 1) + &self.boards[i as usize],
            None => above * (k + 1),
        })
    }

    /// The mean number of crosses, in thousandths, rounded to the nearest.
    pub fn mean_thousandths(&self) -> u64 {
        let crosses: BigUint =
            (self.shortest..).zip(&self.boards).map(|(k, boards)| boards * k).sum();
        let doubled = crosses * 2_000u32 / self.total();
        doubled.iter_u64_digits().next().unwrap_or(0).div_ceil(2)
    }
}

/// T(m, j − 1) from T(m, j) and T(m, j + 1), by differentiating (1 + x + x²)^m.
fn below(m: u32, j: u32, [here, above]: &[BigUint; 2]) -> BigUint {
    (above * (j + 1) + here * j - here * m) / (2 * m + 1 - j)
}
