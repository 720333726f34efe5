//! A b-file that is being continued.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use engine::nim::listing;
use sha2::{Digest, Sha256};

use super::Contents;
use super::checksum::Checksum;
use crate::cli::failure::{Failure, say};
use crate::cli::lock;
use crate::cli::progress::Progress;
use crate::cli::saves::Saves;
use crate::cli::sequence::{Sequence, WrongValue};
use crate::cli::subject::Subject;

/// After a run is killed, at most about this much of its work has to be verified again.
const BETWEEN_CHECKSUMS: Duration = Duration::from_secs(2);

/// How many of the first values even `--trust` does not cover. They tell one game from another.
const ALWAYS_CHECKED: usize = 100;

/// A locked b-file whose values are known to be right.
pub struct OpenFile {
    file: File,
    path: PathBuf,
    subject: Subject,
    /// The last number that is right and has its line's end.
    right: usize,
    /// The bytes up to where more is to be written.
    bytes: u64,
    hasher: Sha256,
    is_crlf: bool,
    /// Whether the line of heap 0 has yet to be written.
    lacks_zero: bool,
    /// What the last line lacks, and whether it is that of a number.
    mending: Option<(Vec<u8>, bool)>,
    saves: Saves,
    can_save_checksum: bool,
}

impl OpenFile {
    /// Opens or makes the file, and gives its values with room for those up to `last`. Those that
    /// no checksum covers are computed again, unless `trust` is set. Nothing is written to it yet.
    pub fn open(
        path: &Path,
        subject: Subject,
        last: usize,
        threads: NonZeroUsize,
        trust: bool,
    ) -> Result<(Self, Sequence), Failure> {
        let unusable = |error| Failure::on(path, error);
        lock::ordinary(path)?;
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let file = file.map_err(unusable)?;
        lock::exclusive(&file, path)?;
        let contents = Contents::of(subject).read(&file, path, usize::MAX)?;
        let (written, checksum) = (contents.values.len(), Checksum::load(path));
        let (hasher, vouched) =
            hash(&file, subject, contents.bytes, checksum.as_ref()).map_err(unusable)?;
        let name = path.display();
        let right = match vouched {
            _ if written == 0 => 0,
            Some(vouched) => vouched.min(written),
            None if checksum.is_some() => {
                say(format!(
                    "{name} has changed since its checksum was made, or is of another game, so it is verified first"
                ));
                0
            }
            None if trust
                && subject.starts_with(&contents.values[..written.min(ALWAYS_CHECKED)]) =>
            {
                written
            }
            None if trust => 0,
            None => {
                say(format!("{name} has no checksum, so it is verified first; --trust skips that"));
                0
            }
        };
        let trusted = &contents.values[..right];
        let mut sequence = Sequence::after(subject, trusted, last.max(written + 1), threads)?;
        let has_started = contents.has_zero || written > 0 || contents.has_number_in_tail();
        let mut file = Self {
            file,
            path: path.into(),
            subject,
            right,
            bytes: contents.bytes,
            hasher,
            is_crlf: contents.is_crlf,
            lacks_zero: subject.game.is_some() && !has_started,
            mending: None,
            saves: Saves::at_least_every(BETWEEN_CHECKSUMS),
            can_save_checksum: true,
        };
        if let Err(refusal) = file.verify(&contents, &mut sequence) {
            // A file that is refused keeps the checksum that it came with, or none.
            _ = checksum
                .map_or_else(|| fs::remove_file(Checksum::path(path)), |old| old.save(path));
            return Err(refusal);
        }
        Ok((file, sequence))
    }

    /// Checks the values that are not trusted. A run that is stopped meanwhile has not been in vain.
    fn verify(&mut self, contents: &Contents, sequence: &mut Sequence) -> Result<(), Failure> {
        if let Some(wrong) = sequence.first_wrong(&contents.values, |right| self.advance(right))? {
            return Err(refusal(&self.path, contents, &wrong));
        }
        self.right = contents.values.len();
        self.mending = mending(contents, sequence, &self.path)?;
        Ok(())
    }

    /// The last number that the file has in full.
    pub fn last(&self) -> usize {
        let is_whole =
            |(lacking, is_number): &(Vec<u8>, bool)| *is_number && lacking.trim_ascii().is_empty();
        self.right + usize::from(self.mending.as_ref().is_some_and(is_whole))
    }

