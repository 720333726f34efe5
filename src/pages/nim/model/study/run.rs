//! A run: values come from storage where it has them, and from workers where it does not.

use std::ops::Range;

use engine::nim::BROWSER_LIMIT;

use super::Study;
use crate::pages::nim::model::record::LEN;
use crate::pages::nim::model::{Inventory, StorageState};
use crate::shared::model::input::{BadNumber, Typed, read_number};
use crate::shared::model::worker::Failure;

/// Values come many times a second. After so many milliseconds without any, a run has no speed.
const STALLED_MS: f64 = 4_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Running,
    /// The person or a failure has stopped it.
    Paused,
    /// Every value that is asked for is known.
    Done,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Rest,
    /// To know what is stored.
    Survey,
    /// These stored records: [`Study::restored`].
    Read(Range<usize>),
    /// The values that follow the known ones, up to this board: [`Study::computed`].
    Compute(usize),
}

impl Study {
    pub fn phase(&self) -> Phase {
        if self.sequence.done() == self.sequence.upto() {
            Phase::Done
        } else if self.paused || self.failure.is_some() {
            Phase::Paused
        } else {
            Phase::Running
        }
    }

    /// A run that is paused still shows what is stored.
    pub fn step(&self) -> Step {
        let Some(unread) = &self.storage.unread else { return Step::Survey };
        let (known, goal) = (self.sequence.known(), self.goal());
        let records = unread.to_read(known, goal);
        match self.phase() {
            Phase::Done => Step::Rest,
            _ if !records.is_empty() => Step::Read(records),
            Phase::Paused => Step::Rest,
            Phase::Running => Step::Compute(unread.gap_end(known).unwrap_or(goal).min(goal)),
        }
    }

    /// Starts or resumes a run up to the board `upto`.
    pub fn run_to(&mut self, upto: usize) {
        if upto != self.sequence.upto() {
            self.sequence.set_upto(upto);
            self.looked_up = self.looked_up.filter(|&at| at <= upto as u64 || self.game.is_some());
            self.zoom = None;
        } else if self.phase() == Phase::Running && !self.is_searching() {
            return self.typed_upto = None;
        }
        (self.search, self.typed_upto) = (None, None);
        self.resume();
    }

    /// Goes on after a pause or a failure.
    pub fn resume(&mut self) {
        (self.paused, self.failure, self.replies) = (false, None, None);
        // Another tab may have stored more by now.
        self.storage.unread = None;
    }

    pub fn upto_field(&self) -> Typed<BadNumber> {
        self.typed_upto.clone().unwrap_or_else(|| Typed::of(self.goal()))
    }

    /// Runs up to the last board that the field shows, if that is one.
    pub fn submit_upto(&mut self) {
        let (field, range) = (self.upto_field(), 1..=BROWSER_LIMIT as u64);
        if let Some(upto) = self.typed_upto.insert(field).read(|text| read_number(text, range)) {
            self.run_to(upto as usize);
        }
    }

    /// Takes the values of each record from the index `first` on, which are none where it is
    /// damaged or gone. There is no answer if the database is.
    pub fn restored(&mut self, first: usize, records: Option<Vec<Vec<u16>>>) {
        let Some(records) = records else { return self.storage.surveyed(None) };
        for (index, values) in (first..).zip(records) {
            if self.sequence.known() < index * LEN {
                break;
            }
            self.sequence.extend(index * LEN + 1, &values);
            if let Some(unread) = &mut self.storage.unread {
                unread.forget(index);
            }
        }
        self.follow_search();
    }

    /// Takes new values from the board `first` on, at the time `now` in milliseconds.
    pub fn computed(&mut self, first: usize, values: &[u16], now: f64) {
        let (known, was_searching) = (self.sequence.known(), self.is_searching());
        self.sequence.extend(first, values);
        self.follow_search();
        if was_searching && !self.is_searching() {
            // The worker could not know where the search would end.
            self.sequence.truncate(known.max(self.sequence.upto()));
        }
        let latest = (now, self.sequence.known());
        self.replies = Some([self.replies.map_or(latest, |[first, _]| first), latest]);
        if self.storage.state == StorageState::Cleared {
            self.storage.state = StorageState::Stored(Inventory::default());
        }
    }

    pub fn failed(&mut self, failure: Failure) {
        if self.phase() == Phase::Running {
            self.failure = Some(failure);
        }
    }

    /// The stored values are about to be deleted. The run pauses, or it would store them again.
    pub fn clear(&mut self) {
        self.paused = true;
        self.storage.state = StorageState::Clearing;
        self.storage.unread = Some(Inventory::default());
    }

    /// The last board that this browser has with no gap, if that is more than is asked for.
    pub fn farther(&self) -> Option<usize> {
        let farthest = self.storage.unbroken().max(self.sequence.known());
        (farthest > self.sequence.upto()).then_some(farthest)
    }

    /// Boards a second, once a run has gone on for long enough to tell.
    pub fn rate(&self) -> Option<f64> {
        let [(began, from), (now, to)] = self.replies.filter(|_| self.phase() == Phase::Running)?;
        (now > began && to > from).then(|| 1e3 * (to - from) as f64 / (now - began))
    }

    /// Whether a run has brought no values for a while, at the time `now` in milliseconds.
    pub fn is_stalled(&self, now: f64) -> bool {
        self.phase() == Phase::Running
            && self.replies.is_some_and(|[_, (latest, _)]| now - latest > STALLED_MS)
    }
}
