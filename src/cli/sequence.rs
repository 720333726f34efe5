//! The solver as the commands use it: within the machine's memory, and a step at a time.

use std::fs;
use std::num::NonZeroUsize;

use engine::nim::{Solver, Threads};
use indicatif::BinaryBytes;

use super::failure::Failure;
use super::progress::Progress;
use super::subject::Subject;

const BYTES_A_VALUE: u64 = 2;

/// The most values between two looks at the results, which are held as text until then.
const STEP: usize = 1 << 17;

/// Up to here even a slow game takes only some seconds.
const SOON: u64 = 1 << 17;

/// The values so far, by board or by heap, and the means to compute more.
pub struct Sequence {
    pub subject: Subject,
    threads: Threads,
    has_warned: bool,
}

/// A value that the values before it do not give.
pub struct WrongValue {
    pub number: usize,
    pub written: u16,
    pub right: u16,
}

/// `last` as an index, unless the machine has too little memory for the values up to it.
pub fn within_memory(subject: Subject, last: u64) -> Result<usize, Failure> {
    let bytes = last.saturating_mul(BYTES_A_VALUE);
    // Linux grants memory that it does not have, and kills the program once that is used.
    let fits = memory().is_none_or(|memory| bytes <= memory) && bytes <= isize::MAX as u64;
    if fits { Ok(last as usize) } else { Err(no_room(subject, last)) }
}

fn no_room(subject: Subject, last: u64) -> Failure {
    let (noun, bytes) = (subject.noun(), BinaryBytes(last.saturating_mul(BYTES_A_VALUE)));
    Failure::new(format!("{last} {noun}s need {bytes} of memory, and there is not that much"))
}

impl Sequence {
    /// Goes on from the `trusted` values, from number 1, with room for those up to `last`.
    pub fn after(
        subject: Subject,
        trusted: &[u16],
        last: usize,
        threads: NonZeroUsize,
    ) -> Result<Self, Failure> {
        within_memory(subject, last as u64)?;
        let mut solver = Solver::of(subject.game);
        solver.try_reserve(last).map_err(|_| no_room(subject, last as u64))?;
        solver.extend(trusted);
        Ok(Self { subject, threads: Threads::new(solver, threads), has_warned: false })
    }

    pub fn solver(&self) -> &Solver {
        self.threads.solver()
    }

    /// The values known, from number 0.
    pub fn values(&self) -> &[u16] {
        self.solver().values()
    }

    /// The last number known.
    pub fn last(&self) -> usize {
        self.solver().last()
    }

    /// Computes some more values, up to `last` at most, and shows that in `progress`.
    pub fn step(&mut self, last: usize, progress: &mut Progress) -> Result<(), Failure> {
        self.threads.advance(last.min(self.last() + STEP)).map_err(Failure::new)?;
        let solver = self.threads.solver();
        let may_warn = !self.has_warned && progress.end() > SOON && solver.cycle().is_none();
        if may_warn && self.subject.game.is_some_and(|game| solver.census().is_slow(game)) {
            self.has_warned = true;
            progress.note("no split leaves few of these values rare, so this will be slow");
        }
        progress.set(solver.last() as u64);
        Ok(())
    }

    /// Computes the values that `written`, from number 1, has beyond the known ones, and compares.
    /// While more are to come, `on_the_way` is told up to which number they are right.
    pub fn first_wrong(
        &mut self,
        written: &[u16],
        mut on_the_way: impl FnMut(usize),
    ) -> Result<Option<WrongValue>, Failure> {
        let mut progress = Progress::new("verifying", self.last() as u64, written.len() as u64);
        while self.last() < written.len() {
            let first = self.last() + 1;
            self.step(written.len(), &mut progress)?;
            let pairs = (first..).zip(written[first - 1..].iter().zip(&self.values()[first..]));
            let mut wrong = pairs.filter(|(_, (written, right))| written != right);
            if let Some((number, (&written, &right))) = wrong.next() {
                return Ok(Some(WrongValue { number, written, right }));
            } else if self.last() < written.len() {
                on_the_way(self.last());
            }
        }
        Ok(None)
    }
}

/// The bytes of memory in the machine, or in the container, where Linux tells.
fn memory() -> Option<u64> {
    let info = fs::read_to_string("/proc/meminfo").ok()?;
    let kilobytes = |name: &str| {
        let line = info.lines().find_map(|line| line.strip_prefix(name))?;
        line.split_whitespace().next()?.parse::<u64>().ok()
    };
    let machine = (kilobytes("MemTotal:")? + kilobytes("SwapTotal:").unwrap_or(0)) * 1024;
    let container = fs::read_to_string("/sys/fs/cgroup/memory.max").ok();
    Some(machine.min(container.and_then(|limit| limit.trim().parse().ok()).unwrap_or(machine)))
}
