//! A [`Team`] whose helpers are threads.

use std::num::NonZeroUsize;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use super::helper::{Helper, Report, Task};
use super::lead::Lead;
use super::team::{MOST_WORKERS, Team};
use super::{Overflow, Solver, Stop, end_of};

/// The helpers' threads. Each ends when its channel is dropped.
#[derive(Debug)]
pub(super) struct Crew {
    team: Team,
    tasks: Vec<Sender<Task>>,
    reports: Receiver<(usize, Report)>,
}

impl Crew {
    /// Starts all but one of the `threads`, or as many as the system gives.
    pub fn new(threads: NonZeroUsize) -> Self {
        let (report, reports) = channel();
        let mut crew = Self { team: Team::default(), tasks: Vec::new(), reports };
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

    /// Computes the heaps before `end`. The calling thread is the lead.
    pub fn solve(&mut self, lead: &mut Lead, end: usize) -> Result<(), Stop> {
        while lead.known() < end {
            for (member, report) in self.reports.try_iter() {
                self.team.receive(member, report);
            }
            // The team makes up for a helper that is gone.
            self.team.step(lead, end, &mut |member, task| _ = self.tasks[member].send(task))?;
        }
        Ok(())
    }
}

/// A [`Solver`] on several threads.
///
/// ```
/// use treblecross_engine::nim::{Solver, Threads};
/// let mut threads = Threads::new(Solver::new(), std::thread::available_parallelism()?);
/// threads.solve_to(16_384)?;
/// assert_eq!(threads.solver().values()[16_384], 158);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Threads {
    solver: Solver,
    crew: Crew,
}

impl Threads {
    /// Goes on from `solver` on so many `threads`, the caller's among them, and at most
    /// [`MOST_WORKERS`].
    pub fn new(solver: Solver, threads: NonZeroUsize) -> Self {
        Self { solver, crew: Crew::new(threads) }
    }

    /// Computes the values up to and including `board`.
    pub fn solve_to(&mut self, board: usize) -> Result<(), Overflow> {
        self.crew.solve(&mut self.solver.0, end_of(board)).map_err(Stop::into_overflow)
    }

    /// The solver, which has the values.
    pub fn solver(&self) -> &Solver {
        &self.solver
    }
}
