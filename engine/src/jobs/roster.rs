//! Which workers a page runs for the sequence, and which of them leads.

use crate::nim::MOST_WORKERS;

/// The word that goes with a port to the lead. At its other end is a helper.
pub const TO_LEAD: &str = "lead";

/// The word that goes with a port to a helper.
pub const TO_HELPER: &str = "help";

/// A worker takes about as long to start as this many boards take to compute.
const BOARDS_A_WORKER: usize = 1 << 14;

/// A worker takes some tens of megabytes with the browser's part, and a tab gets only a share.
const WORKERS_A_GIGABYTE: f64 = 2.0;

/// The memory of a device that does not tell, in gigabytes: a middling phone's.
const ASSUMED_MEMORY: f64 = 4.0;

/// The most workers for a device with so many `cores`, and `memory` in gigabytes.
///
/// ```
/// use treblecross_engine::jobs::roster::most_workers;
/// assert_eq!(most_workers(8, Some(8.0)), 8);
/// assert_eq!(most_workers(8, Some(1.0)), 2);
/// assert_eq!(most_workers(0, None), 1);
/// ```
pub fn most_workers(cores: usize, memory: Option<f64>) -> usize {
    let by_memory = memory.unwrap_or(ASSUMED_MEMORY) * WORKERS_A_GIGABYTE;
    cores.min(by_memory as usize).clamp(1, MOST_WORKERS)
}

#[derive(Debug)]
struct Entry<W> {
    id: usize,
    worker: W,
    is_ready: bool,
    is_linked: bool,
}

/// The workers that are alive. The oldest leads, and the others help it.
#[derive(Debug)]
pub struct Roster<W> {
    entries: Vec<Entry<W>>,
    /// How many were ever started. One that fails is not replaced, lest the next fail too.
    started: usize,
    limit: usize,
}

impl<W> Roster<W> {
    /// An empty roster that will start at most `limit` workers.
    pub fn new(limit: usize) -> Self {
        Self { entries: Vec::new(), started: 0, limit }
    }

    /// Starts as many workers as `boards` more boards are worth. `start` gets each one's id.
    /// It is an error only if that leaves none.
    pub fn start_workers<E>(
        &mut self,
        boards: usize,
        start: impl Fn(usize) -> Result<W, E>,
    ) -> Result<(), E> {
        while self.started < self.limit.min(boards / BOARDS_A_WORKER).max(1) {
            let id = self.started;
            self.started += 1;
            match start(id) {
                Ok(worker) => {
                    self.entries.push(Entry { id, worker, is_ready: false, is_linked: false })
                }
                Err(error) if self.entries.is_empty() => return Err(error),
                Err(_) => break,
            }
        }
        Ok(())
    }

    /// The one that leads, unless none is left.
    pub fn lead(&self) -> Option<&W> {
        self.entries.first().map(|entry| &entry.worker)
    }

    /// Those that help it.
    pub fn helpers(&self) -> impl Iterator<Item = &W> {
        self.entries.iter().skip(1).map(|entry| &entry.worker)
    }

    /// Notes that worker `id` has answered.
    pub fn heard(&mut self, id: usize) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.id == id) {
            entry.is_ready = true;
        }
    }

    /// Ends worker `id`. Returns whether it led: the next then has to be given the job.
    pub fn remove(&mut self, id: usize) -> bool {
        let led = self.entries.first().is_some_and(|entry| entry.id == id);
        self.entries.retain(|entry| entry.id != id);
        for entry in &mut self.entries {
            entry.is_linked &= !led;
        }
        led
    }

    /// Calls `link` with the lead and each helper that has no line to it yet, once both listen.
    pub fn link(&mut self, mut link: impl FnMut(&W, &W)) {
        let Some((lead, helpers)) = self.entries.split_first_mut() else { return };
        for helper in helpers {
            if lead.is_ready && helper.is_ready && !helper.is_linked {
                helper.is_linked = true;
                link(&lead.worker, &helper.worker);
            }
        }
    }
}
