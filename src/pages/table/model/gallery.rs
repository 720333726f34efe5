//! Leafing through the final boards of one size.

use std::sync::Arc;

use engine::count::FinalBoards;
use engine::game::MOST_SQUARES;
use engine::number::{NumberError, read_big};
use fastrand::Rng;
use num_bigint::BigUint;

use crate::shared::model::input::Typed;

/// The final boards of one size, and the one that is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gallery {
    pub field: Typed<NumberError>,
    boards: Arc<FinalBoards>,
    place: BigUint,
}

impl Gallery {
    /// Opens at `place`, or at the first, if boards of `n` squares can be drawn.
    pub fn new(n: u64, place: Option<BigUint>) -> Option<Self> {
        let size = usize::try_from(n).ok().filter(|size| (1..=MOST_SQUARES).contains(size))?;
        let place = place.unwrap_or(BigUint::ONE);
        Some(Self { field: Typed::of(&place), boards: FinalBoards::new(size).into(), place })
    }

    pub fn boards(&self) -> &Arc<FinalBoards> {
        &self.boards
    }

    /// The number of the one that is drawn, from 1.
    pub fn place(&self) -> &BigUint {
        &self.place
    }

    /// Its crosses.
    pub fn crosses(&self) -> Vec<usize> {
        self.boards.get(&self.place).unwrap_or_default()
    }

    pub fn is_first(&self) -> bool {
        self.place == BigUint::ONE
    }

    pub fn is_last(&self) -> bool {
        self.place == *self.boards.total()
    }

    pub fn back(&mut self) {
        self.go_to(&self.place - u32::from(!self.is_first()));
    }

    pub fn forward(&mut self) {
        self.go_to(&self.place + u32::from(!self.is_last()));
    }

    /// Goes to any board, each as likely as another.
    pub fn draw(&mut self, seed: u64) {
        self.go_to(self.boards.random_place(&mut Rng::with_seed(seed)));
    }

    /// Goes to the board whose number is in the field.
    pub fn jump(&mut self) {
        let exists = |place: &BigUint| *place != BigUint::ZERO && place <= self.boards.total();
        let read = |text: &str| Some(read_big(text)?).filter(exists).ok_or(NumberError::OutOfRange);
        if let Some(place) = self.field.read(read) {
            self.go_to(place);
        }
    }

    pub(super) fn place_unless_first(&self) -> Option<BigUint> {
        (!self.is_first()).then(|| self.place.clone())
    }

    fn go_to(&mut self, place: BigUint) {
        self.field = Typed::of(&place);
        self.place = place;
    }
}
