//! Times the native solver. `benches/nim.js` runs this beside the others.
//!
//! After `cargo bench --no-default-features --bench solver --`:
//! - `tuned LAST [THREADS [CODE]]` or `plain BOARDS` prints the seconds taken, the last value, and
//!   what computed it. With a code, the numbers are heaps of that game.
//! - `share BOARDS` prints, for the boards after those, the share of the work that cannot be
//!   spread, and the speed to expect from more cores than this machine may have.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use engine::nim::octal::Octal;
use engine::nim::{Helper, Instructions, Report, Solver, Team, Threads, plain};
use engine::number;

/// `share` times so many slices of boards. The first, in which helpers catch up, does not count.
const SLICES: usize = 16;
const SLICE: usize = 1 << 13;

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|text| text != "--bench").collect();
    let number = |at: usize, default| {
        let number = arguments.get(at).map_or(Ok(default), |text| number::read(text, 1..=1 << 31));
        NonZeroUsize::new(number.expect("a number") as usize).expect("at least 1")
    };
    let (boards, started) = (number(1, 1 << 17).get(), Instant::now());
    let report = |value, name| println!("{} {value} {name}", started.elapsed().as_secs_f64());
    match arguments.first().map(String::as_str) {
        Some("plain") => report(plain::values(boards)[boards].0, "plain"),
        Some("share") => {
            share(solved(None, boards, std::thread::available_parallelism().unwrap()).solver())
        }
        _ => {
            let game = arguments.get(3).map(|code| code.parse().expect("an octal code"));
            let value = solved(game, boards, number(2, 1)).solver().values()[boards];
            report(value, Instructions::available()[0].name());
        }
    }
}

fn solved(game: Option<Octal>, last: usize, threads: NonZeroUsize) -> Threads {
    let mut solver = Solver::of(game);
    solver.try_reserve(last).expect("enough memory");
    let mut threads = Threads::new(solver, threads);
    while threads.solver().last() < last {
        threads.advance(last).expect("values that fit");
    }
    threads
}

/// A team on as many cores as it has workers, played on one: each worker has a clock of its own,
/// which runs while it works. Messages take no time.
struct Model {
    solver: Solver,
    team: Team,
    helpers: Vec<(Helper, Duration)>,
    /// The reports under way: when each is ready, and whose it is.
    reports: Vec<(Duration, usize, Report)>,
    /// The lead's clock.
    now: Duration,
}

/// The time that has passed, the work of all the workers, and the part of it that settled heaps.
#[derive(Default)]
struct Times {
    passed: Duration,
    work: Duration,
    settling: Duration,
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (work(), started.elapsed())
}

impl Model {
    fn new(solver: &Solver, workers: usize) -> Self {
        let mut team = Team::default();
        let helpers = (1..workers).map(|_| team.join()).map(|_| Default::default()).collect();
        Self { solver: solver.clone(), team, helpers, reports: Vec::new(), now: Duration::ZERO }
    }

    fn solve_to(&mut self, board: usize, times: &mut Times) {
        while self.solver.last() < board {
            for (_, member, report) in self.reports.extract_if(.., |report| report.0 <= self.now) {
                self.team.receive(member, report);
            }
            let (known, mut tasks) = (self.solver.last(), Vec::new());
            let mut send = |member, task| tasks.push((member, task));
            let (result, time) =
                timed(|| self.team.advance(&mut self.solver, usize::MAX, &mut send));
            result.expect("values that fit");
            self.now += time;
            times.passed += time;
            times.work += time;
            if self.solver.last() > known {
                times.settling += time;
            }
            for (member, task) in tasks {
                let (helper, clock) = &mut self.helpers[member];
                let (report, time) = timed(|| helper.work(task));
                *clock = self.now.max(*clock) + time;
                times.work += time;
                self.reports.push((*clock, member, report));
            }
        }
    }
}

fn share(solver: &Solver) {
    let mut models = [1, 2, 8, 32].map(|workers| (Model::new(solver, workers), Times::default()));
    // Slice by slice, so that a change in the machine's speed meets them all.
    for slice in 0..=SLICES {
        for (model, times) in &mut models {
            let times = if slice == 0 { &mut Times::default() } else { times };
            model.solve_to(solver.last() + (slice + 1) * SLICE, times);
        }
    }
    println!("workers\tnot spread\tprojected speed");
    for (model, times) in &models[1..] {
        let share = 100.0 * times.settling.div_duration_f64(times.work);
        let speed = models[0].1.passed.div_duration_f64(times.passed);
        println!("{}\t{share:.1}%\t{speed:.1}", model.helpers.len() + 1);
    }
}
