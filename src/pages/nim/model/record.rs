//! A stretch of nim values as stored bytes.
//!
//! All little-endian: the version (4 bytes), another game's code and LF, the first board (4), the values (2 each), and the
//! 64-bit FNV-1a hash of all that. A record says where it belongs and its content is the same
//! whoever computes it, so two tabs can only write the same thing twice.

use std::hash::Hasher;

use engine::nim::BROWSER_LIMIT;
use engine::nim::octal::Octal;

const VERSION: u32 = 1;

/// The values in a full record. Record i starts at board i × `LEN` + 1.
pub const LEN: usize = 1 << 14;

/// The record of `values` of `game`, whose first is that of the board or heap `first`.
pub fn write(game: Option<Octal>, first: usize, values: &[u16]) -> Vec<u8> {
    seal(&place(game, first), values)
}

/// The values of a record, if it is whole, of `game`, and starts at `first`.
pub fn read(game: Option<Octal>, first: usize, bytes: &[u8]) -> Option<Vec<u16>> {
    unseal(&place(game, first), bytes).filter(|values| values.len() <= LEN)
}

/// The values from heap 1 in the one long record that another game once had. It names no first heap.
pub fn read_undivided(game: Octal, bytes: &[u8]) -> Option<Vec<u16>> {
    unseal(name(Some(game)).as_bytes(), bytes)
}

fn name(game: Option<Octal>) -> String {
    game.map(|game| format!("{game}\n")).unwrap_or_default()
}

fn place(game: Option<Octal>, first: usize) -> Vec<u8> {
    [name(game).as_bytes(), &(first as u32).to_le_bytes()].concat()
}

fn seal(place: &[u8], values: &[u16]) -> Vec<u8> {
    let mut bytes = [&VERSION.to_le_bytes(), place].concat();
    bytes.extend(values.iter().flat_map(|value| value.to_le_bytes()));
    bytes.extend(checksum(&bytes));
    bytes
}

fn unseal(place: &[u8], bytes: &[u8]) -> Option<Vec<u16>> {
    let (body, sum) = bytes.split_last_chunk()?;
    let (pairs, odd) = body.strip_prefix(&VERSION.to_le_bytes())?.strip_prefix(place)?.as_chunks();
    let is_whole = odd.is_empty() && *sum == checksum(body);
    is_whole.then(|| pairs.iter().map(|&pair| u16::from_le_bytes(pair)).collect())
}

/// The last board of a partial record, if it is undamaged and starts where a record can.
pub fn last_board(game: Option<Octal>, bytes: &[u8]) -> Option<usize> {
    let first = u32::from_le_bytes(*bytes.get(4 + name(game).len()..)?.first_chunk()?) as usize;
    let len = read(game, first, bytes)?.len();
    (first % LEN == 1 && first <= BROWSER_LIMIT && (1..LEN).contains(&len)).then(|| first + len - 1)
}

fn checksum(bytes: &[u8]) -> [u8; 8] {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    hasher.finish().to_le_bytes()
}
