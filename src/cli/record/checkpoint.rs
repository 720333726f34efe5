//! The file that a record run goes on from.
//!
//! It holds [`MAGIC`], a [`Header`] in postcard's format, the kept values as 16 bits each with the
//! low byte first, and the SHA-256 of all that.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use engine::nim::{Census, Group, Snapshot, Split, Windowed};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::tally::Tally;
use crate::cli::failure::Failure;
use crate::cli::lock;
use crate::cli::subject::Subject;

const NAME: &[u8] = b"treblecross checkpoint ";
const MAGIC: &[u8] = b"treblecross checkpoint 2\n";
const MAGIC_1: &[u8] = b"treblecross checkpoint 1\n";

#[derive(Serialize, Deserialize)]
struct Header {
    /// The code of a game by heap. Treblecross by board has none.
    game: Option<String>,
    window: usize,
    forgotten: usize,
    split: Split,
    tally: Tally,
}

/// Version 1 was of Treblecross by board, whose split counts no parity.
#[derive(Deserialize)]
struct Header1 {
    window: usize,
    forgotten: usize,
    mask: u16,
    tally: Tally<Vec<Group>>,
}

impl From<Header1> for Header {
    fn from(Header1 { window, forgotten, mask, tally }: Header1) -> Self {
        let Tally { last, summaries, mut census, hashed } = tally;
        census.truncate(census.iter().rposition(|group| group.count > 0).map_or(0, |top| top + 1));
        let census = Census(census.into_iter().map(|group| [group, Group::default()]).collect());
        let (split, tally) =
            (Split { mask, swapped: None }, Tally { last, summaries, census, hashed });
        Self { game: None, window, forgotten, split, tally }
    }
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
        subject: Subject,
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
        let saved = checkpoint.load(subject, threads);
        if saved.is_err() && !had_lock {
            _ = fs::remove_file(lock_path);
        }
        Ok((checkpoint, saved?))
    }

    fn load(
        &self,
        subject: Subject,
        threads: NonZeroUsize,
    ) -> Result<Option<(Windowed, Tally)>, Failure> {
        let mut start = Vec::new();
        let file = File::open(&self.path);
        match file.and_then(|file| file.take(MAGIC.len() as u64).read_to_end(&mut start)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(Failure::on(&self.path, error)),
            Ok(0) => return Ok(None),
            Ok(_) if start == MAGIC || start == MAGIC_1 => {}
            Ok(_) if start.starts_with(NAME) => return Err(self.refusal("is of another version")),
            Ok(_) => return Err(self.refusal("is not a checkpoint")),
        }
        let damaged = || self.refusal("is damaged: its checksum or its contents are wrong");
        let saved = read(&fs::read(&self.path).map_err(|error| Failure::on(&self.path, error))?);
        let (snapshot, tally) = saved.ok_or_else(damaged)?;
        if snapshot.game != subject.game {
            return Err(self.refusal(&match snapshot.game {
                Some(game) => format!("is of the game {game}: give --game {game}"),
                None => "is of Treblecross by board: leave out --game".into(),
            }));
        }
        // A run whose windows were widened is behind its tally until it has caught up.
        let run = Windowed::resume(snapshot, threads);
        let run = run.filter(|run| run.solver().last() as u64 <= tally.last);
        Ok(Some((run.ok_or_else(damaged)?, tally)))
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
    let (header, values) = match body.strip_prefix(MAGIC_1) {
        Some(rest) => postcard::take_from_bytes::<Header1>(rest).map(|old| (old.0.into(), old.1)),
        None => postcard::take_from_bytes(body.strip_prefix(MAGIC)?),
    }
    .ok()?;
    let Header { game, window, forgotten, split, tally } = header;
    let game = game.map(|code| code.parse()).transpose().ok()?;
    let kept = values.as_chunks().0.iter().map(|&bytes| u16::from_le_bytes(bytes)).collect();
    tally.is_sound().then_some((Snapshot { game, window, kept, forgotten, split }, tally))
}

pub fn write(mut file: impl Write, snapshot: &Snapshot<'_>, tally: &Tally) -> io::Result<()> {
    let &Snapshot { game, window, forgotten, split, ref kept } = snapshot;
    let game = game.map(|game| game.to_string());
    let header = Header { game, window, forgotten, split, tally: tally.clone() };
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