    /// Adds those of `values`, from number 0, that the file lacks.
    pub fn append(&mut self, values: &[u16]) -> Result<(), Failure> {
        let (mut text, has_number) = self.mending.take().unwrap_or_default();
        let next = self.right + usize::from(has_number) + 1;
        let first = if std::mem::take(&mut self.lacks_zero) { 0 } else { next };
        let mut lines = Vec::new();
        listing::write(&mut lines, first, &values[first..], b' ');
        if self.is_crlf {
            lines = lines.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..]);
        }
        text.append(&mut lines);
        self.write(&text).map_err(|error| Failure::on(&self.path, error))?;
        self.hasher.update(&text);
        self.bytes += text.len() as u64;
        self.advance(values.len() - 1);
        Ok(())
    }

    fn advance(&mut self, right: usize) {
        self.right = right;
        if self.saves.is_due() {
            self.save_checksum();
        }
    }

    fn write(&mut self, text: &[u8]) -> io::Result<()> {
        // Empty lines at the end would otherwise come to stand among the values.
        self.file.set_len(self.bytes)?;
        self.file.seek(SeekFrom::End(0))?;
        self.file.write_all(text)
    }

    /// Notes beside the file how far it is right. A run can go on without that.
    pub fn save_checksum(&mut self) {
        let checksum = Checksum::new(self.subject, self.right, self.bytes, &self.hasher);
        let saved = self.file.sync_data().and_then(|()| checksum.save(&self.path));
        if let (Err(error), true) = (saved, self.can_save_checksum) {
            self.can_save_checksum = false;
            let failure = Failure::on(&Checksum::path(&self.path), error);
            say(format!("{failure}; the next run will have to verify the values"));
        }
    }
}

/// Hashes the first `bytes` of the file, and gives the last number that `checksum` vouches for.
fn hash(
    mut file: &File,
    subject: Subject,
    bytes: u64,
    checksum: Option<&Checksum>,
) -> io::Result<(Sha256, Option<usize>)> {
    let covered = checksum.map_or(0, |checksum| checksum.bytes.min(bytes));
    let mut hasher = Sha256::new();
    file.rewind()?;
    io::copy(&mut file.take(covered), &mut hasher)?;
    let agrees = |checksum: &&Checksum| {
        **checksum == Checksum::new(subject, checksum.boards, covered, &hasher)
    };
    let vouched = checksum.filter(agrees).map(|checksum| checksum.boards);
    io::copy(&mut file.take(bytes - covered), &mut hasher)?;
    Ok((hasher, vouched))
}

/// What completes a last line that lacks its end. Only the right value tells whether `9 1` is
/// whole or was cut off.
fn mending(
    contents: &Contents,
    sequence: &mut Sequence,
    path: &Path,
) -> Result<Option<(Vec<u8>, bool)>, Failure> {
    let tail = &contents.tail[..];
    if tail.is_empty() {
        return Ok(None);
    }
    let end: &[u8] = if contents.is_crlf && !tail.ends_with(b"\r") { b"\r\n" } else { b"\n" };
    if !contents.has_number_in_tail() {
        return Ok(Some((end.into(), false)));
    }
    let number = contents.values.len() + 1;
    sequence.step(number, &mut Progress::new("verifying", 0, 0))?;
    let right = sequence.values()[number];
    let line = format!("{number} {right}");
    let lacking = match (line.as_bytes().strip_prefix(tail), contents.tail_value()) {
        (None, Some(written)) if written != right => {
            return Err(refusal(path, contents, &WrongValue { number, written, right }));
        }
        (lacking, _) => lacking.unwrap_or_default(),
    };
    Ok(Some(([lacking, end].concat(), true)))
}

fn refusal(path: &Path, contents: &Contents, wrong: &WrongValue) -> Failure {
    let (WrongValue { number, written, right }, subject) = (wrong, contents.subject);
    let (name, noun, hint) =
        (path.display(), subject.noun(), subject.other_that_fits(&contents.values));
    Failure::new(format!(
        "{name} gives {noun} {number} the value {written}, but it is {right}; the file is unchanged{hint}"
    ))
}
