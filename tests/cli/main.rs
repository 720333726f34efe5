//! The command-line program, run as a process.

mod games;
mod judge;
mod program;
mod record;
mod values;
mod verify;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

use engine::nim::plain;

/// What a run left.
#[derive(Debug)]
struct Run {
    status: i32,
    output: String,
    errors: String,
}

impl Run {
    #[track_caller]
    fn succeeds(self) -> Self {
        assert_eq!(self.status, 0, "{}", self.errors);
        self
    }

    #[track_caller]
    fn fails_with(self, cause: &str) -> Self {
        assert!(matches!(self.status, 1 | 2) && self.errors.contains(cause), "{self:?}");
        self
    }
}

/// An empty folder in which the program runs.
struct Folder(PathBuf);

impl Folder {
    fn new() -> Self {
        let name = format!("cli-{}-{:?}", std::process::id(), thread::current().id());
        let folder = Self(PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name));
        fs::create_dir_all(&folder.0).unwrap();
        folder
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.join(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap_or_default()
    }

    fn start(&self, arguments: &str) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_treblecross"));
        command.args(arguments.split_whitespace()).current_dir(&self.0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn run(&self, arguments: &str) -> Run {
        self.pipe("", arguments)
    }

    fn pipe(&self, input: impl AsRef<[u8]>, arguments: &str) -> Run {
        let mut child = self.start(arguments);
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        thread::spawn(move || stdin.write_all(&input));
        finish(child)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}

fn finish(child: Child) -> Run {
    let run = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: run.status.code().unwrap_or(-1),
        output: text(run.stdout),
        errors: text(run.stderr),
    }
}

/// The b-file of the boards from 1 to `last`, by the plain recurrence.
fn bfile(last: usize) -> String {
    plain::values(last)
        .iter()
        .enumerate()
        .skip(1)
        .map(|(n, value)| format!("{n} {value}\n"))
        .collect()
}
