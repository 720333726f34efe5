//! Small parts that every page uses. They know nothing of the game.

mod bars;
mod controls;
mod copy;
mod field;
mod panels;

pub use bars::bars;
pub use controls::{Button, Choice, Switch};
pub use copy::CopyButton;
pub use field::{NumberField, field, text_input};
pub use panels::{Alert, Card, Scroller, figures, link_to, prose, spoken};
