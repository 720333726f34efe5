//! A [`Team`] whose helpers are threads.

use std::num::NonZeroUsize;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use super::helper::{Helper, Report, Task};
use super::team::{MOST_WORKERS, Team};
use super::{Solver, Stop};

const MOMENT: Duration = Duration::from_millis(100);

/// A [`Solver`] on several threads. Each helper's ends when its channel is dropped.
///
/// ```
/// use treblecross_engine::nim::{Solver, Threads};
/// let mut threads = Threads::new(Solver::new(), std::thread::available_parallelism()?);
/// while threads.solver().last() < 16_384 {
///     threads.advance(16_384)?;
/// }
/// assert_eq!(threads.solver().values()[16_384], 158);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Threads {
    pub(super) solver: Solver,
    team: Team,
    tasks: Vec<Sender<Task>>,
    reports: Receiver<(usize, Report)>,
}

impl Threads {
    /// Goes on from `solver` on so many `threads`, the caller's among them: at most
    /// [`MOST_WORKERS`], and as many as the system gives.
    pub fn new(solver: Solver, threads: NonZeroUsize) -> Self {
        let (report, reports) = channel();
        let mut crew = Self { solver, team: Team::default(), tasks: Vec::new(), reports };
        for member in 0..threads.get().min(MOST_WORKERS) - 1 {
            let (report, (task, tasks)) = (report.clone(), channel());
            let help = move || {
                let mut helper = Helper::default();
                tasks.iter().try_for_each(|task| report.send((member, helper.work(task))))
            };
            if thread::Builder::new().spawn(help).is_err() {
                break;
            }
            crew.team.join();
            crew.tasks.push(task);
        }
        crew
    }

    /// Computes up to `last`, or for a tenth of a second. The calling thread is the lead.
    pub fn advance(&mut self, last: usize) -> Result<(), Stop> {
        let (end, started) = (self.solver.end_of(last), Instant::now());
        while self.solver.last() < last && started.elapsed() < MOMENT {
            for (member, report) in self.reports.try_iter() {
                self.team.receive(member, report);
            }
            // The team makes up for a helper that is gone.
            let mut send = |member: usize, task| _ = self.tasks[member].send(task);
            self.team.step(&mut self.solver.lead, end, &mut send)?;
        }
        Ok(())
    }

    /// The solver, which has the values.
    pub fn solver(&self) -> &Solver {
        &self.solver
    }
}
