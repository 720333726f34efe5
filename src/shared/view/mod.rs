//! The board, and the small parts that pages share.

#[macro_use]
pub mod lazy;

pub mod board;
mod controls;
mod double_tap;
pub mod dr_no;
pub mod duel;
pub mod explain;
mod fields;
pub mod judging;
mod panels;
mod sharing;
mod thumbnail;
pub mod training;
mod waiting;

pub use board::{Board, Pointing, describe};
pub use controls::{Button, Choice, Link, Switch};
pub use double_tap::DoubleTapGuard;
pub use duel::{DuelBoard, DuelStatus};
pub use explain::{Mex, NimSum, Readout};
pub use fields::{Field, NumberField, TextForm, TextInput};
pub use panels::{Alert, Card, Fold, Only, Prose, Scroller, Spoken, SpokenNumbers};
pub use sharing::{CopyButton, EmbedButton};
pub use thumbnail::Thumbnail;
pub use waiting::{Coming, Missing};
