//! Where the squares of a board lie: in one line, or along a path that winds in laps.
//!
//! Laps run alternately right and left, and a corner square joins each to the next. So neighbours
//! always share an edge, and no other squares do:
//!
//! ```text
//!  1  2  3  4
//!           5
//!  9  8  7  6
//! 10
//! 11 12
//! ```

#[cfg(test)]
mod tests;

use engine::game::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

/// A board of `size` squares, laid out in `columns` columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Winding {
    pub size: usize,
    /// The squares in a full lap, without its corner.
    pub columns: usize,
}

impl Winding {
    /// One line if `size` squares of `narrowest` fit in `width`. Otherwise laps of squares of at
    /// least `roomy`, as even in length as they can be.
    pub fn fit(size: usize, width: f64, narrowest: f64, roomy: f64) -> Self {
        if size as f64 * narrowest <= width || size <= 3 {
            return Self { size, columns: size };
        }
        let most = ((width / roomy) as usize).max(3);
        let laps = (size + 1).div_ceil(most + 1).max(2);
        Self { size, columns: ((size + 1).div_ceil(laps) - 1).max(3) }
    }

    pub fn is_straight(self) -> bool {
        self.size <= self.columns
    }

    /// The squares in a lap with its corner.
    pub fn period(self) -> usize {
        self.columns + 1
    }

    pub fn rows(self) -> usize {
        self.size.div_ceil(self.period()) + self.size / self.period()
    }

    /// The row and the column of `square`, from 0. Laps have even rows, and corners odd ones.
    pub fn place(self, square: Square) -> (usize, usize) {
        let (lap, step) = ((square - 1) / self.period(), (square - 1) % self.period());
        let along = step.min(self.columns - 1);
        let column = if lap.is_multiple_of(2) { along } else { self.columns - 1 - along };
        (2 * lap + usize::from(step == self.columns), column)
    }

    /// Where an arrow key leads from `square`: to the nearest square that way, if there is one.
    pub fn step(self, square: Square, direction: Direction) -> Option<Square> {
        let (row, column) = self.place(square);
        let lies_that_way = |&other: &Square| {
            let (other_row, other_column) = self.place(other);
            match direction {
                Direction::Left => other_row == row && other_column < column,
                Direction::Right => other_row == row && other_column > column,
                Direction::Up => other_column == column && other_row < row,
                Direction::Down => other_column == column && other_row > row,
            }
        };
        let reach = 2 * self.period();
        let near = square.saturating_sub(reach).max(1)..=self.size.min(square + reach);
        near.filter(lies_that_way).min_by_key(|other| other.abs_diff(square))
    }
}
