//! Values between commas, with no numbers, as the OEIS and other solvers print them.

use std::io::BufRead;
use std::path::Path;

use crate::cli::failure::Failure;
use crate::cli::subject::{Subject, TELLING};

/// Whether a file that starts so is a list. A line of CSV has only two numbers.
pub fn is_list(start: &[u8]) -> bool {
    let lines = start.split(|&byte| byte == b'\n').map(without_comment);
    let first = lines.into_iter().find(|line| line.iter().any(u8::is_ascii_digit));
    let is_filled = |cell: &&[u8]| !cell.trim_ascii().is_empty();
    first.is_some_and(|line| line.split(|&byte| byte == b',').filter(is_filled).count() > 2)
}

fn without_comment(line: &[u8]) -> &[u8] {
    line.split(|&byte| byte == b'#').next().unwrap_or(line)
}

/// The values from number 1. The list may start there, or with the 0 of number 0.
pub fn read(input: impl BufRead, path: &Path, subject: Subject) -> Result<Vec<u16>, Failure> {
    let mut values = Vec::new();
    for line in input.split(b'\n') {
        let line = line.map_err(|error| Failure::on(path, error))?;
        let line = String::from_utf8_lossy(without_comment(&line));
        let words =
            line.split(|mark: char| mark.is_whitespace() || ",[](){}\u{feff}".contains(mark));
        for word in
            words.map(|word| word.trim_end_matches(['.', '…'])).filter(|word| !word.is_empty())
        {
            values.push(word.parse().map_err(|_| {
                let (name, word) = (path.display(), word.chars().take(30).collect::<String>());
                Failure::new(format!(
                    "{name}: {word:?}, after {} values, is no value",
                    values.len()
                ))
            })?);
        }
    }
    if values.first() == Some(&0) && !subject.starts_with(&values[..values.len().min(TELLING)]) {
        values.remove(0);
    }
    Ok(values)
}
