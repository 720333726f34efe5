//! The file beside a b-file, which says how much of it this program has written or checked.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use crate::cli::subject::Subject;

const HEADER: &str = "treblecross checksum 1";

/// The SHA-256 of the start of a b-file, and how many of its values are known to be right. A run
/// that was killed leaves more lines after that.
#[derive(Debug, PartialEq, Eq)]
pub struct Checksum {
    /// The last number that it vouches for, be it a board or a heap.
    pub boards: usize,
    pub bytes: u64,
    sha256: String,
}

impl Checksum {
    /// The checksum of the `bytes` that `hasher` has seen, which are right up to `boards`.
    pub fn new(subject: Subject, boards: usize, bytes: u64, hasher: &Sha256) -> Self {
        // The count and the game are hashed too, so that it cannot come to vouch for anything else.
        let game = subject.game.map(|game| format!("game {game}\n")).unwrap_or_default();
        let sha256 = hasher.clone().chain_update(format!("boards {boards}\n{game}")).finalize();
        Self { boards, bytes, sha256: format!("{sha256:x}") }
    }

    /// Where the checksum of `bfile` is kept.
    pub fn path(bfile: &Path) -> PathBuf {
        bfile.with_added_extension("checksum")
    }

    /// The checksum beside `bfile`, if there is one that can be read.
    pub fn load(bfile: &Path) -> Option<Self> {
        let text = io::read_to_string(File::open(Self::path(bfile)).ok()?.take(1 << 10)).ok()?;
        let mut lines = text.lines();
        let mut field = |name: &str| lines.next()?.strip_prefix(name);
        field(HEADER).filter(|rest| rest.is_empty())?;
        Some(Self {
            boards: field("boards ")?.parse().ok()?,
            bytes: field("bytes ")?.parse().ok()?,
            sha256: field("sha256 ")?.into(),
        })
    }

    /// Replaces the checksum beside `bfile` in one step.
    pub fn save(&self, bfile: &Path) -> io::Result<()> {
        let Self { boards, bytes, sha256 } = self;
        let (path, draft) = (Self::path(bfile), Self::path(bfile).with_added_extension("new"));
        fs::write(&draft, format!("{HEADER}\nboards {boards}\nbytes {bytes}\nsha256 {sha256}\n"))?;
        fs::rename(draft, path)
    }
}
