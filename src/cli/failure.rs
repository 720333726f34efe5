//! Why the program stops early, and how it says so.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

/// A reason to stop.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Whoever read the output has gone, as `head` does. That is no fault.
    #[error("the output was closed")]
    ClosedPipe,
    /// What was wrong has been said already.
    #[error("the input has faults")]
    Explained,
    /// A sentence, without its full stop.
    #[error("{0}")]
    Because(String),
    /// The same, about arguments that do not go together.
    #[error("{0}")]
    Usage(String),
}

impl Failure {
    pub fn new(sentence: impl Display) -> Self {
        Self::Because(sentence.to_string())
    }

    /// A file could not be read or written.
    pub fn on(path: &Path, error: io::Error) -> Self {
        Self::new(format!("{}: {}", path.display(), in_words(&error)))
    }

    /// Standard output could not be written.
    pub fn output(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(format!("the output cannot be written: {}", in_words(&error))),
        }
    }

    /// Tells the person, and gives the program's status.
    pub fn report(self) -> ExitCode {
        match self {
            Self::ClosedPipe => return ExitCode::SUCCESS,
            Self::Explained => {}
            Self::Because(sentence) => say(sentence),
            Self::Usage(sentence) => {
                say(sentence);
                return ExitCode::from(2);
            }
        }
        ExitCode::FAILURE
    }
}

/// Writes a sentence to standard error. Unlike `eprintln!`, it survives a closed pipe.
pub fn say(sentence: impl Display) {
    _ = writeln!(io::stderr(), "treblecross: {sentence}.");
}

/// The system's words for `error`, without its number.
pub fn in_words(error: &io::Error) -> String {
    let text = error.to_string();
    text.split_once(" (os error").map_or(&*text, |(words, _)| words).to_owned()
}
