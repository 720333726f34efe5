//! The four judges, and what each prints.

use super::Unplayable;
use crate::game::{Analysis, Square};

/// The input and output of a contest problem.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Format {
    /// A count, then a position a line. `WINNING` or `LOSING`, then the winning squares.
    #[default]
    Uva10561,
    /// The same input. `Case k:`, then the winning squares or `0`.
    LightOj1229,
    /// A size and a position, again and again, then `0`. `S` if the mover wins, else `N`.
    Uva11840,
    /// A size a line. `1` or `2`, the player who wins the empty board.
    Poj3537,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 4] = [Self::Uva10561, Self::LightOj1229, Self::Uva11840, Self::Poj3537];

    /// Its name for programs.
    pub fn key(self) -> &'static str {
        match self {
            Self::Uva10561 => "uva10561",
            Self::LightOj1229 => "lightoj1229",
            Self::Uva11840 => "uva11840",
            Self::Poj3537 => "poj3537",
        }
    }

    /// Its name for people.
    pub fn title(self) -> &'static str {
        match self {
            Self::Uva10561 => "UVa 10561",
            Self::LightOj1229 => "LightOJ 1229",
            Self::Uva11840 => "UVa 11840",
            Self::Poj3537 => "POJ 3537",
        }
    }

    /// Whether its input is a count and then a position a line.
    pub fn is_counted(self) -> bool {
        matches!(self, Self::Uva10561 | Self::LightOj1229)
    }

    /// The output for the case with that number, from 1. A bad case is `INVALID`, on as many lines
    /// as any other, so that the rest stay in step.
    ///
    /// ```
    /// use treblecross_engine::game::{Analysis, Position, Rules, judge::Format};
    /// let verdict = Ok(Analysis::of(&Position::empty(7).unwrap(), Rules::Classic));
    /// assert_eq!(Format::LightOj1229.answer(2, &verdict), "Case 2: 4\n");
    /// ```
    pub fn answer(self, case: u64, verdict: &Result<Analysis, Unplayable>) -> String {
        let winning = verdict.as_ref().ok().map(|analysis| &analysis.winning[..]);
        match (self, winning) {
            (Self::Uva10561, None) => "INVALID\n\n".into(),
            (Self::Uva10561, Some([])) => "LOSING\n\n".into(),
            (Self::Uva10561, Some(squares)) => format!("WINNING\n{}\n", joined(squares, " ")),
            (Self::LightOj1229, None) => format!("Case {case}: INVALID\n"),
            (Self::LightOj1229, Some([])) => format!("Case {case}: 0\n"),
            (Self::LightOj1229, Some(squares)) => {
                format!("Case {case}: {}\n", joined(squares, " "))
            }
            (Self::Uva11840 | Self::Poj3537, None) => "INVALID\n".into(),
            (Self::Uva11840, Some([])) => "N\n".into(),
            (Self::Uva11840, Some(_)) => "S\n".into(),
            (Self::Poj3537, Some([])) => "2\n".into(),
            (Self::Poj3537, Some(_)) => "1\n".into(),
        }
    }
}

/// Squares as plain digits, with `separator` between them.
pub fn joined(squares: &[Square], separator: &str) -> String {
    squares.iter().map(Square::to_string).collect::<Vec<_>>().join(separator)
}
