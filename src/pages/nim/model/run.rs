//! A run: values come from storage where it has them, and from workers where it does not.

use std::ops::Range;

use engine::jobs::spectrum;
use engine::nim::octal::Octal;

use super::record::LEN;
use super::{Explorer, Inventory, Phase, StorageState, published};
use crate::shared::model::worker::{Failure, Job};

/// What Treblecross's run needs next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// Nothing.
    Rest,
    /// To know what is stored: [`Explorer::surveyed`].
    Survey,
    /// These stored records: [`Explorer::restored`].
    Read(Range<usize>),
    /// The values that follow the known ones: [`Explorer::computed`].
    Compute {
        /// The last board.
        last: usize,
        /// The most workers.
        cores: Option<usize>,
    },
}

/// The values that the game under comparison needs: [`Explorer::computed`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OctalRun {
    /// The game.
    pub game: Octal,
    /// The last heap.
    pub last: usize,
}

impl Job for spectrum::Request {
    type Reply = spectrum::Reply;

    const PROGRAM: &'static str = "spectrum";

    fn is_last(reply: &spectrum::Reply) -> bool {
        !matches!(reply, spectrum::Reply::Values(_))
    }
}

impl Explorer {
    /// Starts or resumes a run of the game that is shown, up to the board `upto`.
    pub fn run_to(&mut self, upto: usize) {
        let study = self.study();
        let is_under_way = study.phase() == Phase::Running && study.sequence.upto() == upto;
        self.study_mut().run_to(upto);
        if self.shown.is_none() && !is_under_way {
            // Another tab may have stored more by now.
            self.unread = None;
        }
        self.tick(self.study().game());
    }

    /// Runs up to the last board that the field shows, if that is one.
    pub fn submit_upto(&mut self) {
        if let Some(upto) = self.study_mut().read_upto() {
            self.run_to(upto);
        }
    }

    /// Goes on after a pause or a failure.
    pub fn resume(&mut self) {
        if self.study().is_searching() {
            self.study_mut().resume();
        } else {
            self.run_to(self.study().sequence.upto());
        }
    }

    /// Stops the run of the game that is shown.
    pub fn pause(&mut self) {
        self.study_mut().pause();
    }

    /// What Treblecross's run needs next. One that is paused still shows what is stored.
    pub fn step(&self) -> Step {
        let (known, upto) = (self.treblecross().known(), self.treblecross().upto());
        let Some(unread) = &self.unread else {
            return if self.started { Step::Survey } else { Step::Rest };
        };
        let records = unread.to_read(known, upto);
        match self.treblecross.phase() {
            Phase::Done => Step::Rest,
            _ if !records.is_empty() => Step::Read(records),
            Phase::Paused => Step::Rest,
            Phase::Running => {
                let last = unread.gap_end(known).map_or(upto, |end| end.min(upto));
                Step::Compute { last, cores: self.cores }
            }
        }
    }

    /// What the game under comparison needs.
    pub fn octal_run(&self) -> Option<OctalRun> {
        let study = Some(self.study()).filter(|study| study.phase() == Phase::Running)?;
        Some(OctalRun { game: study.game()?, last: study.sequence.upto() })
    }

    /// As [`Self::octal_run`], but for all of a search at once. The number changes when stored
    /// values have overtaken the job.
    pub fn octal_job(&self) -> Option<(OctalRun, usize)> {
        let study = self.study();
        Some((OctalRun { last: study.goal(), ..self.octal_run()? }, study.restored))
    }

    /// Takes the answer to [`Step::Survey`], which is none if the database cannot be read.
    pub fn surveyed(&mut self, inventory: Option<Inventory>) {
        self.missed_answers += u32::from(inventory.is_none());
        self.unread = Some(inventory.clone().unwrap_or_default());
        self.saw(inventory);
    }

    /// Takes the answer to [`Step::Read`]: the values of each record from the index `first` on,
    /// which are none where it is damaged or gone. There is no answer if the database is.
    pub fn restored(&mut self, first: usize, records: Option<Vec<Vec<u16>>>) {
        let Some(records) = records else { return self.surveyed(None) };
        for (index, values) in (first..).zip(records) {
            if self.treblecross().known() < index * LEN {
                break;
            }
            self.treblecross.sequence.extend(index * LEN + 1, &values);
            if let Some(unread) = &mut self.unread {
                unread.forget(index);
            }
        }
        self.tick(None);
    }

    /// Takes checked values of `game`, or of Treblecross, from the board `first` on. The time `now`
    /// is in milliseconds.
    pub fn computed(&mut self, game: Option<Octal>, first: usize, values: &[u16], now: f64) {
        if let Some(study) = self.study_of_mut(game) {
            study.receive(first, values, now);
        }
        if game.is_none() && self.storage == StorageState::Cleared {
            self.storage = StorageState::Stored(Inventory::default());
        }
        self.tick(game);
    }

    /// The run of `game`, or of Treblecross, has stopped.
    pub fn failed(&mut self, game: Option<Octal>, failure: Failure) {
        if let Some(study) = self.study_of_mut(game) {
            study.fail(failure);
        }
    }

    pub(super) fn tick(&mut self, game: Option<Octal>) {
        let study = self.others.iter().find(|study| study.game() == game);
        published::tick(&mut self.reproduced, study.unwrap_or(&self.treblecross), &self.store);
    }
}
