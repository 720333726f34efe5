//! One game under study: its values, the run that extends them, and how they are looked at.

mod looking;
mod search;

pub use search::{SEARCH_HEAPS, SLOW_SEARCH_HEAPS};

use engine::nim::Periodicity;
use engine::nim::octal::{Cycle, Octal, Proof, Sieve};

use super::fold::{Fold, NotAPeriod, Period, TwoReadings};
use super::link::{self, NimLink};
use super::sequence::Sequence;
use super::typed::Typed;
use super::viewport::Viewport;
use crate::shared::model::input::{self, BadNumber, read_number};
use crate::shared::model::worker::Failure;

/// Values come many times a second. After so many milliseconds without any, a run has no speed.
const STALLED_MS: f64 = 4_000.0;

/// How a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Values are on their way.
    Running,
    /// The person or a failure has stopped it.
    Paused,
    /// Every value that is asked for is known.
    Done,
}

/// Treblecross by board, or another octal game by heap.
#[derive(Clone, Debug)]
pub struct Study {
    game: Option<Octal>,
    pub(super) sequence: Sequence,
    paused: bool,
    failure: Option<Failure>,
    /// The time in milliseconds and the last board known, at the run's first reply and its latest.
    replies: Option<[(f64, usize); 2]>,
    /// While the run is a search for a period, the least heap that it goes to.
    search: Option<usize>,
    proof: Proof,
    /// The last power of two that another game has passed, and its sieve there.
    sieve: Option<(usize, Sieve)>,
    /// The last heap of another game that is stored, once that has been read.
    pub(super) stored: Option<usize>,
    /// The last heap that was read before it could be computed.
    pub(super) restored: usize,
    /// The field for the last board, once the person has typed in it.
    typed_upto: Option<input::Typed<BadNumber>>,
    /// Without one, the plot shows all that is known.
    zoom: Option<Viewport>,
    /// The board that is looked up. A heap may lie far past the limit.
    pub(super) marked: Option<u64>,
    fold: Fold,
    /// What that came to when it was chosen. A zoom does not change it.
    chosen_period: Option<Period>,
    /// If that was typed, and could have meant another.
    two_readings: Option<TwoReadings>,
    /// The field for the period, once the person has typed in it.
    typed_period: Option<Typed<NotAPeriod>>,
}

impl Study {
    pub(super) fn new(link: &NimLink) -> Self {
        let mut study = Self {
            game: link.game,
            sequence: Sequence::new(link.last()),
            paused: link.paused,
            failure: None,
            replies: None,
            search: link.searches().then(|| link.last()),
            proof: Proof::default(),
            sieve: None,
            stored: None,
            restored: 0,
            typed_upto: None,
            zoom: None,
            marked: None,
            fold: Fold::default(),
            chosen_period: None,
            two_readings: None,
            typed_period: None,
        };
        study.look_as(link);
        study
    }

    /// The octal game, unless it is Treblecross.
    pub fn game(&self) -> Option<Octal> {
        self.game
    }

    /// The values.
    pub fn sequence(&self) -> &Sequence {
        &self.sequence
    }

    /// The largest board that can be asked for.
    pub fn limit(&self) -> usize {
        link::limit(self.game)
    }

    /// How the run stands.
    pub fn phase(&self) -> Phase {
        if self.sequence.done() == self.sequence.upto() {
            Phase::Done
        } else if self.paused || self.failure.is_some() {
            Phase::Paused
        } else {
            Phase::Running
        }
    }

    /// What has stopped the run.
    pub fn failure(&self) -> Option<Failure> {
        self.failure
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

    /// The field for the last board.
    pub fn upto_field(&self) -> input::Typed<BadNumber> {
        self.typed_upto.clone().unwrap_or_else(|| input::Typed::of(self.goal()))
    }

    pub fn type_upto(&mut self, text: String) {
        self.typed_upto = Some(input::Typed::of(text));
    }

    /// Whether that field has a text that no run has taken yet.
    pub fn has_typed_upto(&self) -> bool {
        self.typed_upto.is_some()
    }

    pub(super) fn read_upto(&mut self) -> Option<usize> {
        let (field, range) = (self.upto_field(), 1..=self.limit() as u64);
        let upto = self.typed_upto.insert(field).read(|text| read_number(text, range))?;
        Some(upto as usize)
    }

    /// What the values say of a period. It may read them all.
    pub fn periodicity(&self) -> Periodicity {
        if let Some(Cycle { start, period }) = self.cycle() {
            return Periodicity::Proved { start, period };
        }
        match self.game {
            Some(game) => Periodicity::of_heaps(self.sequence.values(), game.most_removed()),
            None => Periodicity::of_boards(self.sequence.values()),
        }
    }

    pub(super) fn link(&self) -> NimLink {
        NimLink {
            upto: (!self.is_searching()).then(|| self.sequence.upto()),
            game: self.game,
            from: self.zoom.map(|zoom| zoom.left.round() as usize),
            to: self.zoom.map(|zoom| zoom.right().round() as usize),
            at: self.marked(),
            fold: self.chosen_period(),
            paused: self.paused && self.phase() == Phase::Paused,
            ..NimLink::default()
        }
    }

    pub(super) fn run_to(&mut self, upto: usize) {
        if upto != self.sequence.upto() {
            self.sequence.set_upto(upto);
            self.marked = self.marked.filter(|&board| board <= upto as u64 || self.game.is_some());
            self.zoom = None;
        }
        (self.search, self.typed_upto) = (None, None);
        self.resume();
    }

    pub(super) fn resume(&mut self) {
        (self.paused, self.failure, self.replies) = (false, None, None);
    }

    /// Another game's run rests while it is not shown, and that time does not count.
    pub(super) fn forget_pace(&mut self) {
        self.replies = self.replies.filter(|_| self.game.is_none());
    }

    pub(super) fn pause(&mut self) {
        self.paused = true;
    }

    pub(super) fn fail(&mut self, failure: Failure) {
        if self.phase() == Phase::Running {
            self.failure = Some(failure);
        }
    }

    /// Takes newly computed values from the board `first` on, at the time `now` in milliseconds.
    pub(super) fn receive(&mut self, first: usize, values: &[u16], now: f64) {
        let (known, was_searching) = (self.sequence.known(), self.is_searching());
        self.sequence.extend(first, values);
        self.follow_search();
        if was_searching && !self.is_searching() {
            // The worker could not know where the search would end.
            self.sequence.truncate(known.max(self.sequence.upto()));
        }
        let latest = (now, self.sequence.known());
        self.replies = Some([self.replies.map_or(latest, |[first, _]| first), latest]);
    }

    /// Takes the stored `values` of another game, from heap 1.
    pub(super) fn restore(&mut self, values: &[u16]) {
        self.stored = self.stored.max(Some(values.len()));
        if values.len() > self.sequence.known() {
            self.sequence.extend(1, values);
            self.follow_search();
            (self.restored, self.replies) = (values.len(), None);
        }
    }
}
