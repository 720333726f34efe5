//! Treblecross: the game, its nim values and the count of its games.
//!
//! Three modules are meant for a user of the library, and need none of its features:
//!
//! | Module    | For                                                                    |
//! | --------- | ---------------------------------------------------------------------- |
//! | [`game`]  | Positions, rules, whole games, winning moves, and the judges' formats  |
//! | [`nim`]   | The nim values of boards, other octal games, and their periods         |
//! | [`count`] | The number of games on a board, their lengths, and the final boards    |
//!
//! They come from the crate `treblecross-engine`. The rest of this package is the site and the
//! command line.
//!
//! Squares are numbered from 1. A board of n squares is heap n + 2 of the octal game 0.007.
//!
//! # Who wins a position, and how
//!
//! ```
//! use treblecross::game::{Analysis, Rules, notation};
//!
//! let analysis = Analysis::of(&notation::read(".X.X...X")?, Rules::Classic);
//! assert_eq!((analysis.mover_wins(), analysis.winning), (Some(true), vec![3]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A whole game
//!
//! ```
//! use treblecross::game::{Game, Outcome, Player, Rules, notation};
//!
//! let game = Game::replay(notation::read("......")?, Rules::Classic, &[4, 1, 3, 5])?;
//! assert_eq!(game.outcome(), Outcome::Won(Player::Second));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The nim values
//!
//! ```
//! let mut solver = treblecross::nim::Solver::new();
//! solver.solve_to(1_000)?;
//! assert_eq!(solver.values()[1_000], 39);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The number of games
//!
//! ```
//! use treblecross::count::{games, longest_game, shortest_game};
//!
//! assert_eq!(games(100, |_| {}), "1743689586432");
//! assert_eq!((shortest_game(100), longest_game(100)), (20, 34));
//! ```

// Without the views, the models are built only to be tested, which shows that they need no Leptos.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

pub use engine::{count, game, nim};

#[cfg(any(feature = "app", test))]
#[macro_use]
mod text;
#[cfg(any(feature = "app", test))]
#[macro_use]
mod shared;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
#[cfg(any(feature = "app", test))]
mod pages;
#[cfg(feature = "app")]
mod platform;
#[cfg(feature = "app")]
mod shell;
#[cfg(test)]
mod tests;

#[cfg(feature = "app")]
#[doc(hidden)]
pub use shell::start;
