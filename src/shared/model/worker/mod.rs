//! A worker's life: loading, idle or owing a reply, until it fails.

#[cfg(test)]
mod tests;

use engine::jobs::{Reply, Request};
use serde::{Serialize, de::DeserializeOwned};

/// A browser can end a worker without a word. Jobs and loaders report far more often than this.
/// It is counted in ticks of a second, so that a computer that slept does not pass for a worker
/// that died.
const PATIENCE_TICKS: u32 = 25;

/// The requests that one of the worker programs takes.
pub trait Job: Serialize + 'static {
    /// What it answers with.
    type Reply: DeserializeOwned;

    /// The name of the `meta` element that has the address of the program.
    const PROGRAM: &'static str;

    /// Whether an idle worker is kept for the next job, since it is the faster for having worked.
    const STANDS_BY: bool = false;

    /// Whether the worker owes a reply to this request.
    fn is_answered(&self) -> bool {
        true
    }

    /// Whether nothing more follows this reply to a request.
    fn is_last(reply: &Self::Reply) -> bool;
}

impl Job for Request {
    type Reply = Reply;

    const PROGRAM: &'static str = "worker";
    const STANDS_BY: bool = true;

    fn is_answered(&self) -> bool {
        Request::is_answered(self)
    }

    fn is_last(reply: &Reply) -> bool {
        matches!(reply, Reply::Done | Reply::Overflow(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("the worker could not be loaded")]
    Missing,
    #[error("the browser cannot run the worker")]
    Unsupported,
    #[error("the worker crashed")]
    Crashed,
    #[error("the worker stopped answering")]
    Silent,
    /// The nim value of this board does not fit.
    #[error("the nim value of board {0} does not fit")]
    Overflow(u32),
}

/// What the page knows of one worker. It takes and gives bytes, and keeps no time itself.
#[derive(Debug, Default)]
pub struct Life {
    ready: bool,
    /// The requests that wait for it to load.
    waiting: Vec<Vec<u8>>,
    /// How many requests it has yet to finish.
    owed: usize,
    silent_ticks: u32,
    has_failed: bool,
}

impl Life {
    pub fn is_ready(&self) -> bool {
        self.ready
    }

    /// Whether it can take another job: it owes nothing, and has not failed.
    pub fn is_idle(&self) -> bool {
        self.owed == 0 && !self.has_failed
    }

    /// It has failed, for good.
    pub fn fail(&mut self) {
        self.has_failed = true;
    }

    /// Notes a request, and hands it back if it can be posted now.
    pub fn ask(&mut self, request: Vec<u8>, is_answered: bool) -> Option<Vec<u8>> {
        self.owed += usize::from(is_answered);
        if self.ready {
            return Some(request);
        }
        self.waiting.push(request);
        None
    }

    /// It has loaded. Returns the requests to post.
    pub fn loaded(&mut self) -> Vec<Vec<u8>> {
        (self.ready, self.silent_ticks) = (true, 0);
        std::mem::take(&mut self.waiting)
    }

    /// It has given a sign of life, which may end a request.
    pub fn heard(&mut self, is_last: bool) {
        self.silent_ticks = 0;
        self.owed = self.owed.saturating_sub(usize::from(is_last));
    }

    /// What an error, or a message that is no reply, means now.
    pub fn failure(&self) -> Failure {
        if self.ready { Failure::Crashed } else { Failure::Missing }
    }

    /// A second has passed. Returns the failure, once, if it has been silent for too long.
    pub fn tick(&mut self) -> Option<Failure> {
        self.silent_ticks = if self.ready && self.owed == 0 { 0 } else { self.silent_ticks + 1 };
        let failure = if self.ready { Failure::Silent } else { Failure::Missing };
        (self.silent_ticks == PATIENCE_TICKS).then_some(failure)
    }
}
