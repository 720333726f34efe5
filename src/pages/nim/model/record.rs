//! A stretch of nim values as stored bytes.
//!
//! All little-endian: the version (4 bytes), the first board (4), the values (2 each), and the
//! 64-bit FNV-1a hash of all that. A record says where it belongs and its content is the same
//! whoever computes it, so two tabs can only write the same thing twice.

use std::hash::Hasher;

use engine::nim::octal::{HEAP_LIMIT, Octal};
use engine::nim::{BROWSER_LIMIT, VALUE_LIMIT};

const VERSION: u32 = 1;

/// The values in a full record. Record i starts at board i × `LEN` + 1.
pub const LEN: usize = 1 << 14;

/// The record of `values`, whose first is that of the board `first`.
pub fn write(first: usize, values: &[u16]) -> Vec<u8> {
    seal(&(first as u32).to_le_bytes(), values)
}

/// The values of a record, if it is whole and starts at the board `first`.
pub fn read(first: usize, bytes: &[u8]) -> Option<Vec<u16>> {
    let values = unseal(&(first as u32).to_le_bytes(), bytes)?;
    let in_range =
        values.len() <= LEN && values.iter().all(|&value| usize::from(value) < VALUE_LIMIT);
    in_range.then_some(values)
}

/// The one record of another `game`: its code and LF stand for the first board, which is heap 1.
pub fn write_game(game: Octal, values: &[u16]) -> Vec<u8> {
    seal(format!("{game}\n").as_bytes(), values)
}

/// The values of a record, if it is whole and that of `game`.
pub fn read_game(game: Octal, bytes: &[u8]) -> Option<Vec<u16>> {
    unseal(format!("{game}\n").as_bytes(), bytes).filter(|values| values.len() <= HEAP_LIMIT)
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
pub fn last_board(bytes: &[u8]) -> Option<usize> {
    let first = u32::from_le_bytes(*bytes.get(4..)?.first_chunk()?) as usize;
    let len = read(first, bytes)?.len();
    (first % LEN == 1 && first <= BROWSER_LIMIT && (1..LEN).contains(&len)).then(|| first + len - 1)
}

fn checksum(bytes: &[u8]) -> [u8; 8] {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    hasher.finish().to_le_bytes()
}
