//! The file that a record run goes on from.
//!
//! It holds [`MAGIC`], a [`Header`] in postcard's format, the kept values as 16 bits each with the
//! low byte first, and the SHA-256 of all that.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use engine::nim::{Snapshot, Split, Windowed};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::tally::Tally;
use crate::cli::failure::Failure;
use crate::cli::lock;

const NAME: &[u8] = b"treblecross checkpoint ";
const MAGIC: &[u8] = b"treblecross checkpoint 1\n";

/// More than any checkpoint has.
const MOST_BYTES: u64 = 64 << 20;

#[derive(Serialize, Deserialize)]
struct Header {
    window: usize,
    forgotten: usize,
    mask: u16,
    tally: Tally,
}

/// A checkpoint's place, which no other run can use meanwhile.
pub struct Checkpoint {
    path: PathBuf,
    /// The lock is on a file of its own, because each save replaces the checkpoint.
    _lock: File,
}

impl Checkpoint {
    /// Locks the place, and gives the run that was saved there, if one was.
    pub fn open(
        path: &Path,
        threads: NonZeroUsize,
    ) -> Result<(Self, Option<(Windowed, Tally)>), Failure> {
        lock::ordinary(path)?;
        let lock_path = path.with_added_extension("lock");
        let had_lock = lock_path.exists();
        // Windows cannot lock a file that is open only for appending.
        let lock = File::options().write(true).create(true).truncate(false).open(&lock_path);
        let lock = lock.map_err(|error| Failure::on(path, error))?;
        lock::exclusive(&lock, path)?;
        let checkpoint = Self { path: path.to_owned(), _lock: lock };
        let saved = checkpoint.load(threads);
        if saved.is_err() && !had_lock {
            _ = fs::remove_file(lock_path);
        }
        Ok((checkpoint, saved?))
    }

    fn load(&self, threads: NonZeroUsize) -> Result<Option<(Windowed, Tally)>, Failure> {
        let mut bytes = Vec::new();
        match File::open(&self.path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes))
        {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Failure::on(&self.path, error)),
            Ok(0) => Ok(None),
            Ok(_) if bytes.starts_with(MAGIC) => {
                let damaged = || self.refusal("is damaged: its checksum or its contents are wrong");
                let (snapshot, tally) = read(&bytes).ok_or_else(damaged)?;
                drop(bytes);
                let solver = Windowed::resume(snapshot, threads)
                    .filter(|solver| solver.last_board() as u64 == tally.boards);
                Ok(Some((solver.ok_or_else(damaged)?, tally)))
            }
            Ok(_) if bytes.starts_with(NAME) => Err(self.refusal("is of another version")),
            Ok(_) => Err(self.refusal("is not a checkpoint")),
        }
    }

    fn refusal(&self, why: &str) -> Failure {
        Failure::new(format!("{} {why}. It is left as it is", self.path.display()))
    }

    /// Replaces the checkpoint in one step, so that it is whole whenever the program is killed.
    pub fn save(&self, snapshot: &Snapshot<'_>, tally: &Tally) -> Result<(), Failure> {
        let draft = self.path.with_added_extension("new");
        let saved = File::create(&draft)
            .and_then(|file| write(&file, snapshot, tally).and(file.sync_all()));
        saved.map_err(|error| Failure::on(&draft, error))?;
        fs::rename(&draft, &self.path).map_err(|error| Failure::on(&self.path, error))
    }
}

pub fn read(bytes: &[u8]) -> Option<(Snapshot<'static>, Tally)> {
    let (body, checksum) = bytes.split_last_chunk::<32>()?;
    if Sha256::digest(body)[..] != *checksum {
        return None;
    }
    let (header, values) = postcard::take_from_bytes(body.strip_prefix(MAGIC)?).ok()?;
    let Header { window, forgotten, mask, tally } = header;
    let kept = values.as_chunks().0.iter().map(|&bytes| u16::from_le_bytes(bytes)).collect();
    tally.is_sound().then_some((Snapshot { window, kept, forgotten, split: Split { mask } }, tally))
}

pub fn write(mut file: impl Write, snapshot: &Snapshot<'_>, tally: &Tally) -> io::Result<()> {
    let &Snapshot { window, forgotten, split, ref kept } = snapshot;
    let header = Header { window, forgotten, mask: split.mask, tally: tally.clone() };
    let header = postcard::to_allocvec(&header).map_err(io::Error::other)?;
    // In pieces, so that the values are never in memory twice.
    let values =
        kept.chunks(1 << 16).map(|piece| piece.iter().flat_map(|v| v.to_le_bytes()).collect());
    let mut checksum = Sha256::new();
    for piece in [MAGIC.to_vec(), header].into_iter().chain(values) {
        checksum.update(&piece);
        file.write_all(&piece)?;
    }
    file.write_all(&checksum.finalize())
}
