//! Values that several commands take.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::thread;

use clap::Args;
use engine::nim::octal::{BadCode, NAMES, Octal};
use engine::number::{self, NumberError};

const MOST_THREADS: u64 = 1_024;

/// Reads a number in any of the forms that the app's fields take.
pub fn number(text: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    let (least, most) = (*range.start(), *range.end());
    number::read(text, range).map_err(|error| match error {
        NumberError::OutOfRange | NumberError::Negative => {
            format!("it must be from {least} to {most}.")
        }
        _ => format!("{error}; write a whole number, such as 1000, 1e3 or 2^10."),
    })
}

pub fn board(text: &str) -> Result<u64, String> {
    number(text, 1..=u64::MAX)
}

/// Reads an octal game's code or its name.
pub fn game(text: &str) -> Result<Octal, String> {
    text.parse().map_err(|error| match error {
        BadCode::NoPoint => {
            let names = NAMES.map(|(name, _)| name).join(", ");
            format!("{error}, as in 0.77; the games with names are {names}.")
        }
        _ => format!("{error}."),
    })
}

#[derive(Args, Clone, Copy)]
pub struct Threads {
    /// How many threads to compute on [default: one for each core]
    #[arg(long, value_name = "T", value_parser = |text: &str| number(text, 1..=MOST_THREADS))]
    threads: Option<u64>,
}

impl Threads {
    pub fn count(self) -> NonZeroUsize {
        let asked = self.threads.and_then(|threads| NonZeroUsize::new(threads as usize));
        asked.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }
}
