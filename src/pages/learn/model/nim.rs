//! Ordinary Nim against a perfect Dr. No, who answers at once.

use engine::nim::Nimber;

/// The sizes of three heaps, each below 8.
pub type Heaps = [u16; 3];

/// A turn: some tokens taken from one heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Take {
    /// The heap, from 0.
    pub heap: usize,
    /// How many.
    pub tokens: u16,
}

/// A game of Nim in which the person starts. Whoever takes the last token wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NimGame {
    start: Heaps,
    log: Vec<Take>,
}

impl NimGame {
    pub fn new(start: Heaps) -> Self {
        Self { start, log: Vec::new() }
    }

    pub fn start(&self) -> Heaps {
        self.start
    }

    pub fn heaps(&self) -> Heaps {
        let mut heaps = self.start;
        for take in &self.log {
            heaps[take.heap] -= take.tokens;
        }
        heaps
    }

    /// The bundles of 1, 2 and 4 tokens that have no partner, added up.
    pub fn nim_sum(&self) -> Nimber {
        self.heaps().into_iter().map(Nimber).sum()
    }

    /// Whether the person has won, once the game is over.
    pub fn is_won(&self) -> Option<bool> {
        (self.heaps() == [0; 3]).then_some(!self.log.len().is_multiple_of(2))
    }

    /// Dr. No's answer to the person's last turn.
    pub fn reply(&self) -> Option<Take> {
        self.log.last().copied().filter(|_| self.log.len().is_multiple_of(2))
    }

    /// The person takes tokens, if they are there, and Dr. No answers.
    pub fn take(&mut self, take: Take) {
        if self.heaps().get(take.heap).is_some_and(|&size| (1..=size).contains(&take.tokens)) {
            self.log.push(take);
            self.log.extend(self.best_take());
        }
    }

    /// Whether there is a turn to take back.
    pub fn can_undo(&self) -> bool {
        !self.log.is_empty()
    }

    pub fn undo(&mut self) {
        self.log.truncate(self.log.len().saturating_sub(1) / 2 * 2);
    }

    pub fn restart(&mut self) {
        self.log.clear();
    }

    /// The turn that pairs every bundle, or else one token from the largest heap.
    fn best_take(&self) -> Option<Take> {
        let (heaps, Nimber(sum)) = (self.heaps(), self.nim_sum());
        if let Some(heap) = heaps.iter().position(|&size| size ^ sum < size) {
            return Some(Take { heap, tokens: heaps[heap] - (heaps[heap] ^ sum) });
        }
        let largest = (0..heaps.len()).max_by_key(|&heap| heaps[heap])?;
        (heaps[largest] > 0).then_some(Take { heap: largest, tokens: 1 })
    }
}
