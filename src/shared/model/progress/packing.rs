//! Whole numbers as a short text for a link: `version.digits.checksum`.
//!
//! Each number is in Elias's gamma code, where small ones take few bits, and six bits make a digit
//! of base64url. Varints would take a byte for each day, which is too much for a QR code.

use std::hash::Hasher as _;

use hash32::{FnvHasher, Hasher as _};

const VERSION: u32 = 2;
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const CHECKSUM_DIGITS: usize = 8;

/// Why the progress in a link or a file cannot be taken in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadProgress {
    Foreign,
    CutOff,
    Damaged,
    Newer,
    /// It is more than a browser keeps.
    TooMuch,
}

/// The 32-bit FNV-1a hash. Any change of one byte changes it.
pub fn fingerprint(text: &str) -> u32 {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish32()
}

pub(super) fn pack(numbers: &[u32]) -> String {
    let mut bits = Vec::new();
    for &number in numbers {
        let code = u64::from(number) + 1;
        // As many zeros as there are bits after its leading one, then all its bits.
        let length = 2 * code.ilog2() + 1;
        bits.extend((0..length).rev().map(|bit| code.checked_shr(bit).unwrap_or(0) as usize & 1));
    }
    bits.resize(bits.len().next_multiple_of(6), 0);
    let digit = |bits: &[usize]| char::from(DIGITS[bits.iter().fold(0, |all, bit| 2 * all + bit)]);
    let digits: String = bits.chunks(6).map(digit).collect();
    let covered = format!("{VERSION}.{digits}");
    format!("{covered}.{}", checksum(&covered))
}

/// The version, and the numbers.
pub(super) fn unpack(text: &str) -> Result<(u32, Vec<u32>), BadProgress> {
    let (version, rest) = text.split_once('.').unwrap_or((text, ""));
    let version = match version.parse() {
        Ok(version @ 1..=VERSION) => version,
        Ok(later) if later > VERSION && !rest.is_empty() => return Err(BadProgress::Newer),
        _ if text.is_empty() => return Err(BadProgress::CutOff),
        _ => return Err(BadProgress::Damaged),
    };
    let (digits, sum) = rest.split_once('.').unwrap_or((rest, ""));
    if sum.len() < CHECKSUM_DIGITS {
        return Err(BadProgress::CutOff);
    }
    // Since version 2, the checksum covers the version too.
    let covered = if version == 1 { digits } else { &text[..text.len() - sum.len() - 1] };
    let numbers = numbers(digits).filter(|_| sum == checksum(covered));
    Ok((version, numbers.ok_or(BadProgress::Damaged)?))
}

pub(super) fn checksum(text: &str) -> String {
    format!("{:0CHECKSUM_DIGITS$x}", fingerprint(text))
}

fn numbers(digits: &str) -> Option<Vec<u32>> {
    let value = |digit| DIGITS.iter().position(|&other| other == digit);
    let values: Vec<usize> = digits.bytes().map(value).collect::<Option<_>>()?;
    let mut bits = values.iter().flat_map(|value| (0..6).rev().map(move |bit| value >> bit & 1));
    let mut numbers = Vec::new();
    while let Some(zeros) = bits.position(|bit| bit == 1) {
        let code = (0..zeros)
            .try_fold(1u64, |code, _| Some(code.checked_mul(2)? + bits.next()? as u64))?;
        numbers.push(u32::try_from(code - 1).ok()?);
    }
    Some(numbers)
}
