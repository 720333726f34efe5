//! How far a long job has come: a bar on a terminal, and a line now and then in a log.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

use super::failure::say;

const BETWEEN_LINES: Duration = Duration::from_secs(30);
const TEMPLATE: &str = "{prefix} {wide_bar} {percent:>3}%  {human_pos} of {human_len}  {eta} left";

/// The progress of one job. Its bar goes when it is dropped.
pub struct Progress {
    bar: ProgressBar,
    reported: Instant,
}

impl Progress {
    /// A job that counts from `from` to `to`.
    pub fn new(label: &'static str, from: u64, to: u64) -> Self {
        let style = ProgressStyle::with_template(TEMPLATE).expect("a valid template");
        let bar = ProgressBar::new(to).with_style(style).with_prefix(label).with_position(from);
        bar.reset_eta();
        Self { bar: bar.with_finish(ProgressFinish::AndClear), reported: Instant::now() }
    }

    /// As [`Self::new`], for a job that prints as it goes: a bar would get among its results.
    pub fn beside_output(label: &'static str, from: u64, to: u64) -> Self {
        let progress = Self::new(label, from, to);
        if io::stdout().is_terminal() {
            progress.bar.set_draw_target(indicatif::ProgressDrawTarget::hidden());
        }
        progress
    }

    /// What it counts to.
    pub fn end(&self) -> u64 {
        self.bar.length().unwrap_or(0)
    }

    pub fn set_end(&self, to: u64) {
        self.bar.set_length(to);
    }

    pub fn set(&mut self, done: u64) {
        self.bar.set_position(done);
        if self.reported.elapsed() >= BETWEEN_LINES && !io::stderr().is_terminal() {
            self.reported = Instant::now();
            let (label, to) = (self.bar.prefix(), self.end());
            say(format!("{label}: {done} of {to}, about {} left", HumanDuration(self.bar.eta())));
        }
    }

    /// Prints without tearing the bar.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    /// Says a sentence without tearing the bar.
    pub fn note(&self, sentence: impl Display) {
        self.bar.suspend(|| say(sentence));
    }
}
